#pragma once

#include "polygon/rings.h"
#include "polygon/sweep_line.h"

#include <vector>

namespace b2cut
{

/// Finds where the edges of rings cross, by Bentley and Ottmann's sweep, and puts corners there.
class CrossingDivider
{
public:
	/// Adds each crossing to both its edges, rounded to a multiple of `grid`, and takes their number off `allowance`.
	/// Rounding may make new ones. Returns false if it found none, or too many.
	bool Divide(RingSet& rings, double grid, std::size_t& allowance);

private:
	/// An end of an edge, or the place at which it overtakes the edge `above`.
	struct Event
	{
		Vec point;
		Index edge;
		Index above;
	};

	struct Bend
	{
		Index edge;
		Vec point;
	};

	void Sweep(std::size_t limit);
	void Insert(Index edge);
	void Overtake(const Event& event);

	/// Schedules the swap of the edge in a slot with the next, if they end in the other order.
	void Watch(Index slot);

	void InsertBends(RingSet& rings);

	/// By the index of their first corner, but each from left to right.
	std::vector<Segment> m_edges;

	std::vector<Index> m_slots;
	std::vector<Event> m_ends;
	std::vector<Event> m_swaps;
	std::vector<Bend> m_bends;
	SweepLine m_line;
	double m_grid = 0.0;
};

} // namespace b2cut
