#pragma once

#include "polygon/arrangement.h"

#include <vector>

namespace b2cut
{

/// Polygons that know their neighbours: a doubly connected edge list. Each edge is two sides, which run opposite ways
/// and have their face on the left.
struct HalfEdgeMesh
{
	struct Side
	{
		/// The vertex that it starts at.
		Index origin;

		Index next;
		Index previous;

		/// Its face is material.
		bool filled;
	};

	std::vector<Vec> points;
	std::vector<Side> sides;

	static Index Twin(Index side)
	{
		return side ^ 1U;
	}

	[[nodiscard]] Index Count() const
	{
		return static_cast<Index>(sides.size());
	}

	[[nodiscard]] Index Next(Index side) const
	{
		return sides[side].next;
	}

	[[nodiscard]] Index Previous(Index side) const
	{
		return sides[side].previous;
	}

	[[nodiscard]] Vec From(Index side) const
	{
		return points[sides[side].origin];
	}

	[[nodiscard]] Vec To(Index side) const
	{
		return From(Twin(side));
	}

	/// True if there is material on both sides of the edge.
	[[nodiscard]] bool IsDiagonal(Index side) const
	{
		return sides[side].filled && sides[Twin(side)].filled;
	}

	void Link(Index before, Index after)
	{
		sides[before].next = after;
		sides[after].previous = before;
	}

	/// Takes an edge out, which makes one face of its two.
	void RemoveEdge(Index side)
	{
		Link(Previous(side), Next(Twin(side)));
		Link(Previous(Twin(side)), Next(side));
		sides[side].filled = false;
		sides[Twin(side)].filled = false;
	}

	/// Puts a new or removed edge across a face, so that `side` runs from the origin of `from` to that of `to`.
	void InsertEdge(Index side, Index from, Index to)
	{
		B2CUT_ASSERT(sides[from].origin != sides[to].origin);
		sides[side] = {sides[from].origin, noIndex, noIndex, true};
		sides[Twin(side)] = {sides[to].origin, noIndex, noIndex, true};
		Link(Previous(from), side);
		Link(Previous(to), Twin(side));
		Link(side, to);
		Link(Twin(side), from);
	}
};

/// Fills what an arrangement's rings go round with triangles, which have its vertices as corners and some area each.
class Triangulator
{
public:
	/// Clips ears during one sweep, in linear time. Lawson's flips then make the triangles Delaunay, and so as fat as
	/// can be, unless that would take much longer.
	void Triangulate(const Arrangement& arrangement, HalfEdgeMesh& mesh);

	/// The flips alone, for a mesh that has gained corners.
	void FlipToDelaunay(HalfEdgeMesh& mesh);

private:
	void Sweep(const Arrangement& arrangement, HalfEdgeMesh& mesh);
	void Advance(const Arrangement& arrangement, const Arrangement::Vertex& vertex, HalfEdgeMesh& mesh);

	/// For the gap above each edge, the side that starts at its latest vertex. What is left to fill behind that vertex
	/// is bounded by two concave chains, which lead back from it to the edges under and over the gap.
	std::vector<Index> m_fronts;

	std::vector<Index> m_suspects;
	std::vector<Index> m_nextSuspects;
	std::vector<std::uint8_t> m_isSuspect;
};

} // namespace b2cut
