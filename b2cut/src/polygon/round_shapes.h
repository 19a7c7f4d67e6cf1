#pragma once

#include "polygon/convex.h"

#include <vector>

namespace b2cut
{

/// The first multiple of four that keeps a polygon within 1% of a circle's radius.
constexpr std::size_t leastCircleSides = 20;

/// Appends the corners of a regular polygon with the circle's area. Its sides are rounded up to a multiple of four.
void AppendCircle(Vec center, double radius, std::vector<Vec>& corners, std::size_t leastSides = leastCircleSides);

/// Appends the corners of a convex polygon that stands for all points within `radius` of `core`: it has the same area,
/// and is within 1% of the radius. The core is a point, a segment or a convex counter-clockwise polygon.
void AppendRounded(Span<Vec> core, double radius, std::vector<Vec>& corners);

} // namespace b2cut
