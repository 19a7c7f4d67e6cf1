#pragma once

#include "core/span.h"
#include "core/vec.h"

#include <utility>
#include <vector>

/// Questions about one convex polygon.
namespace b2cut
{

/// The corners of a convex polygon, counter-clockwise.
using Convex = Span<Vec>;

inline Box BoxAround(Span<Vec> points)
{
	Box box;
	for (const Vec p : points)
	{
		box.Add(p);
	}
	return box;
}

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

struct Measures
{
	/// At a density of 1, so that the mass is the area.
	Moments area;

	/// The mean of the corners.
	Vec inside;

	double shortestEdgeSquared;
};

/// `origin` is where the moments are measured from.
inline Measures Measure(Convex polygon, Vec origin)
{
	// Summing about a corner keeps the digits of a small polygon that is far away.
	const Vec base = polygon[0];
	Vec a = polygon[1] - base;
	Vec sum = a;
	double shortest = LengthSquared(a);
	double area = 0.0;
	Vec first{0.0, 0.0};
	double second = 0.0;
	for (std::size_t i = 2; i < polygon.size(); ++i)
	{
		const Vec b = polygon[i] - base;
		const double cross = Cross(a, b);
		area += cross;
		first += cross * (a + b);
		second += cross * (Dot(a, a + b) + Dot(b, b));
		sum += b;
		shortest = std::min(shortest, LengthSquared(b - a));
		a = b;
	}
	area *= 0.5;
	first = (1.0 / 6.0) * first;
	const Vec shift = base - origin;
	return {{area, first + area * shift, (1.0 / 12.0) * second + Dot(shift, 2.0 * first + area * shift)},
	        base + (1.0 / static_cast<double>(polygon.size())) * sum,
	        std::min(shortest, LengthSquared(a))};
}

inline Moments ComputeMoments(Convex polygon, Vec origin = {0.0, 0.0})
{
	return Measure(polygon, origin).area;
}

/// Of any simple ring: negative if it is clockwise.
inline double Area(Span<Vec> ring)
{
	double sum = 0.0;
	for (std::size_t i = 2; i < ring.size(); ++i)
	{
		sum += Cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
	}
	return 0.5 * sum;
}

inline std::pair<Box, double> BoxAndArea(Span<Vec> ring)
{
	if (ring.empty())
	{
		return {};
	}
	const Vec base = ring[0];
	Box box{base, base};
	double sum = 0.0;
	for (std::size_t i = 1; i < ring.size(); ++i)
	{
		box.Add(ring[i]);
		sum += Cross(ring[i - 1] - base, ring[i] - base);
	}
	return {box, 0.5 * sum};
}

/// The polygon must have some area.
inline Vec Centroid(Convex polygon)
{
	double twiceArea = 0.0;
	Vec sum{0.0, 0.0};
	for (std::size_t i = 2; i < polygon.size(); ++i)
	{
		const Vec a = polygon[i - 1] - polygon[0];
		const Vec b = polygon[i] - polygon[0];
		twiceArea += Cross(a, b);
		sum += Cross(a, b) * (a + b);
	}
	return polygon[0] + (1.0 / (3.0 * twiceArea)) * sum;
}

/// The mean of the corners, which is inside.
inline Vec InnerPoint(Convex polygon)
{
	Vec sum{0.0, 0.0};
	for (const Vec p : polygon)
	{
		sum += p;
	}
	return (1.0 / static_cast<double>(polygon.size())) * sum;
}

/// The least distance between two parallel lines that hold the polygon.
double Width(Convex polygon);

/// Its edges count as inside, once they have moved outward by `margin`.
bool Contains(Convex polygon, Vec p, double margin = 0.0);

/// Zero inside. Past `limit`, also a square, it may give up and return that.
double DistanceSquared(Convex polygon, Vec p, double limit = infinity);

/// Zero if they meet.
double DistanceSquared(Convex polygon, const Segment& segment);

/// Replaces a polygon with all that it covers as it moves by `shift`.
void SweepConvex(std::vector<Vec>& polygon, Vec shift);

/// `p` itself, if it is inside.
Vec NearestPoint(Convex polygon, Vec p);

/// Whether a ring has three corners or more, which all turn left and are more than `height` from their neighbours'
/// chord.
bool IsStrictlyConvex(Span<Vec> ring, double height);

/// Keeps only such corners, by Graham's scan, at the front of the ring. Returns how many they are.
std::size_t KeepConvexCorners(Vec* ring, std::size_t size, double height);

/// Whether the path from a through b to c turns left, with b more than `height` from the chord.
inline bool IsConvexCorner(Vec a, Vec b, Vec c, double height)
{
	const double cross = Cross(b - a, c - b);
	return cross * std::abs(cross) > height * height * LengthSquared(c - a);
}

} // namespace b2cut
