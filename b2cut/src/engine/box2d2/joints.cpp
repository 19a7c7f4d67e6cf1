#include "engine/joints.h"

#include "core/hash.h"
#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/world.h"

namespace b2cut::engine
{
namespace
{

/// A gear holds raw pointers to its two joints and their four bodies, so it goes before any of them and returns after.
struct Gear
{
	b2GearJoint* before = nullptr;
	b2GearJointDef def;

	/// For each of its joints, the index of the move, if it has one.
	std::array<std::size_t, 2> causes{none, none};

	bool ends = false;
};

bool Changes(const JointMove& move)
{
	return move.ends || move.bodies[0] != nullptr || move.bodies[1] != nullptr;
}

Gear DescribeGear(b2GearJoint& joint)
{
	Gear gear;
	gear.before = &joint;
	gear.def.joint1 = joint.GetJoint1();
	gear.def.joint2 = joint.GetJoint2();
	gear.def.ratio = joint.GetRatio();
	gear.def.collideConnected = joint.GetCollideConnected();
	gear.def.userData = joint.GetUserData();

	return gear;
}

bool MustEnd(const Gear& gear, const std::vector<JointMove>& moves)
{
	std::array<b2Body*, 2> bodies{gear.before->GetBodyA(), gear.before->GetBodyB()};
	bool ends = false;
	for (std::size_t side = 0; side < 2; ++side)
	{
		if (const std::size_t cause = gear.causes[side]; cause != none)
		{
			ends = ends || moves[cause].ends;
			bodies[side] = moves[cause].bodies[1] != nullptr ? moves[cause].bodies[1] : bodies[side];
		}
	}

	// Box2D asserts these when it makes a gear, but a game or a merge can bring them about later.
	return ends || bodies[0]->GetType() != b2_dynamicBody || bodies[1]->GetType() != b2_dynamicBody ||
	       bodies[0] == bodies[1];
}

/// A gear is listed on the B body of each of its joints.
std::vector<Gear> FindGears(const std::vector<JointMove>& moves)
{
	KeyMap causes;
	KeyMap seenBodies;
	std::vector<b2Body*> bodies;
	for (std::size_t i = 0; i < moves.size(); ++i)
	{
		b2Joint* joint = moves[i].before;
		if (Changes(moves[i]) && (joint->GetType() == e_revoluteJoint || joint->GetType() == e_prismaticJoint))
		{
			causes.Emplace(KeyOf(joint), i);
			if (seenBodies.Add(KeyOf(joint->GetBodyB())))
			{
				bodies.push_back(joint->GetBodyB());
			}
		}
	}

	KeyMap seenGears;
	std::vector<Gear> gears;
	for (b2Body* body : bodies)
	{
		for (b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next)
		{
			if (edge->joint->GetType() != e_gearJoint || !seenGears.Add(KeyOf(edge->joint)))
			{
				continue;
			}
			Gear gear = DescribeGear(static_cast<b2GearJoint&>(*edge->joint));
			gear.causes = {causes.Find(KeyOf(gear.def.joint1)), causes.Find(KeyOf(gear.def.joint2))};
			gear.ends = MustEnd(gear, moves);
			if (gear.causes[0] != none || gear.causes[1] != none)
			{
				gears.push_back(gear);
			}
		}
	}
	return gears;
}

b2Joint* RestoreGear(b2World& world, const Gear& gear, const std::vector<JointMove>& moves)
{
	b2GearJointDef def = gear.def;
	def.joint1 = gear.causes[0] != none ? moves[gear.causes[0]].after : def.joint1;
	def.joint2 = gear.causes[1] != none ? moves[gear.causes[1]].after : def.joint2;
	def.bodyA = def.joint1->GetBodyB();
	def.bodyB = def.joint2->GetBodyB();
	return world.CreateJoint(&def);
}

bool IsHinge(const b2Joint& joint)
{
	return joint.GetType() == e_revoluteJoint || joint.GetType() == e_weldJoint;
}

void AddRope(b2Joint* joint, b2Vec2 from, b2Vec2 to, const Box& box, std::vector<Rope>& ropes)
{
	const Segment line{ToVec(from), ToVec(to)};
	if (joint->IsEnabled() && line.Bounds().Overlaps(box))
	{
		ropes.push_back({joint, line, IsHinge(*joint)});
	}
}

} // namespace

void ListJointEnds(BodyId body, std::vector<JointEnd>& ends)
{
	for (b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next)
	{
		b2Joint* joint = edge->joint;
		const bool isA = joint->GetBodyA() == body;
		if (isA && joint->GetType() == e_mouseJoint)
		{
			ends.push_back({joint, 0, {}});
		}
		else if (joint->GetType() != e_gearJoint)
		{
			const b2JointType type = joint->GetType();
			JointHold hold;
			hold.anchor = isA && type == e_motorJoint
			                  ? ToVec(static_cast<b2MotorJoint*>(joint)->GetLinearOffset())
			                  : GetPose(body).ToLocal(ToVec(isA ? joint->GetAnchorA() : joint->GetAnchorB()));

			hold.isReference = type == e_motorJoint || type == e_frictionJoint;
			hold.needsFrame = type == e_motorJoint;
			ends.push_back({joint, isA ? 0U : 1U, hold});
		}
	}
}

void ListRopes(WorldId world, const Box& box, std::vector<Rope>& ropes)
{
	for (b2Joint* joint = world->GetJointList(); joint != nullptr; joint = joint->GetNext())
	{
		if (joint->GetType() == e_distanceJoint || IsHinge(*joint))
		{
			AddRope(joint, joint->GetAnchorA(), joint->GetAnchorB(), box, ropes);
		}
		else if (joint->GetType() == e_pulleyJoint)
		{
			const auto& pulley = static_cast<const b2PulleyJoint&>(*joint);
			AddRope(joint, pulley.GetGroundAnchorA(), pulley.GetAnchorA(), box, ropes);
			AddRope(joint, pulley.GetGroundAnchorB(), pulley.GetAnchorB(), box, ropes);
		}
	}
}

std::array<BodyId, 2> GetBodies(JointId joint)
{
	return {joint->GetBodyA(), joint->GetBodyB()};
}

JointUserData GetUserData(JointId joint)
{
	return joint->GetUserData();
}

void MoveJoints(WorldId world, std::vector<JointMove>& moves, std::vector<GearMove>& gears)
{
	// Box2D hands out the address that it freed last. So gears that return are freed after those that end, and come
	// back in reverse; and joints that end go last of all.
	std::vector<Gear> found = FindGears(moves);
	std::stable_partition(found.begin(), found.end(), [](const Gear& gear) { return gear.ends; });
	for (const Gear& gear : found)
	{
		world->DestroyJoint(gear.before);
	}
	for (JointMove& move : moves)
	{
		if (!move.ends)
		{
			move.after = Changes(move) ? RebuildJoint(world, move) : move.before;
		}
	}
	for (auto gear = found.rbegin(); gear != found.rend(); ++gear)
	{
		b2Joint* after = gear->ends ? nullptr : RestoreGear(*world, *gear, moves);
		for (const std::size_t cause : gear->causes)
		{
			if (cause != none)
			{
				gears.push_back({gear->before, after, gear->def.userData, cause});
			}
		}
	}
	for (const JointMove& move : moves)
	{
		if (move.ends)
		{
			world->DestroyJoint(move.before);
		}
	}
}

} // namespace b2cut::engine
