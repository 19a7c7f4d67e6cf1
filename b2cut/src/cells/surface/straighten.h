#pragma once

#include "cells/cell.h"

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

} // namespace b2cut
