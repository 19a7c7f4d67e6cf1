#pragma once

#include "cells/cell.h"
#include "core/tolerances.h"

#include <vector>

namespace b2cut
{

/// A straight line through material from surface to surface, or a stretch of surface that a support holds.
struct Section
{
	Segment line;

	/// The blocks on its two sides. The right one is `none` at a support.
	std::size_t left;
	std::size_t right;

	/// From the middle of one block to that of the other, across the line.
	double depth;

	/// In N/m.
	double strength;

	bool isCracked = false;
};

/// A force in N, with its moment in N m about a block's centroid.
struct Wrench
{
	Vec force{0.0, 0.0};
	double moment = 0.0;
};

/// Material as rigid triangles that springs hold together along each section: Kawai's rigid-body-spring model.
struct Structure
{
	CellSet blocks;
	std::vector<Vec> centers;
	std::vector<Wrench> loads;
	std::vector<Section> sections;
};

/// Divides the outline of the material into blocks, whatever its cells are. Unlike cells give the outline a corner.
/// Sections have a strength of zero, or infinity where they are sunk into a support. Blocks have no loads yet.
Structure BuildStructure(const CellSet& material, const SourcesAlike& alike, const CellSet& supports,
                         const Tolerances& tolerances);

} // namespace b2cut
