#pragma once

#include "cells/cell.h"
#include "cells/linker.h"
#include "core/tolerances.h"
#include "polygon/convex.h"

#include <vector>

namespace b2cut
{

/// Material that goes into no piece.
struct Loss
{
	std::size_t source;

	/// At a density of 1, about Workpiece::origin.
	Moments moments;

	/// Taken on purpose. The rest is dust.
	bool carved;
};

/// One body's material while a cut works on it, in the body's frame.
struct Workpiece
{
	Tolerances tolerances{};

	/// The most cells that dividing may add.
	std::size_t maxFragments = 0;

	CellSet set;

	/// Round the cells as they were read.
	Box bounds;

	/// A point near the material. Moments are taken about it, to keep their digits.
	Vec origin{0.0, 0.0};

	/// Of the cells as they were linked, about the origin.
	Shortlist<Measures> measures;
	Linker links;

	std::vector<Loss> losses;
	Shortlist<Segment> cutEdges;

	/// The cells that were taken away, and the box round all losses.
	std::vector<Cell> lostCells;
	Box lostBox;

	/// Where a stroke enters and leaves the material, in its order, and its direction at the last exit.
	std::vector<Vec> entries;
	std::vector<Vec> exits;
	Vec direction{0.0, 0.0};

	void Clear()
	{
		set.Clear();
		bounds = {};
		losses.clear();
		cutEdges.Clear();
		lostCells.clear();
		lostBox = {};
		entries.clear();
		exits.clear();
		direction = {0.0, 0.0};
	}

	[[nodiscard]] Moments MomentsOf(const Cell& cell) const
	{
		return ComputeMoments(set.Corners(cell), origin);
	}

	/// Measures the cells and links them. `stroke` may be null.
	void Link(const KnifeSet* stroke)
	{
		// All in one pass, since the first loop over a cell's corners costs more than the others together.
		links.Begin(set, bounds, stroke, tolerances);
		measures.Reset(set.cells.size());
		for (std::size_t i = 0; i < set.cells.size(); ++i)
		{
			measures[i] = Measure(set.Corners(set.cells[i]), origin);
			links.Add(i, measures[i].inside);
		}
		links.Link();
	}

	void Lose(const Cell& cell, bool carved)
	{
		losses.push_back({cell.source, MomentsOf(cell), carved});
		lostCells.push_back(cell);
		lostBox.Add(cell.box);
	}
};

/// What a tool did to a workpiece.
enum class Verdict
{
	Grazed,     ///< Nothing.
	EndsInside, ///< Nothing, and a stroke starts or ends in the material.
	Parted,     ///< It stands if it leaves two real pieces.
	Slit,       ///< It stands if it leaves one.
	Carved,     ///< It stands.
	OverLimit,
};

/// A way of dividing cells: all that Slice, Carve and Shatter do not share.
class Tool
{
public:
	Tool() = default;
	Tool(const Tool&) = delete;
	Tool& operator=(const Tool&) = delete;
	virtual ~Tool() = default;

	/// Round all that it can change, in its own frame.
	[[nodiscard]] virtual Box Reach() const = 0;

	/// Divides the cells and links them into groups. `pose` places the body in the tool's frame.
	virtual Verdict Divide(Workpiece& work, const Pose& pose) = 0;
};

} // namespace b2cut
