#include "engine/joints.h"

#include "engine/convert.h"

namespace b2cut::engine
{
namespace
{

/// A side's new frame as seen from its old one.
struct Shift
{
	b2Vec2 origin;
	float angle;

	[[nodiscard]] b2Vec2 Turn(b2Vec2 direction) const
	{
		return angle != 0.0f ? b2MulT(b2Rot(angle), direction) : direction;
	}

	[[nodiscard]] b2Vec2 Place(b2Vec2 point) const
	{
		return Turn(point - origin);
	}
};

struct Shifts
{
	Shift a;
	Shift b;

	/// What B's angle gains on A's.
	[[nodiscard]] float Twist() const
	{
		return b.angle - a.angle;
	}
};

template <typename Def, typename Joint>
Def WithAnchors(const Joint& joint, const Shifts& shifts)
{
	Def def;
	def.localAnchorA = shifts.a.Place(joint.GetLocalAnchorA());
	def.localAnchorB = shifts.b.Place(joint.GetLocalAnchorB());
	return def;
}

template <typename Def, typename Joint>
void CopySpring(const Joint& joint, Def& def)
{
	def.stiffness = joint.GetStiffness();
	def.damping = joint.GetDamping();
}

template <typename Def, typename Joint>
void CopyDrive(const Joint& joint, Def& def)
{
	def.enableLimit = joint.IsLimitEnabled();
	def.enableMotor = joint.IsMotorEnabled();
	def.motorSpeed = joint.GetMotorSpeed();
}

template <typename Def, typename Joint>
void CopyTrack(const Joint& joint, const Shifts& shifts, Def& def)
{
	def.localAxisA = shifts.a.Turn(joint.GetLocalAxisA());
	def.lowerTranslation = joint.GetLowerLimit();
	def.upperTranslation = joint.GetUpperLimit();
}

b2RevoluteJointDef Describe(const b2RevoluteJoint& joint, const Shifts& shifts)
{
	auto def = WithAnchors<b2RevoluteJointDef>(joint, shifts);
	CopyDrive(joint, def);
	def.referenceAngle = joint.GetReferenceAngle() + shifts.Twist();
	def.lowerAngle = joint.GetLowerLimit();
	def.upperAngle = joint.GetUpperLimit();
	def.maxMotorTorque = joint.GetMaxMotorTorque();
	return def;
}

b2PrismaticJointDef Describe(const b2PrismaticJoint& joint, const Shifts& shifts)
{
	auto def = WithAnchors<b2PrismaticJointDef>(joint, shifts);
	CopyDrive(joint, def);
	CopyTrack(joint, shifts, def);
	def.referenceAngle = joint.GetReferenceAngle() + shifts.Twist();
	def.maxMotorForce = joint.GetMaxMotorForce();
	return def;
}

b2WheelJointDef Describe(const b2WheelJoint& joint, const Shifts& shifts)
{
	auto def = WithAnchors<b2WheelJointDef>(joint, shifts);
	CopyDrive(joint, def);
	CopyTrack(joint, shifts, def);
	CopySpring(joint, def);
	def.maxMotorTorque = joint.GetMaxMotorTorque();
	return def;
}

b2DistanceJointDef Describe(const b2DistanceJoint& joint, const Shifts& shifts)
{
	auto def = WithAnchors<b2DistanceJointDef>(joint, shifts);
	CopySpring(joint, def);
	def.length = joint.GetLength();
	def.minLength = joint.GetMinLength();
	def.maxLength = joint.GetMaxLength();
	return def;
}

b2WeldJointDef Describe(const b2WeldJoint& joint, const Shifts& shifts)
{
	auto def = WithAnchors<b2WeldJointDef>(joint, shifts);
	CopySpring(joint, def);
	def.referenceAngle = joint.GetReferenceAngle() + shifts.Twist();
	return def;
}

b2FrictionJointDef Describe(const b2FrictionJoint& joint, const Shifts& shifts)
{
	auto def = WithAnchors<b2FrictionJointDef>(joint, shifts);
	def.maxForce = joint.GetMaxForce();
	def.maxTorque = joint.GetMaxTorque();
	return def;
}

b2PulleyJointDef Describe(b2PulleyJoint& joint, const Shifts& shifts)
{
	b2PulleyJointDef def;
	def.localAnchorA = shifts.a.Place(joint.GetBodyA()->GetLocalPoint(joint.GetAnchorA()));
	def.localAnchorB = shifts.b.Place(joint.GetBodyB()->GetLocalPoint(joint.GetAnchorB()));
	def.groundAnchorA = joint.GetGroundAnchorA();
	def.groundAnchorB = joint.GetGroundAnchorB();
	def.lengthA = joint.GetLengthA();
	def.lengthB = joint.GetLengthB();
	def.ratio = joint.GetRatio();
	return def;
}

b2MotorJointDef Describe(const b2MotorJoint& joint, const Shifts& shifts)
{
	// The offsets are B's frame in A's. Only a merge changes them, since pieces keep their parents' frames.
	b2MotorJointDef def;
	def.linearOffset =
	    shifts.a.Place(joint.GetLinearOffset() + b2Mul(b2Rot(joint.GetAngularOffset()), shifts.b.origin));
	def.angularOffset = joint.GetAngularOffset() + shifts.Twist();
	def.maxForce = joint.GetMaxForce();
	def.maxTorque = joint.GetMaxTorque();
	def.correctionFactor = joint.GetCorrectionFactor();
	return def;
}

b2MouseJointDef Describe(const b2MouseJoint& joint, const Shifts& /*shifts*/)
{
	// The first target sets the point that is held.
	b2MouseJointDef def;
	CopySpring(joint, def);
	def.target = joint.GetAnchorB();
	def.maxForce = joint.GetMaxForce();
	return def;
}

template <typename Joint>
Joint* Rebuild(WorldId world, const JointMove& move)
{
	auto* joint = static_cast<Joint*>(move.before);
	b2Body* a = move.bodies[0] != nullptr ? move.bodies[0] : joint->GetBodyA();
	b2Body* b = move.bodies[1] != nullptr ? move.bodies[1] : joint->GetBodyB();
	auto def = Describe(*joint, {{ToEngine(move.offsets[0]), a->GetAngle() - joint->GetBodyA()->GetAngle()},
	                             {ToEngine(move.offsets[1]), b->GetAngle() - joint->GetBodyB()->GetAngle()}});
	def.bodyA = a;
	def.bodyB = b;
	def.collideConnected = joint->GetCollideConnected();
	def.userData = joint->GetUserData();
	world->DestroyJoint(joint);
	return static_cast<Joint*>(world->CreateJoint(&def));
}

b2Joint* RebuildMouseJoint(WorldId world, const JointMove& move)
{
	const b2Vec2 target = static_cast<const b2MouseJoint*>(move.before)->GetTarget();
	auto* joint = Rebuild<b2MouseJoint>(world, move);
	joint->SetTarget(target);
	return joint;
}

} // namespace

JointId RebuildJoint(WorldId world, const JointMove& move)
{
	switch (move.before->GetType())
	{
	case e_revoluteJoint:
		return Rebuild<b2RevoluteJoint>(world, move);
	case e_prismaticJoint:
		return Rebuild<b2PrismaticJoint>(world, move);
	case e_wheelJoint:
		return Rebuild<b2WheelJoint>(world, move);
	case e_distanceJoint:
		return Rebuild<b2DistanceJoint>(world, move);
	case e_weldJoint:
		return Rebuild<b2WeldJoint>(world, move);
	case e_frictionJoint:
		return Rebuild<b2FrictionJoint>(world, move);
	case e_pulleyJoint:
		return Rebuild<b2PulleyJoint>(world, move);
	case e_motorJoint:
		return Rebuild<b2MotorJoint>(world, move);
	default:
		B2CUT_ASSERT(move.before->GetType() == e_mouseJoint);
		return RebuildMouseJoint(world, move);
	}
}

} // namespace b2cut::engine
