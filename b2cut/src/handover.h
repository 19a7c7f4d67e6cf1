#pragma once

#include "plan.h"

#include <b2cut/options.h>

namespace b2cut
{

/// Ends a cut: calls onSplit for each split and then disposes of its parent, whatever the game did to the world
/// meanwhile.
void HandOver(WorldId world, Span<PlannedSplit> planned, Span<Split> splits, const Options& options);

} // namespace b2cut
