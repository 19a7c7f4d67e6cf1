#include "harness/cutting.h"
#include "support/materials.h"

namespace b2cut::test
{
namespace
{

struct Burning : Cutting
{
	Burning()
	{
		options.materialOf = MaterialByTag;
	}

	/// From y = -1 to 1.
	BodyId AddPlate(double left, double right, const FixtureSpec& fixture = {}, BodyType type = BodyType::Dynamic)
	{
		return world.AddBody(BoxShape({left, -1}, {right, 1}), At({}, type), fixture);
	}

	/// Along the x axis, 10 cm wide.
	Result Fire(double depth)
	{
		return Burn({-5, 0}, {20, 0}, 0.1, depth);
	}
};

TEST_F(Burning, ABeamGoesOnThroughLaterBodiesUntilItsDepthIsSpent)
{
	AddPlate(0, 1);
	AddPlate(2, 2.5, Tagged(rock));
	AddPlate(4, 6);
	AddPlate(8, 9);
	const Preview preview = Configured().PreviewCut(Cut::Burn(Point(-5, 0), Point(20, 0), Units(0.1), Units(3.5)));
	const Result result = Fire(3.5);
	EXPECT_TRUE(Near(result.beamEnd, {4.5, 0}));
	EXPECT_TRUE(Near(preview.beamEnd, result.beamEnd, 0));
	EXPECT_EQ(PiecesOf(result).size(), 5U);
	EXPECT_NEAR(TotalMass(world), 9 - 0.2, rounding);
}

TEST_F(Burning, ABeamThatNothingStopsEndsAtItsEnd)
{
	EXPECT_TRUE(Near(Fire(1).beamEnd, {20, 0}, 0));
	AddPlate(0, 1);
	EXPECT_TRUE(Near(Fire(2).beamEnd, {20, 0}, 0));
	EXPECT_TRUE(CutsNothing(Burn({0, 0.5}, {0, 0.5}, 0.1, 1)));
}

TEST_F(Burning, ADepthOfZeroFindsTheFirstHit)
{
	AddPlate(3, 4);
	AddPlate(1, 2);
	const Result result = Fire(0);
	EXPECT_TRUE(CutsNothing(result));
	EXPECT_TRUE(Near(result.beamEnd, {1, 0}));
}

TEST_F(Burning, ABeamThatStartsInsideSpendsItsDepthFromThere)
{
	AddPlate(-6, 0, Tagged(rock));
	EXPECT_TRUE(Near(Fire(2).beamEnd, {-4.5, 0}));
}

TEST_F(Burning, ItPassesTheShooterAndSensorsAndStopsAtWhatItMayNotCut)
{
	const BodyId shooter = AddPlate(-6, -4);
	FixtureSpec other;
	other.category = 2;
	AddPlate(-3, -2, other);
	other = {};
	other.sensor = true;
	AddPlate(-1, 0, other);
	const BodyId wall = AddPlate(1, 2, {}, BodyType::Static);
	AddPlate(3, 4);
	int asked = 0;
	options.maskBits = 1;
	options.canCut = [&](BodyId body) {
		++asked;
		return !Same(body, shooter);
	};
	const Result result = Fire(9);
	EXPECT_TRUE(Near(result.beamEnd, {1, 0}));
	EXPECT_TRUE(result.splits.empty());
	EXPECT_EQ(asked, 1);
	EXPECT_TRUE(std::any_of(result.skipped.begin(), result.skipped.end(),
	                        [wall](const Skipped& skip) { return Same(skip.body, wall); }));
}

TEST_F(Burning, ItStopsAtSteelAndAtAnEdge)
{
	AddPolygon(AddPlate(0, 1), Rectangle({1, -1}, {1.1, 1}), Tagged(steel));
	const Result result = Fire(9);
	EXPECT_TRUE(Near(result.beamEnd, {1, 0}));
	EXPECT_TRUE(HasPieces(result, {2.1}));
	options.cutStatic = true;
	AddEdge(world.AddBody(At({}, BodyType::Static)), {-2, -1}, {-2, 1});
	EXPECT_TRUE(Near(Fire(9).beamEnd, {-2, 0}));
}

TEST_F(Burning, NoSeamLetsItThroughArmour)
{
	for (int i = 0; i < 200; ++i)
	{
		World space;
		BodySpec spec;
		spec.angle = 0.1 * i;
		const double hairline = 0.2 * slop * (i % 3);
		const BodyId ship = space.AddBody(BoxShape({0, hairline}, {1, 1}), spec, Tagged(i % 2 == 0 ? steel : rock));
		AddPolygon(ship, Rectangle({0, -1}, {1, -hairline}), Tagged(i % 4 == 0 ? steel : dirt));
		const Point from = ToWorld(ship, {-2, 0});
		const Point expected = ToWorld(ship, {i % 2 == 0 ? 0 : 0.25, 0});
		EXPECT_TRUE(Near(Cutter(space.Id(), options).Burn(from, ToWorld(ship, {3, 0}), 0, Units(1)).beamEnd, expected))
		    << i;
	}
}

TEST_F(Burning, OverlappingFixturesCostAsMuchAsTheHarder)
{
	AddPolygon(AddPlate(0, 2), Rectangle({0.5, -1}, {1, 1}), Tagged(rock));
	EXPECT_TRUE(Near(Fire(3).beamEnd, {1.5, 0}));
}

TEST_F(Burning, SmoothGroundBurnsLikeAnyOther)
{
	options.cutStatic = true;
	AddTerrain(world.AddBody(At({}, BodyType::Static)), {ToEngine(Rectangle({0, -3}, {6, 3})), {}},
	           MakeFixtureDef(Tagged(rock)));
	EXPECT_TRUE(Near(Fire(2).beamEnd, {0.5, 0}));
	EXPECT_TRUE(HasPieces(Fire(2), {35.9}));
}

TEST_F(Burning, AQueueReportsEachBeamsEnd)
{
	const BodyId gone = AddPlate(8, 9);
	const BodyId plate = AddPlate(0, 3);
	Queue queue(Configured());
	queue.Burn(Point(-5, 0), Point(20, 0), Units(0.1), Units(1));
	queue.Slice(Point(2, -2), Point(2, 2));
	queue.Burn(gone, Point(-5, 0.7), Point(20, 0.7), Units(0.1), Units(1));
	queue.Burn(plate, Point(-5, 0.5), Point(20, 0.5), Units(0.1), Units(0.25));
	Destroy(gone);
	const Result result = queue.Run();
	ASSERT_EQ(result.beamEnds.size(), 3U);
	EXPECT_TRUE(Near(result.beamEnds[0], {1, 0}));
	EXPECT_TRUE(Near(result.beamEnds[1], {-5, 0.7}));
	EXPECT_TRUE(Near(result.beamEnds[2], {0.25, 0.5}));
}

TEST_F(Burning, BadNumbersAreRefused)
{
	const float nan = std::numeric_limits<float>::quiet_NaN();
	EXPECT_EQ(cutter.Burn({0, 0}, {1, 0}, -1, 1).status, Status::NegativeSize);
	EXPECT_EQ(cutter.Burn({0, 0}, {1, 0}, 1, nan).status, Status::NotFinite);
	EXPECT_EQ(cutter.Drill({0, 0}, {nan, 0}, 1).status, Status::NotFinite);
	EXPECT_EQ(cutter.Drill({0, 0}, {1, 0}, 2 * maxCoordinate).status, Status::OverLimit);
}

using Shielding = Cutting;

TEST_F(Shielding, TheSideOfABeamDoesNotStripArmorThatItsMiddleMisses)
{
	options.materialOf = MaterialByTag;
	world.AddBody(BoxShape({0, 0.01}, {10, 1}), {}, Tagged(rock));
	world.AddBody(BoxShape({11, -1}, {12, 1}));
	const Result result = Burn({-1, 0}, {20, 0}, 0.3, 0.1);
	ASSERT_EQ(result.splits.size(), 2U);
	EXPECT_NEAR(SquareMetres(result.splits[0].removedArea + result.splits[1].removedArea),
	            0.14 * 0.1 / rockHardness + 0.16 * 0.1, 0.002);
}

TEST_F(Shielding, NoCornerOfASlantingBeamGetsBehindSteel)
{
	options.materialOf = MaterialByTag;
	const BodyId ship = world.AddBody(BoxShape({0.05, -5}, {2, 5}));
	AddPolygon(ship, Rectangle({0, -5}, {0.05, 5}), Tagged(steel));
	for (const double angle : {0.0, 0.5, 1.2})
	{
		EXPECT_TRUE(Skips(Burn(Rotate({-2, 0}, angle), Rotate({3, 0}, angle), 0.5, 1), ship, SkipReason::Resisted))
		    << angle;
	}
}

TEST_F(Shielding, AWeakBeamGetsThroughInTheEnd)
{
	options.materialOf = [](FixtureId) { return Material{100.0f}; };
	world.AddBody(BoxShape({0, -0.02}, {0.05, 1}), At({100, 0}));
	int frames = 0;
	while (Point(Burn({99, 0}, {102, 0}, 0.08, 0.01).beamEnd).x < 101 && frames < 600)
	{
		++frames;
	}
	EXPECT_GT(frames, 100);
	EXPECT_LE(frames, 500);
}

} // namespace
} // namespace b2cut::test
