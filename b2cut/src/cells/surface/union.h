#pragma once

#include "cells/cell.h"
#include "core/tolerances.h"

#include <vector>

namespace b2cut
{

/// A corner of a line that has material on its left.
struct SurfaceCorner
{
	Vec point;

	/// Of the cell along the edge that starts here.
	std::size_t source;

	/// Straighten must not drop it.
	bool fixed = false;
};

/// Drops the corners between like edges that are within `tolerance` of the line that is left. An open line keeps
/// its ends. A closed one does not repeat its first corner, and may be left with fewer than three.
void Straighten(std::vector<SurfaceCorner>& line, bool closed, double tolerance, const SourcesAlike& alike);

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
