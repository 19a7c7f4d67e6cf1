#include "polygon/triangulator.h"

#include "core/predicates.h"

namespace b2cut
{
namespace
{

/// The side of an arrangement's edge that runs to the right, and so has the gap above the edge as its face.
Index Upper(Index edge)
{
	return 2 * edge;
}

Index Lower(Index edge)
{
	return 2 * edge + 1;
}

Index AddDiagonal(HalfEdgeMesh& mesh, Index from, Index to)
{
	const Index side = mesh.Count();
	mesh.sides.resize(mesh.sides.size() + 2);
	mesh.InsertEdge(side, from, to);
	return side;
}

bool RunsLeft(const HalfEdgeMesh& mesh, Index side)
{
	return mesh.sides[HalfEdgeMesh::Twin(side)].origin < mesh.sides[side].origin;
}

/// True if the corner at the end of this side can be cut off its face.
bool IsEar(const HalfEdgeMesh& mesh, Index side)
{
	const Index next = mesh.Next(side);
	return mesh.Next(next) != mesh.Previous(side) && Orient(mesh.From(side), mesh.From(next), mesh.To(next)) > 0;
}

/// Cuts off all that a side's origin sees of the chain after it. Returns the side that then starts there.
Index ClipForward(HalfEdgeMesh& mesh, Index side)
{
	while (RunsLeft(mesh, mesh.Next(side)) && IsEar(mesh, side))
	{
		side = AddDiagonal(mesh, side, mesh.Next(mesh.Next(side)));
	}
	return side;
}

/// Cuts off all that a side's end sees of the chain before it.
void ClipBackward(HalfEdgeMesh& mesh, Index side)
{
	while (!RunsLeft(mesh, mesh.Previous(side)) && IsEar(mesh, mesh.Previous(side)))
	{
		side = AddDiagonal(mesh, mesh.Previous(side), mesh.Next(side));
	}
}

/// Joins a new vertex, where the side `corner` starts, to the front of a gap. Returns the front of the gap under it.
Index Join(HalfEdgeMesh& mesh, Index corner, Index front)
{
	if (mesh.Next(front) == corner)
	{
		ClipBackward(mesh, front);
		return corner;
	}
	if (mesh.Next(corner) != front)
	{
		corner = AddDiagonal(mesh, corner, front);
		ClipBackward(mesh, HalfEdgeMesh::Twin(corner));
	}
	return ClipForward(mesh, corner);
}

/// True if the other diagonal of the two triangles at this one would make them fatter.
bool ShouldFlip(const HalfEdgeMesh& mesh, Index side)
{
	const Vec from = mesh.From(side);
	const Vec to = mesh.To(side);
	const Vec left = mesh.To(mesh.Next(side));
	const Vec right = mesh.To(mesh.Next(HalfEdgeMesh::Twin(side)));

	// The sine of the sum of the far angles. The margin keeps points on one circle from flipping back and forth.
	const double one = Cross(from - left, to - left) * Dot(to - right, from - right);
	const double other = Dot(from - left, to - left) * Cross(to - right, from - right);
	constexpr double margin = 1.0e-9;
	return one + other < -margin * (std::abs(one) + std::abs(other)) && Orient(left, from, right) > 0 &&
	       Orient(right, to, left) > 0;
}

} // namespace

void Triangulator::Triangulate(const Arrangement& arrangement, HalfEdgeMesh& mesh)
{
	Sweep(arrangement, mesh);
	FlipToDelaunay(mesh);
}

void Triangulator::Sweep(const Arrangement& arrangement, HalfEdgeMesh& mesh)
{
	mesh.points.clear();
	mesh.points.reserve(arrangement.Vertices().size());
	for (const Arrangement::Vertex& vertex : arrangement.Vertices())
	{
		mesh.points.push_back(vertex.point);
	}

	// A triangulation has fewer than three edges a vertex.
	const std::vector<Arrangement::Edge>& edges = arrangement.Edges();
	mesh.sides.clear();
	mesh.sides.reserve(6 * mesh.points.size());
	m_fronts.resize(edges.size());
	for (Index i = 0; i < edges.size(); ++i)
	{
		const Arrangement::Vertex& start = arrangement.Vertices()[edges[i].left];
		const Index under = i == start.firstLeaving ? start.below : i - 1;
		mesh.sides.push_back({edges[i].left, noIndex, noIndex, edges[i].winding != 0});
		mesh.sides.push_back({edges[i].right, noIndex, noIndex, arrangement.WindingAbove(under) != 0});
		m_fronts[i] = Upper(i);
	}

	for (const Arrangement::Vertex& vertex : arrangement.Vertices())
	{
		Advance(arrangement, vertex, mesh);
	}
}

void Triangulator::Advance(const Arrangement& arrangement, const Arrangement::Vertex& vertex, HalfEdgeMesh& mesh)
{
	const std::vector<Arrangement::Edge>& edges = arrangement.Edges();
	const Index lowestOut = vertex.firstLeaving;
	const Index highestOut = lowestOut + vertex.leavingCount - 1;
	const bool hasOut = vertex.leavingCount > 0;
	const bool hasIn = vertex.firstArriving != noIndex;
	if (!hasIn && !hasOut)
	{
		return;
	}

	// Going round a face, each side that comes to the vertex is followed by the next one clockwise that leaves it.
	const Index first = hasIn ? Lower(vertex.firstArriving) : Upper(highestOut);
	Index leaving = first;
	const auto turnTo = [&mesh, &leaving](Index side) {
		mesh.Link(HalfEdgeMesh::Twin(leaving), side);
		leaving = side;
	};
	for (Index edge = vertex.firstArriving; edge != noIndex; edge = edges[edge].nextArriving)
	{
		turnTo(Lower(edge));
	}
	for (Index i = 0; i < vertex.leavingCount; ++i)
	{
		turnTo(Upper(highestOut - i));
	}
	turnTo(first);

	if (arrangement.WindingAbove(vertex.below) != 0)
	{
		m_fronts[vertex.below] = Join(mesh, first, m_fronts[vertex.below]);
	}
	for (Index edge = vertex.firstArriving; edge != noIndex; edge = edges[edge].nextArriving)
	{
		if (edges[edge].winding != 0)
		{
			Join(mesh, mesh.Next(Upper(edge)), m_fronts[edge]);
		}
	}
}

void Triangulator::FlipToDelaunay(HalfEdgeMesh& mesh)
{
	m_suspects.clear();
	m_suspects.reserve(mesh.Count() / 2);
	m_nextSuspects.reserve(mesh.Count() / 2);
	m_isSuspect.assign(mesh.Count() / 2, 0);
	m_nextSuspects.clear();
	const auto suspect = [this, &mesh](Index side) {
		if (m_isSuspect[side / 2] == 0 && mesh.IsDiagonal(side))
		{
			m_isSuspect[side / 2] = 1;
			m_nextSuspects.push_back(side);
		}
	};
	for (Index side = 0; side < mesh.Count(); side += 2)
	{
		suspect(side);
	}

	// Real outlines take a few looks at each diagonal. Some shapes would take as many as they have corners.
	constexpr std::size_t looksPerDiagonal = 48;
	const std::size_t allowed = looksPerDiagonal * m_nextSuspects.size();
	for (std::size_t looks = 0; looks < allowed && !m_nextSuspects.empty(); looks += m_suspects.size())
	{
		m_suspects.swap(m_nextSuspects);
		m_nextSuspects.clear();
		for (const Index side : m_suspects)
		{
			m_isSuspect[side / 2] = 0;
			if (ShouldFlip(mesh, side))
			{
				const Index twin = HalfEdgeMesh::Twin(side);
				const Index left = mesh.Previous(side);
				const Index right = mesh.Previous(twin);
				for (const Index rim : {mesh.Next(side), left, mesh.Next(twin), right})
				{
					suspect(rim);
				}
				mesh.RemoveEdge(side);
				mesh.InsertEdge(side, left, right);
			}
		}
	}
}

} // namespace b2cut
