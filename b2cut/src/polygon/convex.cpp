#include "polygon/convex.h"

#include "polygon/clip.h"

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

double DistanceSquared(Convex polygon, const Segment& segment)
{
	double least = DistanceSquared(polygon, segment.from);
	if (segment.from == segment.to)
	{
		return least;
	}
	least = std::min(least, DistanceSquared(polygon, segment.to));
	for (const Vec p : polygon)
	{
		least = std::min(least, segment.DistanceSquared(p));
	}
	return Clip(polygon, segment).Length() >= 0.0 ? 0.0 : least;
}

void SweepConvex(std::vector<Vec>& polygon, Vec shift)
{
	// The corners from the farthest on the right of the shift round to the farthest on its left move, and those two
	// stay too.
	const auto isFartherRight = [shift](Vec a, Vec b) { return Cross(shift, a - b) < 0.0; };
	std::rotate(polygon.begin(), std::min_element(polygon.begin(), polygon.end(), isFartherRight), polygon.end());
	const Vec right = polygon.front();
	const auto left = std::max_element(polygon.begin(), polygon.end(), isFartherRight);
	const auto stays = polygon.insert(left, Vec(*left)) + 1;
	std::for_each(polygon.begin(), stays, [shift](Vec& p) { p += shift; });
	polygon.push_back(right);
	polygon.resize(KeepConvexCorners(polygon.data(), polygon.size(), 0.0));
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
		const Segment edge{polygon[i], polygon[InRing(i + 1, polygon.size())]};
		const Vec point = edge.At(edge.Nearest(p));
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
