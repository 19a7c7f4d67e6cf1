#include "geometry/group/contact.h"

#include "geometry/convex.h"

namespace b2cut
{
namespace
{

/// Whether two edges that leave one corner could be a seam.
bool RunTogether(Vec a, Vec b, double slop)
{
	if (Dot(a, b) <= 0.0)
	{
		return false;
	}
	const double cross = Cross(a, b);
	const double longer = std::max(LengthSquared(a), LengthSquared(b));
	const double shorter = std::min(LengthSquared(a), LengthSquared(b));
	return cross * cross <= longer * std::max(Tolerances::seamSlope * Tolerances::seamSlope * shorter, slop * slop);
}

bool InWedge(Vec direction, Vec first, Vec last)
{
	return Cross(first, direction) >= 0.0 && Cross(direction, last) >= 0.0;
}

/// Whether two edges that leave one corner are in line, and if so the end of the shorter.
bool FindCommonStretch(Vec a, Vec b, double rounding, double least, Vec& stretch)
{
	const double cross = Cross(a, b);
	const double lengthA = LengthSquared(a);
	const double lengthB = LengthSquared(b);
	stretch = lengthA < lengthB ? a : b;
	return cross * cross <= rounding * rounding * std::max(lengthA, lengthB) && Dot(a, b) > 0.0 &&
	       std::min(lengthA, lengthB) > least * least;
}

/// Finds where an edge of `other` lies along this edge, facing it.
bool FindSeam(const Segment& edge, Convex other, double slop, Segment& seam)
{
	const double length = Length(edge.to - edge.from);
	const Vec along = (1.0 / length) * (edge.to - edge.from);
	const auto inFrame = [&](Vec p) { return Vec{Dot(along, p - edge.from), Cross(p - edge.from, along)}; };
	Vec high = inFrame(other.back());
	for (const Vec p : other)
	{
		const Vec low = inFrame(p);
		const Interval shared = Interval{low.x, high.x}.Within({0.0, length});
		if (shared.Length() > 0.0 && std::min(low.y, high.y) <= slop)
		{
			const double slope = (high.y - low.y) / (high.x - low.x);
			Interval close = shared;
			if (low.y > slop)
			{
				close.lower = std::max(close.lower, low.x + (slop - low.y) / slope);
			}
			else if (high.y > slop)
			{
				close.upper = std::min(close.upper, low.x + (slop - low.y) / slope);
			}
			const bool parallel = std::abs(slope) <= Tolerances::seamSlope;
			const double least = parallel ? std::min(slop, 0.5 * std::min(length, high.x - low.x)) : 2.0 * slop;
			if ((parallel || close.Length() == shared.Length()) && close.Length() > std::max(least, 0.1 * slop))
			{
				seam = {edge.from + close.lower * along, edge.from + close.upper * along};
				return true;
			}
		}
		high = low;
	}
	return false;
}

/// What the edges of `a` alone can tell. Unknown means that one of them parts the cells, but has no seam.
Contact TestEdges(Convex a, Convex b, const Tolerances& tolerances, Segment& seam)
{
	Contact contact = Contact::Overlap;
	Vec from = a.back();
	for (const Vec to : a)
	{
		const Vec edge = to - from;
		double gap = infinity;
		for (const Vec p : b)
		{
			gap = std::min(gap, Cross(p - from, edge));
		}
		const double reach = gap > 0.0 ? tolerances.slop : tolerances.Fine();
		const bool isNear = gap * gap < reach * reach * LengthSquared(edge);
		if (gap > 0.0 && !isNear)
		{
			return Contact::None;
		}
		if (isNear)
		{
			if (FindSeam({from, to}, b, tolerances.slop, seam))
			{
				return Contact::Seam;
			}
			contact = Contact::Unknown;
		}
		from = to;
	}
	return contact;
}

Vec Farthest(Convex polygon, Vec from)
{
	const auto nearer = [from](Vec a, Vec b) { return LengthSquared(a - from) < LengthSquared(b - from); };
	return *std::max_element(polygon.begin(), polygon.end(), nearer);
}

} // namespace

Contact CompareWedges(Convex a, std::size_t i, Convex b, std::size_t j, double rounding, const Tolerances& tolerances,
                      CornerSeam& seam)
{
	const std::size_t beforeI = (i > 0 ? i : a.size()) - 1;
	const std::size_t beforeJ = (j > 0 ? j : b.size()) - 1;
	const Vec nextA = a[i + 1 < a.size() ? i + 1 : 0] - a[i];
	const Vec lastA = a[beforeI] - a[i];
	const Vec nextB = b[j + 1 < b.size() ? j + 1 : 0] - b[j];
	const Vec lastB = b[beforeJ] - b[j];
	Vec stretch{};
	if (FindCommonStretch(nextA, lastB, rounding, tolerances.Fine(), stretch))
	{
		seam = {{a[i], a[i] + stretch}, i, beforeJ};
		return Contact::Seam;
	}
	if (FindCommonStretch(lastA, nextB, rounding, tolerances.Fine(), stretch))
	{
		seam = {{a[i], a[i] + stretch}, beforeI, j};
		return Contact::Seam;
	}
	const bool mayMeet = InWedge(nextB, nextA, lastA) || InWedge(nextA, nextB, lastB) ||
	                     RunTogether(nextA, lastB, tolerances.slop) || RunTogether(lastA, nextB, tolerances.slop);
	return mayMeet ? Contact::Unknown : Contact::None;
}

Contact FindContact(Convex a, Convex b, const Tolerances& tolerances, Segment& seam)
{
	const Contact first = TestEdges(a, b, tolerances, seam);
	if (first == Contact::None || first == Contact::Seam)
	{
		return first;
	}
	const Contact second = TestEdges(b, a, tolerances, seam);
	if (second == Contact::Seam || (first == Contact::Overlap && second == Contact::Overlap))
	{
		return second;
	}
	return Contact::None;
}

Segment SpanOverlap(Convex a, Convex b, std::vector<Vec>& region, std::vector<Vec>& spare)
{
	region.assign(a.begin(), a.end());
	Vec from = b.back();
	for (const Vec to : b)
	{
		const Vec outward = Left(from - to);
		ClipToHalfPlane(region, outward, Dot(outward, from), spare);
		if (!spare.empty())
		{
			region.swap(spare);
		}
		from = to;
	}
	const Vec end = Farthest(region, region[0]);
	return {end, Farthest(region, end)};
}

} // namespace b2cut
