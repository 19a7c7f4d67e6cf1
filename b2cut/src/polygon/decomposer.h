#pragma once

#include "core/tolerances.h"
#include "polygon/convex_parts.h"
#include "polygon/rings.h"
#include "polygon/simplify.h"
#include "polygon/triangulator.h"

#include "polygon/overlay.h"
#include <vector>

namespace b2cut
{

enum class OutlineFault
{
	None,
	NoArea,
	TooManyCrossings,
};

/// Divides outlines into convex parts, in n log n time. It keeps its memory from one outline to the next.
class Decomposer
{
public:
	/// Appends parts that fill what Overlay::Unite makes of the outlines. Nearly collinear points are dropped, which
	/// changes a ring's area by about 0.2% at the most. A part may have more corners than one fixture can.
	OutlineFault Decompose(const OutlineSet& outlines, const Tolerances& tolerances, RingSet& parts);

	/// The same for what an overlay has given.
	OutlineFault Decompose(const RingSet& clean, const Tolerances& tolerances, RingSet& parts);

	/// The same for clean rings that have the material on their left, as they are, but for dents no deeper than `dent`.
	/// Returns false if they cross or have no area.
	bool Fill(const RingSet& rings, double dent, RingSet& parts);

private:
	bool Partition(double dent, RingSet& parts);
	bool ArrangePlain(const RingSet& outline, double weld, double flatness);
	OutlineFault DecomposeClean(const RingSet& clean, double noise, double flatness, RingSet& parts);
	bool Arrange(double flatness);

	Overlay m_overlay;
	std::vector<Vec> m_ring;
	RingSet m_rings;
	Simplifier m_simplifier;
	Arrangement m_arrangement;
	Triangulator m_triangulator;
	HalfEdgeMesh m_mesh;
	ConvexPartitioner m_partitioner;
};

} // namespace b2cut
