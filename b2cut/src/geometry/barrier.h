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
	/// The knife that parts them, or null.
	const Knife* FindParting(const KnifeSet& stroke, Vec inOne, Vec contact, Vec inOther, double slop);

private:
	struct Crossing
	{
		const Knife* knife;
		Vec point;
		double arc;
		bool leftward;
	};

	void AddCrossings(const KnifeSet& stroke, const Segment& walk);

	std::vector<Crossing> m_crossings;
};

} // namespace b2cut
