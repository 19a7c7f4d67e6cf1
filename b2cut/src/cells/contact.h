#pragma once

#include "core/tolerances.h"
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

/// A long chord of the region that two overlapping cells share. `overlap` is working memory.
Segment SpanOverlap(Convex a, Convex b, ClippedPolygon& overlap);

} // namespace b2cut
