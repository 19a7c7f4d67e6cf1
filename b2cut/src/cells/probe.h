#pragma once

#include "cells/cell.h"
#include "core/box_tree.h"
#include "core/tolerances.h"

#include <optional>
#include <vector>

namespace b2cut
{

/// Tells the inside of a body's material from the open. A point is in the open if it is outside the material or within
/// a slop of its surface; a seam between cells is not surface.
class Probe
{
public:
	/// The cells must stay as they are while the probe is in use, and it may be asked only about what is in `range`.
	void Attach(const CellSet& set, const Box& range, const Tolerances& tolerances);

	/// Whether any cell is within a slop. Unlike the other calls, this builds no index.
	[[nodiscard]] bool IsNearMaterial(Vec p) const;

	/// Whether any cell's box is in the probe's range. This builds no index either.
	[[nodiscard]] bool HasCells() const;

	/// The least fraction at which the segment is in the open.
	std::optional<double> FindOpen(const Segment& segment);

	/// The least fraction at which the segment is in a cell.
	std::optional<double> FindMaterial(const Segment& segment);

	/// The nearest point of the surface, if that is within a slop.
	std::optional<Vec> FindSurface(Vec p);

	/// Whether a cell is within `margin`.
	bool IsCovered(Vec p, double margin);

private:
	void Index();
	[[nodiscard]] Convex CornersOf(std::size_t item) const;
	bool IsOpen(Vec p);
	bool IsSurface(const Segment& edge, double fraction);

	/// How far a ray from an edge goes before it meets material.
	[[nodiscard]] double Clearance(const Segment& ray) const;

	const CellSet* m_set = nullptr;
	Tolerances m_tolerances{};
	Box m_range;

	/// The cells in range, which the tree numbers.
	bool m_isIndexed = false;
	std::vector<const Cell*> m_cells;
	BoxTree m_tree;
	std::vector<double> m_fractions;
};

} // namespace b2cut
