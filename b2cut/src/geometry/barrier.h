#pragma once

#include "geometry/knives.h"

#include <vector>

namespace b2cut
{

/// Decides whether a stroke runs between two cells that touch.
///
/// Corners snap to a stroke, so a cell may reach a slop across it, and no test of sides is safe near a bend. Instead
/// each cell is on the side of one point inside it, and two cells are parted if a walk between those points, through
/// the place where they touch, crosses the stroke. Every chain of cells from one side to the other then has a parted
/// link.
class Barrier
{
public:
	struct Finding
	{
		/// A knife that runs between the cells, or null.
		const Knife* knife = nullptr;

		/// They are in touch somewhere all the same, beyond the tip of a hairpin.
		bool holds = true;
	};

	Finding Examine(const KnifeSet& stroke, Vec inOne, const Segment& contact, Vec inOther, double slop);

private:
	struct Crossing
	{
		const Knife* knife;
		Vec point;
		double arc;
		bool leftward;
	};

	/// Leaves the crossings that count at the front of m_crossings, and returns how many they are.
	std::size_t Walk(const KnifeSet& stroke, Vec inOne, Vec contact, Vec inOther, double slop);
	void AddCrossings(const KnifeSet& stroke, const Segment& walk);

	std::vector<Crossing> m_crossings;
};

} // namespace b2cut
