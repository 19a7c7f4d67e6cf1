#pragma once

#include "cells/cell.h"
#include "cells/surface/straighten.h"
#include "core/tolerances.h"

#include <vector>

namespace b2cut
{

/// Closed rings of three corners or more, with the material on their left.
struct SurfaceRings
{
	std::vector<SurfaceCorner> corners;
	std::vector<Range> rings;
};

/// The outline of the union of `cells`, whose corners are in `points`, without the seams between them.
///
/// Cells may overlap and meet in any way. Gaps, steps and material of under a slop are closed up, so every edge is
/// longer than a slop. Parts that touch only at a corner are not joined there. Edges in line are one if `alike`.
SurfaceRings UniteCells(const std::vector<Vec>& points, Span<Cell> cells, const SourcesAlike& alike,
                        const Tolerances& tolerances);

} // namespace b2cut
