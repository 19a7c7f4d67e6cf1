#include "harness/cutting.h"
#include "support/materials.h"

namespace b2cut::test
{
namespace
{

struct Fencing : Cutting
{
	SwordDef def;

	/// Turns a sword of 3 m about the origin while the world steps, and returns the splits.
	std::vector<Split> Swing(Sword& sword, double from, double to, int frames)
	{
		std::vector<Split> splits;
		for (int frame = 0; frame <= frames; ++frame)
		{
			world.Step();
			const Result result = sword.MoveTo(Point(), Rotate({3, 0}, from + (to - from) * frame / frames));
			EXPECT_TRUE(IsSound(result));
			splits.insert(splits.end(), result.splits.begin(), result.splits.end());
		}
		return splits;
	}

	BodyId AddChest(Point center, const FixtureSpec& fixture = {})
	{
		return world.AddBody(DiscShape(0.4), At(center), fixture);
	}
};

TEST_F(Fencing, ItsEdgeCutsWhatItsTipMissesOnceInASwing)
{
	for (const int frames : {2, 5, 30})
	{
		AddChest({1.5, 0});
		Sword sword(Configured());
		const std::vector<Split> splits = Swing(sword, -1, 1, frames);
		ASSERT_EQ(splits.size(), 1U) << frames;
		ASSERT_EQ(splits[0].pieces.size(), 2U);
		EXPECT_GT(splits[0].pieces[1].area, 0.3f * splits[0].pieces[0].area);
		EXPECT_GT(splits[0].direction.y, 0.8f);
		Destroy(splits[0].pieces[0].body);
		Destroy(splits[0].pieces[1].body);
	}
}

TEST_F(Fencing, TheBackSwingAndTheNextTurnCutAgain)
{
	AddChest({1.5, 0});
	Sword sword(Configured());
	ASSERT_EQ(Swing(sword, -1, 1, 20).size(), 1U);
	EXPECT_EQ(Swing(sword, 1, -1, 20).size(), 2U);
	EXPECT_GE(Swing(sword, -1, 2 * pi + 1, 80).size(), 6U);
}

TEST_F(Fencing, AnEdgeThatLandsFlatCutsAtItsMiddleAndRightThrough)
{
	world.AddBody(BoxShape({1, 0}, {2, 9}));
	Sword sword(Configured());
	sword.MoveTo(Point(0, -0.1), Point(3, -0.1));
	EXPECT_TRUE(HasPieces(sword.MoveTo(Point(0, 0.1), Point(3, 0.1)), {4.5, 4.5}, 9 * 2 * slop));
}

TEST_F(Fencing, ASlowSwordCutsNothingButWhatFallsOnItFast)
{
	const BodyId chest = AddChest({1.5, 0});
	Sword sword(Configured());
	EXPECT_TRUE(Swing(sword, -1, 1, 200).empty());
	SetPose(chest, Rotate({1.5, 0}, 1) + Point(-1, 0), 0);
	SetVelocity(chest, {5, 0});
	EXPECT_EQ(Swing(sword, 1, 1, 40).size(), 1U);
}

TEST_F(Fencing, ItSparesWhatItIgnoresAndReportsSteelOnce)
{
	const BodyId wielder = AddChest({0.6, 0});
	const BodyId shield = AddChest({2, 0}, Tagged(steel));
	options.materialOf = MaterialByTag;
	def.ignores = [wielder](BodyId body) { return Same(body, wielder); };
	Sword sword(Configured(), def);
	int skips = 0;
	for (int frame = 0; frame <= 20; ++frame)
	{
		const Result result = sword.MoveTo(Point(), Rotate({3, 0}, 0.1 * frame - 1));
		EXPECT_TRUE(result.skipped.empty() ? CutsNothing(result) : Skips(result, shield, SkipReason::Resisted));
		skips += static_cast<int>(result.skipped.size());
	}
	EXPECT_EQ(skips, 1);
}

TEST_F(Fencing, ASheathedSwordCutsNothingOnItsWayToANewPlace)
{
	AddChest({1.5, 0});
	Sword sword(Configured());
	sword.MoveTo(Point(0, -1), Point(3, -1));
	sword.Sheathe();
	EXPECT_TRUE(CutsNothing(sword.MoveTo(Point(0, 1), Point(3, 1))));
	EXPECT_EQ(sword.MoveTo(Point(0, -1), Point(3, -1)).splits.size(), 1U);
}

TEST_F(Fencing, ASolidSwordOnAMotorCutsOnce)
{
	for (int i = 0; i < 60; ++i)
	{
		World space;
		BodySpec spec;
		spec.angle = -1.2 - 0.013 * i;
		spec.bullet = i % 2 == 0;
		const BodyId blade = space.AddBody(BoxShape({0, -0.05}, {3, 0.05}), spec, {20});
		space.AddJoint(JointKind::DrivenPin, space.AddBody(At({}, BodyType::Static)), blade, {}, {});
		const Shape target = i % 3 == 0 ? DiscShape(0.4) : Shape{{Regular(4 + i % 4, 0.5)}};
		space.AddBody(target, At({1.6 + 0.01 * i, 0}, i % 5 == 0 ? BodyType::Static : BodyType::Dynamic),
		              {i % 4 == 0 ? 50.0 : 1.0});
		options.cutStatic = true;
		def.width = Units(0.1);
		def.ignores = [blade](BodyId body) { return Same(body, blade); };
		Cutter smith(space.Id(), options);
		Sword sword(smith, def);
		std::size_t splits = 0;
		for (int frame = 0; frame < 55; ++frame)
		{
			space.Step();
			splits += sword.MoveTo(ToWorld(blade, {0, 0}), ToWorld(blade, {3, 0})).splits.size();
		}
		EXPECT_EQ(splits, 1U) << i;
	}
}

TEST_F(Fencing, BadInputIsRefused)
{
	def.width = -1;
	EXPECT_EQ(Sword(cutter, def).MoveTo({0, 0}, {1, 0}).status, Status::NegativeSize);
	EXPECT_EQ(Sword(cutter).MoveTo({0, 0}, {std::numeric_limits<float>::infinity(), 0}).status, Status::NotFinite);
}

TEST_F(Fencing, ItCutsThroughAHollowBodyAndAtTheMiddleOfOneThatLeansALittle)
{
	BodySpec spec = At({1.5, 1});
	spec.angle = 0.01;
	world.AddBody(FrameShape({-0.5, -0.5}, {0.5, 0.5}, 0.1), spec);
	Sword sword(Configured());
	sword.MoveTo(Point(0, 0.4), Point(3, 0.4));
	EXPECT_TRUE(HasPieces(sword.MoveTo(Point(0, 0.6), Point(3, 0.6)), {0.18, 0.18}, 0.01));
}

TEST_F(Fencing, SwingsCountTheSameWhenBothFightersTravel)
{
	for (const double speed : {0.0, 3.0, 10.0})
	{
		World space;
		BodySpec spec = At({1.5, 0});
		spec.velocity = {0, speed};
		space.AddBody(BoxShape({-0.5, -0.2}, {0.5, 0.2}), spec);
		Cutter knife(space.Id());
		Sword sword(knife);
		std::size_t splits = 0;
		for (int frame = 0; frame < 80; ++frame)
		{
			const double y = speed * frame / 60 + std::clamp(std::min(frame - 5, 65 - frame) / 15.0, 0.0, 1.0) - 0.5;
			splits += sword.MoveTo(Point(0, y), Point(3, y)).splits.size();
			space.Step();
		}
		EXPECT_EQ(splits, 3U) << speed;
	}
}

} // namespace
} // namespace b2cut::test
