#include "support/shapes.h"
#include "support/world.h"

#include <b2cut/b2cut.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

namespace
{

std::size_t allocations = 0;

} // namespace

// Not inlined, or GCC sees free() meet the result of operator new and warns.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
	++allocations;
	return std::malloc(size == 0 ? 1 : size);
}

[[gnu::noinline]] void* operator new(std::size_t size)
{
	void* memory = operator new(size, std::nothrow);
	return memory != nullptr ? memory : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept
{
	std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept
{
	std::free(memory);
}

namespace b2cut::test
{
namespace
{

/// Bodies and a rope that lie near the line y = 0, but not on it.
struct Allocations : ::testing::Test
{
	World world;
	Cutter cutter{world.Id()};

	Allocations()
	{
		const BodyId first = world.AddBody(BoxShape({0, 0.5}, {1, 2}));
		world.AddRope(first, world.AddBody(DiscShape(1, {4, 1.5})), {0.5, 1}, {4, 1.5});
		Options options;
		options.canCutJoint = [](JointId) { return true; };
		cutter.SetOptions(options);
	}

	template <typename Action>
	static std::size_t CountOnceWarm(Action action)
	{
		action();
		const std::size_t before = allocations;
		action();
		return allocations - before;
	}
};

TEST_F(Allocations, AreCounted)
{
	EXPECT_GT(CountOnceWarm([&] { return cutter.PreviewSlice(Point(-5, 1), Point(9, 1)); }), 0U);
}

TEST_F(Allocations, NoneForACutThatHitsNothing)
{
	const std::vector<b2Vec2> path = ToEngine({{-5, 0}, {2, 0.2}, {5, -1}, {9, 0}});
	EXPECT_EQ(CountOnceWarm([&] { cutter.Slice(Point(-5, 0), Point(9, 0)); }), 0U);
	EXPECT_EQ(CountOnceWarm([&] { cutter.Slice(path); }), 0U);
	EXPECT_EQ(CountOnceWarm([&] { return cutter.PreviewSlice(path); }), 0U);
	EXPECT_EQ(CountOnceWarm([&] { cutter.Carve(Point(2, -2), Units(1)); }), 0U);
	EXPECT_EQ(CountOnceWarm([&] { cutter.Drill(Point(2, -2), Point(3, -2), Units(1)); }), 0U);
	EXPECT_EQ(CountOnceWarm([&] { cutter.Burn(Point(-5, 0), Point(9, 0), Units(0.1), Units(1)); }), 0U);
}

TEST_F(Allocations, NoneForABladeInEmptySpace)
{
	for (const float lingerTime : {0.0f, 0.2f})
	{
		BladeDef def;
		def.lingerTime = lingerTime;
		Blade blade(cutter, def);
		const auto swipe = [&] {
			blade.Press(Point(-5, 0));
			for (int i = 0; i < 100; ++i)
			{
				blade.MoveTo(Point(-5 + 0.14 * i, 0.1 * (i % 3)));
			}
			blade.Release();
		};
		EXPECT_EQ(CountOnceWarm(swipe), 0U) << lingerTime;
	}
}

TEST_F(Allocations, NoneForAnEmptyQueue)
{
	Queue queue(cutter);
	EXPECT_EQ(CountOnceWarm([&] { queue.Run(); }), 0U);
}

} // namespace
} // namespace b2cut::test
