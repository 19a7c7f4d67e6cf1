#include "harness/cutting.h"

namespace b2cut::test
{
namespace
{

/// Every setting of a joint but its anchors, flags as 0 or 1.
using Settings = std::vector<float>;

template <typename... Getters>
Settings Get(JointId joint, Getters... getters)
{
	return {static_cast<float>(getters(joint))...};
}

Settings SettingsOfType(JointId joint)
{
	switch (b2Joint_GetType(joint))
	{
	case b2_distanceJoint:
		return Get(joint, b2DistanceJoint_GetLength, b2DistanceJoint_IsSpringEnabled, b2DistanceJoint_GetSpringHertz,
		           b2DistanceJoint_GetSpringDampingRatio, b2DistanceJoint_IsLimitEnabled, b2DistanceJoint_GetMinLength,
		           b2DistanceJoint_GetMaxLength, b2DistanceJoint_IsMotorEnabled, b2DistanceJoint_GetMotorSpeed,
		           b2DistanceJoint_GetMaxMotorForce);
	case b2_motorJoint:
		return Get(joint, b2MotorJoint_GetAngularOffset, b2MotorJoint_GetMaxForce, b2MotorJoint_GetMaxTorque,
		           b2MotorJoint_GetCorrectionFactor, [](JointId j) { return b2MotorJoint_GetLinearOffset(j).x; });
	case b2_mouseJoint:
		return Get(joint, b2MouseJoint_GetSpringHertz, b2MouseJoint_GetSpringDampingRatio, b2MouseJoint_GetMaxForce);
	case b2_prismaticJoint:
		return Get(joint, b2PrismaticJoint_IsSpringEnabled, b2PrismaticJoint_GetSpringHertz,
		           b2PrismaticJoint_GetSpringDampingRatio, b2PrismaticJoint_GetTargetTranslation,
		           b2PrismaticJoint_IsLimitEnabled, b2PrismaticJoint_GetLowerLimit, b2PrismaticJoint_GetUpperLimit,
		           b2PrismaticJoint_IsMotorEnabled, b2PrismaticJoint_GetMotorSpeed, b2PrismaticJoint_GetMaxMotorForce);
	case b2_revoluteJoint:
		return Get(joint, b2RevoluteJoint_IsSpringEnabled, b2RevoluteJoint_GetSpringHertz,
		           b2RevoluteJoint_GetSpringDampingRatio, b2RevoluteJoint_GetTargetAngle, b2RevoluteJoint_GetAngle,
		           b2RevoluteJoint_IsLimitEnabled, b2RevoluteJoint_GetLowerLimit, b2RevoluteJoint_GetUpperLimit,
		           b2RevoluteJoint_IsMotorEnabled, b2RevoluteJoint_GetMotorSpeed, b2RevoluteJoint_GetMaxMotorTorque);
	case b2_weldJoint:
		return Get(joint, b2WeldJoint_GetLinearHertz, b2WeldJoint_GetLinearDampingRatio, b2WeldJoint_GetAngularHertz,
		           b2WeldJoint_GetAngularDampingRatio);
	case b2_wheelJoint:
		return Get(joint, b2WheelJoint_IsSpringEnabled, b2WheelJoint_GetSpringHertz, b2WheelJoint_GetSpringDampingRatio,
		           b2WheelJoint_IsLimitEnabled, b2WheelJoint_GetLowerLimit, b2WheelJoint_GetUpperLimit,
		           b2WheelJoint_IsMotorEnabled, b2WheelJoint_GetMotorSpeed, b2WheelJoint_GetMaxMotorTorque);
	default:
		return {};
	}
}

Settings SettingsOf(JointId joint)
{
	Settings settings = Get(joint, b2Joint_GetType, b2Joint_GetCollideConnected, b2Joint_GetReferenceAngle);
	float hertz = 0.0f;
	float dampingRatio = 0.0f;
	b2Joint_GetConstraintTuning(joint, &hertz, &dampingRatio);
	settings.insert(settings.end(),
	                {hertz, dampingRatio, b2Joint_GetLocalAxisA(joint).x, b2Joint_GetLocalAxisA(joint).y});
	const Settings own = SettingsOfType(joint);
	settings.insert(settings.end(), own.begin(), own.end());
	return settings;
}

/// Makes joints in which no two numbers are the same and none is the default. `flags` has a bit for each switch.
struct Maker
{
	WorldId world;
	BodyId a;
	BodyId b;
	unsigned flags;

	template <typename Def>
	JointId Create(JointId (*create)(WorldId, const Def*), Def def) const
	{
		def.bodyIdA = a;
		def.bodyIdB = b;
		def.userData = MakeUserData<JointUserData>(7);
		const JointId joint = create(world, &def);
		b2Joint_SetLocalAnchorA(joint, {0.75f, 0.25f});
		b2Joint_SetLocalAnchorB(joint, {-0.75f, 0.5f});
		b2Joint_SetReferenceAngle(joint, 0.125f);
		b2Joint_SetConstraintTuning(joint, 45.0f, 1.5f);
		b2Joint_SetCollideConnected(joint, (flags & 8U) != 0 && b2Joint_GetType(joint) != b2_filterJoint);
		return joint;
	}

	template <typename Def>
	Def Driven(Def def) const
	{
		def.enableSpring = (flags & 1U) != 0;
		def.enableLimit = (flags & 2U) != 0;
		def.enableMotor = (flags & 4U) != 0;
		def.hertz = 3.0f;
		def.dampingRatio = 0.4f;
		def.motorSpeed = -2.0f;
		return def;
	}

	template <typename Def>
	Def OnTrack(Def def) const
	{
		def.localAxisA = {0.0f, -1.0f};
		def.lowerTranslation = -0.3f;
		def.upperTranslation = 0.6f;
		return Driven(def);
	}

	[[nodiscard]] std::vector<JointId> OneOfEach() const
	{
		b2DistanceJointDef distance = Driven(b2DefaultDistanceJointDef());
		distance.length = 2.5f;
		distance.minLength = 1.25f;
		distance.maxLength = 3.5f;
		distance.maxMotorForce = 11.0f;
		b2MotorJointDef motor = b2DefaultMotorJointDef();
		motor.linearOffset = {2.0f, 3.0f};
		motor.angularOffset = 0.2f;
		motor.maxForce = 12.0f;
		motor.maxTorque = 13.0f;
		motor.correctionFactor = 0.45f;
		b2MouseJointDef mouse = b2DefaultMouseJointDef();
		mouse.target = {8.0f, 9.0f};
		mouse.hertz = 6.0f;
		mouse.dampingRatio = 0.55f;
		mouse.maxForce = 14.0f;
		b2PrismaticJointDef prismatic = OnTrack(b2DefaultPrismaticJointDef());
		prismatic.targetTranslation = 0.15f;
		prismatic.maxMotorForce = 15.0f;
		b2RevoluteJointDef revolute = Driven(b2DefaultRevoluteJointDef());
		revolute.targetAngle = 0.35f;
		revolute.lowerAngle = -1.1f;
		revolute.upperAngle = 1.2f;
		revolute.maxMotorTorque = 16.0f;
		b2WeldJointDef weld = b2DefaultWeldJointDef();
		weld.linearHertz = 7.0f;
		weld.angularHertz = 8.0f;
		weld.linearDampingRatio = 0.65f;
		weld.angularDampingRatio = 0.85f;
		b2WheelJointDef wheel = OnTrack(b2DefaultWheelJointDef());
		wheel.maxMotorTorque = 17.0f;
		return {Create(b2CreateDistanceJoint, distance), Create(b2CreateMotorJoint, motor),
		        Create(b2CreateMouseJoint, mouse),       Create(b2CreatePrismaticJoint, prismatic),
		        Create(b2CreateRevoluteJoint, revolute), Create(b2CreateWeldJoint, weld),
		        Create(b2CreateWheelJoint, wheel),       Create(b2CreateFilterJoint, b2DefaultFilterJointDef())};
	}
};

struct Joints3 : Cutting
{
	static JointId After(const Result& result, JointId before)
	{
		for (const Split& split : result.splits)
		{
			for (const JointChange& change : split.joints)
			{
				if (Same(change.before, before))
				{
					return change.after;
				}
			}
		}
		return {};
	}

	void ExpectEachJointSurvives(unsigned flags, const Points& stroke)
	{
		BodySpec upper = At({0.1, 4});
		upper.angle = 0.3;
		const std::vector<JointId> joints = Maker{world.Id(), AddSquare(), AddSquare(upper), flags}.OneOfEach();
		std::vector<std::pair<Settings, JointState>> before;
		std::transform(joints.begin(), joints.end(), std::back_inserter(before),
		               [](JointId joint) { return std::make_pair(SettingsOf(joint), Read(joint)); });

		const Result result = Slice(stroke);
		ASSERT_EQ(world.JointCount(), joints.size());
		for (std::size_t i = 0; i < joints.size(); ++i)
		{
			const JointId after = After(result, joints[i]);
			ASSERT_TRUE(b2Joint_IsValid(after));
			EXPECT_FALSE(b2Joint_IsValid(joints[i]));
			EXPECT_EQ(SettingsOf(after), before[i].first);
			EXPECT_TRUE(Near(Read(after).anchorA, before[i].second.anchorA)) << i;
			EXPECT_TRUE(Near(Read(after).anchorB, before[i].second.anchorB)) << i;
			EXPECT_EQ(Read(after).tag, 7U);
		}
		world.Step(2);
		for (const BodyId body : world.Bodies())
		{
			Destroy(body);
		}
	}
};

TEST_F(Joints3, EveryTypeKeepsEverySetting)
{
	for (const unsigned flags : {0U, 1U, 2U, 4U, 8U})
	{
		ExpectEachJointSurvives(flags, {{0, -5}, {0, 2}});
		ExpectEachJointSurvives(flags, {{0, 2}, {0, 9}});
		ExpectEachJointSurvives(flags, {{0, -5}, {0, 9}});
	}
}

TEST_F(Joints3, AMotorJointAtRestStaysAtRest)
{
	b2MotorJointDef def = b2DefaultMotorJointDef();
	def.bodyIdA = AddSquare();
	def.bodyIdB = AddSquare(At({0, 4}));
	def.linearOffset = {0, 4};
	def.maxForce = 1000.0f;
	def.maxTorque = 1000.0f;
	b2CreateMotorJoint(world.Id(), &def);
	const std::vector<Piece> pieces = PiecesOf(Slice({{0.9, -3}, {-0.9, 7}}));
	ASSERT_EQ(pieces.size(), 4U);
	world.Step(30);
	for (const Piece& piece : pieces)
	{
		EXPECT_TRUE(Near(Read(piece.body).center, piece.centroid, slop));
	}
}

TEST_F(Joints3, AFilterJointGoesToTheLargestPiece)
{
	b2FilterJointDef def = b2DefaultFilterJointDef();
	def.bodyIdA = world.AddBody(BoxShape({-1, -1}, {9, 1}));
	def.bodyIdB = AddSquare(At({5, 0}));
	const JointId joint = b2CreateFilterJoint(world.Id(), &def);
	const Result result = SliceAt(1);
	EXPECT_TRUE(Same(Read(After(result, joint)).bodyA, PiecesOf(result).at(0).body));
}

TEST_F(Joints3, APinnedParentIsDisabledInOnSplit)
{
	const BodyId body = AddSquare();
	world.AddPin(world.AddBody(At({0, 0}, BodyType::Static)), body, {0.5, 0});
	world.Step(60);
	ASSERT_FALSE(Read(body).awake);
	std::vector<bool> enabled;
	options.onSplit = [&enabled](const Split& split) { enabled.push_back(Read(split.parent).enabled); };
	EXPECT_TRUE(HasPieces(SliceAt(0), {2, 2}));
	EXPECT_EQ(enabled, std::vector<bool>{false});
}

TEST_F(Joints3, ARopeEndsOnACrumbAndAPinDoesNot)
{
	const BodyId ground = world.AddBody(At({0, 0}, BodyType::Static));
	const BodyId rod = world.AddBody(BoxShape({0, 0}, {2, 0.04}));
	const JointId rope = world.AddRope(ground, rod, {0, 1}, {0.02, 0.02});
	const JointId pin = world.AddPin(ground, rod, {0.02, 0.02});
	const Result result = Carve(Rectangle({0.04, -1}, {3, 1}));
	ASSERT_TRUE(HasPieces(result, {0.0016}));
	EXPECT_TRUE(IsNull(After(result, rope)));
	EXPECT_TRUE(b2Joint_IsValid(After(result, pin)));
}

TEST_F(Joints3, AFilterJointKeepsCollideConnected)
{
	b2FilterJointDef def = b2DefaultFilterJointDef();
	def.bodyIdA = AddSquare();
	def.bodyIdB = AddSquare(At({5, 0}));
	const JointId filter = b2CreateFilterJoint(world.Id(), &def);
	b2Joint_SetCollideConnected(filter, true);
	EXPECT_TRUE(b2Joint_GetCollideConnected(After(SliceAt(0.5), filter)));
}

TEST_F(Joints3, ASleepingPartnerWakes)
{
	const BodyId partner = AddSquare(At({3, 0}));
	world.AddWeld(AddSquare(), partner, {1, 0});
	world.Step(60);
	ASSERT_FALSE(Read(partner).awake);
	EXPECT_TRUE(HasPieces(SliceAt(0), {2, 2}));
	EXPECT_TRUE(Read(partner).awake);
}

TEST_F(Joints3, ARopeIsFoundThroughFarBodiesAndBodiesWithoutShapes)
{
	const BodyId far = AddSquare(At({900, 0}));
	const BodyId left = world.AddBody(At({-500, 0}, BodyType::Static));
	const BodyId right = world.AddBody(At({500, 0}));
	const JointId rope = world.AddRope(left, right, {-500, 0}, {500, 0});
	world.AddRope(right, far, {500, 0}, {900, 0});
	options.canCutJoint = [](JointId /*joint*/) { return true; };
	const Result result = SliceAt(0);
	ASSERT_EQ(result.ropes.size(), 1U);
	EXPECT_TRUE(Same(result.ropes[0].joint, rope));
	EXPECT_EQ(world.JointCount(), 1U);
}

} // namespace
} // namespace b2cut::test
