#pragma once

#include <b2cut/engine.h>

#include <limits>

/// Smooth ground is told from a game's own fixtures by fields that it has no other use for.
namespace b2cut::engine
{

/// With maskBits of 0, the group of a fill polygon. Its real mask and group are those of the body's edges.
constexpr int16 fillGroup = std::numeric_limits<int16>::min();

/// The density of an edge, which has no area to weigh.
constexpr float surfaceDensity = 0x1.0p-100f;

} // namespace b2cut::engine
