#include "harness/cutting.h"
#include "play/siege.h"

namespace b2cut::test
{
namespace
{

BodySpec Flying(Point position, Point velocity)
{
	BodySpec spec = At(position);
	spec.velocity = velocity;
	return spec;
}

FixtureSpec Made(Tag tag, double density = 1)
{
	FixtureSpec spec = Tagged(tag);
	spec.density = density;
	return spec;
}

/// The pieces of a square of glass that meets a wall, at their first break.
std::vector<Piece> Crash(double speed, double side = 1, double density = 1)
{
	Siege siege;
	siege.world.AddBody(BoxShape({0, -9}, {9, 9}), At({}, BodyType::Static));
	siege.world.AddBody(BoxShape({-side, 0}, {0, side}), Flying({-0.3, 0}, {speed, 0}), Made(glass, density));
	for (int frame = 0; frame < 20; ++frame)
	{
		siege.world.Step();
		if (const Result result = siege.breaker->Run(); !result.splits.empty())
		{
			return result.splits[0].pieces;
		}
	}
	return {};
}

TEST(Breaking, ABodyBreaksOnAWallAtItsBreakingSpeedWhateverItsDensity)
{
	for (const double density : {0.01, 1.0, 2400.0})
	{
		EXPECT_TRUE(Crash(2.9, 1, density).empty());
		EXPECT_EQ(Crash(3.2, 1, density).size(), Crash(3.2).size());
		EXPECT_EQ(Crash(9, 1, density).size(), Crash(9).size());
	}
}

TEST(Breaking, AWeakBlowChipsAHardOneShattersAndSmallShardsAreTough)
{
	const std::vector<Piece> chipped = Crash(3.3);
	ASSERT_GE(chipped.size(), 2U);
	EXPECT_GT(SquareMetres(chipped[0].area), 0.75);
	EXPECT_GT(Crash(7).size(), chipped.size());
	EXPECT_GT(Crash(15).size(), Crash(7).size());
	EXPECT_LT(SquareMetres(Crash(15).at(0).area), 0.25);
	EXPECT_TRUE(Crash(7, 0.1).empty());
}

TEST(Breaking, ALightProjectileNeedsMoreSpeed)
{
	for (const double speed : {6.0, 60.0})
	{
		Siege siege;
		siege.world.AddBody(BoxShape({0, -1}, {1, 1}), At({}, BodyType::Static), Made(glass));
		siege.world.AddBody(DiscShape(0.05), Flying({-0.5, 0}, {speed, 0}));
		EXPECT_EQ(siege.Play(10) > 0, speed > 10);
	}
}

TEST(Breaking, ALoadAtRestBreaksNothing)
{
	Siege siege({0, -10});
	siege.world.AddBody(BoxShape({-9, -1}, {9, 0}), At({}, BodyType::Static), Made(glass));
	siege.world.AddBody(BoxShape({0, 0}, {1, 1}), At({0, RestingGap()}), Made(glass));
	siege.world.AddBody(BoxShape({0, 1}, {1, 2}), At({0, 2 * RestingGap()}), {100});
	EXPECT_EQ(siege.Play(120), 0U);
}

TEST(Breaking, TheProjectileGoesOnThroughAndNoEnergyIsGained)
{
	for (const double speed : {5.0, 20.0, 100.0})
	{
		for (const BodyType type : {BodyType::Static, BodyType::Dynamic})
		{
			SCOPED_TRACE(std::to_string(speed) + (type == BodyType::Static ? " static" : " dynamic"));
			Siege siege;
			siege.world.AddBody(BoxShape({0, -1}, {0.1, 1}), At({}, type), Made(glass, 5));
			BodySpec shot = Flying({-0.9, 0.1}, {speed, 0});
			shot.bullet = true;
			const BodyId ball = siege.world.AddBody(DiscShape(0.3), shot, {10 / (0.09 * pi)});
			const Totals before(siege.world);
			std::size_t breaks = 0;
			for (int frame = 0; frame < 40; ++frame)
			{
				breaks += siege.Play(1);
				const Totals now(siege.world);
				ASSERT_LE(now.energy, 1.001 * before.energy) << frame;
				ASSERT_TRUE(type == BodyType::Static || Near(now.momentum, before.momentum, 0.01 * before.momentum.x))
				    << frame;
			}
			EXPECT_GE(breaks, 1U);
			EXPECT_GT(Read(ball).velocity.x, 0.7 * speed);
			EXPECT_LT(Read(ball).velocity.x, speed - 0.2);
			EXPECT_GT(Read(ball).center.x, 1);
		}
	}
}

TEST(Breaking, ACallbackMayVetoOrChangeABlow)
{
	std::vector<Blow> blows;
	BreakerDef def;
	def.onBlow = [&blows](Blow& blow) {
		blows.push_back(blow);
		blow.breaks = !blow.breaks;
		blow.pattern = {Pattern::Kind::Grid, 4};
	};
	Siege siege({}, def);
	const BodyId pane = siege.world.AddBody(BoxShape({0, -1}, {1, 1}), At({}, BodyType::Static), Made(glass));
	siege.world.AddBody(BoxShape({-1, -0.5}, {0, 0.5}), Flying({-0.1, 0}, {9, 0}));
	EXPECT_EQ(siege.Play(1) + (blows.empty() ? siege.Play(1) : 0), 1U);
	ASSERT_EQ(blows.size(), 2U);
	const Blow& blow = blows[Same(blows[0].body, pane) ? 0 : 1];
	EXPECT_TRUE(blow.breaks && Near(blow.point, {0, 0}, 0.1) && Near(blow.normal, {1, 0}));
	EXPECT_NEAR(Metres(blow.speed), 9, 0.01);
	EXPECT_EQ(Fixtures(pane).size(), 1U);
	EXPECT_EQ(siege.world.BodyCount(), 5U);
}

TEST(Breaking, TheGameMayDestroyEitherBodyBeforeTheRun)
{
	for (const bool destroysBall : {false, true})
	{
		Siege siege;
		const BodyId pane = siege.world.AddBody(BoxShape({0, -1}, {0.1, 1}), At({}, BodyType::Static), Made(glass));
		const BodyId ball = siege.world.AddBody(DiscShape(0.3), Flying({-0.31, 0}, {20, 0}));
		siege.world.Step();
		Destroy(destroysBall ? ball : pane);
		const Result result = siege.breaker->Run();
		EXPECT_EQ(result.status, Status::Ok);
		EXPECT_LE(result.splits.size(), destroysBall ? 1U : 0U);
		EXPECT_TRUE(B2CUT_BOX2D_MAJOR == 3 || !destroysBall || !result.splits.empty());
	}
}

TEST(Breaking, TougherFixturesOfTheBodyStayWhole)
{
	Siege siege;
	siege.world.AddBody(BoxShape({0, -9}, {9, 9}), At({}, BodyType::Static));
	const BodyId car = siege.world.AddBody(BoxShape({-3.1, -0.5}, {-0.1, 0.5}), Flying({-0.1, 0}, {12, 0}));
	AddPolygon(car, Rectangle({-0.1, -0.3}, {0, 0.3}), Made(glass));
	siege.Play(10);
	std::size_t fixtures = 0;
	for (const BodyId body : siege.world.Bodies())
	{
		fixtures += CountTagged(body, 0);
	}
	EXPECT_EQ(fixtures, 2U);
}

TEST(Breaking, AProjectileIsStoppedByABreakThatPartsNothingAndSlowedByOneThatIsForced)
{
	for (const int count : {1, 4})
	{
		BreakerDef def;
		def.onBlow = [count](Blow& blow) {
			blow.breaks = Read(blow.body).type == BodyType::Static;
			blow.pattern = {Pattern::Kind::Voronoi, count};
		};
		Siege siege({}, def);
		siege.world.AddBody(BoxShape({0, -1}, {0.1, 1}), At({}, BodyType::Static));
		const BodyId ball = siege.world.AddBody(DiscShape(0.3), Flying({-0.305, 0}, {20, 0}));
		EXPECT_EQ(siege.Play(1), count == 1 ? 0U : 1U);
		EXPECT_NEAR(Read(ball).velocity.x, count == 1 ? 0 : 10, 0.1);
	}
}

TEST(Breaking, SitesKeepToTheBudget)
{
	BreakerDef def;
	def.onBlow = [](Blow& blow) {
		blow.pattern = {Pattern::Kind::Sites};
		blow.pattern.sites = ToEngine(Regular(200, 0.8, {1, 0}));
	};
	Siege siege({}, def);
	siege.world.AddBody(BoxShape({0, -1}, {2, 1}), At({}, BodyType::Static), Made(glass));
	siege.world.AddBody(DiscShape(0.3), Flying({-0.305, 0}, {20, 0}));
	EXPECT_EQ(siege.Play(1), 1U);
	EXPECT_LE(siege.world.BodyCount(), 61U);
}

TEST(Breaking, TheBudgetGoesToTheHardestBlows)
{
	BreakerDef def;
	def.maxShards = 8;
	Siege siege({}, def);
	siege.world.AddBody(BoxShape({0, -9}, {9, 9}), At({}, BodyType::Static));
	std::vector<BodyId> blocks;
	for (const double speed : {8.0, 12.0, 10.0})
	{
		blocks.push_back(
		    siege.world.AddBody(BoxShape({-1, 0}, {0, 1}), Flying({-0.01, speed - 10}, {speed, 0}), Made(glass)));
	}
	siege.world.Step();
	const Result result = siege.breaker->Run();
	ASSERT_EQ(result.splits.size(), 1U);
	EXPECT_TRUE(Same(result.splits[0].parent, blocks[1]));
	EXPECT_LE(result.splits[0].pieces.size(), 12U);
}

TEST(Breaking, HeavyStonesThatFallOnEachOtherMakeFewShardsAndTheSameEachTime)
{
	std::array<std::string, 2> ends;
	for (std::string& end : ends)
	{
		Siege siege({0, -10});
		siege.world.AddBody(BoxShape({-99, -9}, {99, 0}), At({}, BodyType::Static));
		for (const double height : {12.0, 18.0, 24.0})
		{
			siege.world.AddBody(BoxShape({-1, -1}, {1, 1}), At({0.02 * height, height}), Made(stone, 2400));
		}
		EXPECT_GE(siege.Play(400), 3U);
		EXPECT_EQ(siege.Play(200), 0U);
		EXPECT_LT(siege.world.BodyCount(), 200U);
		end = Describe(siege.world);
	}
	EXPECT_EQ(ends[0], ends[1]);
}

TEST(Breaking, BadSettingsAreRefused)
{
	BreakerDef def;
	def.chipArea = -1;
	EXPECT_EQ(Siege({}, def).breaker->Run().status, Status::NegativeSize);
	Siege siege;
	siege.cutter = Cutter(siege.world.Id());
	EXPECT_EQ(siege.breaker->Run().status, Status::NullWorld);
}

} // namespace
} // namespace b2cut::test
