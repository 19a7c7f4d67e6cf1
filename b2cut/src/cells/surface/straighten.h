#pragma once

#include "core/span.h"
#include "core/vec.h"

#include <functional>
#include <vector>

namespace b2cut
{

/// A corner of a line that has material on its left.
struct ContourCorner
{
	Vec point;

	/// Of the cell along the edge that starts here.
	std::size_t source;

	/// Straighten must not drop it.
	bool fixed = false;
};

/// Whether one edge may stand for edges of two sources.
using SourcesAlike = std::function<bool(std::size_t, std::size_t)>;

/// Drops the corners between like edges that are within `tolerance` of the line that is left. An open contour keeps
/// its ends. A closed one does not repeat its first corner, and may be left with fewer than three.
void Straighten(std::vector<ContourCorner>& contour, bool closed, double tolerance, const SourcesAlike& alike);

} // namespace b2cut
