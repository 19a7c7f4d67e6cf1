#pragma once

#include "core/buffer.h"
#include "polygon/legs.h"

#include <array>
#include <vector>

namespace b2cut
{

/// Decides whether a stroke runs between two cells that touch, by counting crossings.
///
/// Corners snap to a stroke, so a cell may reach a slop across it, and no test of sides is safe near a bend. Instead
/// each cell is on the side of one point inside it, and two cells are parted if a walk between those points, through
/// the place where they touch, crosses the stroke. Every chain of cells from one side to the other then has a parted
/// link.
class PartingTest
{
public:
	struct Finding
	{
		/// A leg that runs between the cells, or null.
		const Leg* leg = nullptr;

		/// They are in touch somewhere all the same, beyond the tip of a hairpin.
		bool holds = true;
	};

	/// The stroke may be null. The cells are all within the bounds.
	void Begin(const LegSet* stroke, std::size_t cellCount, const Box& bounds, double slop);

	/// Takes a cell by a point inside it.
	void Add(std::size_t cell, Vec inside, bool nearStroke)
	{
		const Vec point = inside + m_slop * nudge;
		const auto isLeft = static_cast<unsigned>(m_line.Height(point) > 0.0);
		m_samples[cell] = {point, Choose(nearStroke, m_sidesOfNear[isLeft], 0U),
		                   Choose(nearStroke, m_sidesOfNear[1 - isLeft], 0U), Choose(m_isAcross, isLeft, 0U)};
	}

	/// 0 or 1. Cells of different halves can touch only if both may be parted.
	[[nodiscard]] std::size_t HalfOf(std::size_t cell) const
	{
		return m_samples[cell].half;
	}

	[[nodiscard]] bool MayBeParted(std::size_t cell) const
	{
		return m_samples[cell].side != 0;
	}

	/// False if Examine is sure to find no leg.
	[[nodiscard]] bool MayPart(std::size_t one, std::size_t other) const
	{
		return (m_samples[one].facing & m_samples[other].side) != 0;
	}

	/// For cells that may part.
	Finding Examine(std::size_t one, std::size_t other, const Segment& contact);

private:
	static constexpr unsigned left = 1;
	static constexpr unsigned right = 2;

	/// In slops. A contact is often right on the stroke, or on a bend of it; an odd nudge puts a walk in general
	/// position.
	static constexpr Vec nudge{7.548776662e-5, 5.698402910e-5};

	/// One half of a walk passes through a leg.
	struct Hit
	{
		const Leg* leg;
		const Segment* walk;
	};

	struct Crossing
	{
		const Leg* leg;
		Vec point;
		double arc;
		bool leftward;
	};

	struct Tally
	{
		std::size_t crossings;

		/// The first of them, or null.
		const Leg* leg;
	};

	/// The point that stands for a cell. Both sets of sides are empty for a cell that is far from the stroke.
	struct Sample
	{
		Vec point;

		/// The sides that the cell may be on, and those that it may be parted from.
		unsigned side;
		unsigned facing;

		unsigned half;
	};

	Tally Walk(Vec start, Vec contact, Vec end);
	Tally CancelReturns();

	const LegSet* m_stroke = nullptr;
	double m_slop = 0.0;

	/// Only a straight stroke has sides that are plain to see: the sides that a cell near it may be on, if it is on the
	/// right of this line and if it is on the left.
	Leg m_line{};
	std::array<unsigned, 2> m_sidesOfNear{};

	/// The stroke is straight, and goes right across the bounds.
	bool m_isAcross = false;

	Buffer<Sample> m_samples;
	Buffer<Hit> m_hits;
	std::vector<Crossing> m_crossings;
};

} // namespace b2cut
