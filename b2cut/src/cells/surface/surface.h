#pragma once

#include "cells/cell.h"
#include "core/tolerances.h"

#include <vector>

namespace b2cut
{

/// A one-sided edge of smooth ground, with the material on its left.
struct SurfaceEdge
{
	/// The ghost vertices `before` and `after` are on the neighbouring edges.
	Vec before;
	Vec from;
	Vec to;
	Vec after;

	/// The fixture whose settings it has, numbered as Cell::source is.
	std::size_t source;
};

/// How to bring the edges of smooth ground in step with its cells.
struct SurfaceChange
{
	/// Indices of old edges.
	std::vector<std::size_t> removed;

	std::vector<SurfaceEdge> added;
};

/// Finds the edges that the outline of `cells` needs inside `window`, which may be `everywhere`. Outside the window the
/// old edges are right already, and old edges that are still right are kept. `cells`, whose corners are in `points`,
/// and `oldEdges` must hold all that comes within Tolerances::ReadMargin / 2 of the window, and may hold more.
/// Edges in line are joined if `alike` says so of their sources.
void UpdateSurface(const std::vector<Vec>& points, Span<Cell> cells, Span<SurfaceEdge> oldEdges, const Box& window,
                   const SourcesAlike& alike, const Tolerances& tolerances, SurfaceChange& change);

} // namespace b2cut
