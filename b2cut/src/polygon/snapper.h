#pragma once

#include "core/box_tree.h"
#include "core/hash.h"
#include "polygon/rings.h"

#include <utility>
#include <vector>

namespace b2cut
{

/// Iterated snap rounding of closed rings of directed edges.
///
/// It only ever welds two points, bends an edge through a point, or cancels opposite edges. None of those can open a
/// ring, so as many edges leave each point as reach it, whatever the rounding.
class Snapper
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

	/// Empties it, to take rings with at most this many corners in all.
	void Reset(std::size_t corners);

	/// Adds a corner to the current ring, with the source of the edge that leaves it.
	void AddCorner(Vec point, std::size_t source);
	void CloseRing();

	enum class Outcome
	{
		Unchanged,
		Changed,
		Tangled, ///< It gave up, and the edges are of no more use.
	};

	/// Welds points that are within `radius` of each other, bends edges through points that near, divides edges that
	/// cross and cancels opposite ones, until edges meet only at their ends. It gives up if one pass needs over
	/// `maxBends` of those.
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

	[[nodiscard]] Segment LineOf(const Edge& edge) const;
	void BeginPass(double weldRadius, double catchRadius);

	/// Returns false if the pass found nothing to do.
	bool EndPass();

	void Cancel();

	/// Notes a weld or bends for the starts of two edges, and returns whether there were any.
	bool SnapStarts(std::size_t one, std::size_t other);

	void DivideIfCrossing(std::size_t one, std::size_t other);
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

	HashTable m_table;
};

} // namespace b2cut
