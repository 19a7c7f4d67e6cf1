#pragma once

#include "polygon/clip.h"
#include "polygon/legs.h"

#include <array>
#include <vector>

namespace b2cut
{

/// A cell, or a convex part of one.
struct Fragment
{
	Range corners;
	Box box;
};

/// How a leg meets one fragment.
struct Bisection
{
	enum class Kind
	{
		Missed,

		/// The leg runs along an edge of the fragment, which is on its right.
		AlongEdge,

		Split,
	};

	static constexpr std::size_t right = 0;
	static constexpr std::size_t left = 1;

	Kind kind = Kind::Missed;

	/// The stretch of the leg that is in or along the fragment.
	Interval arc;

	/// For a split: the new edge, and the halves on its right and left.
	Segment chord{};
	std::array<Fragment, 2> halves;
};

/// Splits fragments in two, and appends the halves' corners to their pool.
class Bisector
{
public:
	/// Until End, the pool has spare points at its end, and nothing else may add to it.
	void Begin(std::vector<Vec>& pool)
	{
		m_pool = &pool;
		m_used = pool.size();
	}

	void End()
	{
		m_pool->resize(m_used);
	}

	/// Splits along a leg's line, if the leg goes through by more than `snap` on both sides. Only the fields that
	/// the result's kind uses are valid, until the next call.
	const Bisection& Bisect(Range whole, const Leg& leg, double snap);

private:
	void MakeHalves(Range whole, const Passage& entry, const Passage& exit);

	std::vector<Vec>* m_pool = nullptr;
	std::size_t m_used = 0;
	Buffer<double> m_heights;
	Bisection m_result;
};

} // namespace b2cut
