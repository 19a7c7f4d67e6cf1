#pragma once

#include "world/listeners.h"
#include "world/splitter.h"

#include <b2cut/options.h>

#include <vector>

/// Telling the game what a cut did.
namespace b2cut
{

std::vector<CutEdge> ListCutEdges(const WorldPlan& plan, const PlannedSplit& split);
std::vector<Removal> ListRemovals(const WorldPlan& plan, const PlannedSplit& split);

/// Of pieces with the same area, `first` comes first.
void SortLargestFirst(std::vector<Piece>& pieces, BodyId first = {});

void StampPieces(const Split& split, std::vector<engine::BodyStamp>& stamps);

/// Takes the pieces and joints that the game has destroyed out of splits, so that they hold no dangling pointer. Each
/// piece is judged by the last stamp of its address. It takes one pass over the world's bodies and joints.
void DropDestroyed(WorldId world, Span<engine::BodyStamp> stamps, Split* splits, std::size_t count);

/// Ends a cut: calls onSplit for each split, disposes of the parents and tells the listeners, whatever the game does to
/// the world meanwhile.
void Report(WorldId world, const WorldPlan& plan, const Options& options, const SplitListeners& listeners,
            std::vector<Split>& splits);

} // namespace b2cut
