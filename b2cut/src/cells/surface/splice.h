#pragma once

#include "cells/surface/surface.h"
#include "cells/surface/union.h"

#include <vector>

namespace b2cut
{

/// An edge of a spliced surface, or part of one.
struct SplicedEdge
{
	Segment line;
	std::size_t source;

	/// The old edge that it is part of, or none.
	std::size_t old = none;

	/// Its start is a corner of the old surface.
	bool startsAtOldCorner = false;

	/// The edge that starts where it ends. None where the old edges that were given run out.
	std::size_t next = none;

	/// It is no part of the surface, or has been dealt with.
	bool spent = false;
};

/// The old surface outside the window, joined to the fresh one inside it. They need only agree to within a slop near
/// the window's sides. `nextOld` links the old edges, by index.
std::vector<SplicedEdge> Splice(Span<SurfaceEdge> oldEdges, Span<std::size_t> nextOld, const SurfaceRings& fresh,
                                const Box& window, const Tolerances& tolerances);

} // namespace b2cut
