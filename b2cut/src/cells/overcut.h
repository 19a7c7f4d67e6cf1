#pragma once

#include "core/tolerances.h"
#include "polygon/legs.h"
#include "polygon/rings.h"

#include <array>
#include <functional>
#include <vector>

namespace b2cut
{

/// Simplifies the surface that a carve has left, one thin triangle at a time.
///
/// It knows nothing of earlier carves, yet their errors must not add up. So a step either takes material near the
/// carve's polygon, or turns a wall about its far end by an angle that shrinks as the wall grows.
class Overcutter
{
public:
	/// Whether an edge has other material against it.
	using IsSeam = std::function<bool(const Segment&)>;

	/// Starts on one material of a carve. No more than `allowance`, in m², is put back.
	void Begin(const LegSet& carved, double allowance, const Tolerances& tolerances);

	/// Whether a corner is near enough to the carve to be dropped from a wall.
	[[nodiscard]] bool Reaches(Vec corner) const;

	/// Replaces `simple` with the rings, which have material on their left. Seams stay as they are. Returns whether it
	/// changed anything.
	bool Simplify(const RingSet& rings, const IsSeam& isSeam, RingSet& simple);

	/// Round the corners that have gone from walls since Begin.
	[[nodiscard]] const Box& Moved() const
	{
		return m_moved;
	}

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

	/// Drops a gentle corner of either kind, so that the wall of a moving drill takes in the short edge after it.
	bool ExtendWall(std::size_t corner);

	void Drop(std::size_t corner);

	[[nodiscard]] bool IsNearCarve(const Triangle& triangle) const;

	/// Whether an ear is the low tooth between this round crater and the last. A quick drill leaves that out of reach
	/// of either, so it may go although it is not all near the carve.
	[[nodiscard]] bool IsCusp(const Triangle& ear) const;

	/// False if a triangle on the edges from `first` to `last` reaches the far side of a thin wall, and would part it.
	[[nodiscard]] bool IsClear(Triangle triangle, std::size_t first, std::size_t last) const;

	/// Whether filling a concave corner would put material inside the carve's polygon.
	[[nodiscard]] bool EntersCarve(const Triangle& dent) const;

	[[nodiscard]] double Bite(Vec p) const;
	[[nodiscard]] bool IsNearCarve(const Segment& segment, double margin) const;
	[[nodiscard]] Segment EdgeOf(std::size_t node) const;

	const LegSet* m_carved = nullptr;
	Tolerances m_tolerances{};
	Box m_near;
	Box m_moved;

	double m_allowance = 0.0;

	std::vector<Node> m_nodes;
	std::vector<bool> m_wasFree;

	/// Of the edges as they began.
	BoxTree m_tree;
};

} // namespace b2cut
