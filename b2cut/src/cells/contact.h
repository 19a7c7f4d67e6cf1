#pragma once

#include "cells/cell.h"
#include "core/box_tree.h"
#include "core/tolerances.h"
#include "core/vec.h"
#include "polygon/clip.h"

/// Whether two cells hold together: they do if they overlap, or share a stretch of edge to within a slop.
namespace b2cut
{

enum class Contact
{
	None,
	Seam,
	Overlap,
};

/// Sets `seam` for Contact::Seam.
Contact FindContact(Convex a, Convex b, const Tolerances& tolerances, Segment& seam);

/// Calls `visit` with each of our cells and each of theirs whose box comes within `margin` of its own.
template <typename Visit>
void ForEachNearPair(const CellSet& ours, const CellSet& theirs, double margin, Visit visit)
{
	BoxTree tree;
	tree.Build(theirs.cells.size(), [&](std::size_t i) { return theirs.cells[i].box.Grown(margin); });
	for (const Cell& cell : ours.cells)
	{
		tree.Query(cell.box, [&](std::size_t i) { visit(cell, theirs.cells[i]); });
	}
}

/// The same for those that overlap or share a stretch of edge.
void ForEachContact(const CellSet& ours, const CellSet& theirs, const Tolerances& tolerances,
                    const std::function<void(const Cell&, const Cell&)>& visit);

/// A long chord of the region that two overlapping cells share. `overlap` is working memory.
Segment SpanOverlap(Convex a, Convex b, ClippedPolygon& overlap);

/// The two edges at a corner of a cell, both pointing away from it. Cells with a corner in common meet as their wedges
/// there do, which settles most contacts at a fraction of the cost.
struct Wedge
{
	Vec next;
	Vec last;
};

/// Whether two edges that leave one corner are a seam. The corner is the same in both to within `rounding`.
inline bool AreInLine(Vec a, Vec b, double rounding, const Tolerances& tolerances)
{
	const double cross = Cross(a, b);
	const double one = LengthSquared(a);
	const double other = LengthSquared(b);
	return AllOf(cross * cross <= rounding * rounding * std::max(one, other), Dot(a, b) > 0.0,
	             std::min(one, other) > tolerances.Fine() * tolerances.Fine());
}

/// Whether two edges that leave one corner could be a seam to within a slop.
inline bool RunTogether(Vec a, Vec b, double slop)
{
	const double cross = Cross(a, b);
	const double one = LengthSquared(a);
	const double other = LengthSquared(b);
	const double steepest = Tolerances::seamSlope * Tolerances::seamSlope * std::min(one, other);
	return AllOf(Dot(a, b) > 0.0, cross * cross <= std::max(one, other) * std::max(steepest, slop * slop));
}

/// True if the cells are sure to touch only at the corner.
inline bool AreApart(const Wedge& a, const Wedge& b, double slop)
{
	const double between = Cross(a.next, b.next);
	return !AnyOf(AllOf(between >= 0.0, Cross(b.next, a.last) >= 0.0),
	              AllOf(between <= 0.0, Cross(a.next, b.last) >= 0.0), RunTogether(a.next, b.last, slop),
	              RunTogether(b.next, a.last, slop));
}

} // namespace b2cut
