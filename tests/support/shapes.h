#pragma once

#include "point.h"
#include "random.h"

#include <array>

namespace b2cut::test
{

/// Counter-clockwise rings.
Points Rectangle(Point lower, Point upper);

/// The first corner is to the right of the centre.
Points Regular(int corners, double radius, Point center = {});

/// A concave ring that every ray from its centre crosses once, between 0.35 and 1 of the radius.
Points Star(Random& random, int corners, double radius, Point center = {});

Shape BoxShape(Point lower, Point upper);
Shape DiscShape(double radius, Point center = {});

/// A box made of flush tiles.
Shape GridShape(Point lower, Point upper, int columns, int rows);

/// A box with a hole, as four fixtures that meet in T-junctions.
Shape FrameShape(Point lower, Point upper, double wall);

Shape Moved(Shape shape, Point by);
Shape Scaled(Shape shape, double factor);
Shape Joined(Shape shape, const Shape& more);

struct Bounds
{
	Point lower;
	Point upper;
};

Bounds BoundsOf(const Shape& shape);

enum class ShapeKind
{
	Convex,
	Concave,
	Holed,
	Grid,
	TJunctions,
	Overlaps,
	Circles,
	Islands,
	HairlineGaps,
	FarFromOrigin,
};

constexpr std::array<ShapeKind, 10> shapeKinds = {
    ShapeKind::Convex,   ShapeKind::Concave, ShapeKind::Holed,   ShapeKind::Grid,         ShapeKind::TJunctions,
    ShapeKind::Overlaps, ShapeKind::Circles, ShapeKind::Islands, ShapeKind::HairlineGaps, ShapeKind::FarFromOrigin,
};

const char* NameOf(ShapeKind kind);

/// A shape a few metres across.
Shape Generate(ShapeKind kind, Random& random);

} // namespace b2cut::test
