#pragma once

#include "geometry/divide/knives.h"
#include "geometry/shortlist.h"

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
	void Begin(const KnifeSet* stroke, double slop)
	{
		m_stroke = stroke;
		m_slop = slop;
		m_seats.Clear();
	}

	/// Takes each cell in turn, by a point inside it.
	void Add(Vec inside, bool nearStroke)
	{
		Seat seat{inside + m_slop * nudge, 0, 0};
		if (m_stroke != nullptr && !m_stroke->knives.empty())
		{
			// Only a straight stroke has sides that are plain to see.
			const bool isBent = m_stroke->knives.size() > 1;
			const bool isLeft = m_stroke->knives[0].Height(seat.point) > 0.0;
			const auto mayBeLeft = static_cast<unsigned>(AllOf(nearStroke, AnyOf(isBent, isLeft)));
			const auto mayBeRight = static_cast<unsigned>(AllOf(nearStroke, AnyOf(isBent, !isLeft)));
			seat.side = mayBeLeft * left + mayBeRight * right;
			seat.facing = mayBeLeft * right + mayBeRight * left;
		}
		m_seats.Add(seat);
	}

	/// False if Examine is sure to find no knife.
	[[nodiscard]] bool MayPart(std::size_t one, std::size_t other) const
	{
		return (m_seats[one].facing & m_seats[other].side) != 0;
	}

	Finding Examine(std::size_t one, std::size_t other, const Segment& contact);

private:
	static constexpr unsigned left = 1;
	static constexpr unsigned right = 2;

	/// In slops. A contact is often right on the stroke, or on a bend of it; an odd nudge puts a walk in general
	/// position.
	static constexpr Vec nudge{7.548776662e-5, 5.698402910e-5};

	/// One leg of a walk passes through a knife.
	struct Hit
	{
		const Knife* knife;
		const Segment* leg;
	};

	struct Crossing
	{
		const Knife* knife;
		Vec point;
		double arc;
		bool leftward;
	};

	struct Tally
	{
		std::size_t crossings;

		/// The first of them, or null.
		const Knife* knife;
	};

	/// Where a cell stands. Both sets of sides are empty for a cell that is far from the stroke.
	struct Seat
	{
		Vec point;

		/// The sides that the cell may be on, and those that it may be parted from.
		unsigned side;
		unsigned facing;
	};

	Tally Walk(Vec start, Vec contact, Vec end);
	Tally CancelReturns();

	const KnifeSet* m_stroke = nullptr;
	double m_slop = 0.0;
	Shortlist<Seat> m_seats;
	Shortlist<Hit> m_hits;
	std::vector<Crossing> m_crossings;
};

} // namespace b2cut
