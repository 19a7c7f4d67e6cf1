#include "polygon/convex.h"

#include <array>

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
		if (fromHeight < 0.0 && toHeight > 0.0)
		{
			kept.push_back(CrossingPoint(from, fromHeight, to, toHeight));
		}
		else if (fromHeight > 0.0 && toHeight < 0.0)
		{
			kept.push_back(CrossingPoint(to, toHeight, from, fromHeight));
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
	// Twenty sides are the first multiple of four within 1%. The constants stand in for std::sin, which differs by
	// platform.
	constexpr std::array<double, 6> sines{
	    0.0, 0.30901699437494742410, 0.58778525229247312917, 0.80901699437494742410, 0.95105651629515357212, 1.0};
	constexpr std::size_t quarter = sines.size() - 1;
	constexpr double pi = 3.14159265358979323846;
	Vec axis{radius * std::sqrt(0.5 * pi / (quarter * sines[1])), 0.0};
	for (int turns = 0; turns < 4; ++turns, axis = Left(axis))
	{
		for (std::size_t i = 0; i < quarter; ++i)
		{
			corners.push_back(center + Rotate({sines[quarter - i], sines[i]}, axis));
		}
	}
}

} // namespace b2cut
