#pragma once

#include "../race.h"

namespace b2cut::test
{

/// Slices, paths, craters and shards, beside the floor, the recipe and the alternative.
RowList CutRows();

/// The other ways to ask for a cut, and what they cost when nothing is hit.
RowList InterfaceRows();

/// What a cut leaves for later steps to pay for.
RowList LeftoverRows();

/// Beams, and what materials cost.
RowList MaterialRows();

/// Filling, merging, separating, saving, redrawing and collapsing, at two sizes.
RowList BuildingRows();

/// Patterns, and what a breaker costs.
RowList BreakingRows();

/// Craters in large static bodies.
RowList TerrainRows();

/// Making and drawing bodies, at two sizes.
RowList ScalingRows();

} // namespace b2cut::test
