#pragma once

#include "polygon/arrangement.h"

#include <vector>

namespace b2cut
{

/// Polygons that know their neighbours. Each edge is two sides, which run opposite ways and have their face on the
/// left.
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
	void Lift(Index side)
	{
		Link(Previous(side), Next(Twin(side)));
		Link(Previous(Twin(side)), Next(side));
		sides[side].filled = false;
		sides[Twin(side)].filled = false;
	}

	/// Lays a new or lifted edge across a face, so that `side` runs from the origin of `from` to that of `to`.
	void Lay(Index side, Index from, Index to)
	{
		sides[side] = {sides[from].origin, noIndex, noIndex, true};
		sides[Twin(side)] = {sides[to].origin, noIndex, noIndex, true};
		Link(Previous(from), side);
		Link(Previous(to), Twin(side));
		Link(side, to);
		Link(Twin(side), from);
	}
};

} // namespace b2cut
