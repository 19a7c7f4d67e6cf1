#include "geometry/divide/walled_polygon.h"

namespace b2cut
{

void WalledPolygon::Assign(Convex corners)
{
	m_corners.Clear();
	Corner* corner = m_corners.Extend(corners.size());
	for (const Vec p : corners)
	{
		*corner++ = {p, none};
	}
}

bool WalledPolygon::Trim(Vec normal, double offset, double tolerance, std::size_t wall)
{
	const std::size_t count = m_corners.size();
	Corner* const corners = m_corners.begin();
	m_heights.Clear();
	double* const heights = m_heights.Extend(count);
	Interval range;
	for (std::size_t i = 0; i < count; ++i)
	{
		heights[i] = Dot(normal, corners[i].point) - offset;
		range.Add(heights[i]);
	}
	if (range.upper < -tolerance)
	{
		return false;
	}
	if (range.lower >= -tolerance)
	{
		m_corners.Clear();
		return true;
	}
	if (range.upper <= tolerance)
	{
		for (std::size_t i = 0, last = count - 1; i < count; last = i++)
		{
			corners[i].wall = std::min(heights[last], heights[i]) >= -tolerance ? wall : corners[i].wall;
		}
		return false;
	}

	// The corners that stay are copied first, with room for the crossings, so that neither loop guesses at a side.
	m_spare.Clear();
	m_crossings.Clear();
	Corner* const kept = m_spare.Extend(2 * count + 1);
	Crossing* const crossings = m_crossings.Extend(count + 1);
	std::size_t keptCount = 0;
	std::size_t crossingCount = 0;
	auto wasIn = static_cast<std::size_t>(heights[count - 1] <= 0.0);
	for (std::size_t i = 0; i < count; ++i)
	{
		const auto isIn = static_cast<std::size_t>(heights[i] <= 0.0);
		crossings[crossingCount] = {i, keptCount};
		crossingCount += wasIn ^ isIn;
		keptCount += wasIn ^ isIn;
		kept[keptCount] = corners[i];
		keptCount += isIn;
		wasIn = isIn;
	}
	for (const auto [edgeEnd, place] : Span<Crossing>(crossings, crossingCount))
	{
		// Always from the inner end, so that the two cells of a seam find the same point.
		const auto comesIn = static_cast<std::size_t>(heights[edgeEnd] <= 0.0);
		const std::size_t in = InRing(edgeEnd + count - 1 + comesIn, count);
		const std::size_t out = InRing(edgeEnd + count - comesIn, count);
		kept[place] = {Lerp(corners[in].point, corners[out].point, heights[in] / (heights[in] - heights[out])),
		               corners[edgeEnd].wall + comesIn * (wall - corners[edgeEnd].wall)};
	}
	m_spare.Truncate(keptCount);
	std::swap(m_corners, m_spare);
	return true;
}

} // namespace b2cut
