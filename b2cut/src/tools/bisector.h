#pragma once

#include "cells/cell.h"
#include "core/buffer.h"
#include "polygon/path_edges.h"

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

/// How a knife meets one fragment.
struct Bisection
{
	enum class Kind
	{
		Missed,

		/// The knife runs along an edge of the fragment, which is on its right.
		Bordered,

		Split,
	};

	static constexpr std::size_t right = 0;
	static constexpr std::size_t left = 1;

	Kind kind = Kind::Missed;

	/// The stretch of the knife that is in or along the fragment.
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

	/// Splits along a knife's line, if the knife goes through by more than `snap` on both sides. Only the fields that
	/// the result's kind uses are valid, until the next call.
	const Bisection& Bisect(Range whole, const Knife& knife, double snap);

private:
	struct Passage;
	struct Profile;

	void MakeHalves(Range whole, const Passage& entry, const Passage& exit);

	std::vector<Vec>* m_pool = nullptr;
	std::size_t m_used = 0;
	Shortlist<double> m_heights;
	Bisection m_result;
};

} // namespace b2cut
