#include "figures.h"

#include "support/shapes.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace b2cut::test
{
namespace
{

constexpr double endless = std::numeric_limits<double>::infinity();

/// Calls `visit(start, direction, length)` for each edge.
template <typename Visit>
void ForEachEdge(const Points& ring, Visit visit)
{
	Point from = ring.back();
	for (const Point to : ring)
	{
		const double length = Distance(from, to);
		visit(from, (1.0 / length) * (to - from), length);
		from = to;
	}
}

/// The widest gap that an edge of `a` leaves between two convex polygons. Negative if none parts them.
double GapFrom(const Points& a, const Points& b)
{
	double widest = -endless;
	ForEachEdge(a, [&](Point start, Point along, double /*length*/) {
		double gap = endless;
		for (const Point p : b)
		{
			gap = std::min(gap, Cross(p - start, along));
		}
		widest = std::max(widest, gap);
	});
	return widest;
}

double Gap(const Points& a, const Points& b)
{
	return std::max(GapFrom(a, b), GapFrom(b, a));
}

bool ShareLongSeam(const Points& a, const Points& b)
{
	bool share = false;
	ForEachEdge(a, [&](Point start, Point along, double length) {
		Point from = b.back() - start;
		for (const Point corner : b)
		{
			const Point to = corner - start;
			const double stretch = std::min(Dot(from, along), length) - std::max(Dot(to, along), 0.0);
			const double stray = std::max(std::abs(Cross(from, along)), std::abs(Cross(to, along)));
			share = share || (stretch > 3.0 * Slop() && stray < 0.25 * Slop());
			from = to;
		}
	});
	return share;
}

/// Each circle counts as an octagon whose corners are `circleScale` radii from its centre.
template <typename Joins>
std::size_t CountParts(const Shape& shape, double circleScale, Joins joins)
{
	std::vector<Points> cells = shape.polygons;
	for (const Circle& circle : shape.circles)
	{
		cells.push_back(Regular(8, circleScale * circle.radius, circle.center));
	}
	std::vector<std::size_t> parts(cells.size());
	std::iota(parts.begin(), parts.end(), std::size_t{0});
	std::size_t count = cells.size();
	for (std::size_t i = 0; i < cells.size(); ++i)
	{
		for (std::size_t j = 0; j < i; ++j)
		{
			if (const std::size_t part = parts[i]; part != parts[j] && joins(cells[i], cells[j]))
			{
				std::replace(parts.begin(), parts.end(), part, std::size_t{parts[j]});
				--count;
			}
		}
	}
	return count;
}

} // namespace

double DistanceToSegment(Point p, Point from, Point to)
{
	const Point along = to - from;
	const double squared = Dot(along, along);
	return Distance(p, from + (squared > 0.0 ? std::clamp(Dot(p - from, along) / squared, 0.0, 1.0) : 0.0) * along);
}

double DistanceToPath(Point p, const Points& path)
{
	double nearest = endless;
	for (std::size_t i = 1; i < path.size(); ++i)
	{
		nearest = std::min(nearest, DistanceToSegment(p, path[i - 1], path[i]));
	}
	return nearest;
}

double Depth(Point p, const Points& ring)
{
	double nearest = endless;
	for (std::size_t i = 0; i < ring.size(); ++i)
	{
		const Point from = ring[i];
		const Point to = ring[(i + 1) % ring.size()];
		nearest = std::min(nearest, DistanceToSegment(p, from, to));
	}
	return Winding(ring, p) != 0 ? nearest : -nearest;
}

double Depth(Point p, const Shape& shape)
{
	double depth = -endless;
	for (const Points& polygon : shape.polygons)
	{
		depth = std::max(depth, Depth(p, polygon));
	}
	for (const Circle& circle : shape.circles)
	{
		depth = std::max(depth, circle.radius - Distance(p, circle.center));
	}
	return depth;
}

double Perimeter(const Shape& shape)
{
	double perimeter = 0.0;
	for (const Points& polygon : shape.polygons)
	{
		ForEachEdge(polygon, [&perimeter](Point /*start*/, Point /*along*/, double length) { perimeter += length; });
	}
	for (const Circle& circle : shape.circles)
	{
		perimeter += 2.0 * pi * circle.radius;
	}
	return perimeter;
}

double Reach(const Shape& shape)
{
	if (shape.polygons.empty() && shape.circles.empty())
	{
		return 0.0;
	}
	const Bounds bounds = BoundsOf(shape);
	return std::max({-bounds.lower.x, -bounds.lower.y, bounds.upper.x, bounds.upper.y});
}

bool IsWiderThan(const Shape& shape, double width)
{
	const auto isWide = [width](const Circle& circle) { return 2.0 * circle.radius > width; };
	if (std::any_of(shape.circles.begin(), shape.circles.end(), isWide))
	{
		return true;
	}
	const auto overflows = [&](Point along) {
		double low = endless;
		double high = -endless;
		return std::any_of(shape.polygons.begin(), shape.polygons.end(), [&](const Points& polygon) {
			for (const Point p : polygon)
			{
				low = std::min(low, Cross(along, p));
				high = std::max(high, Cross(along, p));
			}
			return high - low > width;
		});
	};
	bool wider = !shape.polygons.empty();
	for (const Points& polygon : shape.polygons)
	{
		ForEachEdge(polygon,
		            [&](Point /*start*/, Point along, double /*length*/) { wider = wider && overflows(along); });
	}
	return wider;
}

std::size_t CountPartsAtMost(const Shape& shape)
{
	return CountParts(shape, 0.98, [](const Points& a, const Points& b) {
		const double gap = Gap(a, b);
		return gap < -2.0 * Slop() || (gap < Slop() && ShareLongSeam(a, b));
	});
}

std::size_t CountPartsAtLeast(const Shape& shape, double gap)
{
	return CountParts(shape, 1.1, [gap](const Points& a, const Points& b) { return Gap(a, b) <= gap; });
}

int Winding(const Points& ring, Point p)
{
	int winding = 0;
	for (std::size_t i = 0; i < ring.size(); ++i)
	{
		const Point from = ring[i] - p;
		const Point to = ring[(i + 1) % ring.size()] - p;
		if ((from.y > 0.0) != (to.y > 0.0) && (Cross(from, to) > 0.0) == (to.y > 0.0))
		{
			winding += to.y > 0.0 ? 1 : -1;
		}
	}
	return winding;
}

} // namespace b2cut::test
