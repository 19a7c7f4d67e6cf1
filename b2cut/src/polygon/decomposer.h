#pragma once

#include "core/tolerances.h"
#include "polygon/convex_parts.h"
#include "polygon/rings.h"
#include "polygon/simplify.h"
#include "polygon/triangulator.h"

#include <vector>

namespace b2cut
{

enum class OutlineFault
{
	None,
	NoArea,
	Crossing, ///< Rings cross, or a hole is outside the outer ring or inside another hole.
};

/// Divides outlines into convex parts, in n log n time. It keeps its memory from one outline to the next.
class Decomposer
{
public:
	/// Appends parts that fill the first ring, less the others. Rings may have either winding, and may touch at points
	/// and along edges, also if rounding to floats has made them cross there. Nearly collinear points are dropped,
	/// which changes a ring's area by about 0.2% at the most. A part may have more corners than one fixture can.
	OutlineFault Decompose(const RingSet& outline, const Tolerances& tolerances, RingSet& parts);

	/// The same for clean rings that have the material on their left, as they are, but for dents no deeper than `dent`.
	/// Returns false if they cross or have no area.
	bool Fill(const RingSet& rings, double dent, RingSet& parts);

private:
	bool Partition(double dent, RingSet& parts);
	bool Prepare(const RingSet& outline, double weld);
	bool Arrange(double flatness);
	bool HidesCrossing(double depth);

	std::vector<Vec> m_ring;
	RingSet m_rings;
	Simplifier m_simplifier;
	Arrangement m_arrangement;
	Triangulator m_triangulator;
	HalfEdgeMesh m_mesh;
	ConvexPartitioner m_partitioner;
};

} // namespace b2cut
