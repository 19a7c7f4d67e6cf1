#pragma once

#include "random.h"

namespace b2cut::test
{

/// A straight stroke from outside a shape to outside it. One in four is aimed through a corner, one in four through
/// two, and one in four along an edge; half of those then miss by up to two slops.
Points AimStroke(const Shape& shape, Random& random);

/// A path from outside a shape to outside it, with up to `bends` bends among the material, a share of them on corners.
Points AimPath(const Shape& shape, Random& random, int bends, double onCorners = 0.15);

/// A point in the box round a shape.
Point AimPoint(const Shape& shape, Random& random);

/// The diagonal of the box round a shape.
double SizeOf(const Shape& shape);

} // namespace b2cut::test
