#include "harness/cutting.h"

namespace b2cut::test
{
namespace
{

using WhereItCuts = Cutting;

/// Two prongs, x from 0 to 1 and from 2 to 3, on a base below y = 1.
Shape Fork()
{
	return {{Rectangle({0, 0}, {3, 1}), Rectangle({0, 1}, {1, 3}), Rectangle({2, 1}, {3, 3})}};
}

TEST_F(WhereItCuts, AMissIsOkAndChangesNothing)
{
	AddSquare();
	const std::string before = Describe(world);
	const Result result = SliceAt(1.05);
	EXPECT_TRUE(CutsNothing(result));
	EXPECT_TRUE(result.skipped.empty());
	EXPECT_EQ(Describe(world), before);
}

TEST_F(WhereItCuts, PiecesReplaceTheParent)
{
	const BodyId body = AddSquare();
	SetTag(body, 7);
	const Result result = SliceAt(0.5);
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	const Split& split = result.splits[0];
	EXPECT_TRUE(Same(split.parent, body));
	EXPECT_EQ(TagIn(split.userData), 7U);
	EXPECT_FALSE(split.reused);
	EXPECT_EQ(split.removedArea, 0.0f);
	EXPECT_TRUE(Near(split.pieces[0].centroid, {-0.25, 0}));
	EXPECT_TRUE(Near(split.pieces[1].centroid, {0.75, 0}));
	EXPECT_NEAR(result.dustMass, 0, rounding);
	EXPECT_TRUE(result.skipped.empty());
	EXPECT_EQ(world.BodyCount(), 2U);
}

TEST_F(WhereItCuts, OneStrokeCutsThousandsOfBodies)
{
	for (int i = 0; i < 2000; ++i)
	{
		world.AddBody(BoxShape({-0.1, -0.1}, {0.1, 0.1}), At({0.25 * i, 0}));
	}
	EXPECT_EQ(Slice({{-1, 0}, {501, 0}}).splits.size(), 2000U);
	EXPECT_EQ(world.BodyCount(), 4000U);
}

TEST_F(WhereItCuts, ARunThatStartsOrEndsInsideCutsNothing)
{
	const BodyId body = AddSquare();
	EXPECT_TRUE(Skips(Slice({{-2, 0}, {0.5, 0}}), body, SkipReason::EndsInside));
	EXPECT_TRUE(Skips(Slice({{0.5, 0}, {-2, 0}}), body, SkipReason::EndsInside));
	EXPECT_TRUE(CutsNothing(Slice({{-0.5, 0}, {0.5, 0}})));
}

TEST_F(WhereItCuts, TheOtherRunsStillCut)
{
	world.AddBody(Fork());
	const Result result = Slice({{-1, 2}, {2.5, 2}});
	EXPECT_TRUE(HasPieces(result, {6, 1}));
	EXPECT_TRUE(result.skipped.empty());
}

TEST_F(WhereItCuts, WithinASlopOfTheSurfaceIsOnIt)
{
	for (const double depth : {-0.8, 0.0, 0.8})
	{
		const BodyId body = AddSquare();
		const Result result = cutter.Slice(body, Point(0.5, -1 + depth * slop), Point(0.5, 1 - depth * slop));
		EXPECT_TRUE(HasPieces(result, {3, 1})) << depth;
	}
}

TEST_F(WhereItCuts, DeeperThanASlopIsInside)
{
	const BodyId body = AddSquare();
	EXPECT_TRUE(Skips(Slice({{0, -2}, {0, 1 - 1.5 * slop}}), body, SkipReason::EndsInside));
}

TEST_F(WhereItCuts, AVertexWithinASlopLiesOnTheStroke)
{
	AddSquare();
	const Result result = Slice({{-2, -2 + slop}, {2, 2 + slop}});
	ASSERT_TRUE(HasPieces(result, {2, 2}));
	for (const Piece& piece : PiecesOf(result))
	{
		EXPECT_EQ(Fixtures(piece.body).at(0).points.size(), 3U);
	}
}

TEST_F(WhereItCuts, ASeamIsNotSurface)
{
	for (const double gap : {-0.3, 0.0, 0.5 * slop})
	{
		const BodyId body = world.AddBody({{Rectangle({-1, -1}, {0, 1}), Rectangle({gap, -1}, {1, 1})}});
		EXPECT_TRUE(Skips(Slice({{-2, 0}, {0, 0}}), body, SkipReason::EndsInside)) << gap;
		EXPECT_TRUE(Skips(Slice({{0, -2}, {0, 0}}), body, SkipReason::EndsInside)) << gap;
		Destroy(body);
	}
}

TEST_F(WhereItCuts, AStrokeAlongASeamPartsIt)
{
	for (int turn = 0; turn < 50; ++turn)
	{
		const BodyId body =
		    world.AddBody(GridShape({-1, -1}, {1, 1}, 4, 4), {BodyType::Dynamic, {5.0 * turn, 0}, 0.13 * turn});
		EXPECT_TRUE(HasPieces(Slice({ToWorld(body, {0.5, -1.5}), ToWorld(body, {0.5, 1.5})}), {3, 1})) << turn;
	}
}

TEST_F(WhereItCuts, RunningAlongTheOutsideCutsNothing)
{
	const BodyId body = world.AddBody(GridShape({-1, -1}, {1, 1}, 2, 2));
	EXPECT_TRUE(CutsNothing(SliceAt(1 + 0.8 * slop)));
	EXPECT_TRUE(CutsNothing(SliceAt(1)));
	EXPECT_TRUE(Skips(SliceAt(1 - 0.8 * slop), body, SkipReason::Grazed));
	EXPECT_TRUE(CutsNothing(Slice({{0, 2}, {2, 0}})));
}

TEST_F(WhereItCuts, RunningAlongTheRimOfAHoleCutsNothing)
{
	world.AddBody(FrameShape({0, 0}, {3, 3}, 1));
	EXPECT_TRUE(CutsNothing(Slice({{1.2, 1}, {1.8, 1}})));
	EXPECT_TRUE(CutsNothing(Slice({{1, 1}, {2, 2}})));
}

TEST_F(WhereItCuts, ARunThatPartsNothingLeavesASlit)
{
	const BodyId ring = world.AddBody(FrameShape({0, 0}, {3, 3}, 1));
	const Result result = Slice({{1.5, -1}, {1.5, 1}});
	ASSERT_TRUE(HasPieces(result, {8 - 2 * slop}));
	EXPECT_TRUE(Same(result.splits[0].parent, ring));
	EXPECT_NEAR(result.dustMass, 2 * slop, rounding);
	const Shape left = WorldShape(result.splits[0].pieces[0].body);
	EXPECT_FALSE(Contains(left, {1.5 + 0.9 * slop, 0.5}));
	EXPECT_TRUE(Contains(left, {1.5 + 1.1 * slop, 0.5}));
}

TEST_F(WhereItCuts, ASlitAlongASeamOpensToo)
{
	world.AddBody(FrameShape({0, 0}, {3, 3}, 1));
	EXPECT_TRUE(HasPieces(Slice({{-1, 1}, {1.5, 1}}), {8 - 2 * slop}, slop));
	EXPECT_TRUE(HasPieces(Slice({{1.5, 1.5}, {4, 1.5}}), {4.5, 3.5}, 3 * slop));
}

TEST_F(WhereItCuts, ASlitIsAsWideAsTheKerfIfThatIsMore)
{
	for (const double kerf : {slop, 0.1})
	{
		options.kerf = Units(kerf);
		const BodyId ring = world.AddBody(FrameShape({0, 0}, {3, 3}, 1));
		const Result result = Configured().Slice(ring, Point(1.5, -1), Point(1.5, 1.5));
		EXPECT_TRUE(HasPieces(result, {8 - std::max(kerf, 2 * slop)})) << kerf;
	}
}

TEST_F(WhereItCuts, BothWallsAtOnceLeaveNoSlit)
{
	world.AddBody(FrameShape({0, 0}, {3, 3}, 1));
	EXPECT_TRUE(HasPieces(SliceAt(1.25), {4.5, 3.5}));
}

TEST_F(WhereItCuts, OneStrokeCanSlitAndPart)
{
	world.AddBody(
	    Joined(FrameShape({0, 0}, {3, 3}, 1), Shape{{Rectangle({-2, 0}, {0, 1}), Rectangle({-2, 1}, {-1, 3})}}));
	EXPECT_TRUE(HasPieces(Slice({{-3, 1.5}, {1.5, 1.5}}), {10.5 - 2 * slop, 1.5}));
}

TEST_F(WhereItCuts, AKerfTakesAllWithinHalfOfIt)
{
	FixtureSpec heavy;
	heavy.density = 3;
	AddSquare({}, heavy);
	options.kerf = Units(0.2);
	const Result result = SliceAt(0.5);
	ASSERT_TRUE(HasPieces(result, {2.8, 0.8}));
	EXPECT_NEAR(result.dustMass, 1.2, rounding);
	EXPECT_EQ(result.splits[0].removedArea, 0.0f);
	EXPECT_TRUE(Near(result.splits[0].cutEdges.at(0).from, {0.5, -1}));
}

TEST_F(WhereItCuts, AKerfTakesNothingFromARunThatEndsInside)
{
	world.AddBody(Fork());
	options.kerf = Units(0.2);
	EXPECT_TRUE(HasPieces(Slice({{-1, 2}, {2.5, 2}}), {5.9, 0.9}));
}

TEST_F(WhereItCuts, CutEdgesFollowTheStrokeAndIgnoreSeams)
{
	world.AddBody(Joined(Fork(), BoxShape({3, 0}, {4, 3})), At({10, 5}));
	const Result result = Slice({{15, 7}, {9, 7}});
	ASSERT_TRUE(HasPieces(result, {7, 2, 1}));
	const Split& split = result.splits[0];
	ASSERT_EQ(split.cutEdges.size(), 2U);
	EXPECT_TRUE(Near(split.cutEdges[0].from, {14, 7}));
	EXPECT_TRUE(Near(split.cutEdges[0].to, {12, 7}));
	EXPECT_TRUE(Near(split.cutEdges[1].from, {11, 7}));
	EXPECT_TRUE(Near(split.cutEdges[1].to, {10, 7}));
	EXPECT_TRUE(Near({split.direction.x, split.direction.y}, {-1, 0}));
}

TEST_F(WhereItCuts, ACutOfOneBodyLeavesTheOthers)
{
	const BodyId bystander = AddSquare();
	const std::string before = Describe(bystander);
	EXPECT_TRUE(HasPieces(cutter.Slice(AddSquare(), Point(0.5, -2), Point(0.5, 2)), {3, 1}));
	EXPECT_TRUE(HasPieces(cutter.Slice(AddSquare(), ToEngine({{-2, 0}, {0, 0}, {0, 2}})), {3, 1}));
	EXPECT_TRUE(HasPieces(cutter.Carve(AddSquare(), ToEngine(Rectangle({0, 0}, {2, 2}))), {3}));
	EXPECT_TRUE(HasPieces(cutter.Carve(AddSquare(), Point(0, 0), Units(0.5)), {4 - pi / 4}));
	EXPECT_EQ(Describe(bystander), before);
}

TEST_F(WhereItCuts, BodiesOfAnySizeAreCut)
{
	for (const double side : {0.05, 500.0})
	{
		const BodyId body = world.AddBody(BoxShape({0, 0}, {side, side}));
		const double area = side * side;
		const Result result = cutter.Slice(body, Point(0.25 * side, -side), Point(0.25 * side, 2 * side));
		EXPECT_TRUE(HasPieces(result, {0.75 * area, 0.25 * area}, rounding * area)) << side;
	}
}

TEST_F(WhereItCuts, AVeryLongStrokeCutsInTheRightPlace)
{
	AddSquare();
	EXPECT_TRUE(HasPieces(Slice({{-5e4, 0.5}, {5e4, 0.5}}), {3, 1}));
}

TEST_F(WhereItCuts, AResultOutlivesItsCutterAndACutterCanMove)
{
	AddSquare();
	Result result;
	{
		Cutter first(world.Id());
		Cutter second(std::move(first));
		result = second.Slice(Point(0.5, -2), Point(0.5, 2));
		EXPECT_TRUE(HasPieces(second.Slice(Point(0, -2), Point(0, 2)), {2, 1}));
	}
	EXPECT_TRUE(HasPieces(result, {3, 1}));
}

} // namespace
} // namespace b2cut::test
