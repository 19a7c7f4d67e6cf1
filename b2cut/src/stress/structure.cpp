#include "stress/structure.h"

#include "cells/surface/union.h"
#include "core/box_tree.h"
#include "polygon/clip.h"
#include "polygon/legs.h"
#include "polygon/overlay.h"
#include "polygon/triangulator.h"

namespace b2cut
{
namespace
{

/// A constrained Delaunay triangulation with corners on the outline only, so that each diagonal is a whole section.
class SectionMesh
{
public:
	SectionMesh(RingSet rings, const Tolerances& tolerances) : m_tolerances(tolerances)
	{
		Arrangement arrangement;
		const auto arrange = [&] { return arrangement.Build(rings.points, rings.rings) && arrangement.WindsOnly(1); };
		if (arrange() || (Overlay().Resolve(rings, Overlay::Rule::Positive) && arrange()))
		{
			m_triangulator.Triangulate(arrangement, m_mesh);
		}
		m_holds.resize(m_mesh.Count(), Hold::Free);
		m_isFoot.resize(m_mesh.points.size());
	}

	/// Gives the outline a corner at each end of a stretch that lies on a support.
	void FindHolds(const CellSet& supports);

	/// Adds corners until there is a section square across every neck, and every so often along a beam.
	void Refine();

	[[nodiscard]] Structure Finish() const;

private:
	enum class Hold
	{
		Free,
		Touches,
		Sunk,
	};

	[[nodiscard]] bool IsSurface(Index side) const
	{
		return m_mesh.sides[side].filled && !m_mesh.IsDiagonal(side);
	}

	[[nodiscard]] Segment LineOf(Index side) const
	{
		return {m_mesh.From(side), m_mesh.To(side)};
	}

	void HoldStretches(Index side, Span<Interval> stretches, Hold hold);
	bool RefineSide(Index side);

	/// Halves the triangle at a side of the surface, which then ends at `point`. Returns the side that goes on.
	Index Split(Index side, Vec point, bool isFoot);

	Tolerances m_tolerances;
	Triangulator m_triangulator;
	HalfEdgeMesh m_mesh;
	std::vector<Hold> m_holds;

	/// For each point: it is the foot of a perpendicular. One from there in turn would zigzag down a wedge.
	std::vector<bool> m_isFoot;
};

void SectionMesh::FindHolds(const CellSet& supports)
{
	const double slop = m_tolerances.slop;
	BoxTree tree;
	tree.Build(supports.cells.size(), [&](std::size_t i) { return supports.cells[i].box.Grown(slop); });
	std::vector<Interval> stretches;
	for (Index side = 0, count = m_mesh.Count(); side < count; ++side)
	{
		if (!IsSurface(side))
		{
			continue;
		}
		const Segment line = LineOf(side);
		const double length = Length(line.to - line.from);
		bool isSunk = false;
		stretches.clear();
		tree.Cast(line, 0.0, [&](std::size_t i) {
			const Convex corners = supports.Corners(supports.cells[i]);
			if (const Interval part = Clip(corners, line, slop); part.Length() > 0.0)
			{
				stretches.push_back({length * part.lower, length * part.upper});
				isSunk = isSunk || Clip(corners, line, -slop).Length() > 0.0;
			}
		});
		JoinIntervals(stretches, m_tolerances.Slit());
		HoldStretches(side, stretches, isSunk ? Hold::Sunk : Hold::Touches);
	}
}

void SectionMesh::HoldStretches(Index side, Span<Interval> stretches, Hold hold)
{
	// An edge that only ends at a support is within a slop of it for a little way.
	const double least = 3.0 * m_tolerances.slop;
	const Segment line = LineOf(side);
	const double length = Length(line.to - line.from);
	for (const Interval stretch : stretches)
	{
		if (stretch.Length() < std::min(least, 0.99 * length))
		{
			continue;
		}
		side = stretch.lower > m_tolerances.slop ? Split(side, line.At(stretch.lower / length), false) : side;
		const Index held = side;
		side = stretch.upper < length - m_tolerances.slop ? Split(side, line.At(stretch.upper / length), false) : side;
		m_holds[held] = hold;
	}
}

void SectionMesh::Refine()
{
	// A hair of great length would need any number of them.
	const std::size_t mostPoints = 8 * m_mesh.points.size() + 4096;
	for (bool hasSplit = true; hasSplit;)
	{
		m_triangulator.FlipToDelaunay(m_mesh);
		hasSplit = false;
		for (Index side = 0, count = m_mesh.Count(); side < count && m_mesh.points.size() < mostPoints; ++side)
		{
			// Corners inside a support would crowd out the section along its face.
			hasSplit = (IsSurface(side) && m_holds[side] != Hold::Sunk && RefineSide(side)) || hasSplit;
		}
	}
}

bool SectionMesh::RefineSide(Index side)
{
	// A section at this slope to the square one is 1% longer.
	constexpr double slope = 0.15;
	const Segment line = LineOf(side);
	const Index apex = m_mesh.sides[m_mesh.Previous(side)].origin;
	const double fraction = line.Nearest(m_mesh.points[apex]);
	const double length = Length(line.to - line.from);
	const double distance = Length(line.At(fraction) - m_mesh.points[apex]);
	if (m_holds[side] == Hold::Free && !m_isFoot[apex] &&
	    std::min(fraction, 1.0 - fraction) * length > std::max(slope * distance, m_tolerances.Flat()))
	{
		Split(side, line.At(fraction), true);
		return true;
	}
	if (length > std::max(2.0 * distance, m_tolerances.ShardSide()))
	{
		Split(side, line.At(0.5), false);
		return true;
	}
	return false;
}

Index SectionMesh::Split(Index side, Vec point, bool isFoot)
{
	// Nothing follows the links of the sides that face the air.
	const auto middle = static_cast<Index>(m_mesh.points.size());
	const Index rest = m_mesh.Count();
	const Index end = std::exchange(m_mesh.sides[HalfEdgeMesh::Twin(side)].origin, middle);
	m_mesh.points.push_back(point);
	m_isFoot.push_back(isFoot);
	m_mesh.sides.resize(m_mesh.sides.size() + 4, {end, noIndex, noIndex, false});
	m_mesh.sides[rest] = {middle, noIndex, noIndex, true};
	m_mesh.Link(rest, m_mesh.Next(side));
	m_mesh.Link(side, rest);
	m_mesh.InsertEdge(rest + 2, rest, m_mesh.Previous(side));
	m_holds.resize(m_mesh.Count(), Hold::Free);
	m_holds[rest] = m_holds[side];
	return rest;
}

Structure SectionMesh::Finish() const
{
	Structure structure;
	std::vector<std::size_t> blockOf(m_mesh.Count(), none);
	for (Index side = 0; side < m_mesh.Count(); ++side)
	{
		if (m_mesh.sides[side].filled && blockOf[side] == none)
		{
			const std::size_t first = structure.blocks.points.size();
			for (const Index edge : {side, m_mesh.Next(side), m_mesh.Previous(side)})
			{
				blockOf[edge] = structure.centers.size();
				structure.blocks.points.push_back(m_mesh.From(edge));
			}
			const Cell& block = structure.blocks.cells.emplace_back(structure.blocks.Close(first));
			structure.centers.push_back(InnerPoint(structure.blocks.Corners(block)));
		}
	}
	structure.loads.resize(structure.centers.size());

	for (Index side = 0; side < m_mesh.Count(); ++side)
	{
		if (m_mesh.IsDiagonal(side) ? side < HalfEdgeMesh::Twin(side) : m_holds[side] != Hold::Free)
		{
			const Segment line = LineOf(side);
			const std::size_t right = blockOf[HalfEdgeMesh::Twin(side)];
			const Vec across =
			    structure.centers[blockOf[side]] - (right != none ? structure.centers[right] : line.from);
			structure.sections.push_back({line, blockOf[side], right,
			                              std::max(Cross(Normalized(line.to - line.from), across), m_tolerances.Fine()),
			                              m_holds[side] == Hold::Sunk ? infinity : 0.0});
		}
	}
	return structure;
}

} // namespace

Structure BuildStructure(const CellSet& material, const SourcesAlike& alike, const CellSet& supports,
                         const Tolerances& tolerances)
{
	const SurfaceRings surface = UniteCells(material.points, material.cells, alike, tolerances);
	RingSet rings;
	for (const Range ring : surface.rings)
	{
		for (const SurfaceCorner& corner : ring.Of(surface.corners))
		{
			rings.points.push_back(corner.point);
		}
		rings.Close();
	}
	SectionMesh mesh(std::move(rings), tolerances);
	mesh.FindHolds(supports);
	mesh.Refine();
	return mesh.Finish();
}

} // namespace b2cut
