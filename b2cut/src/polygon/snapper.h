#pragma once

#include "core/box_tree.h"
#include "core/span.h"
#include "core/vec.h"

#include <cstdint>
#include <utility>
#include <vector>

namespace b2cut
{

/// The sum of closed rings of directed edges, in which opposite edges cancel.
///
/// It is only ever changed by welding two points, bending an edge through a point, or cancelling. None of those can
/// open a ring, so as many edges leave each point as reach it, whatever the rounding.
class EdgeNet
{
public:
	struct Edge
	{
		std::size_t from;
		std::size_t to;
		std::size_t source;

		/// How many more rings are on its left than on its right. Positive after Settle.
		int weight;
	};

	/// Empties the net, to take rings with at most this many corners in all.
	void Reset(std::size_t corners);

	/// Adds a corner to the current ring, with the source of the edge that leaves it.
	void AddCorner(Vec point, std::size_t source);
	void CloseRing();

	enum class Outcome
	{
		Unchanged,
		Changed,
		Tangled, ///< It gave up, and the net is of no more use.
	};

	/// Welds points that are within `radius` of each other, bends edges through points that near, and divides edges
	/// that cross, until edges meet only at their ends. It gives up if one pass needs over `maxBends` of those.
	Outcome Settle(double radius, std::size_t maxBends = none);

	[[nodiscard]] const std::vector<Vec>& Points() const
	{
		return m_points;
	}

	[[nodiscard]] const std::vector<Edge>& Edges() const
	{
		return m_edges;
	}

	/// Of the edges, after Settle.
	[[nodiscard]] const BoxTree& Tree() const
	{
		return m_tree;
	}

private:
	struct Bend
	{
		std::size_t edge;
		double along;
		std::size_t point;
	};

	void ClearSlots(std::size_t keys);

	template <typename Matches>
	std::uint32_t& FindSlot(std::uint64_t a, std::uint64_t b, Matches matches);

	void Cancel();
	void Compare(std::size_t one, std::size_t other);
	[[nodiscard]] bool Catches(const Edge& edge, std::size_t point) const;
	void AddBend(std::size_t edge, std::size_t point);
	[[nodiscard]] bool Leads(std::size_t a, std::size_t b) const;
	void ChooseLeaders();
	void ApplyBends();

	std::vector<Vec> m_points;
	std::vector<Edge> m_edges;
	std::size_t m_ringStart = 0;
	std::size_t m_givenPoints = 0;
	double m_weldSquared = 0.0;
	double m_catchSquared = 0.0;

	BoxTree m_tree;
	std::vector<Bend> m_bends;
	std::vector<std::pair<std::size_t, std::size_t>> m_welds;
	std::vector<std::size_t> m_leaders;

	/// A hash table of indices, for look-up only.
	std::vector<std::uint32_t> m_slots;
};

} // namespace b2cut
