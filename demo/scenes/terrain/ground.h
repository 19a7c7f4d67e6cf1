#pragma once

#include "kit/stage.h"

namespace demo::terrain
{

/// Nothing digs below this height, so one anchor under it holds the ground.
constexpr float bedrockTop = 0.8f;

/// Adds the ground, with its caves and a rock on a thin neck. The stage's cutter must be set to cut static bodies.
void AddGround(Stage& stage, int kind);

/// The earth that shows behind caves and craters, in world coordinates.
b2cut::Mesh BuildCaveWall(b2World& world);

} // namespace demo::terrain
