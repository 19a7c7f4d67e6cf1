#pragma once

#include "core/tolerances.h"
#include "core/vec.h"

#include <b2cut/engine.h>

#include <vector>

namespace b2cut
{

/// Appends the fixtures along a straight stroke, by casting rays forward and then backward. A fixture may come more
/// than once, and so may some that are only near.
///
/// A ray reports only a fixture that it enters, and an edge only from its front. Forward, one runs a slop to each side
/// of the stroke, to meet what that only touches and both sides of a hairline seam. Backward, one runs along it. All go
/// a little past its ends, and a box query finds what they start in.
void CastBothWays(WorldId world, const Segment& stroke, const Tolerances& tolerances, std::vector<FixtureId>& found);

} // namespace b2cut
