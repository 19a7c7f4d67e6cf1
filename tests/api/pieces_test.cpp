#include "harness/cutting.h"
#include "support/oracle.h"

namespace b2cut::test
{
namespace
{

using WhatAPieceIs = Cutting;

FixtureSpec Sensor(Tag tag)
{
	FixtureSpec spec = Tagged(tag);
	spec.sensor = true;
	spec.density = 0;
	return spec;
}

TEST_F(WhatAPieceIs, OverlappingFixturesStayTogetherAndEachCounts)
{
	world.AddBody({{Rectangle({-2, -0.5}, {2, 0.5}), Rectangle({-0.5, -2}, {0.5, 2})}});
	EXPECT_TRUE(HasPieces(SliceAt(0.25), {5.25, 2.75}));
}

TEST_F(WhatAPieceIs, AFixtureInsideAnotherStaysWithIt)
{
	world.AddBody(Joined(BoxShape({-1, -1}, {1, 1}), BoxShape({-0.5, -0.5}, {0.5, 0.5})));
	EXPECT_TRUE(HasPieces(SliceAt(0.25), {3.25, 1.75}));
}

TEST_F(WhatAPieceIs, EdgesWithinASlopHold)
{
	world.AddBody({{Rectangle({-1, -1}, {1, 0}), Rectangle({-1, 0.8 * slop}, {1, 1})}});
	EXPECT_TRUE(HasPieces(SliceAt(0.5), {3, 1}, 2 * slop));
}

TEST_F(WhatAPieceIs, EdgesFurtherApartDoNot)
{
	world.AddBody({{Rectangle({-1, -1}, {1, 0}), Rectangle({-1, 1.5 * slop}, {1, 1})}});
	EXPECT_TRUE(HasPieces(SliceAt(0.5), {1.5, 1.5, 0.5, 0.5}, 3 * slop));
}

TEST_F(WhatAPieceIs, ASharedCornerDoesNotHold)
{
	world.AddBody({{Rectangle({0, 0}, {2, 2}), Rectangle({2, 2}, {4, 4})}});
	EXPECT_TRUE(HasPieces(Slice({{-1, 0}, {4, 5}}), {3.5, 3.5, 0.5, 0.5}));
}

TEST_F(WhatAPieceIs, ACornerOnAnEdgeDoesNotHold)
{
	world.AddBody({{Rectangle({-1, -1}, {1, 0}), {{0, 0}, {1, 1}, {-1, 1}}}});
	EXPECT_TRUE(HasPieces(SliceAt(0.5), {1.5, 0.875, 0.5, 0.125}));
}

TEST_F(WhatAPieceIs, AnIslandGoesWithTheNearestPiece)
{
	// The island is nearer to the long piece's surface, and to the short piece's centre.
	world.AddBody({{Rectangle({-9, 0}, {1, 1}), Rectangle({-1, 1.5}, {-0.5, 2}), Rectangle({2, 0}, {3, 1})}});
	EXPECT_TRUE(HasPieces(SliceAt(0), {9.25, 2}));
}

TEST_F(WhatAPieceIs, AnIslandOfAStaticBodyStaysWithTheStaticPiece)
{
	options.cutStatic = true;
	world.AddBody({{Rectangle({-9, 0}, {1, 1}), Rectangle({2, 0}, {3, 1})}}, At({}, BodyType::Static));
	const Result result = SliceAt(0);
	EXPECT_TRUE(HasPieces(result, {10 - looseGap / 2, 1 - looseGap / 2}));
	EXPECT_EQ(Read(PieceAt(result, {2.5, 0.5}).body).type, BodyType::Static);
}

TEST_F(WhatAPieceIs, IslandsAreThePieceIfNothingElseIsLeft)
{
	world.AddBody({{Rectangle({-5, 0}, {-4, 1}), Rectangle({0, 0}, {1, 1}), Rectangle({4, 0}, {6, 1})}});
	EXPECT_TRUE(HasPieces(Carve({0.5, 0.5}, 2), {3}));
}

TEST_F(WhatAPieceIs, AStrokeBetweenIslandsCutsNothing)
{
	world.AddBody({{Rectangle({-2, 0}, {-1, 1}), Rectangle({1, 0}, {2, 1})}});
	EXPECT_TRUE(CutsNothing(SliceAt(0)));
}

TEST_F(WhatAPieceIs, SensorsEdgesAndChainsGoWholeWithTheNearestPiece)
{
	const BodyId body = AddSquare(At({3, 4}));
	AddCircle(body, {{0.5, 0}, 2}, Sensor(1));
	AddPolygon(body, Rectangle({-3, -0.5}, {1, 0.5}), Sensor(2));
	AddEdge(body, {-1, 2}, {3, 2}, Tagged(3));
	AddChainLoop(body, Rectangle({-4, -3}, {1, -2}), Tagged(4));
	const std::vector<FixtureState> before = Fixtures(body);

	const Result result = SliceAt(3);
	ASSERT_TRUE(HasPieces(result, {2, 2}));
	for (const Tag tag : {1U, 2U, 3U, 4U})
	{
		const Piece piece = PieceAt(result, {tag % 2 == 1 ? 3.5 : 2.5, 4});
		const auto pointsOf = [&](const std::vector<FixtureState>& fixtures, Point offset) {
			Points points;
			for (const FixtureState& fixture : fixtures)
			{
				for (const Point point : fixture.tag == tag ? fixture.points : Points{})
				{
					points.push_back(point + offset);
				}
			}
			return Describe(points);
		};
		EXPECT_EQ(pointsOf(Fixtures(piece.body), piece.offset), pointsOf(before, {})) << tag;
		EXPECT_EQ(CountTagged(PieceAt(result, {tag % 2 == 1 ? 2.5 : 3.5, 4}).body, tag), 0U) << tag;
	}
}

TEST_F(WhatAPieceIs, ASensorWithDensityKeepsItsMass)
{
	FixtureSpec sensor = Sensor(1);
	sensor.density = 2;
	AddPolygon(AddSquare(), Rectangle({1, 1}, {2, 2}), sensor);
	const Result result = SliceAt(0);
	EXPECT_TRUE(HasPieces(result, {2, 2}));
	const BodyState right = Read(PieceAt(result, {0.5, 0}).body);
	EXPECT_NEAR(right.mass, 4, rounding);
	EXPECT_TRUE(Near(right.center, right.position));
}

TEST_F(WhatAPieceIs, SensorsEdgesAndChainsAreNotMaterial)
{
	const BodyId body = AddSquare();
	AddCircle(body, {{3, 0}, 0.5}, Sensor(1));
	AddEdge(body, {4, 0}, {6, 0});
	AddChainLoop(body, Rectangle({7, -1}, {9, 1}));
	for (const double x : {3.0, 5.0, 8.0})
	{
		EXPECT_TRUE(Skips(SliceAt(x), body, SkipReason::NoArea)) << x;
	}
}

TEST_F(WhatAPieceIs, AStrokeMayEndInsideASensor)
{
	AddCircle(AddSquare(), {{0, 0}, 5}, Sensor(1));
	EXPECT_TRUE(HasPieces(Slice({{0.5, -2}, {0.5, 2}}), {3, 1}));
}

TEST_F(WhatAPieceIs, LikeCellsMerge)
{
	world.AddBody(GridShape({-1, -1}, {1, 1}, 1, 5));
	const Result result = SliceAt(0.5);
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	for (const Piece& piece : PiecesOf(result))
	{
		ASSERT_EQ(Fixtures(piece.body).size(), 1U);
		EXPECT_EQ(Fixtures(piece.body)[0].points.size(), 4U);
	}
}

TEST_F(WhatAPieceIs, CellsThatDifferInAnythingDoNotMerge)
{
	std::vector<FixtureSpec> others(7);
	others[0].density = 2;
	others[1].friction = 0.7;
	others[2].restitution = 0.5;
	others[3].category = 2;
	others[4].mask = 5;
	others[5].group = -3;
	others[6].tag = 9;
	for (std::size_t i = 0; i < others.size(); ++i)
	{
		const BodyId body = world.AddBody(BoxShape({-1, -1}, {1, 0}));
		AddPolygon(body, Rectangle({-1, 0}, {1, 1}), others[i]);
		const Result result = cutter.Slice(body, Point(0.5, -2), Point(0.5, 2));
		ASSERT_TRUE(HasPieces(result, {3, 1}));
		EXPECT_EQ(Fixtures(result.splits[0].pieces[0].body).size(), 2U) << i;
	}
}

TEST_F(WhatAPieceIs, OneCornerTooManyCostsOneFixture)
{
	world.AddBody({{Regular(static_cast<int>(MaxCorners()), 2)}});
	EXPECT_EQ(Fixtures(PieceAt(SliceAt(1.9), {0, 0.1}).body).size(), 2U);
}

TEST_F(WhatAPieceIs, ANearlyCollinearCornerCostsNone)
{
	Points ring = Regular(static_cast<int>(MaxCorners()) - 1, 2);
	const Point middle = 0.5 * (ring[2] + ring[3]);
	ring.insert(ring.begin() + 3, (1 + 0.1 * slop / Length(middle)) * middle);
	world.AddBody({{ring}});
	EXPECT_EQ(Fixtures(PieceAt(SliceAt(1.9), {0, 0.1}).body).size(), 1U);
}

TEST_F(WhatAPieceIs, ACutCircleKeepsItsAreaAndItsShape)
{
	for (const double radius : {0.1, 1.0, 40.0})
	{
		SCOPED_TRACE(radius);
		const Shape disc = DiscShape(radius, {radius, 0});
		const Result result = cutter.Slice(world.AddBody(disc), Point(1.3 * radius, -50), Point(1.3 * radius, 50));
		ASSERT_EQ(PiecesOf(result).size(), 2U);
		const Shape both = Joined(InParentFrame(PiecesOf(result)[0]), InParentFrame(PiecesOf(result)[1]));
		EXPECT_TRUE(both.circles.empty());
		EXPECT_NEAR(Area(both) + result.dustMass, Area(disc), rounding * Area(disc));
		EXPECT_LT(result.dustMass, 0.002 * Area(disc));
		const Region region = Region(both).Closed(0.1 * slop);
		EXPECT_TRUE(region.Difference(Region(DiscShape(1.01 * radius, {radius, 0}))).IsEmpty());
		EXPECT_TRUE(Region(DiscShape(0.99 * radius, {radius, 0})).Difference(region).IsEmpty());
	}
}

TEST_F(WhatAPieceIs, OtherCirclesStayCircles)
{
	world.AddBody(Joined(BoxShape({-2, -0.2}, {2, 0.2}), Shape{{}, {{{-2, 0}, 0.5}, {{2, 0}, 0.7}}}));
	const Result result = SliceAt(1.3 - 0.5 * slop);
	ASSERT_EQ(PiecesOf(result).size(), 2U);
	const Shape right = WorldShape(PieceAt(result, {2.5, 0}).body);
	ASSERT_EQ(right.circles.size(), 1U);
	EXPECT_TRUE(Near(right.circles[0].center, {2, 0}));
	EXPECT_NEAR(right.circles[0].radius, 0.7, rounding);
	EXPECT_EQ(WorldShape(PieceAt(result, {-2.3, 0}).body).circles.size(), 1U);
}

TEST_F(WhatAPieceIs, ASliceThatPartsOnlyDustLeavesTheBody)
{
	// The needle's last 0.1 m is under half a slop thick.
	const BodyId body = world.AddBody({{{{0, -0.05}, {5, 0}, {0, 0.05}}}});
	const std::string before = Describe(world);
	EXPECT_TRUE(Skips(SliceAt(4.9), body, SkipReason::OnlyDust));
	EXPECT_EQ(Describe(world), before);
}

TEST_F(WhatAPieceIs, ASliverBesideRealPiecesIsDust)
{
	world.AddBody({{Rectangle({-1, 0}, {0, 3}), Rectangle({0, 0}, {6, 1}), {{0, 2}, {5, 2.05}, {0, 2.1}}}});
	const Result result = SliceAt(4.9);
	EXPECT_TRUE(HasPieces(result, {8.1499, 1.1}));
	EXPECT_NEAR(result.dustMass, 1e-4, 1e-5);
}

TEST_F(WhatAPieceIs, APieceThickerThanASlopIsReal)
{
	AddSquare();
	EXPECT_TRUE(HasPieces(SliceAt(1 - 1.5 * slop), {4 - 3 * slop, 3 * slop}));
}

TEST_F(WhatAPieceIs, ThinCellsInsideAPieceLeaveNoGap)
{
	const BodyId body = world.AddBody(BoxShape({-1, -1}, {1, 0}));
	const double layer = 0.6 * slop;
	for (Tag i = 0; i < 4; ++i)
	{
		AddPolygon(body, Rectangle({-1, i * layer}, {1, (i + 1) * layer}), Tagged(i + 1));
	}
	AddPolygon(body, Rectangle({-1, 4 * layer}, {1, 1}));
	const Result result = SliceAt(0.5);
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	EXPECT_EQ(Fixtures(result.splits[0].pieces[1].body).size(), 6U);
}

} // namespace
} // namespace b2cut::test
