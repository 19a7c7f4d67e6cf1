#include "geometry/decompose.h"

#include "geometry/convex.h"
#include "geometry/orient.h"

namespace b2cut
{
namespace
{

/// True if the corner where a diagonal starts would be convex, or straight, without it.
bool CanSpare(const Faces& faces, Index side)
{
	const Vec before = faces.From(faces.Previous(side));
	const Vec corner = faces.From(side);
	const Vec after = faces.To(faces.Next(Faces::Twin(side)));
	const int turn = Orient(before, corner, after);
	return turn > 0 || (turn == 0 && Dot(corner - before, after - corner) > 0.0);
}

} // namespace

OutlineFault Decomposer::Decompose(const RingSet& outline, const Tolerances& tolerances, CellSet& cells)
{
	const double rounding = tolerances.Rounding(BoxAround(outline.points).Reach());
	if (!Prepare(outline, rounding))
	{
		return OutlineFault::Crossing;
	}
	if (m_rings.rings.empty() || m_rings[0].empty())
	{
		return OutlineFault::NoArea;
	}
	constexpr double areaShare = 0.002;
	m_simplifier.Simplify(m_rings, tolerances.Fine(), areaShare);
	if (!Arrange())
	{
		// Rounding can make touching rings cross. So can welding, so the last word is with the points as they came.
		const bool mended = SnapTogether(m_rings, 2.0 * rounding) && Arrange();
		if (!mended && !(Prepare(outline, 0.0) && Arrange()))
		{
			return OutlineFault::Crossing;
		}
	}
	m_triangulator.Triangulate(m_arrangement, m_faces);
	Merge();
	const std::size_t before = cells.cells.size();
	AppendCells(cells);
	return cells.cells.size() > before ? OutlineFault::None : OutlineFault::NoArea;
}

/// Copies the rings with the material on their left. One without area is left empty. False if such a ring crosses
/// itself.
bool Decomposer::Prepare(const RingSet& outline, double weld)
{
	m_rings.Clear();
	m_rings.points.reserve(outline.points.size());
	for (std::size_t i = 0; i < outline.rings.size(); ++i)
	{
		m_ring.assign(outline[i].begin(), outline[i].end());
		CleanRing(m_ring, weld);
		const double area = Area(m_ring);
		const double doubt = std::numeric_limits<double>::epsilon() * static_cast<double>(m_ring.size()) *
		                     LengthSquared(BoxAround(m_ring).Size());
		if (m_ring.size() >= 3 && std::abs(area) > doubt)
		{
			if ((area > 0.0) != (i == 0))
			{
				std::reverse(m_ring.begin(), m_ring.end());
			}
			m_rings.points.insert(m_rings.points.end(), m_ring.begin(), m_ring.end());
		}
		else if (CrossesItself(m_ring))
		{
			return false;
		}
		m_rings.Close();
	}
	return true;
}

bool Decomposer::Arrange()
{
	return m_arrangement.Build(m_rings.points, m_rings.rings) && m_arrangement.WindsOnly(1);
}

/// Lifts every diagonal that leaves its faces convex, as Hertel and Mehlhorn do.
void Decomposer::Merge()
{
	m_diagonals.clear();
	m_diagonals.reserve(m_faces.Count() / 2);
	for (Index side = 0; side < m_faces.Count(); side += 2)
	{
		if (m_faces.IsDiagonal(side) && CanSpare(m_faces, side) && CanSpare(m_faces, Faces::Twin(side)))
		{
			m_diagonals.push_back({LengthSquared(m_faces.To(side) - m_faces.From(side)), side});
		}
	}
	std::sort(m_diagonals.begin(), m_diagonals.end(), [](const Diagonal& a, const Diagonal& b) {
		return a.priority != b.priority ? a.priority > b.priority : a.side < b.side;
	});
	for (const Diagonal& diagonal : m_diagonals)
	{
		if (CanSpare(m_faces, diagonal.side) && CanSpare(m_faces, Faces::Twin(diagonal.side)))
		{
			m_faces.Lift(diagonal.side);
		}
	}
}

void Decomposer::AppendCells(CellSet& cells)
{
	for (Index start = 0; start < m_faces.Count(); ++start)
	{
		const std::size_t first = cells.points.size();
		for (Index side = start; m_faces.sides[side].filled; side = m_faces.Next(side))
		{
			cells.points.push_back(m_faces.From(side));
			m_faces.sides[side].filled = false;
		}
		if (cells.points.size() > first)
		{
			cells.cells.push_back(cells.Close(first));
		}
	}
}

} // namespace b2cut
