#include "polygon/decomposer.h"

#include "polygon/snapper.h"

namespace b2cut
{
namespace
{

/// In flatnesses: neither rounding nor simplifying makes a deeper crossing, and snapping a tangle takes long to fail.
constexpr double deepestToMend = 16.0;

/// True if a ring crosses itself by more than `depth`.
bool CrossesDeeply(const std::vector<Vec>& ring, double depth)
{
	RingSet alone{ring, {{0, ring.size()}}};
	return CrossesItself(ring) && (!Snapper().SnapRings(alone, depth) || CrossesItself(alone[0]));
}

} // namespace

OutlineFault Decomposer::Decompose(const RingSet& outline, const Tolerances& tolerances, RingSet& parts)
{
	// Only a hole without area may reach past the outer ring, and that must not coarsen the rest.
	const double rounding = tolerances.Rounding(outline.rings.empty() ? 0.0 : BoxAround(outline[0]).Magnitude());
	if (!Prepare(outline, rounding))
	{
		return OutlineFault::Crossing;
	}
	if (m_rings.rings.empty() || m_rings[0].empty())
	{
		return OutlineFault::NoArea;
	}
	// Rounding moves both a point and the edge that it was on.
	const double noise = 2.0 * rounding;
	const double flatness = std::max(tolerances.Fine(), noise);
	// Rounding can make touching rings cross. So can welding, so the last word is with the points as they came.
	const auto mend = [&] {
		const bool isShallow = m_arrangement.CrossingDepth() <= deepestToMend * flatness;
		return isShallow && Prepare(outline, rounding) && Snapper().SnapRings(m_rings, noise) && Arrange(flatness);
	};
	if (!Arrange(flatness) && !mend() && !(Prepare(outline, 0.0) && Arrange(0.0)))
	{
		return OutlineFault::Crossing;
	}

	if (HidesCrossing(noise))
	{
		return OutlineFault::Crossing;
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

/// Copies the rings with the material on their left. One without area is left empty. False if such a ring crosses
/// itself.
bool Decomposer::Prepare(const RingSet& outline, double weld)
{
	m_rings.Clear();
	m_rings.points.reserve(outline.points.size());
	const double span = outline.rings.empty() || outline[0].empty() ? 0.0 : Length(BoxAround(outline[0]).Size());
	for (std::size_t i = 0; i < outline.rings.size(); ++i)
	{
		m_ring.assign(outline[i].begin(), outline[i].end());
		CleanRing(m_ring, weld);
		const double area = Area(m_ring);

		// A spike that reaches far past the outer ring must not make a hole with some area seem flat.
		const double longest = static_cast<double>(m_ring.size()) * span;
		if (m_ring.size() >= 3 && std::abs(area) > 0.5 * weld * std::min(Perimeter(m_ring), longest))
		{
			if ((area > 0.0) != (i == 0))
			{
				std::reverse(m_ring.begin(), m_ring.end());
			}
			m_rings.points.insert(m_rings.points.end(), m_ring.begin(), m_ring.end());
		}
		else if (CrossesDeeply(m_ring, 2.0 * weld))
		{
			return false;
		}
		m_rings.Close();
	}
	return true;
}

/// Where a ring crosses itself on another ring, the windings of the two can add up as if all were well.
bool Decomposer::HidesCrossing(double depth)
{
	const std::size_t corners = m_rings.points.size();
	const bool ringsMeet = m_arrangement.Vertices().size() != corners || m_arrangement.Edges().size() != corners;
	for (std::size_t i = ringsMeet && m_rings.rings.size() > 1 ? 0 : 1; i < m_rings.rings.size(); ++i)
	{
		m_ring.assign(m_rings[i].begin(), m_rings[i].end());
		if (m_ring.size() > 3 && CrossesDeeply(m_ring, depth))
		{
			return true;
		}
	}
	return false;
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
