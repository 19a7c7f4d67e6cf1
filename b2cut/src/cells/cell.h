#pragma once

#include "polygon/convex.h"

#include <functional>
#include <vector>

namespace b2cut
{

/// A convex part of a body's material.
struct Cell
{
	/// Its corners, in CellSet::points.
	Range corners;

	Box box;

	/// Which fixture it came from, by its index in the body's snapshot.
	std::size_t source = 0;

	/// Cells of different shards never hold together.
	std::size_t shard = 0;

	/// Which cells it holds together with, once they are linked. Groups are numbered in the order of their first cells.
	std::size_t group = 0;

	/// It is no longer the shape of its fixture.
	bool changed = false;

	/// It stands for a curved shape, which it replaces only if it changes.
	bool curved = false;

	/// The tool in hand must leave it whole.
	bool isSpared = false;

	/// A stroke passes near enough to part its seams.
	bool nearStroke = false;

	/// It lies along a cut, so it is not part of an island that the cut missed.
	bool onCut = false;
};

/// Whether the fixtures of two sources have the same settings and user data, so that one could stand for both.
using SourcesAlike = std::function<bool(std::size_t, std::size_t)>;

/// Cells that share one pool of corners. The pool only grows, so a copy of a Cell stays valid until Clear.
struct CellSet
{
	std::vector<Vec> points;
	std::vector<Cell> cells;
	std::size_t shardCount = 1;
	std::size_t groupCount = 1;

	void Clear()
	{
		points.clear();
		cells.clear();
		shardCount = 1;
		groupCount = 1;
	}

	/// Valid until the pool grows.
	[[nodiscard]] Convex Corners(const Cell& cell) const
	{
		return cell.corners.Of(points);
	}

	/// A cell like `model` whose corners are the points from `first` to the end of the pool.
	[[nodiscard]] Cell Close(std::size_t first, Cell model = {}) const
	{
		model.corners = {first, points.size()};
		model.box = BoxAround(Corners(model));
		return model;
	}

	/// A cell like `model` with these corners, which must not be in the pool.
	Cell Make(Convex corners, const Cell& model = {})
	{
		const std::size_t first = points.size();
		points.insert(points.end(), corners.begin(), corners.end());
		return Close(first, model);
	}
};

} // namespace b2cut
