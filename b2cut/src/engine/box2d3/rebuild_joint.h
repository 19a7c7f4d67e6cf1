#pragma once

#include "engine/joints.h"

namespace b2cut::engine
{

/// Makes a like joint between the move's bodies, and destroys the old one.
b2JointId RebuildJoint(b2WorldId world, const JointMove& move);

} // namespace b2cut::engine
