#pragma once

#include "polygon/convex.h"

#include <vector>

namespace b2cut
{

/// Appends the corners of a regular polygon with the circle's area, within 1% of its radius.
void AppendCircle(Vec center, double radius, std::vector<Vec>& corners);

/// Appends the corners of a convex polygon that stands for all points within `radius` of `core`: it has the same area,
/// and is within 1% of the radius. The core is a point, a segment or a convex counter-clockwise polygon.
void AppendRounded(Span<Vec> core, double radius, std::vector<Vec>& corners);

} // namespace b2cut
