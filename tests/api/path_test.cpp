#include "harness/cutting.h"
#include "support/oracle.h"

namespace b2cut::test
{
namespace
{

struct Paths : Cutting
{
	BodyId body = world.AddBody(BoxShape({0, 0}, {4, 4}));
};

TEST_F(Paths, RepeatedPointsChangeNothing)
{
	EXPECT_TRUE(HasPieces(Slice({{1, -1}, {1, -1}, {1, 2}, {1, 2}, {1, 2}, {5, 2}, {5, 2}}), {10, 6}));
}

TEST_F(Paths, ABendOnTheSurfaceFromOutsideCutsNothing)
{
	EXPECT_TRUE(CutsNothing(Slice({{1, -1}, {2, 0}, {3, -1}})));
	EXPECT_TRUE(CutsNothing(Slice({{-1, -2}, {0, 0}, {-2, -1}})));
}

TEST_F(Paths, ABendOnTheSurfaceFromInsideParts)
{
	EXPECT_TRUE(HasPieces(Slice({{0, 2}, {1, 0}, {4, 2}}), {12, 3, 1}));
}

TEST_F(Paths, ABendWithinASlopOfTheSurfaceParts)
{
	EXPECT_TRUE(HasPieces(Slice({{0, 2}, {1, 0.7 * slop}, {4, 2}}), {12, 3, 1}, 2 * slop));
}

TEST_F(Paths, ABendOnACornerParts)
{
	EXPECT_TRUE(HasPieces(Slice({{1, 4}, {0, 0}, {4, 2}}), {10, 4, 2}));
}

TEST_F(Paths, ARunAlongAnEdgeCutsOnlyWhereItTurnsIn)
{
	const Result result = Slice({{-1, 0}, {1, 0}, {1, 4}, {5, 4}});
	ASSERT_TRUE(HasPieces(result, {12, 4}));
	EXPECT_NEAR(CutLength(result.splits[0]), 4, rounding);
}

TEST_F(Paths, TracingTheOutlineCutsNothing)
{
	EXPECT_TRUE(CutsNothing(Slice(Closed(Rectangle({0, 0}, {4, 4})))));
	EXPECT_TRUE(CutsNothing(Slice(Closed(Rectangle({-1, -1}, {5, 5})))));
}

TEST_F(Paths, ABentRunThatEndsInsideCutsNothing)
{
	EXPECT_TRUE(Skips(Slice({{-1, 1}, {3, 1}, {3, 3}, {1, 3}}), body, SkipReason::EndsInside));
}

TEST_F(Paths, ARunThatEndsInsideCutsOnlyAsFarAsItClosesALoop)
{
	EXPECT_TRUE(HasPieces(Slice({{1, -1}, {1, 5}, {-1, 5}, {-1, 2}, {3, 2}}), {12, 2, 2}, 4 * slop));
}

TEST_F(Paths, RunsThatCrossGiveFourPieces)
{
	EXPECT_TRUE(HasPieces(Slice({{1, -1}, {1, 5}, {-1, 5}, {-1, 1.5}, {5, 1.5}}), {7.5, 4.5, 2.5, 1.5}));
}

TEST_F(Paths, GoingBackOverACutAddsNothing)
{
	EXPECT_TRUE(HasPieces(Slice({{1, -1}, {1, 5}, {1, -1}, {1, 5}}), {12, 4}));
}

TEST_F(Paths, GoingBackInsideOnTheWayThroughAddsNothing)
{
	EXPECT_TRUE(HasPieces(Slice({{1, -1}, {1, 3}, {1, 1}, {1, 5}}), {12, 4}, 4 * slop));
}

TEST_F(Paths, AHairpinDoesNotCutOnPastItsTip)
{
	for (const double opening : {0.0, 0.3 * slop, 0.9 * slop, 1.5 * slop})
	{
		const BodyId target = world.AddBody(BoxShape({0, 0}, {4, 4}));
		const Result result = cutter.Slice(target, ToEngine({{-1, 1}, {3.5, 1}, {-1, 1 + opening}}));
		const Region left(WorldShape(result.splits.empty() ? target : PiecesOf(result).at(0).body));
		EXPECT_NEAR(left.Area(), 16, 10 * slop) << opening;
		EXPECT_EQ(left.Closed(0.1 * slop).HoleCount(), 0U) << opening;
		EXPECT_LT(Region(Rectangle({3.6, 0.5}, {3.9, 1.5})).Difference(left).Area(), 1e-5) << opening;
	}
}

TEST_F(Paths, RunsCloserThanASlopLeaveNoPieceBetween)
{
	const Result result = Slice({{1, -1}, {1, 5}, {1 + 0.5 * slop, 5}, {1 + 0.5 * slop, -1}});
	EXPECT_TRUE(HasPieces(result, {12, 4}, 4 * slop));
	EXPECT_NEAR(TotalMass(world) + result.dustMass, 16, rounding);
}

TEST_F(Paths, AClosedLoopCutsOutWhatItEnclosesWithASlit)
{
	const Result result = Slice(Closed(Rectangle({1, 1}, {3, 2})));
	ASSERT_TRUE(HasPieces(result, {14 - 3 * loopGap, 2 - 3 * loopGap}, 0.1 * slop));
	const Region outer(WorldShape(PiecesOf(result)[0].body));
	EXPECT_EQ(outer.Closed(0.1 * slop).HoleCount(), 1U);
	EXPECT_NEAR(outer.DistanceTo(Region(WorldShape(PiecesOf(result)[1].body))), loopGap, 0.25 * slop);
	EXPECT_NEAR(result.dustMass, 6 * loopGap, 0.1 * slop);
}

TEST_F(Paths, ALoopThatMissesItsStartByUnderASlopIsClosed)
{
	EXPECT_TRUE(HasPieces(Slice({{1, 1}, {3, 1}, {3, 2}, {1, 2}, {1, 1 + 0.5 * slop}}),
	                      {14 - 3 * loopGap, 2 - 3 * loopGap}, slop));
}

TEST_F(Paths, ALoopThatStaysOpenCutsNothing)
{
	EXPECT_TRUE(CutsNothing(Slice({{1, 1}, {3, 1}, {3, 2}, {1, 2}, {1, 1.1}})));
}

TEST_F(Paths, TheTailsOfALoopCutNothing)
{
	const Result result = Slice({{-1, 1}, {3, 1}, {3, 2}, {1, 2}, {1, 0.5}});
	ASSERT_TRUE(HasPieces(result, {14 - 3 * loopGap, 2 - 3 * loopGap}, 0.2 * slop));
	EXPECT_NEAR(CutLength(result.splits[0]), 6, slop);
}

TEST_F(Paths, ALoopOnTheWayThroughIsCutOutToo)
{
	EXPECT_TRUE(HasPieces(Slice({{-1, 1}, {3, 1}, {3, 2}, {1, 2}, {1, -1}}), {13, 2, 1}, 10 * slop));
}

TEST_F(Paths, ALoopLeavesNoCrumbWhereItCrossesItself)
{
	for (int turn = 0; turn < 400; ++turn)
	{
		Points path = {{0.7, -4}, {0.243217, 0.43056}, {0.805546, -0.134963}, {-4, -1.206938 + 0.001 * turn}};
		std::transform(path.begin(), path.end(), path.begin(), [&](Point p) { return Rotate(p, 0.1 * turn); });
		const Result result = cutter.Slice(world.AddBody(BoxShape({-2, -2}, {2, 2})), ToEngine(path));
		EXPECT_EQ(PiecesOf(result).size(), 3U) << Describe(path);
	}
}

TEST_F(Paths, AFigureOfEightCutsOutBothLobes)
{
	const double rim = (1 + std::sqrt(2.0)) * loopGap;
	EXPECT_TRUE(HasPieces(Slice(Closed({{1, 1}, {3, 3}, {3, 1}, {1, 3}})), {14 - 2 * rim, 1 - rim, 1 - rim}, slop));
}

TEST_F(Paths, ALoopOverTheEdgeCutsTheSameWhereverItStarts)
{
	Points ring = Rectangle({3, 1}, {5, 3});
	for (int start = 0; start < 4; ++start)
	{
		std::rotate(ring.begin(), ring.begin() + 1, ring.end());
		const Result result = cutter.Slice(world.AddBody(BoxShape({0, 0}, {4, 4})), ToEngine(Closed(ring)));
		EXPECT_TRUE(HasPieces(result, {14, 2}, 5 * slop)) << start;
	}
}

TEST_F(Paths, ALoopRoundAHoleCutsOutARing)
{
	Destroy(body);
	world.AddBody(FrameShape({0, 0}, {5, 5}, 2));
	EXPECT_TRUE(HasPieces(Slice(Closed(Rectangle({1, 1}, {4, 4}))), {16 - 6 * loopGap, 8 - 6 * loopGap}, 0.1 * slop));
}

TEST_F(Paths, ALoopWithAWideEnoughKerfLetsThePiecesSleep)
{
	options.kerf = Units(5 * slop);
	const Result result = Slice(Closed(Regular(12, 1, {2, 2})));
	ASSERT_EQ(PiecesOf(result).size(), 2U);
	world.Step(60);
	EXPECT_FALSE(Read(PiecesOf(result)[1].body).awake);
}

TEST_F(Paths, AKerfFollowsEveryBend)
{
	const Points path = {{-1, 1}, {2, 1}, {1, 2}, {3, 3.2}, {3, 2}, {5, 2}};
	options.kerf = Units(0.2);
	const Result result = Slice(path);
	ASSERT_EQ(PiecesOf(result).size(), 2U);
	const Region left(Joined(WorldShape(PiecesOf(result)[0].body), WorldShape(PiecesOf(result)[1].body)));
	EXPECT_GT(left.DistanceTo(Region::Line(path)), 0.1 - slop);
	const Region expected = Region(Rectangle({0, 0}, {4, 4})).Difference(Region::Line(path).Grown(0.1 + slop));
	EXPECT_LT(expected.Difference(left).Area(), rounding);
	EXPECT_NEAR(result.dustMass, 16 - left.Area(), rounding);
}

TEST_F(Paths, AKerfFollowsANearlyStraightBend)
{
	const Points path = {{-1, 2.22}, {0.858572, 2.548695}, {1.174908, 0.603543}, {1.295594, -0.203089}};
	options.kerf = Units(0.06);
	const Region gone = Region::Line(path).Grown(0.03).Intersection(Region(LocalShape(body)));
	EXPECT_NEAR(Slice(path).dustMass, gone.Area(), 0.02 * gone.Area());
}

TEST_F(Paths, CutEdgesAndDirectionFollowThePath)
{
	const Result result = Slice({{1, -1}, {1, 2}, {5, 2}, {5, 9}});
	ASSERT_TRUE(HasPieces(result, {10, 6}));
	const Split& split = result.splits[0];
	ASSERT_EQ(split.cutEdges.size(), 2U);
	EXPECT_TRUE(Near(split.cutEdges[0].from, {1, 0}));
	EXPECT_TRUE(Near(split.cutEdges[0].to, {1, 2}));
	EXPECT_TRUE(Near(split.cutEdges[1].from, {1, 2}));
	EXPECT_TRUE(Near(split.cutEdges[1].to, {4, 2}));
	EXPECT_TRUE(Near({split.direction.x, split.direction.y}, {1, 0}));
	EXPECT_EQ(Fixtures(split.pieces[0].body).size(), 2U);
	EXPECT_EQ(Fixtures(split.pieces[1].body).size(), 1U);
}

TEST_F(Paths, ADenseStraightSwipeCostsNoMoreFixturesThanOneSegment)
{
	Random random(3);
	Points path(1500);
	for (std::size_t i = 0; i < path.size(); ++i)
	{
		const double x = -1 + 0.004 * static_cast<double>(i);
		path[i] = {x, 1 + 0.25 * x + random.Real(-0.4, 0.4) * slop};
	}
	const Result result = Slice(path);
	ASSERT_TRUE(HasPieces(result, {10, 6}, 4 * slop));
	EXPECT_EQ(Fixtures(PiecesOf(result)[0].body).size(), 1U);
	EXPECT_EQ(Fixtures(PiecesOf(result)[1].body).size(), 1U);
}

TEST_F(Paths, ASpiralFromOutsideToOutsideParts)
{
	Points path;
	for (int i = -200; i <= 200; ++i)
	{
		path.push_back(Point(2, 2) + Rotate({0.016 * i, 0}, 0.06 * std::abs(i)));
	}
	const Result result = Slice(path);
	const std::vector<Region> faces = Region(Rectangle({0, 0}, {4, 4})).SplitBy(path);
	std::vector<double> areas(faces.size());
	std::transform(faces.begin(), faces.end(), areas.begin(), [](const Region& face) { return face.Area(); });
	EXPECT_TRUE(HasPieces(result, areas, slop * CutLength(result.splits.at(0))));
}

} // namespace
} // namespace b2cut::test
