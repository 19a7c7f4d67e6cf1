#pragma once

#include "engine/joints.h"

namespace b2cut::engine
{

/// Destroys a joint that is not a gear and at once creates it on its new bodies, which gives it the same address.
b2Joint* RebuildJoint(b2World& world, const JointMove& move);

} // namespace b2cut::engine
