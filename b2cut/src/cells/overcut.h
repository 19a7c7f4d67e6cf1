#pragma once

#include "core/tolerances.h"
#include "polygon/legs.h"
#include "polygon/rings.h"

#include <array>
#include <functional>
#include <vector>

namespace b2cut
{

/// Simplifies the surface that a carve has left, by taking a little more.
///
/// Each step takes away one thin triangle, which must lie within Tolerances::Overcut of the carve's polygon. Nothing is
/// ever put back, so however often a place is carved, its surface stays that near to where it should be. A concave
/// corner costs a fixture and a convex one hardly any, so the aim is to carry the wall of a moving drill straight on.
class Overcutter
{
public:
	/// Whether an edge has other material against it.
	using IsSeam = std::function<bool(const Segment&)>;

	/// Replaces `simple` with the rings, which have material on their left. Seams stay as they are. Returns whether it
	/// changed anything.
	bool Simplify(const RingSet& rings, const LegSet& carved, const IsSeam& isSeam, const Tolerances& tolerances,
	              RingSet& simple);

	/// Whether the edge that starts at this one of the simple rings' points was free to move, and so is no seam.
	[[nodiscard]] bool WasFree(std::size_t point) const
	{
		return m_wasFree[point];
	}

private:
	using Triangle = std::array<Vec, 3>;

	/// A corner of a ring, and the edge that starts there.
	struct Node
	{
		Vec point;
		std::size_t previous;
		std::size_t next;
		bool isDropped;

		/// The edge comes near the carve, and is no seam.
		bool mayMove;
	};

	/// Tries a step at each node whose edge may move, and returns whether any was taken.
	bool TryEach(bool (Overcutter::*step)(std::size_t));

	/// Ear clipping: drops a convex corner.
	bool CutCorner(std::size_t corner);

	/// Edge collapse: drops an edge by moving its ends to where the lines of its two neighbours meet.
	bool CollapseEdge(std::size_t edge);

	/// Moves the corner between a wall and the carve along that wall, so that the next carve finds it within reach. A
	/// concave corner goes ahead, and a convex one back, which flattens it.
	bool SlideCorner(std::size_t corner);

	void Drop(std::size_t corner);

	[[nodiscard]] bool IsNearCarve(const Triangle& triangle) const;

	/// Whether an ear is the low tooth between this round crater and the last. A quick drill leaves that out of reach
	/// of either, so it may go although it is not all near the carve.
	[[nodiscard]] bool IsCusp(const Triangle& ear) const;

	/// False if a triangle on the edges from `first` to `last` reaches the far side of a thin wall, and would part it.
	[[nodiscard]] bool IsClear(Triangle triangle, std::size_t first, std::size_t last) const;

	[[nodiscard]] bool IsOnCarve(const Segment& segment) const;
	[[nodiscard]] bool IsNearCarve(const Segment& segment, double margin) const;
	[[nodiscard]] Segment EdgeOf(std::size_t node) const;

	const LegSet* m_carved = nullptr;
	Tolerances m_tolerances{};
	std::vector<Node> m_nodes;
	std::vector<bool> m_wasFree;

	/// Of the edges as they began.
	BoxTree m_tree;
};

} // namespace b2cut
