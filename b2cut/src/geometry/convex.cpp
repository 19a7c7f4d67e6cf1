#include "geometry/convex.h"

namespace b2cut
{

Moments ComputeMoments(Convex polygon, Vec origin)
{
	// Summing about a corner keeps the digits of a small polygon that is far away.
	const Vec base = polygon[0];
	double area = 0.0;
	Vec first{0.0, 0.0};
	double second = 0.0;
	for (std::size_t i = 2; i < polygon.size(); ++i)
	{
		const Vec a = polygon[i - 1] - base;
		const Vec b = polygon[i] - base;
		const double cross = Cross(a, b);
		area += cross;
		first += cross * (a + b);
		second += cross * (Dot(a, a + b) + Dot(b, b));
	}
	area *= 0.5;
	first = (1.0 / 6.0) * first;
	const Vec shift = base - origin;
	return {area, first + area * shift, (1.0 / 12.0) * second + Dot(shift, 2.0 * first + area * shift)};
}

double Area(Span<Vec> ring)
{
	double sum = 0.0;
	for (std::size_t i = 2; i < ring.size(); ++i)
	{
		sum += Cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
	}
	return 0.5 * sum;
}

Vec Centroid(Convex polygon)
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

Vec InnerPoint(Convex polygon)
{
	Vec sum{0.0, 0.0};
	for (const Vec p : polygon)
	{
		sum += p;
	}
	return (1.0 / static_cast<double>(polygon.size())) * sum;
}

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

bool Contains(Convex polygon, Vec p)
{
	Vec from = polygon.back();
	for (const Vec to : polygon)
	{
		if (Cross(to - from, p - from) < 0.0)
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

Interval Clip(Convex polygon, const Segment& segment, double margin)
{
	Interval inside{0.0, 1.0};
	Vec from = polygon.back();
	for (const Vec to : polygon)
	{
		const Vec edge = to - from;
		const double push = margin != 0.0 ? margin * Length(edge) : 0.0;
		const double start = Cross(edge, segment.from - from) + push;
		const double end = Cross(edge, segment.to - from) + push;
		if (start < 0.0 && end < 0.0)
		{
			return {};
		}
		if (start < 0.0)
		{
			inside.lower = std::max(inside.lower, start / (start - end));
		}
		else if (end < 0.0)
		{
			inside.upper = std::min(inside.upper, start / (start - end));
		}
		from = to;
	}
	return inside;
}

void ClipToHalfPlane(Convex polygon, Vec normal, double offset, std::vector<Vec>& kept)
{
	kept.clear();
	if (polygon.empty())
	{
		return;
	}
	Vec from = polygon.back();
	double fromHeight = Dot(normal, from) - offset;
	for (const Vec to : polygon)
	{
		const double toHeight = Dot(normal, to) - offset;
		// Both cases run from the inner end, so that the two cells of a seam find the same point.
		if (fromHeight < 0.0 && toHeight > 0.0)
		{
			kept.push_back(Lerp(from, to, fromHeight / (fromHeight - toHeight)));
		}
		else if (fromHeight > 0.0 && toHeight < 0.0)
		{
			kept.push_back(Lerp(to, from, toHeight / (toHeight - fromHeight)));
		}
		if (toHeight <= 0.0)
		{
			kept.push_back(to);
		}
		from = to;
		fromHeight = toHeight;
	}
}

void AppendCircle(Vec center, double radius, std::vector<Vec>& corners)
{
	// Twenty is the first multiple of four within 1%. The constants stand in for std::sin, which differs by platform.
	constexpr int sides = 20;
	constexpr double pi = 3.14159265358979323846;
	constexpr Vec step{0.95105651629515357212, 0.30901699437494742410};
	Vec spoke{radius * std::sqrt(2.0 * pi / (sides * step.y)), 0.0};
	for (int i = 0; i < sides; ++i)
	{
		corners.push_back(center + spoke);
		spoke = Rotate(step, spoke);
	}
}

} // namespace b2cut
