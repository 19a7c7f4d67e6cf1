#pragma once

#include "cells/cell.h"
#include "cells/material_table.h"
#include "core/buffer.h"
#include "core/tolerances.h"
#include "polygon/legs.h"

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

/// A straight stretch of fresh surface.
struct FreshEdge
{
	Segment line;
	std::size_t source;

	/// There is material on its right, and with this on its left too.
	bool isSolidOnLeft;
};

/// The part of a round carve that takes material of one hardness.
struct HardBite
{
	float hardness;
	LegSet ring;
};

/// Throws shards away from a point of the body's frame, at up to `speed`.
struct Blast
{
	Vec source{0.0, 0.0};
	double speed = 0.0;
	std::uint32_t seed = 0;
};

/// A section, and the share of its strength that is in use.
struct LoadedLine
{
	Segment line;
	double load;
};

/// One body's material while a cut works on it, in the body's frame.
struct Workpiece
{
	Tolerances tolerances{};

	CellSet set;

	const SourcesAlike* alike = nullptr;
	MaterialTable materials;

	/// Round the cells as they were read.
	Box bounds;

	/// A point near the material. Moments are taken about it, to keep their digits.
	Vec origin{0.0, 0.0};

	/// A stroke that keeps apart the cells on its two sides, or null.
	const LegSet* stroke = nullptr;

	/// The legs round a carve's whole reach, or null, and round what it has taken of each harder material.
	const LegSet* carved = nullptr;
	Span<HardBite> hardBites;

	/// Material has been added or gathered, and all of it is one piece. For a fill, the legs round what it was asked to
	/// add.
	bool isJoined = false;
	const LegSet* filled = nullptr;

	/// The source of new material, or `none`. What it gains is booked as a negative loss.
	std::size_t addedSource = none;

	/// The Cell::shard of what a local break leaves whole, or `none`.
	std::size_t restShard = none;

	Blast blast;

	/// After a collapse, the material as it was, with a Cell::group of 1 where it has lost its hold. Otherwise null.
	const CellSet* collapsed = nullptr;
	std::vector<LoadedLine> loadedLines;

	/// Groups that are as thin as dust are islands.
	bool keepsDust = false;

	/// The carve is round, so it reaches less far into harder materials.
	bool hardnessCounts = false;

	/// The least kerf that a stroke or crack is to leave, and the one that it has left. A carve has no use for one.
	double leastKerf = 0.0;
	double kerf = infinity;

	/// Cells have been divided along the lines of short legs, far past their ends.
	bool needsRefill = false;

	/// No cell has been divided since the Linker last saw them.
	bool isLinked = false;

	/// Of the cells as they were linked, about the origin.
	Buffer<Measures> measures;

	std::vector<Loss> losses;
	Buffer<FreshEdge> cutEdges;

	/// The cells that were taken away or trimmed, and the box round all losses.
	std::vector<Cell> lostCells;
	Box lostBox;

	/// Where a stroke enters and leaves the material, in its order, and its direction at the last exit.
	std::vector<Vec> entries;
	std::vector<Vec> exits;
	Vec direction{0.0, 0.0};

	/// Starts afresh on a copy of the material.
	void Reset(const CellSet& material, const Box& materialBounds, const SourcesAlike& sourcesAlike, double gap = 0.0)
	{
		alike = &sourcesAlike;
		set = material;
		bounds = materialBounds;
		origin = bounds.IsEmpty() ? Vec{0.0, 0.0} : bounds.Center();
		stroke = nullptr;
		carved = nullptr;
		hardBites = {};
		isJoined = false;
		filled = nullptr;
		keepsDust = false;
		restShard = none;
		blast = {};
		collapsed = nullptr;
		loadedLines.clear();
		leastKerf = gap;
		kerf = infinity;
		needsRefill = false;
		isLinked = false;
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

	/// Adds a cell that was not there before.
	void Gain(Convex corners, std::size_t source, bool isCarved)
	{
		Cell& cell = set.cells.emplace_back(set.Make(corners));
		cell.source = source;
		cell.changed = true;
		losses.push_back({source, {}, isCarved});
		losses.back().moments.Add(MomentsOf(cell), -1.0);
		lostBox.Add(cell.box);
	}

	/// Makes one group of all the cells, to be refilled.
	void Join()
	{
		for (Cell& cell : set.cells)
		{
			cell.shard = 0;
			cell.group = 0;
			cell.onCut = true;
		}
		set.groupCount = 1;
		carved = nullptr;
		isJoined = true;
		isLinked = true;
		needsRefill = true;
	}

	void Lose(const Cell& cell, bool isCarved)
	{
		losses.push_back({cell.source, MomentsOf(cell), isCarved});
		lostCells.push_back(cell);
		lostBox.Add(cell.box);
	}
};

} // namespace b2cut
