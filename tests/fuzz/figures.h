#pragma once

#include "support/point.h"

/// Plain geometry for the checks, in metres, that shares nothing with the library's.
namespace b2cut::test
{

double DistanceToSegment(Point p, Point from, Point to);
double DistanceToPath(Point p, const Points& path);

/// How far inside a simple ring of either winding the point is. Negative outside.
double Depth(Point p, const Points& ring);

/// The greatest depth in any one polygon or circle. Negative outside them all.
double Depth(Point p, const Shape& shape);

/// Of every polygon and circle, seams included.
double Perimeter(const Shape& shape);

/// The largest magnitude of any coordinate.
double Reach(const Shape& shape);

/// True if no strip of this width that runs along one of the edges holds the whole shape.
bool IsWiderThan(const Shape& shape, double width);

/// No fewer than the parts that the rules of a cut see: only long seams and deep overlaps join.
std::size_t CountPartsAtMost(const Shape& shape);

/// No more than the parts that the rules of a cut see: whatever comes within `gap` is joined.
std::size_t CountPartsAtLeast(const Shape& shape, double gap);

/// How often a ring goes round a point.
int Winding(const Points& ring, Point p);

} // namespace b2cut::test
