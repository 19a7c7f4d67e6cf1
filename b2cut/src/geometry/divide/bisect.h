#pragma once

#include "geometry/cells.h"
#include "geometry/divide/knives.h"

#include <vector>

namespace b2cut
{

/// How a knife meets one cell.
struct Bisection
{
	enum class Kind
	{
		Missed,

		/// The knife runs along an edge of the cell, which is on its right.
		Bordered,

		Split,
	};

	Kind kind = Kind::Missed;

	/// The stretch of the knife that is in or along the cell.
	Interval arc;

	/// For a split: the new edge, which has `left` on its left.
	Segment chord{};
	Cell left;
	Cell right;

	/// Working memory.
	std::vector<double> heights;
};

/// Splits a cell along a knife's line, if the knife goes through it by more than `snap` on both sides. The halves'
/// corners are appended to the set's pool. Sets only the fields of `result` that its kind uses.
void Bisect(CellSet& set, const Cell& cell, const Knife& knife, double snap, Bisection& result);

} // namespace b2cut
