#pragma once

#include "core/box_tree.h"
#include "core/span.h"
#include "core/vec.h"
#include "polygon/clip.h"

#include <vector>

namespace b2cut
{

/// One straight stretch of a stroke, or of the ring of what is removed.
struct Leg
{
	Segment line;

	/// A unit vector.
	Vec direction;

	/// Where it lies along its path, as lengths from the path's start.
	Interval arc;

	/// The line must have some length.
	static Leg Along(const Segment& line, double start)
	{
		const double length = Length(line.to - line.from);
		B2CUT_ASSERT(length > 0.0);
		return {line, (1.0 / length) * (line.to - line.from), {start, start + length}};
	}

	/// Positive on the left.
	[[nodiscard]] double Height(Vec p) const
	{
		return Cross(direction, p - line.from);
	}

	[[nodiscard]] double ArcAt(Vec p) const
	{
		return arc.lower + Dot(direction, p - line.from);
	}

	[[nodiscard]] Vec PointAt(double at) const
	{
		return at == arc.upper ? line.to : line.from + (at - arc.lower) * direction;
	}

	/// The same stretch of the arc along a line that is nearly the same.
	[[nodiscard]] Leg Bent(const Segment& other) const
	{
		return {other, Normalized(other.to - other.from), arc};
	}

	/// The same line over another stretch of the arc, which may reach past its ends.
	[[nodiscard]] Leg Over(Interval part) const
	{
		return {{PointAt(part.lower), PointAt(part.upper)}, direction, part};
	}
};

/// Legs in the order of their arcs, and a tree to find them by.
struct LegSet
{
	std::vector<Leg> legs;
	BoxTree tree;

	/// Call this after changing the legs.
	void Index()
	{
		tree.Build(
		    legs.size(), [this](std::size_t i) { return legs[i].line.Bounds(); }, BoxTree::Order::Chained);
	}
};

/// Whether any leg passes through a polygon whose edges have moved outward by `margin`.
inline bool ComesNear(const LegSet& set, Convex polygon, double margin)
{
	bool comesNear = false;
	set.tree.Query(BoxAround(polygon).Grown(margin), [&](std::size_t i) {
		comesNear = comesNear || Clip(polygon, set.legs[i].line, margin).Length() >= 0.0;
	});
	return comesNear;
}

/// Sorts intervals, and joins those that are within `gap` of each other. None may be empty.
inline void JoinIntervals(std::vector<Interval>& intervals, double gap)
{
	if (intervals.size() < 2)
	{
		return;
	}
	std::sort(intervals.begin(), intervals.end(), [](Interval a, Interval b) { return a.lower < b.lower; });
	std::size_t last = 0;
	for (const Interval next : intervals)
	{
		if (next.lower <= intervals[last].upper + gap)
		{
			intervals[last].upper = std::max(intervals[last].upper, next.upper);
		}
		else
		{
			intervals[++last] = next;
		}
	}
	intervals.resize(last + 1);
}

/// Calls `visit(leg)`, in order, for the part of each leg that lies in the stretch of arc.
template <typename Visit>
void ForEachPart(Span<Leg> legs, Interval stretch, Visit visit)
{
	const auto endsBefore = [&stretch](const Leg& leg) { return leg.arc.upper <= stretch.lower; };
	for (const Leg* leg = std::partition_point(legs.begin(), legs.end(), endsBefore);
	     leg != legs.end() && leg->arc.lower < stretch.upper; ++leg)
	{
		visit(leg->Over(leg->arc.Within(stretch)));
	}
}

} // namespace b2cut
