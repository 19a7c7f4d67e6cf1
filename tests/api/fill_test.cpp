#include "harness/cutting.h"
#include "play/dig.h"
#include "support/materials.h"
#include "support/rim.h"

namespace b2cut::test
{
namespace
{

/// Ground from (-10, -4) to (10, 0).
struct Filling : ::testing::TestWithParam<Ground>
{
	World world;
	Options options;
	BodyId ground = world.AddBody(At({}, GetParam() == Ground::Dynamic ? BodyType::Dynamic : BodyType::Static));

	Filling()
	{
		options.cutStatic = true;
		const Outline outline = BoxOutline({-10, -4}, {10, 0});
		EXPECT_EQ(GetParam() == Ground::Smooth ? AddTerrain(ground, outline, MakeFixtureDef())
		                                       : AddFixtures(ground, outline, MakeFixtureDef()),
		          Status::Ok);
	}

	Result Apply(const Cut& cut)
	{
		Cutter cutter(world.Id(), options);
		const Preview preview = cutter.PreviewCut(cut);
		Result result = cutter.Apply(cut);
		EXPECT_TRUE(IsSound(result));
		if (!result.splits.empty())
		{
			EXPECT_EQ(preview.bodies.at(0).addedArea, result.splits[0].addedArea);
			ground = result.splits[0].pieces.at(0).body;
		}
		if (GetParam() == Ground::Smooth)
		{
			EXPECT_EQ(FindBadEdge(RimOf(ground), Slop() * UnitsPerMetre()), "");
			EXPECT_NEAR(SquareMetres(static_cast<float>(AreaInside(RimOf(ground)))), Area(LocalShape(ground)), 0.05);
		}
		return result;
	}

	[[nodiscard]] Cut FillOf(const Points& ring, const FixtureSpec& spec = {}) const
	{
		return Cut::Fill(ground, {ToEngine(ring), {}}, MakeFixtureDef(spec));
	}
};

TEST_P(Filling, AddsOnlyWhereThereIsNoneAndKeepsTheBody)
{
	const BodyId before = ground;
	const Result result = Apply(FillOf(Rectangle({0, -1}, {2, 1})));
	ASSERT_TRUE(HasPieces(result, {82}));
	EXPECT_NEAR(SquareMetres(result.splits[0].addedArea), 2, rounding);
	EXPECT_EQ(result.splits[0].removedArea, 0.0f);
	EXPECT_TRUE(Same(ground, before) && result.splits[0].reused);
	EXPECT_NEAR(Read(ground).mass, GetParam() == Ground::Dynamic ? 82 : 0, 10 * rounding);
	EXPECT_TRUE(Near(result.splits[0].changed.upperBound, {2, 1}));
	EXPECT_TRUE(Skips(Apply(FillOf(Rectangle({0, -1}, {2, 1}))), ground, SkipReason::Unchanged));
}

TEST_P(Filling, ACraterThatIsFilledLeavesNoTrace)
{
	Random random(1);
	for (int round = 0; round < 30; ++round)
	{
		SCOPED_TRACE(round);
		const double radius = round % 3 == 0 ? random.Real(0.02, 0.1) : random.Real(0.1, 1.5);
		const Point center(random.Real(-5, 5), round % 2 == 0 ? -2 : random.Real(-radius, 0.5 * radius));
		const Region taken = Region(WorldShape(ground)).Intersection(Region(CraterRing(center, radius)));
		Apply(Cut::Carve(center, Units(radius)));
		Apply(Cut::Fill(ground, taken.Outlines().at(0), MakeFixtureDef()));
		ASSERT_NEAR(Area(LocalShape(ground)), 80, 1e-3);
		ASSERT_LE(LocalShape(ground).polygons.size(), 3U);
	}
}

TEST_P(Filling, BlobsAreAsTidyAsGroundMadeInOneGoAndAgreeWithGeos)
{
	Random random(2);
	for (const double step : {0.02, 0.3})
	{
		Region exact(WorldShape(ground));
		const double before = Area(LocalShape(ground));
		double added = 0;
		Point center(step < 0.1 ? -8 : 0, 0);
		for (int i = 0; i < 120; ++i)
		{
			center = center + (step < 0.1 ? Point(0.02, 0.01) : step * random.Direction());
			const Result result = Apply(FillOf(CraterRing(center, 0.5)));
			added += result.splits.empty() ? 0 : SquareMetres(result.splits[0].addedArea);
			exact = exact.Union(Region(CraterRing(center, 0.5)));
		}
		const Region filled = Region::Around(WorldShape(ground), 0.01 * Slop());
		EXPECT_TRUE(exact.Grown(-3 * Slop()).Difference(filled).IsEmpty());
		EXPECT_TRUE(filled.Difference(exact.Closed(4 * Slop()).Grown(3.5 * Slop())).IsEmpty());
		EXPECT_NEAR(Area(LocalShape(ground)), before + added, 0.01);
		EXPECT_NEAR(Area(LocalShape(ground)), filled.Area(), 0.02);
		World other;
		const BodyId twin = AddTwin(other, ground, At({}, BodyType::Static), GetParam() == Ground::Smooth);
		EXPECT_LE(2 * Fixtures(ground).size(), 3 * Fixtures(twin).size() + 8) << step;
	}
}

TEST_P(Filling, ReplacesAllButTheIndestructibleOnRequest)
{
	options.materialOf = MaterialByTag;
	Apply(FillOf(Rectangle({0, 0}, {1, 1}), Tagged(steel)));
	Cut cut = FillOf(Rectangle({-1, -1}, {2, 2}), Tagged(ore));
	cut.replaces = true;
	const Result result = Apply(cut);
	EXPECT_NEAR(SquareMetres(result.splits.at(0).removedArea), 3, rounding);
	EXPECT_NEAR(SquareMetres(result.splits.at(0).addedArea), 8, rounding);
	EXPECT_NEAR(Area(ShapeTagged(ground, ore)), 8, rounding);
	EXPECT_NEAR(Area(ShapeTagged(ground, steel)), 1, rounding);
}

TEST_P(Filling, LeavesRoomForWhatItWouldCollideWithAndWakesIt)
{
	BodySpec asleep = At({0, 1});
	asleep.awake = false;
	const BodyId player = world.AddBody(DiscShape(0.5), asleep);
	FixtureSpec ghostly;
	ghostly.mask = 2;
	world.AddBody(DiscShape(0.3), At({1.5, 1}), ghostly);
	Cut cut = FillOf(Rectangle({-2, 0}, {2, 2}));
	Apply(cut);
	EXPECT_TRUE(Read(player).awake);
	EXPECT_TRUE(Contains(WorldShape(ground), {1.5, 1}));
	EXPECT_GT(Region(WorldShape(ground)).DistanceTo(Region(WorldShape(player))), RestingGap());
	world.Step(10);
	EXPECT_TRUE(Near(Read(player).center, {0, 1}));
	cut.buries = true;
	Apply(cut);
	EXPECT_NEAR(Area(LocalShape(ground)), 88, 10 * rounding);
}

TEST_P(Filling, GivesANewBodyToAGameThatDestroysParentsItself)
{
	options.keepParent = true;
	const BodyId before = ground;
	EXPECT_TRUE(HasPieces(Apply(FillOf(Rectangle({0, 0}, {2, 1}))), {82}));
	EXPECT_FALSE(Same(ground, before));
}

TEST_P(Filling, RefusesBadInput)
{
	Cutter cutter(world.Id(), options);
	const std::string before = Describe(world);
	EXPECT_EQ(cutter.Fill({}, BoxOutline({}, {1, 1}), MakeFixtureDef()).status, Status::NullBody);
	EXPECT_EQ(cutter.Fill(ground, {}, MakeFixtureDef()).status, Status::NoArea);
	EXPECT_EQ(cutter.Fill(ground, BoxOutline({}, {1, 1}), MakeFixtureDef({-1})).status, Status::NegativeSize);
	EXPECT_EQ(cutter.Fill(ground, BoxOutline({}, {1e5, 1}), MakeFixtureDef()).status, Status::OverLimit);
	Cut damaged = FillOf(Rectangle({}, {1, 1}));
	damaged.fixtureDef.reset();
	EXPECT_EQ(cutter.Apply(damaged).status, Status::BadData);
	FixtureSpec grouped;
	grouped.group = 2;
	EXPECT_EQ(cutter.PreviewCut(FillOf(Rectangle({}, {1, 1}), grouped)).status,
	          GetParam() == Ground::Smooth ? Status::MixedFilter : Status::Ok);
	EXPECT_EQ(Describe(world), before);
}

INSTANTIATE_TEST_SUITE_P(OnGround, Filling, ::testing::Values(Ground::Plain, Ground::Smooth, Ground::Dynamic),
                         ::testing::PrintToStringParamName());

using Building = Cutting;

TEST_F(Building, AQueuedFillMovesWithItsBodyAndMovesAsItDoes)
{
	BodySpec spec;
	spec.spin = 2;
	const BodyId ship = AddSquare(spec);
	Queue queue(cutter);
	queue.Fill(ship, BoxOutline({1, -1}, {3, 1}), MakeFixtureDef({3}));
	SetPose(ship, {}, pi / 2);
	EXPECT_TRUE(HasPieces(queue.Run(), {8}));
	EXPECT_NEAR(Read(ship).mass, 16, rounding);
	EXPECT_TRUE(Near(Read(ship).center, {0, 1.5}));
	EXPECT_TRUE(Near(Read(ship).velocity, {-3, 0}));
}

TEST_F(Building, AnEmptyBodyCanBeFilled)
{
	const BodyId body = world.AddBody();
	EXPECT_TRUE(HasPieces(cutter.Fill(body, BoxOutline({0, 0}, {2, 1}), MakeFixtureDef()), {2}));
	EXPECT_NEAR(Read(body).mass, 2, rounding);
	EXPECT_NEAR(Read(body).inertia, 5.0 / 6, rounding);
}

} // namespace
} // namespace b2cut::test
