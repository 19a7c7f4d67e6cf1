#pragma once

#include "kit/canvas.h"

#include <box2d/box2d.h>

namespace demo
{

/// Shows what Box2D sees: fixtures, centres of mass and joints.
void DrawOverlay(Canvas& canvas, b2World& world);

} // namespace demo
