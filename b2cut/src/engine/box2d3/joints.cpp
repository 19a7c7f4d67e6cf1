#include "engine/joints.h"

#include "core/hash.h"
#include "engine/bodies.h"
#include "engine/box2d3/shapes.h"
#include "engine/world.h"

namespace b2cut::engine
{
namespace
{

/// Valid until the next call on this thread.
const std::vector<b2JointId>& JointsOf(b2BodyId body)
{
	thread_local std::vector<b2JointId> joints;
	joints.resize(static_cast<std::size_t>(b2Body_GetJointCount(body)));
	b2Body_GetJoints(body, joints.data(), static_cast<int>(joints.size()));
	return joints;
}

/// Box2D 3 has no list of a world's joints. This finds them through bodies, and through the bodies joined to those.
class JointWalker
{
public:
	void Find(b2WorldId world, const Box& box, std::vector<Rope>& ropes)
	{
		m_seen.Clear();
		m_missing = b2World_GetCounters(world).jointCount;

		// A rope's bodies can be anywhere, but often all of a world's joints are found from those nearby.
		for (const Box& region : {box, everywhere})
		{
			if (m_missing > 0)
			{
				Search(world, region, [&](b2ShapeId shape) {
					Spread(b2Shape_GetBody(shape), box, ropes);
					return m_missing > 0;
				});
			}
		}
	}

private:
	void Notice(b2BodyId body)
	{
		if (b2Body_GetJointCount(body) > 0 && m_seen.Add(KeyOf(body)))
		{
			m_pending.push_back(body);
		}
	}

	void Spread(b2BodyId start, const Box& box, std::vector<Rope>& ropes)
	{
		for (Notice(start); !m_pending.empty();)
		{
			const b2BodyId body = m_pending.back();
			m_pending.pop_back();
			for (const b2JointId joint : JointsOf(body))
			{
				// Each joint is dealt with from its body A.
				const b2BodyId a = b2Joint_GetBodyA(joint);
				if (KeyOf(a) != KeyOf(body))
				{
					Notice(a);
					continue;
				}
				--m_missing;
				Notice(b2Joint_GetBodyB(joint));
				AddIfRope(joint, box, ropes);
			}
		}
	}

	static void AddIfRope(b2JointId joint, const Box& box, std::vector<Rope>& ropes)
	{
		const b2BodyId a = b2Joint_GetBodyA(joint);
		const b2BodyId b = b2Joint_GetBodyB(joint);
		const b2JointType type = b2Joint_GetType(joint);
		const bool isHinge = type == b2_revoluteJoint || type == b2_weldJoint;
		if ((type != b2_distanceJoint && !isHinge) || !b2Body_IsEnabled(a) || !b2Body_IsEnabled(b))
		{
			return;
		}
		const Segment line{GetPose(a).ToWorld(ToVec(b2Joint_GetLocalAnchorA(joint))),
		                   GetPose(b).ToWorld(ToVec(b2Joint_GetLocalAnchorB(joint)))};
		if (line.Bounds().Overlaps(box))
		{
			ropes.push_back({joint, line, isHinge});
		}
	}

	KeyMap m_seen;
	std::vector<b2BodyId> m_pending;
	int m_missing = 0;
};

} // namespace

void ListJointEnds(BodyId body, std::vector<JointEnd>& ends)
{
	for (const b2JointId joint : JointsOf(body))
	{
		const b2JointType type = b2Joint_GetType(joint);
		const bool isA = KeyOf(b2Joint_GetBodyA(joint)) == KeyOf(body);
		const bool holdsPoint = type != b2_filterJoint && !(isA && type == b2_mouseJoint);
		JointHold hold;
		if (holdsPoint)
		{
			hold.anchor = ToVec(isA ? b2Joint_GetLocalAnchorA(joint) : b2Joint_GetLocalAnchorB(joint));
		}
		hold.shakesCrumbs = type == b2_distanceJoint;
		hold.isReference = type == b2_motorJoint;
		ends.push_back({joint, isA ? 0U : 1U, hold});
	}
}

void ListRopes(WorldId world, const Box& box, std::vector<Rope>& ropes)
{
	thread_local JointWalker walker;
	walker.Find(world, box, ropes);
}

std::array<BodyId, 2> GetBodies(JointId joint)
{
	return {b2Joint_GetBodyA(joint), b2Joint_GetBodyB(joint)};
}

JointUserData GetUserData(JointId joint)
{
	return b2Joint_GetUserData(joint);
}

void MoveJoints(WorldId world, std::vector<JointMove>& moves, std::vector<GearMove>& /*gears*/)
{
	for (JointMove& move : moves)
	{
		if (move.ends)
		{
			b2DestroyJoint(move.before);
		}
		else
		{
			const bool stays = B2_IS_NULL(move.bodies[0]) && B2_IS_NULL(move.bodies[1]);
			move.after = stays ? move.before : RebuildJoint(world, move);
		}
	}
}

} // namespace b2cut::engine
