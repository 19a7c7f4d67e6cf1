#pragma once

#include "core/tolerances.h"
#include "core/vec.h"

#include <b2cut/engine.h>

#include <vector>

namespace b2cut
{

/// Appends the fixtures along a straight stroke, by casting a ray forward and then one backward. A fixture may come
/// more than once, and so may some that are only near.
///
/// A ray reports only a fixture that it enters, so the forward one misses what it starts in and the backward one finds
/// that. They run a slop to either side of the stroke and past its ends, so that they also meet what the stroke only
/// touches, and cannot both slip through a hairline seam. A box query at each end finds what holds the whole stroke.
/// What fits between the rays is missed, and is too thin to part.
void CastBothWays(WorldId world, const Segment& stroke, const Tolerances& tolerances, std::vector<FixtureId>& found);

} // namespace b2cut
