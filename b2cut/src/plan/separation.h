#pragma once

#include "plan/division.h"
#include "plan/plan.h"

namespace b2cut
{

/// Adds Options::separation, in m/s. Pieces of a dynamic body fly from their common centre, which adds no momentum and
/// no angular momentum. Loose pieces of any other fly from the cut.
void Separate(const Division& division, double speed, PlannedPiece* pieces, std::size_t count);

} // namespace b2cut
