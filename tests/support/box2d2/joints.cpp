#include "../engine_common.h"

namespace b2cut::test
{

JointId World::AddJoint(JointKind kind, BodyId a, BodyId b, Point anchor, Point anchorB)
{
	const float strength = Units(30.0) * b->GetMass();
	switch (kind)
	{
	case JointKind::Pin:
	case JointKind::DrivenPin:
	case JointKind::LimitedPin: {
		b2RevoluteJointDef def;
		def.Initialize(a, b, anchor);
		def.enableMotor = kind == JointKind::DrivenPin;
		def.motorSpeed = 3.0f;
		def.maxMotorTorque = Units(10.0) * strength;
		def.enableLimit = kind == JointKind::LimitedPin;
		def.lowerAngle = -0.8f;
		def.upperAngle = 0.8f;
		return Id()->CreateJoint(&def);
	}
	case JointKind::Weld:
	case JointKind::SoftWeld: {
		b2WeldJointDef def;
		def.Initialize(a, b, anchor);
		b2AngularStiffness(def.stiffness, def.damping, kind == JointKind::SoftWeld ? 5.0f : 0.0f, 0.7f, a, b);
		return Id()->CreateJoint(&def);
	}
	case JointKind::Slider: {
		b2PrismaticJointDef def;
		def.Initialize(a, b, anchor, {0.0f, 1.0f});
		def.enableLimit = true;
		def.lowerTranslation = Units(-2.0);
		def.upperTranslation = Units(2.0);
		return Id()->CreateJoint(&def);
	}
	case JointKind::Wheel: {
		b2WheelJointDef def;
		def.Initialize(a, b, anchor, {0.0f, 1.0f});
		def.enableMotor = true;
		def.motorSpeed = -10.0f;
		def.maxMotorTorque = Units(0.3) * strength;
		b2LinearStiffness(def.stiffness, def.damping, 4.0f, 0.7f, a, b);
		return Id()->CreateJoint(&def);
	}
	case JointKind::Rope:
	case JointKind::Spring: {
		b2DistanceJointDef def;
		def.Initialize(a, b, anchor, anchorB);
		def.minLength = kind == JointKind::Spring ? 0.0f : def.length;
		def.maxLength = kind == JointKind::Spring ? 2.0f * def.length : def.length;
		b2LinearStiffness(def.stiffness, def.damping, kind == JointKind::Spring ? 4.0f : 0.0f, 0.5f, a, b);
		return Id()->CreateJoint(&def);
	}
	case JointKind::Pulley: {
		b2PulleyJointDef def;
		def.Initialize(a, b, anchor + Point(0.0, 20.0), anchorB + Point(0.0, 20.0), anchor, anchorB, 1.0f);
		return Id()->CreateJoint(&def);
	}
	case JointKind::Motor: {
		b2MotorJointDef def;
		def.Initialize(a, b);
		def.maxForce = strength;
		def.maxTorque = Units(1.0) * strength;
		return Id()->CreateJoint(&def);
	}
	case JointKind::Friction: {
		b2FrictionJointDef def;
		def.Initialize(a, b, anchor);
		def.maxForce = 0.2f * strength;
		def.maxTorque = Units(0.1) * strength;
		return Id()->CreateJoint(&def);
	}
	case JointKind::Drag:
		return AddDrag(a, b, anchor);
	case JointKind::Gear:
		break;
	}
	BodySpec fixed;
	fixed.type = BodyType::Static;
	const BodyId frame = AddBody(fixed);
	b2GearJointDef def;
	def.bodyA = a;
	def.bodyB = b;
	def.joint1 = AddPin(frame, a, anchor);
	def.joint2 = AddPin(frame, b, anchorB);
	def.ratio = 2.0f;
	return Id()->CreateJoint(&def);
}

} // namespace b2cut::test
