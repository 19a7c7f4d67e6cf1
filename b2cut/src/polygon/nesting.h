#pragma once

#include "polygon/rings.h"

#include <vector>

namespace b2cut
{

/// For each clockwise ring, the smallest ring that lies round it, or none. Counter-clockwise rings get none.
/// Each is judged by one point, `margin` inside it, so rings may touch but are taken not to cross.
std::vector<std::size_t> FindRingsRoundHoles(const RingSet& rings, double margin);

} // namespace b2cut
