#pragma once

#include "geometry/cells.h"
#include "geometry/tolerances.h"

#include <vector>

/// Whether two cells hold together: they do if they overlap, or share a stretch of edge to within a slop.
namespace b2cut
{

enum class Contact
{
	None,
	Seam,
	Overlap,

	/// Only from CompareWedges: FindContact must decide.
	Unknown,
};

/// Where two cells have a seam that ends at a corner of both.
struct CornerSeam
{
	Segment line;

	/// The edge of each cell that it lies on, by the index of the edge's first corner.
	std::size_t edgeA;
	std::size_t edgeB;
};

/// Decides the common case, cells whose corners i and j are the same to within `rounding`, at a fraction of the cost:
/// they meet as the wedges at that corner do. Sets `seam` for Contact::Seam.
Contact CompareWedges(Convex a, std::size_t i, Convex b, std::size_t j, double rounding, const Tolerances& tolerances,
                      CornerSeam& seam);

/// Decides every case. Sets `seam` for Contact::Seam.
Contact FindContact(Convex a, Convex b, const Tolerances& tolerances, Segment& seam);

/// A long chord of the region that two overlapping cells share. The two vectors are working memory.
Segment SpanOverlap(Convex a, Convex b, std::vector<Vec>& region, std::vector<Vec>& spare);

} // namespace b2cut
