#include "cells/contact.h"

#include <optional>

namespace b2cut
{
namespace
{

/// Lengthens a seam to take in another stretch that is nearly in line with it. A stroke that runs almost along a seam
/// leaves cells that meet on two edges.
void Extend(std::optional<Segment>& seam, const Segment& stretch)
{
	Segment& line = seam ? *seam : seam.emplace(stretch);
	for (const Vec p : {stretch.from, stretch.to})
	{
		line = {Dot(p - line.from, line.to - line.from) < 0.0 ? p : line.from,
		        Dot(p - line.to, line.to - line.from) > 0.0 ? p : line.to};
	}
}

/// Finds where edges of `other` lie along this edge, facing it.
void FindSeam(const Segment& edge, Convex other, double slop, std::optional<Segment>& seam)
{
	const double length = Length(edge.to - edge.from);
	const Vec along = (1.0 / length) * (edge.to - edge.from);
	const auto inFrame = [&](Vec p) { return Vec{Dot(along, p - edge.from), Cross(p - edge.from, along)}; };
	Vec high = inFrame(other.back());
	for (const Vec p : other)
	{
		const Vec low = inFrame(p);
		const Interval shared = Interval{low.x, high.x}.Within({0.0, length});
		if (AllOf(shared.Length() > 0.1 * slop, std::min(low.y, high.y) <= slop))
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
			const double widest = low.y + slope * ((slope > 0.0 ? shared.upper : shared.lower) - low.x);
			const bool parallel = std::abs(slope) <= Tolerances::seamSlope && widest <= Tolerances::widestSeam * slop;
			const double least = parallel ? std::min(slop, 0.5 * std::min(length, high.x - low.x)) : 2.0 * slop;
			if ((parallel || close.Length() == shared.Length()) && close.Length() > std::max(least, 0.1 * slop))
			{
				Extend(seam, {edge.from + close.lower * along, edge.from + close.upper * along});
			}
		}
		high = low;
	}
}

/// The separating axis test, with the edges of `a` alone. Nothing if one of them parts the cells, but has no seam.
std::optional<Contact> TestEdges(Convex a, Convex b, const Tolerances& tolerances, Segment& seam)
{
	bool overlaps = true;
	std::optional<Segment> found;
	Vec from = a.back();
	for (const Vec to : a)
	{
		const Vec edge = to - from;
		double gap = infinity;
		for (const Vec p : b)
		{
			gap = std::min(gap, Cross(p - from, edge));
		}
		const double signedSquare = gap * std::abs(gap);
		if (signedSquare > -tolerances.Fine() * tolerances.Fine() * LengthSquared(edge))
		{
			if (signedSquare >= tolerances.slop * tolerances.slop * LengthSquared(edge))
			{
				return Contact::None;
			}
			FindSeam({from, to}, b, tolerances.slop, found);
			overlaps = false;
		}
		from = to;
	}
	if (found)
	{
		seam = *found;
		return Contact::Seam;
	}
	return overlaps ? std::optional<Contact>(Contact::Overlap) : std::nullopt;
}

Vec Farthest(Convex polygon, Vec from)
{
	const auto nearer = [from](Vec a, Vec b) { return LengthSquared(a - from) < LengthSquared(b - from); };
	return *std::max_element(polygon.begin(), polygon.end(), nearer);
}

} // namespace

Contact FindContact(Convex a, Convex b, const Tolerances& tolerances, Segment& seam)
{
	const std::optional<Contact> first = TestEdges(a, b, tolerances, seam);
	if (first && first != Contact::Overlap)
	{
		return *first;
	}
	const Contact second = TestEdges(b, a, tolerances, seam).value_or(Contact::None);
	return first || second == Contact::Seam ? second : Contact::None;
}

Segment SpanOverlap(Convex a, Convex b, ClippedPolygon& overlap)
{
	overlap.Assign(a);
	Vec from = b.back();
	for (const Vec to : b)
	{
		const Vec outward = Left(from - to);
		if (to != from)
		{
			overlap.Clip(outward, Dot(outward, from));
		}
		from = to;
	}

	// An edge that is too short to have a direction can clip everything away.
	const Convex region = overlap.Corners().empty() ? a : overlap.Corners();
	const Vec end = Farthest(region, region[0]);
	return {end, Farthest(region, end)};
}

void ForEachContact(const CellSet& ours, const CellSet& theirs, const Tolerances& tolerances,
                    const std::function<void(const Cell&, const Cell&)>& visit)
{
	ForEachNearPair(ours, theirs, tolerances.slop, [&](const Cell& our, const Cell& their) {
		if (Segment seam{}; FindContact(ours.Corners(our), theirs.Corners(their), tolerances, seam) != Contact::None)
		{
			visit(our, their);
		}
	});
}

} // namespace b2cut
