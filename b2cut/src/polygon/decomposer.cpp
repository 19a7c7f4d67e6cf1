#include "polygon/decomposer.h"

namespace b2cut
{
namespace
{

bool IsFlat(Span<Vec> ring, double thickness)
{
	return ring.size() < 3 || std::abs(Area(ring)) <= 0.5 * thickness * Perimeter(ring);
}

} // namespace

OutlineFault Decomposer::Decompose(const OutlineSet& outlines, const Tolerances& tolerances, RingSet& parts)
{
	// Neither a far hole nor a far outline may coarsen the rest.
	double magnitude = infinity;
	for (const Range outline : outlines.outlines)
	{
		const Span<Vec> outer = outlines.rings[outline.first];
		magnitude = outer.empty() ? magnitude : std::min(magnitude, BoxAround(outer).Magnitude());
	}
	if (magnitude == infinity)
	{
		return OutlineFault::NoArea;
	}

	// Rounding moves both a point and the edge that it was on.
	const double noise = 2.0 * tolerances.Rounding(magnitude);
	const double flatness = std::max(tolerances.Fine(), noise);
	if (outlines.outlines.size() == 1 && ArrangePlain(outlines.rings, 0.5 * noise, flatness))
	{
		return Partition(noise, parts) ? OutlineFault::None : OutlineFault::NoArea;
	}
	RingSet united;
	return m_overlay.Unite(outlines, united) ? DecomposeClean(united, noise, flatness, parts)
	                                         : OutlineFault::TooManyCrossings;
}

OutlineFault Decomposer::Decompose(const RingSet& clean, const Tolerances& tolerances, RingSet& parts)
{
	return DecomposeClean(clean, 2.0 * tolerances.Rounding(0.0), tolerances.Fine(), parts);
}

OutlineFault Decomposer::DecomposeClean(const RingSet& clean, double noise, double flatness, RingSet& parts)
{
	m_rings.Clear();
	for (const Range ring : clean.rings)
	{
		m_ring.assign(ring.Of(clean.points).begin(), ring.Of(clean.points).end());
		CleanRing(m_ring, 0.5 * noise);
		m_rings.Add(IsFlat(m_ring, 0.5 * noise) ? Span<Vec>() : m_ring);
	}

	// Welding may make the rings cross by a hair.
	if (!Arrange(flatness) && !(m_overlay.Resolve(m_rings, Overlay::Rule::Positive) && Arrange(0.0)))
	{
		return OutlineFault::TooManyCrossings;
	}
	return Partition(noise, parts) ? OutlineFault::None : OutlineFault::NoArea;
}

bool Decomposer::Fill(const RingSet& rings, double dent, RingSet& parts)
{
	return m_arrangement.Build(rings.points, rings.rings) && m_arrangement.WindsOnly(1) && Partition(dent, parts);
}

/// Returns whether the arrangement has any area.
bool Decomposer::Partition(double dent, RingSet& parts)
{
	const std::size_t before = parts.rings.size();
	for (const double depth : {dent, 0.0})
	{
		m_triangulator.Triangulate(m_arrangement, m_mesh);
		if (m_partitioner.Join(m_mesh, depth, parts))
		{
			break;
		}
	}
	return parts.rings.size() > before;
}

/// Most outlines are simple rings that keep apart, and need no overlay. Returns whether this is one.
bool Decomposer::ArrangePlain(const RingSet& outline, double weld, double flatness)
{
	m_rings.Clear();
	m_rings.points.reserve(outline.points.size());
	for (std::size_t i = 0; i < outline.rings.size(); ++i)
	{
		m_ring.assign(outline[i].begin(), outline[i].end());
		CleanRing(m_ring, weld);
		if (IsFlat(m_ring, weld))
		{
			return false;
		}
		m_rings.Add(m_ring, (Area(m_ring) > 0.0) != (i == 0));
	}
	return Arrange(flatness) && m_arrangement.Vertices().size() == m_rings.points.size() &&
	       m_arrangement.Edges().size() == m_rings.points.size();
}

bool Decomposer::Arrange(double flatness)
{
	constexpr double areaShare = 0.002;
	if (flatness > 0.0)
	{
		m_simplifier.Simplify(m_rings, flatness, areaShare);
	}
	return m_arrangement.Build(m_rings.points, m_rings.rings) && m_arrangement.WindsOnly(1);
}

} // namespace b2cut
