#pragma once

#include "core/span.h"
#include "core/vec.h"
#include "polygon/sweep_line.h"

#include <vector>

namespace b2cut
{

/// The plane as closed rings divide it. Equal points are one vertex, an edge is divided at every vertex on it, and
/// edges that overlap are one. It is built by a plane sweep that, like Shamos and Hoey's, stops at the first
/// crossing. Every decision is exact, and it takes n log n time.
///
/// Vertices are in order of x and then y, and "left" means earlier in that order.
class Arrangement
{
public:
	struct Vertex
	{
		Vec point;

		/// The nearest edge under it, or noIndex.
		Index below = noIndex;

		/// The lowest edge that ends here, or noIndex. The others follow through Edge::nextArriving.
		Index firstArriving = noIndex;

		/// The edges that start here are consecutive, from the lowest up.
		Index firstLeaving = 0;
		Index leavingCount = 0;
	};

	struct Edge
	{
		Index left;
		Index right;

		/// How many times the rings go counter-clockwise round the points just above it.
		int winding;

		Index nextArriving;
		Index slot;
	};

	/// False if two edges cross between their ends, which leaves the rest unfinished.
	/// Rings that cross at a vertex show only in the windings.
	bool Build(Span<Vec> points, Span<Range> rings);

	[[nodiscard]] const std::vector<Vertex>& Vertices() const
	{
		return m_vertices;
	}

	[[nodiscard]] const std::vector<Edge>& Edges() const
	{
		return m_edges;
	}

	[[nodiscard]] int WindingAbove(Index edge) const
	{
		return edge == noIndex ? 0 : m_edges[edge].winding;
	}

	/// True if every point of the plane has this winding or none.
	[[nodiscard]] bool WindsOnly(int winding) const;

private:
	/// A point of a ring, with the places of itself and its neighbours among the points.
	struct Corner
	{
		Vec point;
		Index place;
		Index before;
		Index after;
	};

	/// An edge that is about to start, and what it adds to the winding.
	struct Ray
	{
		Index target;
		int weight;
	};

	void SortCorners(Span<Vec> points, Span<Range> rings);
	bool Visit(Index vertex, Span<Corner> corners);
	Index FindSlotBelow(Index vertex);
	bool EndEdges(Index vertex, Index below, Index& above);
	void CollectRays(Index vertex, Span<Corner> corners);
	void MergeRays(Vec origin);
	Index StartEdges(Index vertex, Index below, Index above);
	[[nodiscard]] int SideOf(Index edge, Index vertex) const;
	bool CrossesNext(Index slot);

	std::vector<Vertex> m_vertices;
	std::vector<Edge> m_edges;
	std::vector<Corner> m_corners;
	std::vector<Index> m_vertexAt;
	std::vector<Ray> m_rays;
	SweepLine m_line;
};

} // namespace b2cut
