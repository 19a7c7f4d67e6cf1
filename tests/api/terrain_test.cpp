#include "support/corpus.h"
#include "support/measure.h"
#include "support/rim.h"
#include "support/shapes.h"

#include "harness/cutting.h"
#include "support/materials.h"
#include <b2cut/b2cut.h>
#include <gtest/gtest.h>

namespace b2cut::test
{
namespace
{

BodyId AddStatic(World& world, BodyType type = BodyType::Static)
{
	BodySpec spec;
	spec.type = type;
	return world.AddBody(spec);
}

BodyId AddGround(World& world, const Outline& outline, const FixtureSpec& spec = {})
{
	const BodyId ground = AddStatic(world);
	EXPECT_EQ(AddTerrain(ground, outline, MakeFixtureDef(spec)), Status::Ok);
	return ground;
}

Points Reversed(Points ring)
{
	std::reverse(ring.begin(), ring.end());
	return ring;
}

Options GroundOptions(bool reuseBody)
{
	Options options;
	options.cutStatic = true;
	options.reuseBody = reuseBody;
	return options;
}

std::size_t CountChains(BodyId body)
{
	const std::vector<FixtureState> fixtures = Fixtures(body);
	return static_cast<std::size_t>(std::count_if(
	    fixtures.begin(), fixtures.end(), [](const FixtureState& state) { return state.kind == FixtureKind::Chain; }));
}

/// The edges are sound, and lie along the outline of the fill.
std::string FindSurfaceFault(BodyId ground)
{
	std::vector<std::vector<b2Vec2>> loops;
	EXPECT_EQ(BuildOutline(ground, loops), Status::Ok);
	const Rim rim = RimOf(ground);
	const auto slop = static_cast<double>(Units(Slop()));
	return FindBadEdge(rim, slop) + FindMismatch(rim, RimOf(loops), slop);
}

void ExpectSurface(BodyId ground, std::size_t edges, double area)
{
	EXPECT_EQ(FindSurfaceFault(ground), "");
	EXPECT_EQ(RimOf(ground).size(), edges);
	EXPECT_NEAR(SquareMetres(static_cast<float>(AreaInside(RimOf(ground)))), area, 1e-3);
}

TEST(Terrain, IsOneSidedEdgesRoundFillThatCollidesWithNothing)
{
	World world({0, -10});
	Outline outline = BoxOutline({-5, -5}, {5, 0});
	outline.holes.push_back(ToEngine(Rectangle({-1, -3}, {1, -1})));
	const BodyId ground = AddGround(world, outline);
	ExpectSurface(ground, 8, 46.0);
	EXPECT_NEAR(Area(LocalShape(ground)), 46.0, 1e-4);
	for (const FixtureState& fixture : Fixtures(ground))
	{
		EXPECT_EQ(IsTerrainFill(fixture.id), !fixture.oneSided);
	}

	const BodyId inCave = world.AddBody(BoxShape({-0.2, -2.0}, {0.2, -1.6}));
	world.Step(90);
	EXPECT_NEAR(Read(inCave).center.y, -2.8, 4.0 * Slop());
	ASSERT_EQ(Contacts(inCave).size(), 1U);
	EXPECT_TRUE(Read(Contacts(inCave)[0].otherFixture).oneSided);
	EXPECT_FALSE(IsTerrainFill(Fixtures(inCave)[0].id));
	EXPECT_FALSE(IsTerrainFill(FixtureId{}));
}

TEST(Terrain, FollowsTheCorpusOutlines)
{
	if (CorpusOutlines().empty())
	{
		GTEST_SKIP() << "The corpus is absent";
	}
	for (const CorpusOutline& source : CorpusOutlines())
	{
		World world;
		std::vector<std::vector<b2Vec2>> rings = source.outline.holes;
		rings.push_back(source.outline.outer);
		const Rim rim = RimOf(AddGround(world, source.outline));
		const auto slop = static_cast<double>(Units(Slop()));
		EXPECT_EQ(FindBadEdge(rim, slop) + FindMismatch(rim, RimOf(rings), slop), "") << source.name;
	}
}

TEST(Terrain, HasNoEdgesWhereTwoMaterialsMeet)
{
	World world;
	FixtureSpec ice;
	ice.friction = 0.0;
	ice.tag = 7;
	const BodyId ground = AddGround(world, BoxOutline({0, -2}, {10, 0}));
	ASSERT_EQ(AddTerrain(ground, BoxOutline({10, -1}, {14, 0}), MakeFixtureDef(ice)), Status::Ok);
	ExpectSurface(ground, 7, 24.0);
	for (const FixtureState& fixture : Fixtures(ground))
	{
		const bool isIce = fixture.points[0].x + fixture.points[1].x > 20.1;
		if (fixture.oneSided)
		{
			EXPECT_EQ(fixture.tag, isIce ? 7U : 0U);
			EXPECT_EQ(fixture.friction == 0.0, isIce);
		}
	}
}

TEST(Terrain, LikeGroundJoinsUpAndFillsACrater)
{
	World world;
	const BodyId ground = AddGround(world, BoxOutline({0, -2}, {10, 0}));
	ASSERT_EQ(AddTerrain(ground, BoxOutline({10, -2}, {20, 0}), MakeFixtureDef()), Status::Ok);
	ExpectSurface(ground, 4, 40.0);
	ASSERT_EQ(Cutter(world.Id(), GroundOptions(true)).Carve(Point{10, 0}, Units(1.0)).splits.size(), 1U);
	ASSERT_EQ(AddTerrain(ground, BoxOutline({8, -1.5}, {12, 0}), MakeFixtureDef()), Status::Ok);
	ExpectSurface(ground, 4, 40.0);
}

TEST(Terrain, BadInputChangesNothing)
{
	World world;
	const Outline box = BoxOutline({0, 0}, {1, 1});
	const BodyId ground = AddGround(world, BoxOutline({0, -2}, {10, 0}));
	const BodyId crate = world.AddBody(BoxShape({3, 0}, {4, 1}));
	FixtureSpec masked;
	masked.mask = 2;
	FixtureSpec negative;
	negative.density = -1.0;
	const Outline tooFar{{{0.0f, 0.0f}, {1.0f, 0.0f}, {0.0f, 2.0f * maxCoordinate}}, {}};
	const std::string before = Describe(world);

	EXPECT_EQ(AddTerrain(BodyId{}, box, MakeFixtureDef()), Status::NullBody);
	EXPECT_EQ(AddTerrain(crate, box, MakeFixtureDef()), Status::NotStatic);
	EXPECT_EQ(AddTerrain(ground, box, MakeFixtureDef(masked)), Status::MixedFilter);
	EXPECT_EQ(AddTerrain(ground, box, MakeFixtureDef(negative)), Status::NegativeSize);
	EXPECT_EQ(AddTerrain(ground, Outline{}, MakeFixtureDef()), Status::NoArea);
	EXPECT_EQ(AddTerrain(ground, std::vector<Outline>{box, tooFar}, MakeFixtureDef()), Status::OverLimit);
	EXPECT_EQ(AddTerrain(ground, std::vector<Outline>{}, MakeFixtureDef()), Status::Ok);
	EXPECT_EQ(ConvertChainsToTerrain(BodyId{}), Status::NullBody);
	EXPECT_EQ(ConvertChainsToTerrain(crate), Status::NotStatic);
	EXPECT_EQ(ConvertChainsToTerrain(ground), Status::NoLoops);
	EXPECT_EQ(Describe(world), before);

	Status inStep = Status::Ok;
	world.OnTouch([&](BodyId, BodyId) { inStep = AddTerrain(ground, box, MakeFixtureDef()); });
	world.Step(2);
	EXPECT_EQ(inStep, Status::WorldLocked);
}

TEST(Terrain, ChainLoopsBecomeGroundCavesAndIslands)
{
	World world;
	const BodyId level = AddStatic(world, BodyType::Kinematic);
	FixtureSpec island;
	island.tag = 5;
	AddChainLoop(level, Reversed(Rectangle({-50, -50}, {50, 50})));
	AddChainLoop(level, Reversed(Rectangle({4.5, 4.5}, {5.5, 5.5})));
	AddChainLoop(level, Rectangle({0, 0}, {10, 10}));
	AddChainLoop(level, Rectangle({4, 4}, {6, 6}), island);
	AddChainLoop(level, Reversed(Rectangle({2, 2}, {8, 8})));
	AddOpenChain(level, {{20, 0}, {21, 0}, {22, 1}, {23, 0}});
	ASSERT_EQ(ConvertChainsToTerrain(level), Status::Ok);
	ExpectSurface(level, 16, 100.0 - 36.0 + 4.0 - 1.0);
	EXPECT_EQ(CountChains(level), 2U);
	EXPECT_EQ(Read(world.RayCast({5, 7}, {5, 5.8}).at(0).fixture).tag, 5U);
}

GroundDef Deep(double depth)
{
	GroundDef def;
	def.depth = Units(depth);
	return def;
}

TEST(Terrain, AnOpenChainOfEitherDirectionIsClosedBelowAndKeepsItsCave)
{
	for (const bool isReversed : {false, true})
	{
		World world({0, isReversed ? -10.0 : 0.0});
		const BodyId level = AddStatic(world);
		const Points hills{{0, 0}, {5, 2}, {10, -1}, {20, 0}};
		AddOpenChain(level, isReversed ? Reversed(hills) : hills);
		AddChainLoop(level, Reversed(Rectangle({4, -2}, {6, -1})));
		ASSERT_EQ(ConvertChainsToTerrain(level, Deep(3)), Status::Ok);
		ExpectSurface(level, 10, 80 + 5 + 2.5 - 5 - 2);
		EXPECT_EQ(CountChains(level), 0U);
		EXPECT_EQ(Cutter(world.Id(), GroundOptions(true)).Carve(Point(15, 0), Units(1)).splits.size(), 1U);
	}
}

TEST(Terrain, EdgesInAnyOrderAreOneRunWhoseWallsGetAThickness)
{
	World world({0, 10});
	const BodyId level = AddStatic(world);
	AddEdge(level, {10, 0}, {10, -4});
	AddEdge(level, {0, 0}, {5, 0});
	AddEdge(level, {0, -4}, {0, 0});
	AddEdge(level, {10, 0}, {5.001, 0});
	AddEdge(level, {30, 0}, {30, -4});
	const FixtureId ceiling = AddEdge(level, {2, -9}, {8, -9});
	EXPECT_EQ(ConvertChainsToTerrain(level), Status::NoLoops);
	GroundDef def = Deep(2);
	def.isGround = [ceiling](FixtureId fixture) { return !Same(fixture, ceiling); };
	ASSERT_EQ(ConvertChainsToTerrain(level, def), Status::Ok);
	EXPECT_NEAR(Area(LocalShape(level)), 14 * 6 - 40, 1e-3);
	EXPECT_TRUE(Contains(LocalShape(level), {5, 1}));
	EXPECT_EQ(Fixtures(level).size(), LocalShape(level).polygons.size() + 8 + 2);
}

TEST(Terrain, ARunOfSeveralSettingsIsOneGroundAndUnlikeGroundsDoNotOverlap)
{
	World world;
	const BodyId level = AddStatic(world);
	AddOpenChain(level, {{0, 0}, {10, 0}, {10, 4}});
	AddEdge(level, {10, 4}, {4, 6}, Tagged(1));
	AddOpenChain(level, {{4, 6}, {4, 8}, {20, 8}});
	AddChainLoop(level, Rectangle({14, 7}, {16, 9}), Tagged(2));
	ASSERT_EQ(ConvertChainsToTerrain(level, Deep(5)), Status::Ok);
	EXPECT_NEAR(Area(LocalShape(level)), 100 + 80 + 18 + 2, 1e-3);
	EXPECT_NEAR(Area(ShapeTagged(level, 2)), 4, 1e-3);
	EXPECT_EQ(Read(world.RayCast({7, 2}, {7, 7}).at(0).fixture).tag, 1U);
	EXPECT_EQ(FindBadEdge(RimOf(level), Slop() * UnitsPerMetre()), "");
}

TEST(Terrain, ACeilingGetsRockAboveItAndAPostOrARepeatedEdgeSpoilsNothing)
{
	World world;
	const BodyId cave = AddStatic(world);
	AddOpenChain(cave, {{20, 6}, {0, 6}, {0, 0}, {21, 0}});
	ASSERT_EQ(ConvertChainsToTerrain(cave, Deep(2)), Status::Ok);
	EXPECT_NEAR(Area(LocalShape(cave)), 22 * 2 + 2 * 6 + 23 * 2, 1e-3);

	const BodyId yard = AddStatic(world);
	AddEdge(yard, {10, 0}, {10, 5});
	for (int copy = 0; copy < 2; ++copy)
	{
		AddEdge(yard, {0, 0}, {10, 0});
		AddEdge(yard, {10, 0}, {20, 0});
	}
	ASSERT_EQ(ConvertChainsToTerrain(yard, Deep(2)), Status::Ok);
	EXPECT_NEAR(Area(LocalShape(yard)), 40, 1e-3);
	EXPECT_EQ(Fixtures(yard).size(), 1U + 4U + 1U);
}

TEST(Terrain, InwardLoopsAndRingsOfEdgesAreGroundOnRequest)
{
	World world;
	const BodyId level = AddStatic(world);
	AddChainLoop(level, Reversed(Rectangle({0, 0}, {10, 10})));
	AddChainLoop(level, Rectangle({2, 2}, {4, 4}));
	const Points triangle{{20, 0}, {22, 0}, {20, 2}};
	for (std::size_t i = 0; i < 3; ++i)
	{
		AddEdge(level, triangle[i], triangle[(i + 1) % 3]);
	}
	GroundDef def;
	def.allLoops = true;
	ASSERT_EQ(ConvertChainsToTerrain(level, def), Status::Ok);
	ExpectSurface(level, 11, 100 - 4 + 2);
}

TEST(Terrain, ChainsThatCannotBeGroundAllStay)
{
	World world;
	FixtureSpec grouped;
	grouped.group = 3;
	const BodyId mixed = AddStatic(world);
	AddChainLoop(mixed, Rectangle({0, 0}, {1, 1}));
	AddChainLoop(mixed, Rectangle({2, 0}, {3, 1}), grouped);
	const std::string before = Describe(world);
	EXPECT_EQ(ConvertChainsToTerrain(mixed), Status::MixedFilter);

	EXPECT_EQ(Describe(world), before);
}

TEST(Terrain, RayCastsAndContactsSeeTheCarvedSurface)
{
	World world({0, -10});
	const BodyId ground = AddGround(world, BoxOutline({-10, -5}, {10, 0}));
	const BodyId crate = world.AddBody(BoxShape({-0.25, 0}, {0.25, 0.5}));
	world.Step(90);
	ASSERT_FALSE(Read(crate).awake);
	Cutter(world.Id(), GroundOptions(true)).Carve(ground, ToEngine(Rectangle({-2, -1}, {2, 1})));
	world.Step(90);
	EXPECT_NEAR(Read(crate).center.y, -0.75, 4.0 * Slop());
	ASSERT_EQ(Contacts(crate).size(), 1U);
	EXPECT_NEAR(Contacts(crate)[0].normal.y, 1.0, 1e-4);

	// The nearest hit is on the surface whether or not a game skips the fill, and no other edge faces the ray.
	const std::vector<RayHit> hits = world.RayCast({1, 3}, {1, -9});
	ASSERT_FALSE(hits.empty());
	EXPECT_NEAR(hits[0].point.y, -1.0, 1e-4);
	EXPECT_NEAR(hits[0].normal.y, 1.0, 1e-4);
	const auto isEdge = [](const RayHit& hit) { return !IsTerrainFill(hit.fixture); };
	ASSERT_EQ(std::count_if(hits.begin(), hits.end(), isEdge), 1);
	EXPECT_NEAR(std::find_if(hits.begin(), hits.end(), isEdge)->point.y, -1.0, 1e-4);
}

class TerrainCut : public testing::TestWithParam<bool>
{
};

INSTANTIATE_TEST_SUITE_P(ReuseBody, TerrainCut, testing::Bool(), testing::PrintToStringParamName());

TEST_P(TerrainCut, ALooseChunkIsAnOrdinarySolid)
{
	World world({0, -10});
	const FixtureSpec rock{2.5, 0.75, 0.125, false, 4, 0x0F, -3, 9};
	AddGround(world, {ToEngine({{0, 0}, {10, 0}, {10, 2}, {1, 2}, {1, 4}, {6, 4}, {6, 5}, {0, 5}}), {}}, rock);
	const Result result = Cutter(world.Id(), GroundOptions(GetParam())).Slice(Point{4, 3}, Point{4, 6});
	ASSERT_EQ(result.splits.size(), 1U);
	ASSERT_EQ(result.splits[0].pieces.size(), 2U);
	const BodyId ground = result.splits[0].pieces[0].body;
	const BodyId chunk = result.splits[0].pieces[1].body;
	ExpectSurface(ground, 8, 26.0 - 0.5 * RestingGap());
	EXPECT_NEAR(Read(chunk).mass, 5.0 - 1.25 * RestingGap(), 1e-4);
	ASSERT_EQ(Fixtures(chunk).size(), 1U);
	for (const BodyId body : {ground, chunk})
	{
		for (const FixtureState& fixture : Fixtures(body))
		{
			EXPECT_TRUE(IsTerrainFill(fixture.id) || (fixture.mask == rock.mask && fixture.group == rock.group));
			EXPECT_TRUE(fixture.friction == rock.friction && fixture.restitution == rock.restitution);
			EXPECT_TRUE(fixture.category == rock.category && fixture.tag == rock.tag);
		}
	}
	EXPECT_FALSE(IsTerrainFill(Fixtures(chunk)[0].id));
}

/// A crater, a polygon, a slice or a path, a few metres across.
Result CutAtRandom(Cutter& cutter, BodyId ground, Point at, Random& random)
{
	const Point reach = 3.0 * random.Direction();
	switch (random.Int(0, 3))
	{
	case 0:
		return cutter.Carve(ground, at, Units(random.Real(0.1, 1.2)));
	case 1:
		return cutter.Carve(ground, ToEngine(Star(random, 7, 1.5, at)));
	case 2:
		return cutter.Slice(ground, at - reach, at + reach);
	default:
		return cutter.Slice(ground, ToEngine({at + reach, at, at + Rotate(reach, 1.0), at + Rotate(reach, -1.0)}));
	}
}

/// Checks every piece, clears away the loose ones, and returns the ground.
BodyId Inspect(const Result& result, BodyId ground, bool checkSurface = true)
{
	EXPECT_EQ(result.status, Status::Ok);
	for (const Split& split : result.splits)
	{
		for (const Piece& piece : split.pieces)
		{
			if (Read(piece.body).type == BodyType::Static)
			{
				ground = piece.body;
				EXPECT_EQ(checkSurface ? FindSurfaceFault(ground) : "", "");
				continue;
			}
			for (const FixtureState& fixture : Fixtures(piece.body))
			{
				EXPECT_TRUE(fixture.kind == FixtureKind::Polygon && !IsTerrainFill(fixture.id));
			}
			Destroy(piece.body);
		}
	}
	return ground;
}

TEST_P(TerrainCut, EveryKindKeepsTheSurfaceInStep)
{
	for (std::uint64_t seed = 0; seed < 3 && !HasFailure(); ++seed)
	{
		World world;
		Random random(seed);
		BodyId ground = AddGround(world, BoxOutline({0, -8}, {30, -3}));
		FixtureSpec grass;
		grass.tag = 1;
		ASSERT_EQ(AddTerrain(ground, BoxOutline({0, -3}, {30, 0}), MakeFixtureDef(grass)), Status::Ok);
		SetPose(ground, {3, 1}, 0.3 * static_cast<double>(seed));
		Cutter cutter(world.Id(), GroundOptions(GetParam()));
		for (int cut = 0; cut < 60 && !HasFailure(); ++cut)
		{
			SCOPED_TRACE(testing::Message() << "seed " << seed << ", cut " << cut);
			const Point at = ToWorld(ground, random.InBox({0, -8}, {30, 0}));
			ground = Inspect(CutAtRandom(cutter, ground, at, random), ground);
		}
		const Result shattered = cutter.Shatter(ground, ToWorld(ground, {15, -4}), 12, 1);
		EXPECT_EQ(shattered.splits.size(), 1U);
		Inspect(shattered, ground);
	}
}

/// 200 by 20 m, riddled with caves.
Outline LargeGround()
{
	Outline outline = BoxOutline({0, -20}, {200, 0});
	for (int column = 0; column < 100; ++column)
	{
		for (int row = 0; row < 10; ++row)
		{
			outline.holes.push_back(ToEngine(Regular(7, 0.4, {2.0 * column + 1.0, -2.0 * row - 1.0})));
		}
	}
	return outline;
}

TEST_P(TerrainCut, SoDoesGroundOfTenThousandFixtures)
{
	World world;
	BodyId ground = AddGround(world, LargeGround());
	ASSERT_GE(Fixtures(ground).size(), 10'000U);
	Cutter cutter(world.Id(), GroundOptions(GetParam()));
	Random random(5);
	for (int cut = 0; cut < (GetParam() ? 300 : 4); ++cut)
	{
		ground = Inspect(CutAtRandom(cutter, ground, random.InBox({0, -20}, {200, 0}), random), ground, false);
		world.Step();
	}
	EXPECT_EQ(FindSurfaceFault(ground), "");
	Inspect(cutter.Shatter(ground, Point{100, -10}, 5, 1), ground);
}

TEST(Terrain, LargeGroundLosesTheEdgesOfWhatFallsOrIsCarvedAway)
{
	World world;
	const BodyId ground = AddGround(world, LargeGround());
	const std::size_t edges = RimOf(ground).size();
	const Outline island = BoxOutline({50, 10}, {51, 11});
	const Outline gallows{ToEngine({{100, 0}, {101, 0}, {101, 9}, {160, 9}, {160, 10}, {100, 10}}), {}};
	ASSERT_EQ(AddTerrain(ground, std::vector<Outline>{island, gallows}, MakeFixtureDef()), Status::Ok);
	Cutter cutter(world.Id(), GroundOptions(true));
	Inspect(cutter.Carve(Point{50.5, 10.5}, Units(2.0)), ground);
	Inspect(cutter.Slice(Point{99, 5}, Point{102, 5}), ground);
	EXPECT_EQ(RimOf(ground).size(), edges + 4);
}

TEST_P(TerrainCut, EveryAnchoredPieceIsSmooth)
{
	World world;
	AddGround(world, BoxOutline({0, -2}, {10, 0}));
	Options options = GroundOptions(GetParam());
	options.anchors = ToEngine({{1, -1}, {9, -1}});
	const Result result = Cutter(world.Id(), options).Slice(Point{4, -3}, Point{4, 1});
	ASSERT_EQ(result.splits.size(), 1U);
	ASSERT_EQ(result.splits[0].pieces.size(), 2U);
	ExpectSurface(result.splits[0].pieces[0].body, 4, 12.0);
	ExpectSurface(result.splits[0].pieces[1].body, 4, 8.0);
}

/// The fixtures that are wholly over 10 m from this x, in the engine's order.
std::vector<FixtureState> FarFixtures(BodyId body, double x)
{
	std::vector<FixtureState> fixtures = Fixtures(body);
	const auto isNear = [x](const FixtureState& fixture) {
		const Bounds bounds = BoundsOf({{fixture.points}, {}});
		return bounds.lower.x < x + 10.0 && bounds.upper.x > x - 10.0;
	};
	fixtures.erase(std::remove_if(fixtures.begin(), fixtures.end(), isNear), fixtures.end());
	return fixtures;
}

TEST(Terrain, ACutOfAReusedBodyChangesOnlyFixturesNearIt)
{
	World world;
	const BodyId ground = AddGround(world, LargeGround());
	Cutter cutter(world.Id(), GroundOptions(true));
	const std::vector<FixtureState> before = FarFixtures(ground, 100.0);
	Random random(6);
	std::size_t splits = 0;
	for (int cut = 0; cut < 12; ++cut)
	{
		const Result result = CutAtRandom(cutter, ground, random.InBox({98, -18}, {102, 0}), random);
		EXPECT_TRUE(Same(Inspect(result, ground, false), ground));
		splits += result.splits.size();
	}
	EXPECT_GE(splits, 8U);
	const std::vector<FixtureState> after = FarFixtures(ground, 100.0);
	const auto isSame = [](const FixtureState& a, const FixtureState& b) {
		return Same(a.id, b.id) && Distance(a.points[0], b.points[0]) == 0.0;
	};
	EXPECT_TRUE(std::equal(before.begin(), before.end(), after.begin(), after.end(), isSame));
}

} // namespace
} // namespace b2cut::test
