#include "kit/grips.h"

#include "kit/bodies.h"

namespace demo
{

Grips::Grips(b2World& world) : m_world(world), m_hand(MakeBody(world, b2_staticBody, b2Vec2_zero))
{
}

bool Grips::Press(const Pointer& pointer)
{
	b2Body* body = FindDynamicBody(m_world, pointer.point);
	if (body == nullptr)
	{
		return false;
	}
	b2MouseJointDef def;
	def.bodyA = m_hand;
	def.bodyB = body;
	def.target = pointer.point;
	def.maxForce = 600.0f * body->GetMass();
	def.userData.pointer = pointer.id;
	b2LinearStiffness(def.stiffness, def.damping, 5.0f, 0.7f, def.bodyA, def.bodyB);
	m_world.CreateJoint(&def);
	body->SetAwake(true);
	return true;
}

void Grips::Move(const Pointer& pointer)
{
	if (b2MouseJoint* joint = Find(pointer))
	{
		joint->SetTarget(pointer.point);
	}
}

void Grips::Release(const Pointer& pointer)
{
	if (b2MouseJoint* joint = Find(pointer))
	{
		m_world.DestroyJoint(joint);
	}
}

void Grips::Draw(Canvas& canvas) const
{
	for (const b2JointEdge* edge = m_hand->GetJointList(); edge != nullptr; edge = edge->next)
	{
		canvas.Line(edge->joint->GetAnchorA(), edge->joint->GetAnchorB(), 2.0f, Fade(white, 0.8f));
		canvas.Disc(edge->joint->GetAnchorB(), canvas.GetCamera().Pixels(4.0f), white);
		canvas.Ring(edge->joint->GetAnchorA(), canvas.GetCamera().Pixels(9.0f), 2.0f, white);
	}
}

b2MouseJoint* Grips::Find(const Pointer& pointer) const
{
	for (const b2JointEdge* edge = m_hand->GetJointList(); edge != nullptr; edge = edge->next)
	{
		if (edge->joint->GetUserData().pointer == pointer.id)
		{
			return static_cast<b2MouseJoint*>(edge->joint);
		}
	}
	return nullptr;
}

} // namespace demo
