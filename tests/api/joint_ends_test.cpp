#include "harness/cutting.h"

// When a joint ends, and where it goes when it does not.
namespace b2cut::test
{
namespace
{

struct JointEnds : Cutting
{
	/// Three links of 0.2 by 1 m along the x axis. The pins are at 0 and 1, in the middle of gaps this wide.
	static void AddRope(World& space, double spacing)
	{
		BodyId last{};
		for (const double x : {-0.5, 0.5, 1.5})
		{
			const BodyId link =
			    space.AddBody(BoxShape({0.5 * spacing - 0.5, -0.1}, {0.5 - 0.5 * spacing, 0.1}), At({x, 0}));
			if (!IsNull(last))
			{
				space.AddPin(last, link, {x - 0.5, 0});
			}
			last = link;
		}
	}

	/// Whether joints lead from the body at one point to that at the other.
	static bool AreJoined(const World& space, Point from, Point to)
	{
		std::vector<BodyId> found = space.Bodies();
		found.erase(std::remove_if(found.begin(), found.end(),
		                           [from](BodyId body) { return !Contains(WorldShape(body), from); }),
		            found.end());
		for (std::size_t done = 0; done < found.size(); ++done)
		{
			for (const JointId joint : Joints(found[done]))
			{
				const BodyId other = Same(Read(joint).bodyA, found[done]) ? Read(joint).bodyB : Read(joint).bodyA;
				if (std::none_of(found.begin(), found.end(), [other](BodyId body) { return Same(body, other); }))
				{
					found.push_back(other);
				}
			}
		}
		return std::any_of(found.begin(), found.end(), [to](BodyId body) { return Contains(WorldShape(body), to); });
	}

	static void ExpectCalm(World& space, int frames)
	{
		for (int frame = 0; frame < frames; ++frame)
		{
			space.Step();
			for (const BodyId body : space.Bodies())
			{
				ASSERT_LT(Length(Read(body).velocity), 40) << frame;
			}
		}
	}
};

TEST_F(JointEnds, AChainWhoseMiddlePinIsCarvedOutStaysCalm)
{
	World space({0, -10});
	const BodyId top = space.AddBody(BoxShape({-0.25, -1}, {0.25, 1}), At({0, -1}));
	space.AddPin(space.AddBody(At({}, BodyType::Static)), top, {0, 0});
	space.AddPin(top, space.AddBody(BoxShape({-0.25, -1}, {0.25, 1}), At({0, -3})), {0, -2});
	ASSERT_EQ(Cutter(space.Id()).Carve(Point(0.2, -1.4), Units(1.4)).splits.size(), 2U);
	EXPECT_FALSE(AreJoined(space, {-0.2, -0.01}, {0, -3.5}));
	ExpectCalm(space, 180);
}

TEST_F(JointEnds, ACarLosesTheWheelWhoseAxleIsCarvedOutAndNotOneThatIsGrazed)
{
	World space({0, -10});
	space.AddBody(BoxShape({-99, -1}, {99, 0}), At({}, BodyType::Static));
	const BodyId chassis = space.AddBody(BoxShape({-1.5, -0.4}, {1.5, 0.4}), At({0, 1}));
	for (const double x : {-1.0, 1.0})
	{
		space.AddJoint(JointKind::Wheel, chassis, space.AddBody(DiscShape(0.4), At({x, 0.4})), {x, 0.4}, {});
	}
	Cutter gun(space.Id());
	ASSERT_EQ(gun.Carve(Point(1, 0.55), Units(0.17)).splits.size(), 2U);
	EXPECT_EQ(space.JointCount(), 2U);
	gun.Carve(Point(-1.3, 0.3), Units(0.7));
	EXPECT_EQ(space.JointCount(), 1U);
	ExpectCalm(space, 240);
}

TEST_F(JointEnds, AWeldEndsWithItsSeamAndIsReported)
{
	const JointId weld =
	    world.AddWeld(world.AddBody(BoxShape({-3, 0}, {0, 1})), world.AddBody(BoxShape({0, 0}, {3, 1})), {0, 0.5});
	const Result result = Carve(Rectangle({-1, -1}, {1, 2}));
	ASSERT_EQ(result.splits.size(), 2U);
	for (const Split& split : result.splits)
	{
		ASSERT_EQ(split.joints.size(), 1U);
		EXPECT_TRUE(Same(split.joints[0].before, weld) && IsNull(split.joints[0].after));
	}
	EXPECT_EQ(world.JointCount(), 0U);
}

TEST_F(JointEnds, HalfOfAPendulumsBobSwingsOn)
{
	world.AddPin(world.AddBody(At({}, BodyType::Static)), AddSquare(), {0.5, 9});
	EXPECT_EQ(Joints(PieceAt(SliceAt(0), {0.5, 0}).body).size(), 1U);
}

TEST_F(JointEnds, AnchorsInTheAirAndGroundEndsStayWithTheStaticPiece)
{
	options.cutStatic = true;
	const BodyId ground = world.AddBody(BoxShape({-1, -1}, {9, 1}), At({}, BodyType::Static));
	world.AddPin(ground, AddSquare(At({-1, 5})), {-1, 5});
	world.AddDrag(ground, AddSquare(At({-4, 0})), {-4, 0});
	world.AddJoint(JointKind::Motor, ground, world.AddBody(DiscShape(0.1)), {}, {});
	world.AddJoint(JointKind::Friction, ground, world.AddBody(DiscShape(0.1)), {}, {});
	world.AddPin(ground, world.AddBody(DiscShape(0.1)), {});
	const Result result = SliceAt(1);
	EXPECT_EQ(Joints(PieceAt(result, {5, 0}).body).size(), 4U);
	EXPECT_EQ(Joints(PieceAt(result, {0, 0}).body).size(), 1U);
}

TEST_F(JointEnds, EveryStrokeThroughARopeOfLinksPartsIt)
{
	options.canCutHinge = [](JointId) { return true; };
	for (const double spacing : {-0.1, 0.0, 0.04})
	{
		for (int i = -40; i <= 40; ++i)
		{
			World space;
			AddRope(space, spacing);
			Cutter knife(space.Id(), options);
			const Point from(0.001 * i + 0.1 * (i % 3), -1);
			const Point to(0.001 * i - 0.1 * (i % 3), 1);
			if (Blade blade(knife); i % 2 == 0)
			{
				blade.Press(from);
				blade.MoveTo(to);
			}
			else
			{
				knife.Slice(from, to);
			}
			EXPECT_FALSE(AreJoined(space, {-0.9, 0}, {1.9, 0})) << spacing << ' ' << i;
			EXPECT_TRUE(AreJoined(space, {0.9, 0}, {1.9, 0}));
		}
	}
}

TEST_F(JointEnds, OnlyAHingeThatTheStrokePassesIsAskedAbout)
{
	AddRope(world, 0.04);
	EXPECT_TRUE(CutsNothing(SliceAt(0)));
	int asked = 0;
	options.canCutJoint = [](JointId) { return true; };
	options.canCutHinge = [&asked](JointId) { return ++asked > 1; };
	EXPECT_TRUE(CutsNothing(Slice({{0, 0.05}, {0, 1}})));
	EXPECT_TRUE(SliceAt(1.2).ropes.empty());
	EXPECT_EQ(asked, 0);
	EXPECT_TRUE(CutsNothing(SliceAt(0)));
	const Result result = SliceAt(0.01);
	ASSERT_EQ(result.ropes.size(), 1U);
	EXPECT_TRUE(Near(result.ropes[0].point, {0.01, 0}));
	EXPECT_EQ(world.JointCount(), 1U);
}

} // namespace
} // namespace b2cut::test
