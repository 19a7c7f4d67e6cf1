#pragma once

#include "polygon/path.h"

/// Where a tool comes within a slop of a shape: a convex polygon if it has an area, and otherwise a polyline.
namespace b2cut
{

/// The fractions at which the segment enters and leaves the shape, or else at which it is first and last near it. Empty
/// if it never is.
Interval FindTouch(Span<Vec> shape, bool hasArea, const Segment& segment, double slop);

bool Touches(Span<Vec> shape, bool hasArea, const Path& path, double slop);

} // namespace b2cut
