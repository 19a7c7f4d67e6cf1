#pragma once

#include "cells/cell.h"
#include "core/tolerances.h"

#include <vector>

namespace b2cut
{

/// How many fixtures a convex polygon of this many corners needs.
inline std::size_t CountFixtures(std::size_t corners, const Tolerances& tolerances)
{
	return corners <= tolerances.maxCorners ? 1 : (corners - 3) / (tolerances.maxCorners - 2) + 1;
}

/// Whether a ring has three corners or more, which all turn left and are more than `height` from their neighbours'
/// chord.
bool AllBulge(Span<Vec> ring, double height);

/// Keeps only such corners, at the front of the ring, and returns how many they are.
std::size_t KeepBulges(Vec* ring, std::size_t size, double height);

/// The last step before the engine: turns a cell into polygons that cannot trip one of its asserts.
class Polisher
{
public:
	/// Appends to `points` and `polygons` the fixtures for a cell, with coordinates measured from `origin` and rounded
	/// to floats. Each is strictly convex, has few enough corners and has an area that the engine can measure.
	/// Returns the area that had to go: nearly flat corners, and specks.
	double Polish(const CellSet& set, const Cell& cell, Vec origin, const Tolerances& tolerances,
	              std::vector<Vec>& points, std::vector<Range>& polygons);

private:
	/// Adds m_ring, in as many parts as it needs.
	double AddRing(const Tolerances& tolerances, std::vector<Vec>& points, std::vector<Range>& polygons);
	double DropFlatCorners(const Tolerances& tolerances);

	std::vector<Vec> m_ring;
	std::vector<Vec> m_spare;
};

} // namespace b2cut
