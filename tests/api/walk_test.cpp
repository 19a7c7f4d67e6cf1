#include "support/measure.h"
#include "support/shapes.h"

#include <b2cut/b2cut.h>
#include <gtest/gtest.h>

namespace b2cut::test
{
namespace
{

const Point gravity{0.0, -10.0};
constexpr int walks = 20;

enum class Walker
{
	Box,
	Ball,
};

/// Both are 1 kg, and start a little way into the ground's skin, as after a landing.
BodyId AddWalker(World& world, Walker walker, Point foot, Random& random)
{
	const double half = random.Real(0.2, 0.5);
	BodySpec spec;
	spec.position = foot + Point{random.Real(0.0, 1.0), half};
	spec.fixedRotation = walker == Walker::Box;
	spec.allowSleep = false;
	FixtureSpec fixture;
	fixture.friction = 0.0;
	const Shape shape = walker == Walker::Box ? BoxShape({-half, -half}, {half, half}) : DiscShape(half);
	fixture.density = 1.0 / Area(shape);
	const BodyId body = world.AddBody(shape, spec, fixture);
	world.Step(30);
	return body;
}

/// Of `walks` slides for 10 m along level ground, how many hop or are checked. A climb of one slop slows the slowest
/// by 1%, so a check is the loss of that much in one step, or of 5% in all.
int CountCatches(World& world, Walker walker, Point start)
{
	Random random(1);
	int catches = 0;
	for (int walk = 0; walk < walks; ++walk)
	{
		const BodyId body = AddWalker(world, walker, start, random);
		const double speed = random.Real(2.0, 6.0);
		SetVelocity(body, {speed, 0.0});
		bool caught = false;
		while (!caught && Read(body).center.x < start.x + 10.0)
		{
			const double before = Read(body).velocity.x;
			world.Step();
			const Point velocity = Read(body).velocity;
			caught = velocity.x < std::max(0.99 * before, 0.95 * speed) || velocity.y > 0.02 * speed;
		}
		catches += caught ? 1 : 0;
		Destroy(body);
	}
	return catches;
}

BodyId AddStatic(World& world)
{
	BodySpec spec;
	spec.type = BodyType::Static;
	return world.AddBody(spec);
}

/// Tiles whose tops are at y = 0. Each has its own user data, so that no two edges can be joined into one.
BodyId AddTiles(World& world, bool smooth)
{
	const BodyId ground = AddStatic(world);
	FixtureSpec spec;
	for (int i = -4; i < 30; ++i)
	{
		++spec.tag;
		const Points tile = Rectangle({0.5 * i, -4.0}, {0.5 * i + 0.5, 0.0});
		if (smooth)
		{
			EXPECT_EQ(AddTerrain(ground, Outline{ToEngine(tile), {}}, MakeFixtureDef(spec)), Status::Ok);
		}
		else
		{
			AddPolygon(ground, tile, spec);
		}
	}
	return ground;
}

Cutter GroundCutter(const World& world)
{
	Options options;
	options.cutStatic = true;
	options.reuseBody = true;
	return Cutter(world.Id(), options);
}

/// Lowers the ground to y = -1 in overlapping bites, whose depths differ by up to `unevenness`.
void DigTrench(const World& world, double unevenness)
{
	Cutter cutter = GroundCutter(world);
	Random random(2);
	for (int i = -1; i < 13; ++i)
	{
		const double floor = -1.0 + random.Real(0.0, unevenness);
		ASSERT_EQ(cutter.Carve(ToEngine(Rectangle({i - 0.2, floor}, {i + 1.1, 1.0}))).splits.size(), 1U);
	}
}

class Walk : public testing::TestWithParam<Walker>
{
};

INSTANTIATE_TEST_SUITE_P(Terrain, Walk, testing::Values(Walker::Box, Walker::Ball),
                         [](const auto& test) { return test.param == Walker::Box ? "Box" : "Ball"; });

TEST_P(Walk, CatchesOnPlainFlushPolygons)
{
	World world(gravity);
	AddTiles(world, false);
	EXPECT_GE(CountCatches(world, GetParam(), {0, 0}), walks / 2);
}

TEST_P(Walk, CrossesFlatGround)
{
	World world(gravity);
	AddTiles(world, true);
	EXPECT_EQ(CountCatches(world, GetParam(), {0, 0}), 0);
}

TEST_P(Walk, CrossesTheFloorOfATrench)
{
	for (const double unevenness : {0.0, 0.9 * Slop()})
	{
		World world(gravity);
		AddTiles(world, true);
		DigTrench(world, unevenness);
		EXPECT_EQ(CountCatches(world, GetParam(), {0, -1}), 0) << unevenness;
	}
}

TEST_P(Walk, CrossesAboveCratersUnderground)
{
	World world(gravity);
	AddTiles(world, true);
	Cutter cutter = GroundCutter(world);
	for (int i = 0; i < 8; ++i)
	{
		ASSERT_EQ(cutter.Carve(Point{1.5 * i, -0.64}, Units(0.6)).splits.size(), 1U);
	}
	EXPECT_EQ(CountCatches(world, GetParam(), {0, 0}), 0);
}

/// How many steps each of `walks` pushes takes to go 8 m, up to 600.
std::vector<int> TimePushes(World& world, Walker walker, Point start)
{
	Random random(3);
	std::vector<int> times;
	for (int walk = 0; walk < walks; ++walk)
	{
		const BodyId body = AddWalker(world, walker, start, random);
		int steps = 0;
		for (; steps < 600 && Read(body).center.x < start.x + 8.0; ++steps)
		{
			ApplyForce(body, {Read(body).velocity.x < 3.0 ? 8.0 : 0.0, 0.0});
			world.Step();
		}
		times.push_back(steps);
		Destroy(body);
	}
	return times;
}

TEST_P(Walk, CrossesWhereCratersMeetAsOnAChainLoop)
{
	World carved(gravity);
	const BodyId ground = AddTiles(carved, true);
	Cutter cutter = GroundCutter(carved);
	Random random(4);
	for (int i = 0; i < 24; ++i)
	{
		const Point center = random.InBox({0.5 * i - 0.1, -0.02}, {0.5 * i + 0.1, 0.02});
		ASSERT_EQ(cutter.Carve(center, Units(1.2)).splits.size(), 1U);
	}
	std::vector<std::vector<b2Vec2>> loops;
	ASSERT_EQ(BuildOutline(ground, loops), Status::Ok);
	ASSERT_EQ(loops.size(), 1U);
	World chained(gravity);
	AddChainLoop(AddStatic(chained), FromEngine(loops[0]));

	const std::vector<int> onTerrain = TimePushes(carved, GetParam(), {1, -1.1});
	const std::vector<int> onChain = TimePushes(chained, GetParam(), {1, -1.1});
	for (std::size_t walk = 0; walk < onTerrain.size(); ++walk)
	{
		EXPECT_LT(onTerrain[walk], 240) << walk;
		EXPECT_LE(onTerrain[walk], 1.1 * onChain[walk]) << walk;
	}
}

} // namespace
} // namespace b2cut::test
