#include "harness/cutting.h"

namespace b2cut::test
{
namespace
{

/// Every setting that a moved joint must keep.
std::vector<float> Settings(const b2RevoluteJoint& j)
{
	return {j.GetReferenceAngle(),       j.GetLowerLimit(),     j.GetUpperLimit(),
	        j.GetMotorSpeed(),           j.GetMaxMotorTorque(), j.IsLimitEnabled() ? 1.f : 0,
	        j.IsMotorEnabled() ? 1.f : 0};
}

std::vector<float> Settings(const b2PrismaticJoint& j)
{
	return {j.GetReferenceAngle(),       j.GetLowerLimit(),   j.GetUpperLimit(),   j.GetMotorSpeed(),
	        j.GetMaxMotorForce(),        j.GetLocalAxisA().x, j.GetLocalAxisA().y, j.IsLimitEnabled() ? 1.f : 0,
	        j.IsMotorEnabled() ? 1.f : 0};
}

std::vector<float> Settings(const b2WheelJoint& j)
{
	return {j.GetLowerLimit(),           j.GetUpperLimit(),   j.GetMotorSpeed(),
	        j.GetMaxMotorTorque(),       j.GetStiffness(),    j.GetDamping(),
	        j.GetLocalAxisA().x,         j.GetLocalAxisA().y, j.IsLimitEnabled() ? 1.f : 0,
	        j.IsMotorEnabled() ? 1.f : 0};
}

std::vector<float> Settings(const b2DistanceJoint& j)
{
	return {j.GetLength(), j.GetMinLength(), j.GetMaxLength(), j.GetStiffness(), j.GetDamping()};
}

std::vector<float> Settings(const b2WeldJoint& j)
{
	return {j.GetReferenceAngle(), j.GetStiffness(), j.GetDamping()};
}

std::vector<float> Settings(const b2FrictionJoint& j)
{
	return {j.GetMaxForce(), j.GetMaxTorque()};
}

std::vector<float> Settings(const b2PulleyJoint& j)
{
	return {j.GetLengthA(),         j.GetLengthB(),         j.GetRatio(),          j.GetGroundAnchorA().x,
	        j.GetGroundAnchorA().y, j.GetGroundAnchorB().x, j.GetGroundAnchorB().y};
}

std::vector<float> Settings(const b2MouseJoint& j)
{
	return {j.GetTarget().x, j.GetTarget().y, j.GetMaxForce(), j.GetStiffness(), j.GetDamping()};
}

std::vector<float> Settings(const b2MotorJoint& j)
{
	return {j.GetAngularOffset(), j.GetMaxForce(), j.GetMaxTorque(), j.GetCorrectionFactor()};
}

struct Case
{
	const char* name;
	bool cutA;
	bool cutB;
	bool reuseBody;
};

void PrintTo(const Case& which, std::ostream* out)
{
	*out << which.name;
}

/// Two turned bodies, away from their origins, whose anchors are on the smaller side of the stroke.
struct MovedJoint : Cutting, ::testing::WithParamInterface<Case>
{
	b2Body* a = world.AddBody(BoxShape({1, 1}, {4, 2}), {BodyType::Dynamic, {-2, -1}, 0.1 + 2 * pi});
	b2Body* b = world.AddBody(BoxShape({-5, 0}, {-2, 1}), {BodyType::Dynamic, {4, 6}, 0.2});
	const b2Vec2 anchorA = ToWorld(a, {3.7, 1.5});
	const b2Vec2 anchorB = ToWorld(b, {-2.3, 0.5});
	const b2Vec2 axis{0.6f, 0.8f};

	template <typename Joint>
	Joint* Create(b2JointDef& def)
	{
		def.collideConnected = true;
		def.userData = MakeUserData<JointUserData>(42);
		return static_cast<Joint*>(world.Id()->CreateJoint(&def));
	}

	Result Cut()
	{
		// The kerf keeps the pieces from pushing each other.
		options.kerf = Units(0.05);
		options.reuseBody = GetParam().reuseBody;
		options.canCut = [&](b2Body* body) { return body == a ? GetParam().cutA : GetParam().cutB; };
		return SliceAt(1);
	}

	/// Cuts, and expects the same joint at the same address between the pieces that hold its anchors.
	template <typename Joint>
	void ExpectKept(Joint* joint)
	{
		const std::vector<float> settings = Settings(*joint);
		const b2JointType type = joint->GetType();
		const JointState before = Read(joint);
		const Result result = Cut();
		ASSERT_EQ(result.splits.size(), GetParam().cutA && GetParam().cutB ? 2U : 1U);
		for (const Split& split : result.splits)
		{
			ASSERT_EQ(split.joints.size(), 1U);
			EXPECT_EQ(split.joints[0].before, joint);
			ASSERT_EQ(split.joints[0].after, joint);
		}
		ASSERT_EQ(world.JointCount(), 1U);
		ASSERT_EQ(joint->GetType(), type);
		EXPECT_TRUE(joint->GetCollideConnected());
		EXPECT_EQ(Read(joint).tag, 42U);
		const std::vector<float> after = Settings(*joint);
		for (std::size_t i = 0; i < settings.size(); ++i)
		{
			EXPECT_FLOAT_EQ(after[i], settings[i]) << i;
		}
		if (type != e_motorJoint)
		{
			ExpectAnchorsKept(before, Read(joint), result);
		}
	}

	void ExpectAnchorsKept(const JointState& before, const JointState& after, const Result& result) const
	{
		EXPECT_TRUE(Near(after.anchorA, before.anchorA));
		EXPECT_TRUE(Near(after.anchorB, before.anchorB));
		EXPECT_EQ(after.bodyB, GetParam().cutB ? PieceAt(result, anchorB).body : b);
		if (world.Id()->GetJointList()->GetType() != e_mouseJoint)
		{
			EXPECT_EQ(after.bodyA, GetParam().cutA ? PieceAt(result, anchorA).body : a);
		}
	}

	/// A joint that was at rest must not pull.
	void ExpectStill()
	{
		for (b2Body* body : world.Bodies())
		{
			const BodyState before = Read(body);
			world.Step(5);
			EXPECT_TRUE(Near(Read(body).position, before.position, 10 * rounding));
			EXPECT_NEAR(Read(body).angle, before.angle, 10 * rounding);
		}
	}
};

TEST_P(MovedJoint, Revolute)
{
	b2RevoluteJointDef def;
	def.Initialize(a, b, anchorB);
	def.referenceAngle += 0.1f;
	def.enableLimit = true;
	def.lowerAngle = -0.3f;
	def.upperAngle = 0.4f;
	def.motorSpeed = 2;
	def.maxMotorTorque = 7;
	auto* joint = Create<b2RevoluteJoint>(def);
	ExpectKept(joint);
	EXPECT_NEAR(joint->GetJointAngle(), -0.1, rounding);
	ExpectStill();
}

TEST_P(MovedJoint, Prismatic)
{
	b2PrismaticJointDef def;
	def.Initialize(a, b, anchorB, axis);
	def.enableMotor = true;
	def.lowerTranslation = Units(-1);
	def.upperTranslation = Units(2);
	def.maxMotorForce = 9;
	ExpectKept(Create<b2PrismaticJoint>(def));
	ExpectStill();
}

TEST_P(MovedJoint, Wheel)
{
	b2WheelJointDef def;
	def.Initialize(a, b, anchorB, axis);
	def.enableLimit = true;
	def.lowerTranslation = Units(-1);
	def.upperTranslation = Units(2);
	def.motorSpeed = 3;
	def.maxMotorTorque = 5;
	def.stiffness = 20;
	def.damping = 2;
	ExpectKept(Create<b2WheelJoint>(def));
	ExpectStill();
}

TEST_P(MovedJoint, StretchedDistance)
{
	b2DistanceJointDef def;
	def.Initialize(a, b, anchorA, anchorB);
	def.length = Units(3);
	def.minLength = Units(1);
	def.maxLength = Units(9);
	def.stiffness = 20;
	def.damping = 2;
	ExpectKept(Create<b2DistanceJoint>(def));
}

TEST_P(MovedJoint, Weld)
{
	b2WeldJointDef def;
	def.Initialize(a, b, anchorB);
	def.stiffness = 30;
	def.damping = 3;
	ExpectKept(Create<b2WeldJoint>(def));
	ExpectStill();
}

TEST_P(MovedJoint, Friction)
{
	b2FrictionJointDef def;
	def.Initialize(a, b, anchorB);
	def.maxForce = 4;
	def.maxTorque = 6;
	ExpectKept(Create<b2FrictionJoint>(def));
	ExpectStill();
}

TEST_P(MovedJoint, PulleyThatHasRun)
{
	b2PulleyJointDef def;
	def.Initialize(a, b, Point(5, 10), Point(3, 10), anchorA, anchorB, 2);
	def.lengthA += Units(1);
	def.lengthB -= Units(0.5);
	ExpectKept(Create<b2PulleyJoint>(def));
	ExpectStill();
}

TEST_P(MovedJoint, MouseThatHasMoved)
{
	b2MouseJointDef def;
	def.bodyA = a;
	def.bodyB = b;
	def.target = anchorB;
	def.maxForce = 100;
	def.stiffness = 50;
	def.damping = 5;
	auto* joint = Create<b2MouseJoint>(def);
	joint->SetTarget(Point(-7, 9));
	ExpectKept(joint);
}

TEST_P(MovedJoint, Motor)
{
	b2MotorJointDef def;
	def.Initialize(a, b);
	def.maxForce = Units(500);
	def.maxTorque = Units(Units(400));
	def.correctionFactor = 0.6f;
	ExpectKept(Create<b2MotorJoint>(def));
	ExpectStill();
}

TEST_P(MovedJoint, Gear)
{
	b2Body* ground = world.AddBody(At({}, BodyType::Static));
	b2GearJointDef def;
	def.bodyA = a;
	def.bodyB = b;
	def.joint1 = world.AddPin(ground, a, anchorA);
	def.joint2 = world.AddPin(ground, b, anchorB);
	def.ratio = 2;
	auto* gear = Create<b2GearJoint>(def);

	for (const Split& split : Cut().splits)
	{
		ASSERT_EQ(split.joints.size(), 2U);
		ASSERT_EQ(split.joints[0].after, split.joints[0].before);
		ASSERT_EQ(split.joints[1].after, split.joints[1].before);
	}
	ASSERT_EQ(world.JointCount(), 3U);
	EXPECT_EQ(gear->GetJoint1(), def.joint1);
	EXPECT_EQ(gear->GetJoint2(), def.joint2);
	EXPECT_EQ(gear->GetBodyA(), def.joint1->GetBodyB());
	EXPECT_EQ(gear->GetBodyB(), def.joint2->GetBodyB());
	EXPECT_EQ(Read(gear).tag, 42U);
	ExpectStill();

	SetVelocity(gear->GetBodyA(), {}, 0.1);
	world.Step();
	EXPECT_GT(Read(gear->GetBodyA()).spin, 1e-4);
	EXPECT_NEAR(Read(gear->GetBodyA()).spin, -2 * Read(gear->GetBodyB()).spin, rounding);
}

INSTANTIATE_TEST_SUITE_P(Cutting, MovedJoint,
                         ::testing::Values(Case{"A", true, false, false}, Case{"B", false, true, false},
                                           Case{"Both", true, true, false}, Case{"BothReused", true, true, true}),
                         ::testing::PrintToStringParamName());

/// A wheel and a rack on one frame, geared together. Box2D does not list the gear on the frame.
struct Gears : Cutting
{
	b2Body* frame = world.AddBody(BoxShape({-5, -4}, {5, -3}), At({}, BodyType::Static));
	b2Body* wheel = AddSquare(At({-3, 0}));
	b2Body* rack = AddSquare(At({3, 0}));
	b2GearJoint* gear = nullptr;

	Gears()
	{
		b2PrismaticJointDef slide;
		slide.Initialize(frame, rack, Point(3, 0), {0, 1});
		b2GearJointDef def;
		def.bodyA = wheel;
		def.bodyB = rack;
		def.joint1 = world.AddPin(frame, wheel, {-3, 0});
		def.joint2 = world.Id()->CreateJoint(&slide);
		def.ratio = 1 / Units(1);
		gear = static_cast<b2GearJoint*>(world.Id()->CreateJoint(&def));
		options.cutStatic = true;
		options.anchors = ToEngine({{-4, -3.5}, {4, -3.5}});
	}
};

TEST_F(Gears, CuttingTheFrameKeepsTheGearWorking)
{
	ASSERT_TRUE(HasPieces(SliceAt(0), {5, 5}));
	ASSERT_EQ(world.JointCount(), 3U);
	EXPECT_NE(gear->GetJoint1()->GetBodyA(), frame);
	EXPECT_EQ(gear->GetJoint1()->GetBodyA(), gear->GetJoint2()->GetBodyA());
	SetVelocity(wheel, {}, 1);
	world.Step(10);
	EXPECT_GT(Read(wheel).angle, 0.01);
	EXPECT_NEAR(Read(rack).position.y, -Read(wheel).angle, slop);
}

TEST_F(Gears, AGearEndsWithEitherOfItsJoints)
{
	const Result result = Carve({-3, 0}, 2);
	ASSERT_TRUE(HasPieces(result, {}));
	EXPECT_EQ(result.splits[0].joints.size(), 2U);
	EXPECT_EQ(world.JointCount(), 1U);
	world.Step();
}

TEST_F(Gears, AGearEndsAndIsReportedWhenTheFrameIsCarvedAway)
{
	const Result result = Carve(Rectangle({-6, -5}, {6, -2}));
	ASSERT_TRUE(HasPieces(result, {}));
	EXPECT_EQ(result.splits[0].joints.size(), 3U);
	EXPECT_EQ(world.JointCount(), 0U);
	world.Step();
}

using Box2D2Joints = Cutting;

TEST_F(Box2D2Joints, ManyJointsOfOneTypeEachKeepTheirAddress)
{
	b2Body* ground = world.AddBody(At({}, BodyType::Static));
	b2Body* body = AddSquare();
	std::vector<b2Joint*> pins;
	for (Tag i = 0; i < 20; ++i)
	{
		pins.push_back(world.AddPin(ground, body, {-0.95 + 0.1 * i, 0}, i));
	}
	Shatter(body, {}, 12);
	for (Tag i = 0; i < 20; ++i)
	{
		EXPECT_EQ(Read(pins[i]).tag, i);
		EXPECT_TRUE(Near(Read(pins[i]).anchorB, {-0.95 + 0.1 * i, 0}));
	}
}

TEST_F(Box2D2Joints, AMotorJointGoesWithThePieceThatItActsOn)
{
	b2MotorJointDef def;
	def.Initialize(world.AddBody(BoxShape({-1, -0.2}, {5, 0.2})), world.AddBody(DiscShape(0.1), At({4, 0})));
	b2Joint* motor = world.Id()->CreateJoint(&def);
	const Result result = SliceAt(3);
	EXPECT_EQ(PieceAt(result, {4.5, 0}).body, motor->GetBodyA());
}

TEST_F(Box2D2Joints, ALiftThatIsDrivenToTheSameOffsetStaysWhereItIs)
{
	const BodyId lift = world.AddBody(BoxShape({-4, -0.2}, {4, 0.2}), At({0, 2}));
	auto* motor = static_cast<b2MotorJoint*>(
	    world.AddJoint(JointKind::Motor, world.AddBody(At({}, BodyType::Static)), lift, {}, {}));
	Destroy(PieceAt(SliceAt(1), {2, 2}).body);
	for (int frame = 0; frame < 60; ++frame)
	{
		motor->SetLinearOffset(Point(0, 2));
		world.Step();
	}
	EXPECT_TRUE(Near(Read(motor->GetBodyB()).center, {-1.5, 2}));
}

TEST_F(Box2D2Joints, APulleyIsCutOnEitherSideButNotBetweenItsLoads)
{
	options.canCutJoint = [](b2Joint*) { return true; };
	b2PulleyJointDef def;
	def.Initialize(AddSquare(At({-3, 0})), AddSquare(At({3, 0})), Point(-3, 5), Point(3, 5), Point(-3, 0), Point(3, 0),
	               1);
	for (const double x : {-3.0, 3.0})
	{
		world.Id()->CreateJoint(&def);
		EXPECT_TRUE(CutsNothing(Slice({{0, -1}, {0, 1}})));
		const Result result = Slice({{x - 1, 3}, {x + 1, 3}});
		ASSERT_EQ(result.ropes.size(), 1U);
		EXPECT_TRUE(Near(result.ropes[0].point, {x, 3}));
		EXPECT_EQ(world.JointCount(), 0U);
	}
}

} // namespace
} // namespace b2cut::test
