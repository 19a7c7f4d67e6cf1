#include "harness/cutting.h"

#include <stdexcept>

namespace b2cut::test
{
namespace
{

struct Queueing : Cutting
{
	Queue queue{cutter};
	BodyId body = AddSquare();
	const b2Vec2 below = Point(0.5, -2);
	const b2Vec2 above = Point(0.5, 2);

	Result RunQueue()
	{
		Configured();
		Result result = queue.Run();
		EXPECT_TRUE(IsSound(result));
		return result;
	}
};

TEST_F(Queueing, ABodyBreaksOnImpact)
{
	SetVelocity(body, {0, -10});
	AddSquare(At({0, -3}, BodyType::Static));
	world.OnTouch([&](BodyId, BodyId) {
		EXPECT_EQ(queue.Shatter(body, Read(body).center + Point(0, -1), 10, 1), Status::Ok);
		EXPECT_EQ(queue.Run().status, Status::WorldLocked);
	});
	for (int i = 0; i < 30 && queue.IsEmpty(); ++i)
	{
		world.Step();
	}
	EXPECT_EQ(world.BodyCount(), 2U);
	const Result result = RunQueue();
	ASSERT_EQ(result.splits.size(), 1U);
	EXPECT_NEAR(static_cast<double>(result.splits[0].pieces.size()), 10, 1);
	EXPECT_TRUE(queue.IsEmpty());
}

TEST_F(Queueing, EachRequestDoesWhatTheCutterDoes)
{
	const std::vector<b2Vec2> path = ToEngine({{-2, 0}, {0, 0}, {0, 2}});
	const std::vector<b2Vec2> square = ToEngine(Rectangle({0, 0}, {2, 2}));
	const auto expect = [&](Status status, const std::vector<double>& areas) {
		EXPECT_EQ(status, Status::Ok);
		EXPECT_FALSE(queue.IsEmpty());
		const Result result = RunQueue();
		EXPECT_TRUE(HasPieces(result, areas));
		for (const Piece& piece : PiecesOf(result))
		{
			Destroy(piece.body);
		}
		body = AddSquare();
	};
	expect(queue.Slice(below, above), {3, 1});
	expect(queue.Slice(body, below, above), {3, 1});
	expect(queue.Slice(path), {3, 1});
	expect(queue.Slice(body, path), {3, 1});
	expect(queue.Carve(square), {3});
	expect(queue.Carve(body, square), {3});
	expect(queue.Carve(Point(0, 0), Units(0.5)), {4 - pi / 4});
	expect(queue.Carve(body, Point(0, 0), Units(0.5)), {4 - pi / 4});
}

TEST_F(Queueing, ARequestThatNamesABodyMovesWithIt)
{
	queue.Slice(body, below, above);
	SetPose(body, {0.4, 0.1}, pi / 2);
	const Result result = RunQueue();
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	EXPECT_TRUE(Near(PiecesOf(result)[1].centroid, {0.4, 0.85}));
}

TEST_F(Queueing, OneThatNamesNoneStaysWhereItIs)
{
	queue.Slice(below, above);
	SetPose(body, {0.5, 0}, 0);
	EXPECT_TRUE(HasPieces(RunQueue(), {2, 2}));
}

TEST_F(Queueing, LaterCutsGoOnToThePiecesAndTheResultHasWhatIsLeft)
{
	for (const bool reuse : {false, true})
	{
		SCOPED_TRACE(reuse);
		const BodyId target = AddSquare(At({10, 0}));
		SetTag(target, 4);
		const JointId pin = world.AddPin(body, target, {9.5, 0.8}, 6);
		int calls = 0;
		options.reuseBody = reuse;
		options.onSplit = [&](const Split&) { ++calls; };
		queue.Slice(target, Point(10.5, -2), Point(10.5, 2));
		queue.Slice(target, Point(8, 0.4), Point(12, 0.4));
		queue.Carve(target, ToEngine(Rectangle({8, -2}, {9.5, -0.5})));

		const Result result = RunQueue();
		ASSERT_TRUE(HasPieces(result, {1.85, 0.9, 0.7, 0.3}));
		EXPECT_EQ(calls, 4);
		const Split& split = result.splits[0];
		EXPECT_TRUE(Same(split.parent, target));
		EXPECT_EQ(TagIn(split.userData), 4U);
		EXPECT_EQ(split.reused, reuse);
		EXPECT_NEAR(SquareMetres(split.removedArea), 0.25, rounding);
		EXPECT_NEAR(CutLength(split), 5, rounding);
		EXPECT_TRUE(split.newFixtures.empty() && split.oldFixtures.empty());
		for (const Piece& piece : split.pieces)
		{
			EXPECT_TRUE(Near(Centroid(InParentFrame(piece)) + Point(10, 0), piece.centroid));
		}
		ASSERT_EQ(split.joints.size(), 1U);
		EXPECT_TRUE(Same(split.joints[0].before, pin));
		EXPECT_TRUE(Same(Read(split.joints[0].after).bodyB, split.pieces[1].body));
	}
}

TEST_F(Queueing, ARequestFollowsACutMadeDirectlyInBetween)
{
	queue.Slice(body, Point(-2, 0), Point(2, 0));
	SliceAt(0.5);
	EXPECT_EQ(RunQueue().splits.size(), 2U);
	EXPECT_EQ(world.BodyCount(), 4U);
}

TEST_F(Queueing, AShatterOfABodyThatIsCutFirstIsSkipped)
{
	for (const bool reuse : {false, true})
	{
		options.reuseBody = reuse;
		const BodyId target = AddSquare();
		queue.Slice(target, below, above);
		queue.Shatter(target, below, 10, 1);
		const Result result = RunQueue();
		EXPECT_TRUE(HasPieces(result, {3, 1}));
		ASSERT_EQ(result.skipped.size(), 1U);
		EXPECT_EQ(result.skipped[0].reason, SkipReason::Gone);
	}
}

TEST_F(Queueing, ARequestForABodyThatWasDestroyedIsSkipped)
{
	queue.Shatter(body, below, 10, 1);
	Destroy(body);
	EXPECT_TRUE(Skips(RunQueue(), body, SkipReason::Gone));
}

TEST_F(Queueing, AnotherBodyAtTheSameAddressIsSpared)
{
	const std::vector<std::function<BodyId()>> successors = {
	    [&] {
		    return AddSquare(At({9, 0}));
	    },
	    [&] {
		    return AddSquare(At({8.4, 0}), {2});
	    },
	    [&] {
		    return world.AddBody(BoxShape({-0.8, -1.25}, {0.8, 1.25}), At({8.4, 0}));
	    },
	};
	for (const auto& addSuccessor : successors)
	{
		queue.Shatter(body, Read(body).center, 4, 1);
		Destroy(body);
		const BodyId gone = std::exchange(body, addSuccessor());
		EXPECT_TRUE(Skips(RunQueue(), gone, SkipReason::Gone));
	}
}

TEST_F(Queueing, ARequestOutlastsTheGamesEditsAndAnotherCut)
{
	for (const auto& edit : HarmlessEdits())
	{
		for (const bool isCutFirst : {false, true})
		{
			World space;
			const BodyId crate = space.AddBody(BoxShape({-1, -1}, {1, 1}));
			options.cutKinematic = true;
			options.looseGround = LooseGround::Stays;
			Cutter knife(space.Id(), options);
			Queue requests(knife);
			requests.Carve(crate, ToEngine(Rectangle({0, 0}, {2, 2})));
			edit(crate);
			ASSERT_TRUE(!isCutFirst || knife.Carve(ToEngine(Rectangle({-2, -2}, {-0.5, 2}))).splits.size() == 1);
			const Result result = requests.Run();
			ASSERT_EQ(result.splits.size(), 1U);
			EXPECT_NEAR(SquareMetres(result.splits[0].removedArea), 1, rounding);
		}
	}
}

TEST_F(Queueing, ARequestFollowsAMarkedBodyThatFalls)
{
	World space({0, -10});
	const BodyId crate = space.AddBody(BoxShape({-1, -1}, {1, 1}));
	Cutter knife(space.Id());
	Queue requests(knife);
	requests.Shatter(crate, Point(), 5, 1);
	SetTag(crate, 7);
	space.Step(45);
	EXPECT_EQ(requests.Run().splits.size(), 1U);
}

TEST_F(Queueing, AWaveThatIsRespawnedFarAwayIsNotTakenForTheOldOne)
{
	std::vector<BodyId> wave;
	for (const double x : {10.0, 20.0, 30.0})
	{
		wave.push_back(AddSquare(At({x, 0})));
	}
	queue.Shatter(wave[1], Point(20, 0), 5, 1);
	std::for_each(wave.rbegin(), wave.rend(), [](BodyId old) { Destroy(old); });
	for (const double x : {10.0, 20.0, 30.0})
	{
		AddSquare(At({x, 500}));
	}
	EXPECT_TRUE(Skips(queue.Run(), wave[1], SkipReason::Gone));
}

TEST_F(Queueing, OnSplitMayDestroyWhatALaterRequestWouldCut)
{
	options.onSplit = [](const Split& split) { Destroy(split.pieces.back().body); };
	queue.Slice(body, below, above);
	queue.Slice(body, Point(-2, 0.5), Point(2, 0.5));
	Configured();
	EXPECT_EQ(queue.Run().status, Status::Ok);
	EXPECT_NEAR(TotalMass(world), 2.25, rounding);
}

TEST_F(Queueing, OnSplitMayGiveThePiecesTheirOwnUserData)
{
	Tag next = 1;
	options.onSplit = [&](const Split& split) {
		for (const Piece& piece : split.pieces)
		{
			SetTag(piece.body, next++);
		}
	};
	queue.Slice(body, below, above);
	queue.Slice(body, Point(-2, 0), Point(2, 0));
	EXPECT_TRUE(HasPieces(RunQueue(), {1.5, 1.5, 0.5, 0.5}));
}

TEST_F(Queueing, ARequestFromOnSplitWaitsForTheNextRun)
{
	options.onSplit = [&](const Split& split) {
		EXPECT_EQ(queue.Slice(split.pieces[0].body, Point(-2, 0.5), Point(2, 0.5)), Status::Ok);
	};
	queue.Slice(below, above);
	EXPECT_TRUE(HasPieces(RunQueue(), {3, 1}));
	EXPECT_FALSE(queue.IsEmpty());
	options.onSplit = nullptr;
	EXPECT_TRUE(HasPieces(RunQueue(), {2.25, 0.75}));
}

TEST_F(Queueing, ARefusedRequestDoesNotStopTheOthers)
{
	const BodyId cursed = AddSquare(At({0, 5}));
	options.canCut = [&](BodyId asked) {
		if (Same(asked, cursed))
		{
			AddSquare(At({30, 0}));
		}
		return true;
	};
	queue.Slice(Point(-2, 5), Point(2, 5));
	queue.Slice(below, above);
	Configured();
	const Result result = queue.Run();
	EXPECT_EQ(result.status, Status::WorldChanged);
	EXPECT_EQ(PiecesOf(result).size(), 2U);
	EXPECT_TRUE(queue.IsEmpty());
}

TEST_F(Queueing, AQueueSurvivesAnExceptionFromOnSplit)
{
	options.onSplit = [](const Split&) { throw std::runtime_error("from the game"); };
	queue.Slice(below, above);
	EXPECT_THROW(RunQueue(), std::runtime_error);
	options.onSplit = nullptr;
	queue.Slice(Point(0, -2), Point(0, 2));
	EXPECT_TRUE(HasPieces(RunQueue(), {2, 1}));
}

TEST_F(Queueing, DustAddsUp)
{
	options.kerf = Units(0.1);
	queue.Slice(below, above);
	queue.Slice(Point(-0.5, -2), Point(-0.5, 2));
	EXPECT_NEAR(RunQueue().dustMass, 0.4, rounding);
}

TEST_F(Queueing, ClearDropsEveryRequestAndAMoveKeepsThem)
{
	queue.Shatter(body, below, 10, 1);
	queue.Clear();
	EXPECT_TRUE(queue.IsEmpty());
	EXPECT_TRUE(CutsNothing(RunQueue()));
	queue.Slice(body, below, above);
	Queue moved(std::move(queue));
	EXPECT_TRUE(HasPieces(moved.Run(), {3, 1}));
}

TEST_F(Queueing, APieceThatALaterFilterDestroysIsLeftOut)
{
	const BodyId first = AddSquare();
	const BodyId second = AddSquare(At({10, 0}));
	BodyId piece{};
	options.onSplit = [&piece](const Split& split) { piece = split.pieces.at(1).body; };
	options.canCut = [&](BodyId asked) {
		if (Same(asked, second))
		{
			Destroy(piece);
		}
		return true;
	};
	Configured();
	queue.Slice(first, Point(0.5, -2), Point(0.5, 2));
	queue.Slice(second, Point(10, -2), Point(10, 2));
	const Result result = queue.Run();
	EXPECT_EQ(result.status, Status::WorldChanged);
	EXPECT_EQ(PiecesOf(result).size(), 1U);
}

} // namespace
} // namespace b2cut::test
