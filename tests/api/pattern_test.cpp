#include "harness/cutting.h"
#include "support/materials.h"
#include "support/oracle.h"
#include "support/rim.h"

namespace b2cut::test
{
namespace
{

using Kind = Pattern::Kind;

struct Patterns : Cutting
{
	Result Break(BodyId body, Point impact, const Pattern& pattern, std::uint32_t seed = 1)
	{
		Result result = Configured().Shatter(body, impact, pattern, seed);
		EXPECT_TRUE(IsSound(result));
		return result;
	}

	static Point SizeOf(const Piece& piece)
	{
		const Bounds bounds = BoundsOf(LocalShape(piece.body));
		return bounds.upper - bounds.lower;
	}
};

TEST_F(Patterns, AGridBricksAndSitesGiveKnownShards)
{
	EXPECT_TRUE(HasPieces(Break(AddSquare(), {}, {Kind::Grid, 4}), {1, 1, 1, 1}));
	EXPECT_TRUE(HasPieces(Break(world.AddBody(BoxShape({0, 0}, {4, 2}), At({5, 0})), {5, 0}, {Kind::Bricks, 4}),
	                      {2, 2, 2, 1, 1}));
	Pattern own{Kind::Sites};
	own.sites = ToEngine({{0, 0}, {1, 0}, {1, 0}});
	EXPECT_TRUE(HasPieces(Break(AddSquare(At({0, 9})), {}, own), {3, 1}));
}

TEST_F(Patterns, BricksKeepAllTheMaterialOfAnyShape)
{
	for (std::uint32_t seed = 0; seed < 200; ++seed)
	{
		Random random(seed);
		const BodyId body = world.AddBody(Scaled(Generate(ShapeKind::Concave, random), random.Real(0.05, 1)));
		const double mass = TotalMass(world);
		const Result result = Break(body, {}, {Kind::Bricks, 8}, seed);
		EXPECT_NEAR(TotalMass(world) + static_cast<double>(result.dustMass), mass, 1e-4 * mass);
		for (const BodyId piece : world.Bodies())
		{
			Destroy(piece);
		}
	}
}

TEST_F(Patterns, SplintersRunAlongTheGrainOfTheBody)
{
	BodySpec turned;
	turned.angle = 1;
	Pattern wood{Kind::Splinters, 30};
	wood.grain = {0.0f, 2.0f};
	Point sum;
	for (const Piece& piece : PiecesOf(Break(AddSquare(turned), {}, wood)))
	{
		sum = sum + SizeOf(piece);
	}
	EXPECT_GT(sum.y, 4 * sum.x);
}

TEST_F(Patterns, TheCracksOfGlassRunOutFromTheImpactOrRoundIt)
{
	const Point impact(0.3, -0.2);
	const Result result = Break(AddSquare(), impact, {Kind::Radial, 40});
	double radial = 0;
	double round = 0;
	for (const CutEdge& edge : result.splits.at(0).cutEdges)
	{
		const Point along = Point(edge.to) - Point(edge.from);
		const Point arm = Point(edge.from) + 0.5 * along - impact;
		const double share = std::abs(Dot(along, arm)) / (Length(along) * Length(arm));
		radial += share > 0.95 ? Length(along) : 0;
		round += share < 0.3 ? Length(along) : 0;
	}
	EXPECT_GT(radial + round, 0.9 * CutLength(result.splits[0]));
	EXPECT_GT(std::min(radial, round), 0.2 * CutLength(result.splits[0]));
}

TEST_F(Patterns, ALocalBreakLeavesTheRestWholeAndLosesOnlyItsCracks)
{
	options.cutStatic = true;
	for (std::uint32_t seed = 0; seed < 60; ++seed)
	{
		SCOPED_TRACE(seed);
		options.reuseBody = seed % 2 == 0;
		const BodyId body = world.AddBody(At({}, seed % 3 == 0 ? BodyType::Dynamic : BodyType::Static));
		const Outline block = BoxOutline({-10, -4}, {10, 0});
		ASSERT_EQ(seed % 3 == 1 ? AddTerrain(body, block, MakeFixtureDef())
		                        : AddFixtures(body, block, MakeFixtureDef()),
		          Status::Ok);
		const BodyType type = Read(body).type;
		const Result result = Break(body, {1, 0}, {static_cast<Kind>(seed % 5), 15, Units(1)}, seed);
		const std::vector<Piece> pieces = PiecesOf(result);
		ASSERT_GT(pieces.size(), 9U);
		const Region hole = Region(block).Difference(Region::Around(WorldShape(pieces[0].body), 0.01 * slop));
		EXPECT_EQ(Read(pieces[0].body).type, type);
		EXPECT_GT(hole.Area(), 0.25 * pi);
		EXPECT_LT(hole.Area(), (seed % 5 == 2 ? 1.0 : 0.8) * pi);
		EXPECT_TRUE(hole.Difference(Region(DiscShape(1.5, {1, 0}))).IsEmpty());
		EXPECT_EQ(FindBadEdge(RimOf(pieces[0].body), slop * UnitsPerMetre()), "");
		std::vector<Region> shards;
		double area = 0;
		for (std::size_t i = 1; i < pieces.size(); ++i)
		{
			EXPECT_EQ(Read(pieces[i].body).type, BodyType::Dynamic);
			shards.push_back(Region::Around(WorldShape(pieces[i].body), 0.01 * slop));
			area += SquareMetres(pieces[i].area);
		}
		EXPECT_LT(Region::UnionOf(shards).Difference(hole).Area(), 0.01);
		EXPECT_NEAR(area, hole.Area(), (looseGap + 0.3 * slop) * CutLength(result.splits[0]));
		std::for_each(pieces.begin(), pieces.end(), [](const Piece& piece) { Destroy(piece.body); });
	}
}

TEST_F(Patterns, ALocalBreakAsksOnlyAboutWhatIsNearAndSparesSteel)
{
	const BodyId ground = world.AddBody(GridShape({-50, -10}, {50, 0}, 100, 10), At({}, BodyType::Static));
	AddPolygon(ground, Rectangle({0, 0}, {0.3, 0.3}), Tagged(steel));
	int asked = 0;
	options.cutStatic = true;
	options.reuseBody = true;
	options.materialOf = [&asked](FixtureId fixture) {
		++asked;
		return MaterialByTag(fixture);
	};
	const Result result = Break(ground, {0, 0}, {Kind::Voronoi, 10, Units(1)});
	EXPECT_LT(asked, 100);
	EXPECT_NEAR(Area(ShapeTagged(PieceAt(result, {0.1, 0.1}).body, steel)), 0.09, rounding);
	EXPECT_TRUE(CutsNothing(Break(ground, {20, 5}, {Kind::Voronoi, 10, Units(1)})));
}

TEST_F(Patterns, ABlastThrowsShardsAwayFromTheImpactOrOutOfTheirCrater)
{
	Pattern pattern;
	pattern.blast = Units(6);
	for (const Piece& piece : PiecesOf(Break(AddSquare(), {-1, 0}, pattern)))
	{
		const BodyState shard = Read(piece.body);
		const Point away = shard.center - Point(-1, 0);
		EXPECT_GT(Dot(shard.velocity, away), 2.9 * Length(away));
		EXPECT_NE(shard.spin, 0);
	}
	options.cutStatic = true;
	pattern.radius = Units(1);
	const std::vector<Piece> pieces =
	    PiecesOf(Break(world.AddBody(BoxShape({-9, -9}, {9, -5}), At({}, BodyType::Static)), {0, -5}, pattern));
	for (std::size_t i = 1; i < pieces.size(); ++i)
	{
		EXPECT_GT(Read(pieces[i].body).velocity.y, 0);
	}
}

TEST_F(Patterns, PiecesUnderTheLeastAreaAreReportedAndNotMade)
{
	BodySpec spinning;
	spinning.spin = 2;
	const BodyId body = AddSquare(spinning);
	world.AddPin(world.AddBody(At({}, BodyType::Static)), body, {0.95, 0});
	options.minPieceArea = Units(1) * Units(0.3);
	const Result result = SliceAt(0.9);
	ASSERT_TRUE(HasPieces(result, {3.8}));
	ASSERT_EQ(result.splits[0].debris.size(), 1U);
	const Debris& debris = result.splits[0].debris[0];
	EXPECT_TRUE(Near(debris.centroid, {0.95, 0}) && Near(debris.velocity, {0, 1.9}));
	EXPECT_NEAR(SquareMetres(debris.area), 0.2, rounding);
	EXPECT_NEAR(result.dustMass, 0.2, rounding);
	EXPECT_TRUE(PiecesOf(Break(PiecesOf(result)[0].body, {}, {Kind::Grid, 100})).empty());
	EXPECT_EQ(world.BodyCount(), 1U);
}

TEST_F(Patterns, ABadOneIsRefused)
{
	const BodyId body = AddSquare();
	EXPECT_EQ(cutter.Shatter(body, Point(), {static_cast<Kind>(9)}, 1).status, Status::UnknownKind);
	EXPECT_EQ(cutter.Shatter(body, Point(), {Kind::Grid, 5, -1.0f}, 1).status, Status::NegativeSize);
	EXPECT_EQ(cutter.Shatter(body, Point(), {Kind::Grid, 5, std::nanf("")}, 1).status, Status::NotFinite);
	Pattern crowded{Kind::Sites};
	crowded.sites.assign(maxShards + 1, Point());
	EXPECT_EQ(cutter.Shatter(body, Point(), crowded, 1).status, Status::OverLimit);
}

} // namespace
} // namespace b2cut::test
