#include "polygon/convex_parts.h"

#include "core/predicates.h"

namespace b2cut
{
namespace
{

/// True if, without a diagonal, the corner where it starts would be convex, or straight but for a dent.
bool CornerCanSpare(const HalfEdgeMesh& mesh, Index side, double dent)
{
	const Vec before = mesh.From(mesh.Previous(side));
	const Vec corner = mesh.From(side);
	const Vec after = mesh.To(mesh.Next(HalfEdgeMesh::Twin(side)));
	const int turn = Orient(before, corner, after);
	if (turn > 0 || Dot(corner - before, after - corner) <= 0.0)
	{
		return turn > 0;
	}
	const double bulge = Cross(corner - before, after - corner);
	return turn == 0 || bulge * bulge < dent * dent * LengthSquared(after - before);
}

bool CanSpare(const HalfEdgeMesh& mesh, Index side, double dent)
{
	return CornerCanSpare(mesh, side, dent) && CornerCanSpare(mesh, HalfEdgeMesh::Twin(side), dent);
}

double LeastHeightSquared(const HalfEdgeMesh& mesh, Index side)
{
	const Vec from = mesh.From(side);
	const Vec along = mesh.To(side) - from;
	const double least = std::min(Cross(along, mesh.To(mesh.Next(side)) - from),
	                              Cross(mesh.To(mesh.Next(HalfEdgeMesh::Twin(side))) - from, along));
	return least * least / LengthSquared(along);
}

} // namespace

bool ConvexPartitioner::Join(HalfEdgeMesh& mesh, double dent, RingSet& parts)
{
	RemoveDiagonals(mesh, dent);
	const std::size_t oldPoints = parts.points.size();
	const std::size_t oldParts = parts.rings.size();
	if (oldParts == 0)
	{
		const auto isFilled = [](const HalfEdgeMesh::Side& side) { return side.filled; };
		const auto corners = static_cast<std::size_t>(std::count_if(mesh.sides.begin(), mesh.sides.end(), isFilled));
		parts.points.reserve(corners);
		parts.rings.reserve(corners / 3);
	}
	for (Index side = 0; side < mesh.Count(); ++side)
	{
		if (!mesh.sides[side].filled)
		{
			continue;
		}
		TakeFace(mesh, side);
		if (!AppendHull(dent > 0.0 ? 2.0 * dent : infinity, parts))
		{
			parts.points.resize(oldPoints);
			parts.rings.resize(oldParts);
			return false;
		}
	}
	return true;
}

void ConvexPartitioner::RemoveDiagonals(HalfEdgeMesh& mesh, double dent)
{
	m_diagonals.clear();
	m_diagonals.reserve(mesh.Count() / 4);
	for (Index side = 0; side < mesh.Count(); side += 2)
	{
		if (mesh.IsDiagonal(side) && CanSpare(mesh, side, dent))
		{
			m_diagonals.push_back({static_cast<float>(LeastHeightSquared(mesh, side)), side});
		}
	}
	// The thinnest triangles have the first choice of a neighbour to join. That only matters among those that are near
	// each other, so a large outline is taken in batches from left to right, which stay in the cache.
	constexpr std::size_t batch = 4096;
	for (std::size_t first = 0; first < m_diagonals.size(); first += batch)
	{
		const Range range{first, std::min(first + batch, m_diagonals.size())};
		std::sort(m_diagonals.data() + range.first, m_diagonals.data() + range.last, [](Diagonal a, Diagonal b) {
			return a.heightSquared != b.heightSquared ? a.heightSquared < b.heightSquared : a.side < b.side;
		});
		for (const Diagonal diagonal : range.Of(m_diagonals))
		{
			if (CanSpare(mesh, diagonal.side, dent))
			{
				mesh.RemoveEdge(diagonal.side);
			}
		}
	}
}

void ConvexPartitioner::TakeFace(HalfEdgeMesh& mesh, Index start)
{
	Index leftmost = start;
	for (Index side = start; mesh.sides[side].filled; side = mesh.Next(side))
	{
		mesh.sides[side].filled = false;
		leftmost = mesh.sides[side].origin < mesh.sides[leftmost].origin ? side : leftmost;
	}
	m_face.clear();
	for (Index side = leftmost; side != leftmost || m_face.empty(); side = mesh.Next(side))
	{
		m_face.push_back(mesh.From(side));
	}
	m_face.push_back(mesh.From(leftmost));
}

/// False if a corner of the face is farther than `depth` inside its hull.
bool ConvexPartitioner::AppendHull(double depth, RingSet& parts)
{
	m_hull.clear();
	for (std::size_t i = 0; i < m_face.size(); ++i)
	{
		while (m_hull.size() >= 2 && Orient(m_face[m_hull[m_hull.size() - 2]], m_face[m_hull.back()], m_face[i]) <= 0)
		{
			m_hull.pop_back();
		}
		m_hull.push_back(i);
	}
	for (std::size_t i = 1; i < m_hull.size(); ++i)
	{
		const Segment edge{m_face[m_hull[i - 1]], m_face[m_hull[i]]};
		for (std::size_t skipped = m_hull[i - 1] + 1; skipped < m_hull[i]; ++skipped)
		{
			if (edge.DistanceSquared(m_face[skipped]) > depth * depth)
			{
				return false;
			}
		}
		parts.points.push_back(edge.from);
	}
	parts.Close();
	return m_hull.size() > 3;
}

} // namespace b2cut
