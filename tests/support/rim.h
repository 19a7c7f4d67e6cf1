#pragma once

#include "cells/surface/surface.h"
#include "world.h"

#include <string>
#include <vector>

/// Checks on the edges of smooth ground, and on outlines. Lengths are in the engine's units.
namespace b2cut::test
{

using Rim = std::vector<SurfaceEdge>;

/// The one-sided edges of a body, in its frame.
Rim RimOf(BodyId body);

Rim RimOf(const std::vector<std::vector<b2Vec2>>& loops);

/// Caves count against it.
double AreaInside(const Rim& rim);

double LengthOf(const Rim& rim);

/// Empty if the edges form closed loops, are all longer than the slop and have ghost vertices that point along their
/// neighbours, or else what is wrong with the first that does not.
std::string FindBadEdge(const Rim& rim, double slop);

/// Empty if the ends and the middle of each edge of either rim are within the tolerance of the other rim. Cracks and
/// needles that are narrower than the tolerance may be in one alone.
std::string FindMismatch(const Rim& a, const Rim& b, double tolerance);

} // namespace b2cut::test
