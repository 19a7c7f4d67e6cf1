#pragma once

#include "polygon/path.h"

/// Whether a tool comes within about a slop of a shape: a convex polygon if it has an area, and otherwise a polyline.
namespace b2cut
{

bool Touches(Span<Vec> shape, bool hasArea, const Segment& segment, double slop);

/// With `isRim`, all that the path encloses counts too.
bool Touches(Span<Vec> shape, bool hasArea, const Path& path, bool isRim, double slop);

} // namespace b2cut
