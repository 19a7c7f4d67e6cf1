#include "harness/cutting.h"
#include "support/oracle.h"

#include <limits>

/// Inputs from the fuzzers, cut down to what matters.
namespace b2cut::test
{
namespace
{

using Regression = Cutting;

TEST_F(Regression, ALoosePieceWeighsWhatItsFixturesDo)
{
	world.AddBody(DiscShape(3 * slop), At({}, BodyType::Static), {40});
	options.cutStatic = true;
	const std::vector<Piece> pieces = PiecesOf(SliceAt(0.1 * slop));
	ASSERT_EQ(pieces.size(), 2U);
	const double mass = 40 * Area(LocalShape(pieces[1].body));
	EXPECT_NEAR(Read(pieces[1].body).mass, mass, rounding * mass);
}

TEST_F(Regression, ASeparationOfTinyPiecesAddsNoMomentum)
{
	const double mass =
	    Read(world.AddBody(DiscShape(0.009375, {0.009375, 0.013}), {BodyType::Dynamic, {}, pi / 4})).mass;
	options.separation = Units(10);
	const std::vector<Piece> pieces = PiecesOf(SliceAt(0));
	ASSERT_EQ(pieces.size(), 2U);
	const BodyState a = Read(pieces[0].body);
	const BodyState b = Read(pieces[1].body);
	EXPECT_TRUE(Near(a.mass * a.velocity + b.mass * b.velocity, {}, rounding * mass * 10));
}

TEST_F(Regression, AReusedWeightlessBodyKeepsItsMotion)
{
	const BodyId body = world.AddBody(BoxShape({-1, 2}, {2, 4}), {}, {0});
	SetVelocity(body, {}, 2);
	options.reuseBody = true;
	ASSERT_TRUE(HasPieces(SliceAt(0), {4, 2}));
	const BodyState heir = Read(body);
	EXPECT_TRUE(Near(heir.velocity, 2 * Point(-heir.center.y, heir.center.x)));
}

TEST_F(Regression, ASensorsMassIsDustWhenNoPieceIsLeft)
{
	FixtureSpec sensor;
	sensor.sensor = true;
	AddPolygon(AddSquare(), Rectangle({0, 0}, {1, 1}), sensor);
	const Result result = Carve({0, 0}, 3);
	ASSERT_TRUE(HasPieces(result, {}));
	EXPECT_NEAR(SquareMetres(result.splits[0].removedArea), 4, rounding);
	EXPECT_NEAR(result.dustMass, 1, rounding);
}

TEST_F(Regression, AWideKerfLeavesNoTileAtItsBend)
{
	// The bend is a corner of four tiles, which rounding may put on the far side of both stretches' kerfs.
	options.kerf = Units(1);
	for (int slopes = 0; slopes < 21 * 21; ++slopes)
	{
		const int first = slopes / 21 - 10;
		const int second = slopes % 21 - 10;
		world.AddBody(GridShape({-0.25, -1}, {0.75, 1}, 4, 8));
		const Result result = Configured().Slice(ToEngine({{-2.75, 0.1 * first}, {0.25, 0}, {3.25, 0.1 * second}}));
		EXPECT_EQ(PiecesOf(result).size(), 2U) << first << ", " << second;
		for (const BodyId body : world.Bodies())
		{
			Destroy(body);
		}
	}
}

TEST_F(Regression, APolygonThatTurnsOnlyLeftNeedNotBeConvex)
{
	// Its first edge is retraced, by a half turn that rounds to the left.
	const Shape shape = BoxShape({-100, 5}, {-50, 60});
	world.AddBody(shape);
	const Result result = Carve({{104, -53}, {-96, 27}, {-56, 11}, {-52, 55}, {-232, -5}});
	ASSERT_EQ(result.splits.size(), 1U);
	const double carved = Region(shape).Intersection(Region({{104, -53}, {-56, 11}, {-52, 55}, {-232, -5}})).Area();
	EXPECT_NEAR(SquareMetres(result.splits[0].removedArea), carved, rounding * carved);
}

TEST_F(Regression, AHairlineKerfMakesNoMaterial)
{
	world.AddBody(GridShape({0, -4}, {3.5, 0}, 2, 2), {BodyType::Dynamic, {0.34500146, 0.45896792}, 0.774241269});
	options.kerf = Units(5e-6);
	const Result result =
	    Slice({{12.5, 4}, {0, -1}, {2.5025, 2.5}, {2.5, 0}, {0, 0}, {2, 0}, {2.5025, 2.5}, {1, 0}, {0, 0}});
	ASSERT_GE(PiecesOf(result).size(), 2U);
	for (const Piece& piece : PiecesOf(result))
	{
		EXPECT_NEAR(Area(LocalShape(piece.body)), SquareMetres(piece.area), rounding);
	}
}

TEST_F(Regression, AWeldLeftWithAFarCrumbDoesNotBlowUp)
{
	const BodyId rod = world.AddBody(BoxShape({0, 0}, {2.02, 0.02}), {BodyType::Dynamic, {}, 0.18});
	world.AddWeld(world.AddBody({BodyType::Static}), rod, {0, 0});
	const Result result = Carve({{-1, -1}, ToWorld(rod, {2, -1}), ToWorld(rod, {2, 1}), {-1, 1}});
	ASSERT_TRUE(HasPieces(result, {0.0004}));
	const BodyId crumb = PiecesOf(result)[0].body;
	for (int step = 0; step < 120; ++step)
	{
		ApplyForce(crumb, Read(crumb).mass * Point(0, -10));
		world.Step();
		ASSERT_LT(Length(Read(crumb).velocity), 21) << "faster than a free fall, in step " << step;
	}
}

TEST_F(Regression, ShardsOfAWeightlessPieceKeepAMassThatJointsCanBear)
{
	AddPolygon(world.AddBody(BoxShape({0, 0}, {0.1, 0.1})), Rectangle({0.1, 0}, {1, 0.1}), {0});
	const BodyId weightless = PiecesOf(SliceAt(0.2)).at(0).body;
	const std::vector<Piece> shards = PiecesOf(Shatter(weightless, {0.5, 0}, 20));
	ASSERT_GT(shards.size(), 10U);
	for (const Piece& shard : shards)
	{
		EXPECT_NEAR(Read(shard.body).mass, 1e-7, 1e-10);
	}
}

TEST_F(Regression, AWeldBetweenWeightlessPiecesDoesNotBlowUp)
{
	std::vector<BodyId> halves;
	for (const double y : {0.0, 0.02})
	{
		halves.push_back(world.AddBody(BoxShape({0, y}, {0.02, y + 0.02}), {}, {0.01}));
		AddPolygon(halves.back(), Rectangle({0.02, y}, {0.08, y + 0.02}), {0});
	}
	world.AddWeld(halves[0], halves[1], {0.08, 0.06});
	const std::vector<Piece> pieces = PiecesOf(SliceAt(0.03));
	ASSERT_EQ(pieces.size(), 4U);
	SetVelocity(pieces[0].body, {1, 1}, 1);
	world.Step(10);
	for (const Piece& piece : pieces)
	{
		EXPECT_LT(Length(Read(piece.body).velocity), 2);
	}
}

TEST_F(Regression, ATinyEdgeStaysValidFarFromANewOrigin)
{
	// Near its origin a piece can have an edge this short.
	const BodyId body = world.AddBody(BoxShape({0, 0}, {300, 300}));
	AddPolygon(body, {{0, 0}, {1, -1}, {1, 0.5}, {2e-6, 5e-6}});
	const std::vector<Piece> pieces = PiecesOf(Slice({{250, -1}, {250, 301}}));
	ASSERT_EQ(pieces.size(), 2U);
	EXPECT_EQ(FindBadPolygon(pieces[0].body), "");
}

TEST_F(Regression, AHoleThatCrossesItselfOnTheOuterRingTakesOnlyItsInnerLobe)
{
	const Points eight = {{2, 0}, {3, 2}, {1, 2}, {2, 0}, {2.5, -1}, {1.5, -1}};
	const Outline outline{ToEngine(Rectangle({0, 0}, {4, 4})), {ToEngine(eight)}};
	const BodyId body = world.AddBody();
	ASSERT_EQ(AddFixtures(body, outline, MakeFixtureDef()), Status::Ok);
	EXPECT_NEAR(Area(LocalShape(body)), 14, rounding);
}

TEST_F(Regression, AHoleWithAFarSpikeIsNotTakenForFlat)
{
	const Points hole = {{0, 0}, {0.02, 0}, {0.02, 0.02}, {1000, 0.02}, {0, 0.02}};
	const Outline outline{ToEngine(Rectangle({-0.1, -0.1}, {0.1, 0.1})), {ToEngine(hole)}};
	const BodyId body = world.AddBody();
	ASSERT_EQ(AddFixtures(body, outline, MakeFixtureDef()), Status::Ok);
	EXPECT_NEAR(Area(LocalShape(body)), 0.0396, 1e-6);
}

TEST_F(Regression, ASpeckThatIsAllThatIsLeftIsDust)
{
	world.AddBody(Joined(BoxShape({0, 0}, {1, 1}), BoxShape({3, 3}, {3 + 0.5 * slop, 3 + 0.5 * slop})));
	const Result result = Carve({0.5, 0.5}, 1);
	EXPECT_TRUE(HasPieces(result, {}));
	EXPECT_NEAR(result.dustMass, 0.25 * slop * slop, 1e-8);
}

TEST_F(Regression, ACarveJustOffASeamStillPartsWhatTheSeamHeld)
{
	// The rim is within a slop of the small box's corners, but not of the tall box's.
	world.AddBody(Joined(BoxShape({0, -10}, {1, 10}), BoxShape({-3, 0}, {0, 1})));
	EXPECT_EQ(PiecesOf(Carve({{-1, -12}, {-2 * slop, -12}, {0.4 * slop, 12}, {-1, 12}})).size(), 2U);
}

TEST_F(Regression, StackedSliversAreStillDust)
{
	const Points triangle = {{0, 0}, {1, 1}, {0, 1}};
	world.AddBody(Shape{{triangle, triangle, triangle, triangle}});
	const double rim = 0.5 * slop;
	const double top = rim + 4 * slop;
	EXPECT_EQ(PiecesOf(Carve({{-1, rim - 1}, {2, rim + 2}, {2, top + 2}, {-1, top - 1}})).size(), 1U);
}

TEST_F(Regression, ADensityThatOverflowsTheMassIsRefused)
{
	const BodyId body = world.AddBody();
	FixtureDef def = MakeFixtureDef();
	def.density = std::numeric_limits<float>::max();
	EXPECT_EQ(AddFixtures(body, Outline{ToEngine(Rectangle({-1, -1}, {1, 1})), {}}, def), Status::OverLimit);
	EXPECT_TRUE(Fixtures(body).empty());
	const BodyId ground = world.AddBody({BodyType::Static});
	EXPECT_EQ(AddTerrain(ground, Outline{ToEngine(Rectangle({-1, -1}, {1, 1})), {}}, def), Status::OverLimit);
}

TEST_F(Regression, AFarHoleWithoutAreaLeavesTheOutlineAsItIs)
{
	const BodyId body = world.AddBody();
	const Points dart = {{1.625, -2}, {-0.875, -0.5}, {-3.375, -2}, {-2.875, 2.5}, {-0.875, 2}};
	const Outline outline{ToEngine(dart), {{{maxCoordinate, 0.0f}, {0.0f, 0.0f}}}};
	if (const Status status = AddFixtures(body, outline, MakeFixtureDef()); status == Status::Ok)
	{
		EXPECT_NEAR(Area(LocalShape(body)), std::abs(SignedArea(dart)), rounding);
	}
	else
	{
		// Box2D 3 has a smaller world than maxCoordinate.
		EXPECT_EQ(status, Status::OverLimit);
	}
}

TEST_F(Regression, AWedgeThatOpensSlowlyIsNoSeam)
{
	const Outline outline{ToEngine({{0, 0}, {8, 20}, {8, 22}, {-3, 22}, {-3, 20}}),
	                      {ToEngine({{0, 0}, {3, 20}, {3.5, 20}})}};
	ASSERT_EQ(AddFixtures(world.AddBody(), outline, MakeFixtureDef()), Status::Ok);
	EXPECT_TRUE(HasPieces(Slice({{-9, 18}, {9, 18}}), {48.6, 41.95, 36.45}, 10 * rounding));
}

} // namespace
} // namespace b2cut::test
