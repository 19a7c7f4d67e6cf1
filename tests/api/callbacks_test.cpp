#include "harness/cutting.h"

#include <stdexcept>
#include <thread>

namespace b2cut::test
{
namespace
{

/// A stroke up x = 0.5 crosses a static square, two dynamic ones and a rope, and so runs every callback.
struct Callbacks : Cutting
{
	BodyId ground = AddSquare(At({0, -3}, BodyType::Static));
	BodyId first = AddSquare();
	BodyId second = AddSquare(At({0, 3}));
	BodyId bystander = AddSquare(At({10, 10}));
	JointId rope = world.AddRope(ground, bystander, {-5, 10}, {10, 10});

	enum class Question
	{
		CanCut,
		CanCutJoint,
		StaysStatic,
	};

	static constexpr std::array<Question, 3> questions = {Question::CanCut, Question::CanCutJoint,
	                                                      Question::StaysStatic};

	void WhenAsked(Question question, const std::function<void()>& action)
	{
		const auto answer = [=](Question asked) {
			return [=](const auto&) {
				if (asked == question)
				{
					action();
				}
				return true;
			};
		};
		options.cutStatic = true;
		options.canCut = answer(Question::CanCut);
		options.canCutJoint = answer(Question::CanCutJoint);
		options.staysStatic = answer(Question::StaysStatic);
	}

	/// Unchecked, since a callback may destroy the pieces.
	Result Stroke()
	{
		return Configured().Slice(Point(0.5, -20), Point(0.5, 20));
	}

	void ExpectEveryCutRefused()
	{
		const Point from(10, 5);
		const Point to(10, 15);
		EXPECT_EQ(cutter.Slice(from, to).status, Status::InCallback);
		EXPECT_EQ(cutter.Carve(Point(10, 10), Units(1)).status, Status::InCallback);
		EXPECT_EQ(cutter.Shatter(bystander, from, 4, 1).status, Status::InCallback);
		EXPECT_EQ(cutter.SetOptions({}), Status::InCallback);
		EXPECT_EQ(Cutter(world.Id()).Slice(from, to).status, Status::InCallback);
		Blade blade(cutter);
		blade.Press(from);
		EXPECT_EQ(blade.MoveTo(to).status, Status::InCallback);
		Queue queue(cutter);
		EXPECT_EQ(queue.Slice(from, to), Status::Ok);
		EXPECT_EQ(queue.Run().status, Status::InCallback);
		EXPECT_FALSE(queue.IsEmpty());
	}
};

TEST_F(Callbacks, ACutFromOnSplitIsRefused)
{
	int calls = 0;
	options.onSplit = [&](const Split&) {
		++calls;
		ExpectEveryCutRefused();
	};
	EXPECT_EQ(SliceAt(0.5).splits.size(), 2U);
	EXPECT_EQ(calls, 2);
	EXPECT_EQ(world.BodyCount(), 6U);
}

TEST_F(Callbacks, ACutFromAQuestionIsRefused)
{
	for (const Question question : questions)
	{
		bool asked = false;
		WhenAsked(question, [&] {
			asked = true;
			ExpectEveryCutRefused();
			throw std::runtime_error("keeps the scene for the next question");
		});
		EXPECT_THROW(Stroke(), std::runtime_error);
		EXPECT_TRUE(asked);
	}
}

TEST_F(Callbacks, AnotherWorldMayBeCutFromOnSplit)
{
	World other;
	options.onSplit = [&](const Split&) {
		const BodyId body = other.AddBody(BoxShape({-1, -1}, {1, 1}));
		EXPECT_TRUE(HasPieces(Cutter(other.Id()).Slice(body, Point(0, -2), Point(0, 2)), {2, 2}));
	};
	SliceAt(0.5);
	EXPECT_EQ(other.BodyCount(), 4U);
}

TEST_F(Callbacks, AQuestionThatThrowsChangesNothing)
{
	const std::string before = Describe(world);
	for (const Question question : questions)
	{
		WhenAsked(question, [] { throw std::runtime_error("no answer"); });
		EXPECT_THROW(Stroke(), std::runtime_error);
		EXPECT_EQ(Describe(world), before);
	}
	options = {};
	EXPECT_EQ(SliceAt(0.5).splits.size(), 2U);
}

TEST_F(Callbacks, AQuestionThatCreatesSomethingRefusesTheCut)
{
	const std::string before = Describe(first);
	for (const Question question : questions)
	{
		WhenAsked(question, [&] { AddSquare(At({-30, 0})); });
		const Result result = Stroke();
		EXPECT_EQ(result.status, Status::WorldChanged);
		EXPECT_TRUE(result.splits.empty());
		EXPECT_EQ(Describe(first), before);
		EXPECT_EQ(world.JointCount(), 1U);
	}
}

TEST_F(Callbacks, AQuestionThatDestroysABodyInTheWayRefusesTheCut)
{
	for (const Question question : questions)
	{
		BodyId victim = AddSquare(At({0, 6}));
		WhenAsked(question, [&] {
			if (!IsNull(victim))
			{
				Destroy(std::exchange(victim, {}));
			}
		});
		EXPECT_EQ(Stroke().status, Status::WorldChanged);
		EXPECT_EQ(world.BodyCount(), 4U);
	}
}

TEST_F(Callbacks, AQuestionThatSwapsABodyForAnotherRefusesTheCut)
{
	for (const Question question : questions)
	{
		BodyId victim = AddSquare(At({0, 6}));
		WhenAsked(question, [&] {
			if (!IsNull(victim))
			{
				Destroy(std::exchange(victim, {}));
				world.AddBody(DiscShape(1), At({-30, 0}));
			}
		});
		EXPECT_EQ(Stroke().status, Status::WorldChanged) << static_cast<int>(question);
	}
}

TEST_F(Callbacks, AQuestionThatDestroysItsJointRefusesTheCut)
{
	WhenAsked(Question::CanCutJoint, [&] { Destroy(rope); });
	EXPECT_EQ(Stroke().status, Status::WorldChanged);
	EXPECT_EQ(world.BodyCount(), 4U);
}

TEST_F(Callbacks, OnSplitMayDestroyThePiecesAndTheParent)
{
	options.onSplit = [&](const Split& split) {
		Destroy(split.parent);
		Destroy(split.pieces[1].body);
		world.AddBody(DiscShape(1), At({-30, 0}));
		world.AddBody(DiscShape(1), At({-40, 0}));
	};
	EXPECT_EQ(Stroke().splits.size(), 2U);

	// The new discs may have the addresses of the bodies that went, and must not be taken for them.
	EXPECT_EQ(world.BodyCount(), 8U);
	EXPECT_NEAR(TotalMass(world), 4 + 2 * 3 + 4 * pi, rounding);
	world.Step();
}

TEST_F(Callbacks, APieceThatOnSplitDestroysIsLeftOutOfTheResult)
{
	options.onSplit = [](const Split& split) { Destroy(split.pieces[0].body); };
	EXPECT_TRUE(HasPieces(Configured().Slice(first, Point(0.5, -2), Point(0.5, 2)), {1}));
}

TEST_F(Callbacks, OnSplitMayDestroyAReusedBody)
{
	options.reuseBody = true;
	options.onSplit = [](const Split& split) { Destroy(split.parent); };
	EXPECT_EQ(Stroke().splits.size(), 2U);
	EXPECT_NEAR(TotalMass(world), 4 + 2 * 1, rounding);
}

TEST_F(Callbacks, ASplitWhoseParentAnEarlierCallDestroyedGetsNoCall)
{
	int calls = 0;
	options.onSplit = [&](const Split& split) {
		++calls;
		Destroy(Same(split.parent, first) ? second : first);
		world.AddBody(DiscShape(1), At({-30, 0}));
	};
	EXPECT_EQ(Stroke().splits.size(), 2U);
	EXPECT_EQ(calls, 1);
	EXPECT_EQ(world.BodyCount(), 7U);
	EXPECT_NEAR(TotalMass(world), 12 + pi, rounding);
}

TEST_F(Callbacks, IfOnSplitThrowsTheCutIsCompletedAndTheFirstExceptionPropagates)
{
	int calls = 0;
	options.onSplit = [&](const Split&) {
		if (++calls == 1)
		{
			throw std::runtime_error("first");
		}
		throw std::logic_error("second");
	};
	EXPECT_THROW(Stroke(), std::runtime_error);
	EXPECT_EQ(calls, 2);
	EXPECT_EQ(world.BodyCount(), 6U);
	options = {};
	EXPECT_EQ(SliceAt(0).splits.size(), 2U);
}

std::string Play(std::uint64_t seed)
{
	World world;
	Random random(seed);
	Options options;
	options.onSplit = [](const Split&) { std::this_thread::yield(); };
	Cutter cutter(world.Id(), options);
	for (int i = 0; i < 60; ++i)
	{
		const Point at(20.0 * i, 0);
		const BodyId body = world.AddBody(Generate(ShapeKind::Concave, random), At(at));
		cutter.Shatter(body, at, 6, random.Bits());
		cutter.Carve(at + random.Direction(), Units(0.5));
		cutter.Slice(ToEngine({at + Point(-4, 0), at + random.Direction(), at + Point(4, 0)}));
	}
	return Describe(world);
}

TEST(Threads, TwoWorldsGiveWhatEachGivesAlone)
{
	// Box2D sets up its tables on first use, and its step keeps global counters, so the threads only cut.
	const std::string first = Play(1);
	const std::string second = Play(2);
	std::string threaded;
	std::thread thread([&] { threaded = Play(1); });
	EXPECT_TRUE(Play(2) == second);
	thread.join();
	EXPECT_TRUE(threaded == first);
	EXPECT_TRUE(first != second);
}

} // namespace
} // namespace b2cut::test
