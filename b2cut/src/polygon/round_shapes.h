#pragma once

#include "cells/cell.h"

#include <vector>

namespace b2cut
{

/// Appends the corners of a convex polygon that stands for all points within `radius` of `core`: it has the same area,
/// and is within 1% of the radius. The core is a point, a segment or a convex counter-clockwise polygon.
void AppendRounded(Span<Vec> core, double radius, std::vector<Vec>& corners);

} // namespace b2cut
