#include "polygon/convex.h"

namespace b2cut
{

double Width(Convex polygon)
{
	double width = infinity;
	Vec from = polygon.back();
	for (const Vec to : polygon)
	{
		double depth = 0.0;
		for (const Vec p : polygon)
		{
			depth = std::max(depth, Cross(to - from, p - from));
		}
		if (to != from)
		{
			width = std::min(width, depth / Length(to - from));
		}
		from = to;
	}
	return width < infinity ? width : 0.0;
}

bool Contains(Convex polygon, Vec p, double margin)
{
	Vec from = polygon.back();
	for (const Vec to : polygon)
	{
		const double cross = Cross(to - from, p - from);
		if (cross < 0.0 && cross * cross >= margin * margin * LengthSquared(to - from))
		{
			return false;
		}
		from = to;
	}
	return true;
}

double DistanceSquared(Convex polygon, Vec p, double limit)
{
	double nearest = infinity;
	Vec from = polygon.back();
	for (const Vec to : polygon)
	{
		const double cross = std::min(Cross(to - from, p - from), 0.0);
		if (cross * cross > limit * LengthSquared(to - from))
		{
			return limit;
		}
		if (cross < 0.0)
		{
			nearest = std::min(nearest, Segment{from, to}.DistanceSquared(p));
		}
		from = to;
	}
	return nearest < infinity ? nearest : 0.0;
}

Vec NearestPoint(Convex polygon, Vec p)
{
	if (Contains(polygon, p))
	{
		return p;
	}
	Vec nearest = polygon[0];
	for (std::size_t i = 0; i < polygon.size(); ++i)
	{
		const Vec along = polygon[InRing(i + 1, polygon.size())] - polygon[i];
		const Vec point = polygon[i] + std::clamp(Dot(p - polygon[i], along) / LengthSquared(along), 0.0, 1.0) * along;
		nearest = LengthSquared(point - p) < LengthSquared(nearest - p) ? point : nearest;
	}
	return nearest;
}

bool IsStrictlyConvex(Span<Vec> ring, double height)
{
	if (ring.size() < 3)
	{
		return false;
	}
	bool isConvex = true;
	Vec a = ring[ring.size() - 2];
	Vec b = ring.back();
	for (const Vec c : ring)
	{
		isConvex = AllOf(isConvex, IsConvexCorner(a, b, c, height));
		a = b;
		b = c;
	}
	return isConvex;
}

std::size_t KeepConvexCorners(Vec* ring, std::size_t size, double height)
{
	std::size_t count = 0;
	for (const Vec p : Span<Vec>(ring, size))
	{
		while (count >= 2 && !IsConvexCorner(ring[count - 2], ring[count - 1], p, height))
		{
			--count;
		}
		ring[count++] = p;
	}
	std::size_t first = 0;
	while (count - first >= 3)
	{
		if (!IsConvexCorner(ring[count - 2], ring[count - 1], ring[first], height))
		{
			--count;
		}
		else if (!IsConvexCorner(ring[count - 1], ring[first], ring[first + 1], height))
		{
			++first;
		}
		else
		{
			break;
		}
	}
	std::rotate(ring, ring + first, ring + count);
	return count - first;
}

} // namespace b2cut
