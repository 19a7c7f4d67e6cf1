#pragma once

#include "core/tolerances.h"
#include "polygon/rings.h"

#include <vector>

namespace b2cut
{

/// How many fixtures a convex polygon of this many corners needs.
inline std::size_t CountFixtures(std::size_t corners, const Tolerances& tolerances)
{
	return corners <= tolerances.maxCorners ? 1 : (corners - 3) / (tolerances.maxCorners - 2) + 1;
}

/// Whether a polygon is strictly convex, and has few enough corners and an area that the engine can measure.
bool IsSoundPolygon(Convex polygon, const Tolerances& tolerances);

/// The last step before the engine: turns a convex polygon into ones that cannot trip one of its asserts.
class PolygonRounder
{
public:
	/// Appends the shapes of the fixtures for a polygon within `bounds`, with coordinates measured from `origin` and
	/// rounded to floats. Each passes IsSoundPolygon. Returns the area that had to go: nearly flat corners, and specks.
	double Round(Convex corners, const Box& bounds, Vec origin, bool keepsFlatCorners, const Tolerances& tolerances,
	             RingSet& polygons);

private:
	/// Adds m_ring, in as many parts as it needs.
	double AddRing(const Tolerances& tolerances, RingSet& polygons);
	double DropFlatCorners(const Tolerances& tolerances);

	std::vector<Vec> m_ring;
	std::vector<Vec> m_spare;
};

} // namespace b2cut
