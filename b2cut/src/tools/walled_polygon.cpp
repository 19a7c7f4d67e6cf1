#include "tools/walled_polygon.h"

#include "polygon/clip.h"

namespace b2cut
{

void WalledPolygon::Assign(Convex corners, std::size_t firstWall)
{
	m_first = 0;
	Corner* corner = m_corners.Reset(corners.size());
	const std::size_t step = firstWall != none ? 1 : 0;
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		corner[i] = {corners[i], firstWall + step * i};
	}
}

bool WalledPolygon::Trim(Vec normal, double offset, double tolerance, std::size_t wall)
{
	const std::size_t end = m_corners.size();
	const std::size_t count = end - m_first;
	Corner* const kept = m_corners.Extend(count + 1);
	Corner* const corners = kept - count;
	double* const heights = m_heights.Reset(count);
	const auto heightOf = [&](std::size_t i) { return Dot(normal, corners[i].point) - offset; };
	const Sides sides = FindSides(count, heightOf, heights);

	m_corners.Truncate(end);
	if (sides.heights.upper < -tolerance)
	{
		return false;
	}
	if (sides.heights.lower >= -tolerance)
	{
		m_first = end;
		return true;
	}
	if (sides.heights.upper <= tolerance)
	{
		for (std::size_t i = 0, last = count - 1; i < count; last = i++)
		{
			corners[i].wall = std::min(heights[last], heights[i]) >= -tolerance ? wall : corners[i].wall;
		}
		return false;
	}

	// Copying every corner spares a guess at how many stay.
	const std::size_t firstIn = InRing(sides.lastAbove + 1, count);
	const std::size_t firstOut = InRing(sides.lastBelow + 1, count);
	const std::size_t staying = InRing(firstOut + count - firstIn, count);
	for (std::size_t i = 0; i < count; ++i)
	{
		kept[i + 1] = corners[InRing(firstIn + i, count)];
	}
	const auto crossing = [&](std::size_t in, std::size_t out) {
		return CrossingPoint(corners[in].point, heights[in], corners[out].point, heights[out]);
	};
	kept[0] = {crossing(firstIn, sides.lastAbove), wall};
	kept[staying + 1].point = crossing(sides.lastBelow, firstOut);
	m_first = end;
	m_corners.Truncate(end + staying + 2);
	return true;
}

} // namespace b2cut
