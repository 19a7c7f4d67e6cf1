#pragma once

#include "stress/structure.h"

#include <vector>

namespace b2cut
{

/// Whether each block has a way to a support through sections that have not cracked.
std::vector<bool> FindHeldBlocks(const Structure& structure);

/// For each section, the least and the greatest pull along it, in N/m, when the held blocks are at rest under their
/// loads. It is negative for compression, and zero where the section is cracked or not held.
std::vector<Interval> FindStresses(const Structure& structure, const std::vector<bool>& isHeld);

} // namespace b2cut
