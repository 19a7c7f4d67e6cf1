#pragma once

#include "geometry/cells.h"

#include <vector>

/// Questions about one convex polygon.
namespace b2cut
{

/// The integrals of 1, p and |p|² over a region, each times a density. Regions add.
struct Moments
{
	double mass = 0.0;
	Vec first{0.0, 0.0};
	double second = 0.0;

	void Add(const Moments& other, double density = 1.0)
	{
		mass += density * other.mass;
		first += density * other.first;
		second += density * other.second;
	}

	/// The mass must be positive.
	[[nodiscard]] Vec Center() const
	{
		return (1.0 / mass) * first;
	}

	/// About the centre. The mass must be positive.
	[[nodiscard]] double Inertia() const
	{
		return second - LengthSquared(first) / mass;
	}
};

/// At a density of 1, so that the mass is the area. `origin` is where p is measured from.
Moments ComputeMoments(Convex polygon, Vec origin = {0.0, 0.0});

/// Of any simple ring: negative if it is clockwise.
double Area(Span<Vec> ring);

/// The polygon must have some area.
Vec Centroid(Convex polygon);

/// The mean of the corners, which is inside.
Vec InnerPoint(Convex polygon);

/// The least distance between two parallel lines that hold the polygon.
double Width(Convex polygon);

/// The boundary counts as inside.
bool Contains(Convex polygon, Vec p);

/// Zero inside. Past `limit`, also a square, it may give up and return that.
double DistanceSquared(Convex polygon, Vec p, double limit = infinity);

/// The fractions of the segment that are inside the polygon once its edges have moved outward by `margin`.
Interval Clip(Convex polygon, const Segment& segment, double margin = 0.0);

/// Replaces `kept` with the part of the polygon where Dot(normal, p) <= offset.
void ClipToHalfPlane(Convex polygon, Vec normal, double offset, std::vector<Vec>& kept);

/// Appends the corners of a regular polygon with the circle's area, within 1% of its radius.
void AppendCircle(Vec center, double radius, std::vector<Vec>& corners);

} // namespace b2cut
