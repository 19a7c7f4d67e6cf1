#pragma once

#include "plan/plan.h"
#include "world/listeners.h"

#include <b2cut/options.h>

#include <vector>

namespace b2cut
{

/// Ends a cut: calls onSplit for each split, disposes of the parents and tells the followers, whatever the game does to
/// the world meanwhile. Pieces that the game destroys leave their splits.
void HandOver(WorldId world, Span<PlannedSplit> planned, const Options& options, const Followers& followers,
              std::vector<Split>& splits);

} // namespace b2cut
