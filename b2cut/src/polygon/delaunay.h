#pragma once

#include "core/box_tree.h"
#include "core/buffer.h"
#include "core/vec.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// The Delaunay triangulation of some sites, which gives their Voronoi regions. It inserts them one by one, with
/// Lawson's flips.
class Delaunay
{
public:
	/// The sites must differ, and lie within the bounds.
	void Assign(Span<Vec> sites, const Box& bounds);

	/// Calls `visit(other)` with the site beyond each edge of a site's region, counter-clockwise. Edges that close a
	/// region outside the bounds have an index past the last site's.
	template <typename Visit>
	void ForEachNeighbor(std::size_t site, Visit visit) const
	{
		const Index first = m_leaving[site];
		Index edge = first;
		do
		{
			const Index next = Next(edge);
			visit(m_edges[next].origin);
			edge = m_edges[Next(next)].twin;
		} while (edge != first);
	}

private:
	using Index = std::uint32_t;

	/// One side of an edge. The first three of each four are a triangle, counter-clockwise.
	struct HalfEdge
	{
		Index origin;
		Index twin;
	};

	static constexpr Index stride = 4;

	static Index TriangleOf(Index edge)
	{
		return edge - edge % stride;
	}

	static Index Next(Index edge)
	{
		return edge + 1 - 3 * (edge % stride / 2);
	}

	/// A visibility walk from a triangle to the one that holds the point. Both are given by their first edges.
	[[nodiscard]] Index Locate(Vec p, Index triangle) const;

	void Insert(Index site, Index triangle);
	void FlipIfIllegal(Index triangle);

	/// Makes a triangle of the site and an edge from `from` to `to`, whose other side is `outer`.
	void SetTriangle(Index triangle, Index from, Index to, Index site, Index outer);
	void Pair(Index one, Index other);

	/// The sites, and then the corners of a triangle that is far round them.
	std::vector<Vec> m_points;

	/// The first triangle is the far one's outside.
	Buffer<HalfEdge> m_edges;

	/// An edge that starts at each point.
	std::vector<Index> m_leaving;

	/// Triangles of the newest site, whose first edges may have to flip.
	Buffer<Index> m_unchecked;

	BoxTree m_order;
};

} // namespace b2cut
