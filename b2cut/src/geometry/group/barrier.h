#pragma once

#include "geometry/cells.h"
#include "geometry/divide/knives.h"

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

	/// The stroke may be null.
	void Begin(const KnifeSet* stroke, const CellSet& set, double slop);

	/// False if Examine is sure to find no knife.
	[[nodiscard]] bool MayPart(std::size_t one, std::size_t other) const
	{
		return m_stroke != nullptr && (m_seats[one].facing & m_seats[other].side) != 0;
	}

	Finding Examine(std::size_t one, std::size_t other, const Segment& contact);

private:
	struct Crossing
	{
		const Knife* knife;
		Vec point;
		double arc;
		bool leftward;
	};

	/// Where a cell stands. Both sets of sides are empty for a cell that is far from the stroke.
	struct Seat
	{
		Vec point;

		/// The sides that the cell may be on, and those that it may be parted from.
		unsigned side;
		unsigned facing;
	};

	/// Leaves the crossings that count at the front of m_crossings, and returns how many they are.
	std::size_t Walk(Vec start, Vec contact, Vec end);
	void AddCrossing(const Knife& knife, const Segment& walk, double before, double after);

	const KnifeSet* m_stroke = nullptr;
	double m_slop = 0.0;
	std::vector<Seat> m_seats;
	std::vector<Crossing> m_crossings;
};

} // namespace b2cut
