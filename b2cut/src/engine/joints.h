#pragma once

#include "plan/snapshot.h"

#include <b2cut/engine.h>

#include <array>
#include <vector>

namespace b2cut::engine
{

/// Where a joint is attached to a body.
struct JointEnd
{
	JointId joint{};

	/// 0 if the body is the joint's A, and 1 if it is its B.
	std::size_t side = 0;

	JointHold hold;
};

/// Appends the ends on a body. A gear is not listed: it follows the joints that it couples.
void ListJointEnds(BodyId body, std::vector<JointEnd>& ends);

/// A straight stretch of a distance or pulley joint, or the line between the anchors of a hinge. In world coordinates.
struct Rope
{
	JointId joint{};
	Segment line{};

	/// It is a revolute or weld joint.
	bool isHinge = false;
};

/// Appends the ropes and hinges whose lines may overlap the box.
void ListRopes(WorldId world, const Box& box, std::vector<Rope>& ropes);

/// A and B.
std::array<BodyId, 2> GetBodies(JointId joint);

JointUserData GetUserData(JointId joint);

/// What is to become of one joint.
struct JointMove
{
	JointId before{};

	/// For each side: its new body, or null if it stays, and that body's origin in the old one's frame. Its angle may
	/// differ too.
	std::array<BodyId, 2> bodies{};
	std::array<Vec, 2> offsets{};

	bool ends = false;

	/// Set by MoveJoints. Null if the joint ended.
	JointId after{};
};

/// A gear that had to follow the joint of `moves[cause]`. It is listed once for each such joint.
struct GearMove
{
	JointId before{};
	JointId after{};
	JointUserData userData{};
	std::size_t cause = 0;
};

/// One step of MoveJoints: replaces a joint that is not a gear with a like one on the move's bodies. On Box2D 2.4 that
/// gets the same address.
JointId RebuildJoint(WorldId world, const JointMove& move);

/// Rebuilds or ends each joint, which must be listed once, so that it holds the same world points as before.
void MoveJoints(WorldId world, std::vector<JointMove>& moves, std::vector<GearMove>& gears);

} // namespace b2cut::engine
