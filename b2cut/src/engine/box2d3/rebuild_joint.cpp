#include "engine/joints.h"

#include "engine/convert.h"

#include <type_traits>

namespace b2cut::engine
{
namespace
{

struct Ends
{
	b2WorldId world;
	b2BodyId a;
	b2BodyId b;
	bool collide;

	template <typename Def>
	b2JointId Join(b2JointId (*create)(b2WorldId, const Def*), Def def) const
	{
		def.bodyIdA = a;
		def.bodyIdB = b;
		if constexpr (!std::is_same_v<Def, b2FilterJointDef>)
		{
			def.collideConnected = collide;
		}
		return create(world, &def);
	}
};

b2JointId CopyDistance(b2JointId joint, const Ends& ends)
{
	b2DistanceJointDef def = b2DefaultDistanceJointDef();
	def.enableSpring = b2DistanceJoint_IsSpringEnabled(joint);
	def.hertz = b2DistanceJoint_GetSpringHertz(joint);
	def.dampingRatio = b2DistanceJoint_GetSpringDampingRatio(joint);
	def.enableLimit = b2DistanceJoint_IsLimitEnabled(joint);
	def.enableMotor = b2DistanceJoint_IsMotorEnabled(joint);
	def.motorSpeed = b2DistanceJoint_GetMotorSpeed(joint);
	def.length = b2DistanceJoint_GetLength(joint);
	def.minLength = b2DistanceJoint_GetMinLength(joint);
	def.maxLength = b2DistanceJoint_GetMaxLength(joint);
	def.maxMotorForce = b2DistanceJoint_GetMaxMotorForce(joint);
	return ends.Join(b2CreateDistanceJoint, def);
}

b2JointId CopyMotor(b2JointId joint, const Ends& ends)
{
	b2MotorJointDef def = b2DefaultMotorJointDef();
	def.linearOffset = b2MotorJoint_GetLinearOffset(joint);
	def.angularOffset = b2MotorJoint_GetAngularOffset(joint);
	def.maxForce = b2MotorJoint_GetMaxForce(joint);
	def.maxTorque = b2MotorJoint_GetMaxTorque(joint);
	def.correctionFactor = b2MotorJoint_GetCorrectionFactor(joint);
	return ends.Join(b2CreateMotorJoint, def);
}

b2JointId CopyMouse(b2JointId joint, const Ends& ends)
{
	b2MouseJointDef def = b2DefaultMouseJointDef();
	def.target = b2MouseJoint_GetTarget(joint);
	def.hertz = b2MouseJoint_GetSpringHertz(joint);
	def.dampingRatio = b2MouseJoint_GetSpringDampingRatio(joint);
	def.maxForce = b2MouseJoint_GetMaxForce(joint);
	return ends.Join(b2CreateMouseJoint, def);
}

b2JointId CopyPrismatic(b2JointId joint, const Ends& ends)
{
	b2PrismaticJointDef def = b2DefaultPrismaticJointDef();
	def.enableSpring = b2PrismaticJoint_IsSpringEnabled(joint);
	def.hertz = b2PrismaticJoint_GetSpringHertz(joint);
	def.dampingRatio = b2PrismaticJoint_GetSpringDampingRatio(joint);
	def.enableLimit = b2PrismaticJoint_IsLimitEnabled(joint);
	def.enableMotor = b2PrismaticJoint_IsMotorEnabled(joint);
	def.motorSpeed = b2PrismaticJoint_GetMotorSpeed(joint);
	def.localAxisA = b2Joint_GetLocalAxisA(joint);
	def.lowerTranslation = b2PrismaticJoint_GetLowerLimit(joint);
	def.upperTranslation = b2PrismaticJoint_GetUpperLimit(joint);
	def.targetTranslation = b2PrismaticJoint_GetTargetTranslation(joint);
	def.maxMotorForce = b2PrismaticJoint_GetMaxMotorForce(joint);
	return ends.Join(b2CreatePrismaticJoint, def);
}

b2JointId CopyRevolute(b2JointId joint, const Ends& ends)
{
	b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
	def.enableSpring = b2RevoluteJoint_IsSpringEnabled(joint);
	def.hertz = b2RevoluteJoint_GetSpringHertz(joint);
	def.dampingRatio = b2RevoluteJoint_GetSpringDampingRatio(joint);
	def.enableLimit = b2RevoluteJoint_IsLimitEnabled(joint);
	def.enableMotor = b2RevoluteJoint_IsMotorEnabled(joint);
	def.motorSpeed = b2RevoluteJoint_GetMotorSpeed(joint);
	def.lowerAngle = b2RevoluteJoint_GetLowerLimit(joint);
	def.upperAngle = b2RevoluteJoint_GetUpperLimit(joint);
	def.maxMotorTorque = b2RevoluteJoint_GetMaxMotorTorque(joint);
	const b2JointId copy = ends.Join(b2CreateRevoluteJoint, def);

	// The definition's would be clamped to half a turn.
	b2RevoluteJoint_SetTargetAngle(copy, b2RevoluteJoint_GetTargetAngle(joint));
	return copy;
}

b2JointId CopyWeld(b2JointId joint, const Ends& ends)
{
	b2WeldJointDef def = b2DefaultWeldJointDef();
	def.linearHertz = b2WeldJoint_GetLinearHertz(joint);
	def.linearDampingRatio = b2WeldJoint_GetLinearDampingRatio(joint);
	def.angularHertz = b2WeldJoint_GetAngularHertz(joint);
	def.angularDampingRatio = b2WeldJoint_GetAngularDampingRatio(joint);
	return ends.Join(b2CreateWeldJoint, def);
}

b2JointId CopyWheel(b2JointId joint, const Ends& ends)
{
	b2WheelJointDef def = b2DefaultWheelJointDef();
	def.enableSpring = b2WheelJoint_IsSpringEnabled(joint);
	def.hertz = b2WheelJoint_GetSpringHertz(joint);
	def.dampingRatio = b2WheelJoint_GetSpringDampingRatio(joint);
	def.enableLimit = b2WheelJoint_IsLimitEnabled(joint);
	def.enableMotor = b2WheelJoint_IsMotorEnabled(joint);
	def.motorSpeed = b2WheelJoint_GetMotorSpeed(joint);
	def.localAxisA = b2Joint_GetLocalAxisA(joint);
	def.lowerTranslation = b2WheelJoint_GetLowerLimit(joint);
	def.upperTranslation = b2WheelJoint_GetUpperLimit(joint);
	def.maxMotorTorque = b2WheelJoint_GetMaxMotorTorque(joint);
	return ends.Join(b2CreateWheelJoint, def);
}

/// With the settings of its type, but not those that all joints have. Null for a type that it does not know.
b2JointId Copy(b2JointId joint, const Ends& ends)
{
	switch (b2Joint_GetType(joint))
	{
	case b2_distanceJoint:
		return CopyDistance(joint, ends);
	case b2_motorJoint:
		return CopyMotor(joint, ends);
	case b2_mouseJoint:
		return CopyMouse(joint, ends);
	case b2_prismaticJoint:
		return CopyPrismatic(joint, ends);
	case b2_revoluteJoint:
		return CopyRevolute(joint, ends);
	case b2_weldJoint:
		return CopyWeld(joint, ends);
	case b2_wheelJoint:
		return CopyWheel(joint, ends);
	case b2_filterJoint:
		return ends.Join(b2CreateFilterJoint, b2DefaultFilterJointDef());
	}
	return b2_nullJointId;
}

b2Rot TurnBetween(b2BodyId from, b2BodyId to)
{
	const b2Rot one = b2Body_GetRotation(from);
	const b2Rot other = b2Body_GetRotation(to);
	return one.c == other.c && one.s == other.s ? b2Rot_identity : b2NormalizeRot(b2InvMulRot(one, other));
}

} // namespace

JointId RebuildJoint(WorldId world, const JointMove& move)
{
	const b2JointId joint = move.before;
	const b2BodyId a = B2_IS_NULL(move.bodies[0]) ? b2Joint_GetBodyA(joint) : move.bodies[0];
	const b2BodyId b = B2_IS_NULL(move.bodies[1]) ? b2Joint_GetBodyB(joint) : move.bodies[1];

	// Box2D would wake the other body itself, but in a way that fails its own validation.
	b2Joint_WakeBodies(joint);
	const b2JointId copy = Copy(joint, {world, a, b, b2Joint_GetCollideConnected(joint)});

	if (B2_IS_NULL(copy))
	{
		b2DestroyJoint(joint);
		return copy;
	}
	b2Joint_SetCollideConnected(copy, b2Joint_GetCollideConnected(joint));

	// Mouse and motor joints go by these anchors too.
	const b2Rot turnA = TurnBetween(b2Joint_GetBodyA(joint), a);
	const b2Rot turnB = TurnBetween(b2Joint_GetBodyB(joint), b);
	const float twist = std::atan2(turnB.s, turnB.c) - std::atan2(turnA.s, turnA.c);
	const auto twisted = [twist](float angle) { return twist != 0.0f ? b2UnwindAngle(angle + twist) : angle; };
	b2Joint_SetLocalAnchorA(copy, b2InvRotateVector(turnA, b2Joint_GetLocalAnchorA(joint) - ToEngine(move.offsets[0])));
	b2Joint_SetLocalAnchorB(copy, b2InvRotateVector(turnB, b2Joint_GetLocalAnchorB(joint) - ToEngine(move.offsets[1])));
	b2Joint_SetReferenceAngle(copy, twisted(b2Joint_GetReferenceAngle(joint)));
	const b2JointType type = b2Joint_GetType(joint);
	if (type == b2_prismaticJoint || type == b2_wheelJoint)
	{
		b2Joint_SetLocalAxisA(copy, b2InvRotateVector(turnA, b2Joint_GetLocalAxisA(copy)));
	}
	if (type == b2_motorJoint)
	{
		b2MotorJoint_SetAngularOffset(copy, twisted(b2MotorJoint_GetAngularOffset(joint)));
	}
	b2Joint_SetUserData(copy, b2Joint_GetUserData(joint));
	float hertz = 0.0f;
	float dampingRatio = 0.0f;
	b2Joint_GetConstraintTuning(joint, &hertz, &dampingRatio);
	b2Joint_SetConstraintTuning(copy, hertz, dampingRatio);

	b2DestroyJoint(joint);
	return copy;
}

} // namespace b2cut::engine
