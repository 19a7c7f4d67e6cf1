#include "harness/cutting.h"
#include "support/materials.h"
#include "support/oracle.h"

namespace b2cut::test
{
namespace
{

double SegmentArea(double radius, double distance)
{
	return radius * radius * std::acos(distance / radius) - distance * std::sqrt(radius * radius - distance * distance);
}

struct Materials : Cutting
{
	Materials()
	{
		options.cutStatic = true;
		options.materialOf = MaterialByTag;
	}

	/// Layers 20 m wide and 1 m thick, from y = 0 down.
	BodyId AddLayers(const std::vector<Tag>& tags, BodyType type = BodyType::Static)
	{
		const BodyId body = world.AddBody(At({}, type));
		double top = 0;
		for (const Tag tag : tags)
		{
			AddPolygon(body, Rectangle({-10, top - 1}, {10, top}), Tagged(tag));
			top -= 1;
		}
		return body;
	}

	static double Removed(const Result& result, Tag tag)
	{
		double area = 0;
		for (const Removal& removal : result.splits.at(0).removed)
		{
			area += TagIn(removal.userData) == tag ? SquareMetres(removal.area) : 0;
		}
		return area;
	}
};

TEST_F(Materials, ACraterDigsDeepIntoDirtALittleIntoRockAndNotIntoBedrock)
{
	AddLayers({dirt, rock, bedrock, dirt});
	const Result result = Carve({0, 0}, 3.4);
	const double inDirt = SegmentArea(3.4, 0) - SegmentArea(3.4, 1) + SegmentArea(3.4, 3);
	EXPECT_NEAR(Removed(result, dirt), inDirt, 0.01 * inDirt);
	EXPECT_NEAR(Removed(result, rock), SegmentArea(1.6, 1), 0.03);
	EXPECT_EQ(Removed(result, bedrock), 0);
	EXPECT_NEAR(Removed(result, dirt) + Removed(result, rock), SquareMetres(result.splits[0].removedArea), rounding);
	ASSERT_EQ(PiecesOf(result).size(), 1U);
	EXPECT_EQ(ShapeTagged(PiecesOf(result)[0].body, bedrock).polygons.size(), 1U);
	EXPECT_EQ(Area(ShapeTagged(PiecesOf(result)[0].body, bedrock)), 20);
}

TEST_F(Materials, MiningTellsOreFromRockOfTheSameHardness)
{
	AddLayers({rock, ore});
	const Preview preview = Configured().PreviewCut(Cut::Carve(ToEngine(Rectangle({0, -1.5}, {2, 1}))));
	const Result result = Carve(Rectangle({0, -1.5}, {2, 1}));
	EXPECT_NEAR(Removed(result, rock), 2, rounding);
	EXPECT_NEAR(Removed(result, ore), 1, rounding);
	EXPECT_EQ(preview.bodies.at(0).removed.size(), 2U);
}

TEST_F(Materials, TheHardestRockWearsAwayCraterByCrater)
{
	options.materialOf = [](FixtureId) { return Material{500}; };
	options.reuseBody = true;
	const BodyId ground = AddLayers({rock});
	for (int i = 0; i < 100; ++i)
	{
		ASSERT_EQ(Carve({0, 0.3}, 0.8).splits.size(), 1U) << i;
	}
	const double expected = 0.8 - 0.5 * std::pow(1 - 1.0 / 500, 100);
	EXPECT_NEAR(Region(LocalShape(ground)).DistanceTo(Region::Line({{0, 0.3}})), expected, 2 * slop);
}

TEST_F(Materials, EveryKindOfCutIsResistedByWhatIsIndestructible)
{
	const BodyId plate = AddSquare({}, Tagged(steel));
	EXPECT_TRUE(Skips(SliceAt(0), plate, SkipReason::Resisted));
	EXPECT_TRUE(Skips(Slice(Closed(Rectangle({-0.5, -0.5}, {0.5, 0.5}))), plate, SkipReason::Resisted));
	EXPECT_TRUE(Skips(Carve({0, 0}, 9), plate, SkipReason::Resisted));
	EXPECT_TRUE(Skips(Carve(Rectangle({0, 0}, {2, 2})), plate, SkipReason::Resisted));
	EXPECT_TRUE(Skips(Drill({-2, 0}, {2, 0}, 0.3), plate, SkipReason::Resisted));
	EXPECT_TRUE(Skips(Burn({-2, 0}, {2, 0}, 0.1, 5), plate, SkipReason::Resisted));
	EXPECT_TRUE(Skips(Shatter(plate, {0, 0}, 9), plate, SkipReason::Resisted));
}

TEST_F(Materials, OnlyTheRunThatReachesIndestructibleMaterialIsStopped)
{
	const BodyId body =
	    world.AddBody(Joined(Joined(BoxShape({0, 0}, {4, 1}), BoxShape({0, 1}, {1, 3})), BoxShape({0, 3}, {4, 4})));
	AddPolygon(body, Rectangle({0, -0.2}, {4, 0}), Tagged(steel));
	options.kerf = Units(0.1);
	EXPECT_TRUE(HasPieces(SliceAt(3), {9.75, 0.95}));
}

TEST_F(Materials, ASliceCutsAnyFiniteHardnessAndItsKerfSparesSteel)
{
	AddLayers({dirt, rock, steel}, BodyType::Dynamic);
	options.kerf = Units(0.4);
	const Result result = Slice({{-11, -1.9}, {11, -1.9}});
	ASSERT_TRUE(HasPieces(result, {34, 20}));
	EXPECT_NEAR(Area(ShapeTagged(PiecesOf(result)[1].body, steel)), 20, rounding);
}

TEST_F(Materials, SteelKeepsTheShardsThatItTouches)
{
	const BodyId ground = AddLayers({dirt, dirt, steel});
	const Result result = Shatter(ground, {0, 0}, 60);
	ASSERT_GT(PiecesOf(result).size(), 10U);
	const BodyId rest = PiecesOf(result)[0].body;
	EXPECT_EQ(Read(rest).type, BodyType::Static);
	EXPECT_EQ(Area(ShapeTagged(rest, steel)), 20);
	for (std::size_t i = 1; i < PiecesOf(result).size(); ++i)
	{
		EXPECT_GT(BoundsOf(InParentFrame(PiecesOf(result)[i])).lower.y, -2 - rounding);
	}
	EXPECT_GT(Area(ShapeTagged(rest, dirt)), 5);
}

TEST_F(Materials, APieceThatHoldsAnchorMaterialStays)
{
	for (const bool reuse : {false, true})
	{
		options.reuseBody = reuse;
		const double y = reuse ? 10 : 0;
		AddPolygon(world.AddBody(GridShape({0, y}, {30, y + 2}, 30, 2), At({}, BodyType::Static)),
		           Rectangle({-1, y}, {0, y + 1}), Tagged(roots));
		const Result result = Slice({{2.5, y - 1}, {2.5, y + 3}});
		EXPECT_EQ(Read(PieceAt(result, {1, y + 1}).body).type, BodyType::Static);
		EXPECT_EQ(Read(PieceAt(result, {9, y + 1}).body).type, BodyType::Dynamic);
	}
}

TEST_F(Materials, LikeFixturesOfDifferentMaterialsDoNotMerge)
{
	const BodyId ground = AddLayers({dirt, dirt});
	options.reuseBody = true;
	options.materialOf = [](FixtureId fixture) {
		return Material{Centroid(Read(fixture).points).y < -1 ? indestructible : 1.0f};
	};
	for (const double x : {0.0, 0.5, 1.0})
	{
		Carve({x, -1}, 2);
	}
	EXPECT_NEAR(Region(LocalShape(ground)).Intersection(Region(Rectangle({-10, -2}, {10, -1}))).Area(), 20, rounding);
}

TEST_F(Materials, ACraterInALargeLevelAsksOnlyAboutWhatIsNear)
{
	world.AddBody(GridShape({0, -20}, {100, 0}, 100, 20), At({}, BodyType::Static));
	double farthest = 0;
	options.materialOf = [&farthest](FixtureId fixture) {
		farthest = std::max(farthest, Distance(Centroid(Read(fixture).points), {50, -1}));
		return Material{};
	};
	Carve({50, -1}, 1.3);
	EXPECT_EQ(PiecesOf(Drill({51.5, -1}, {51.5, 1}, 0.2)).size(), 2U);
	EXPECT_GT(farthest, 1);
	EXPECT_LT(farthest, 3.5);
}

TEST_F(Materials, ABadAnswerRefusesTheCut)
{
	AddSquare();
	for (const float hardness : {0.5f, -1.0f, std::numeric_limits<float>::quiet_NaN()})
	{
		options.materialOf = [hardness](FixtureId) { return Material{hardness}; };
		EXPECT_EQ(Configured().Carve(Point(1, 1), Units(0.5)).status, Status::BadMaterial);
		EXPECT_EQ(Configured().Burn(Point(-3, 0), Point(3, 0), 0, Units(1)).status, Status::BadMaterial);
	}
	EXPECT_NEAR(TotalMass(world), 4, rounding);
}

TEST_F(Materials, ACallbackThatDestroysTheBodyRefusesTheCut)
{
	options.materialOf = [](FixtureId fixture) {
		Destroy(Read(fixture).body);
		return Material{};
	};
	for (const Cut& cut : {Cut::Carve(Point(0, -1), Units(0.5)), Cut::Slice(Point(0, 1), Point(0, -3)),
	                       Cut::Burn(Point(0, 1), Point(0, -3), 0, Units(9))})
	{
		AddLayers({dirt, dirt});
		EXPECT_EQ(Configured().Apply(cut).status, Status::WorldChanged);
	}
}

TEST_F(Materials, ADrillLeavesStraightWalls)
{
	AddLayers({dirt});
	const Result result = Drill({-5, -0.5}, {5, -0.4}, 0.25);
	const double area = 0.5 * std::hypot(10, 0.1) + pi / 16;
	EXPECT_NEAR(SquareMetres(result.splits.at(0).removedArea), area, 0.01 * area);
	EXPECT_LE(result.splits[0].cutEdges.size(), 22U);
}

TEST_F(Materials, ADrillThatStandsStillIsACrater)
{
	AddSquare();
	EXPECT_TRUE(HasPieces(Drill({0, 0}, {0, 0}, 0.5), {4 - pi / 4}));
}

TEST_F(Materials, ADrillIsNarrowerInRock)
{
	AddLayers({dirt, rock, dirt});
	EXPECT_NEAR(Removed(Drill({0, 1}, {0, -4}, 0.4), rock), 0.2, 0.002);
}

} // namespace
} // namespace b2cut::test
