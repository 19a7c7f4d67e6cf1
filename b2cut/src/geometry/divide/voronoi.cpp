#include "geometry/divide/voronoi.h"

#include <array>

namespace b2cut
{
namespace
{

/// Up to this many sites, each is simply measured against all.
constexpr std::size_t fewSites = 48;

} // namespace

void WalledPolygon::Assign(Convex corners)
{
	m_count = corners.size();
	m_corners.resize(std::max(m_corners.size(), m_count));
	for (std::size_t i = 0; i < m_count; ++i)
	{
		m_corners[i] = {corners[i], none};
	}
}

bool WalledPolygon::Trim(Vec normal, double offset, double tolerance, std::size_t wall)
{
	const std::size_t count = m_count;
	if (std::min(m_heights.size(), m_spare.size()) < 2 * count)
	{
		m_heights.resize(4 * count);
		m_spare.resize(4 * count);
	}
	Corner* const corners = m_corners.data();
	double* const heights = m_heights.data();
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
		m_count = 0;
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

	Corner* kept = m_spare.data();
	for (std::size_t i = 0, last = count - 1; i < count; last = i++)
	{
		const bool isIn = heights[i] <= 0.0;
		if (isIn != (heights[last] <= 0.0))
		{
			// Always from the inner end, so that the two cells of a seam find the same point.
			const std::size_t in = isIn ? i : last;
			const std::size_t out = isIn ? last : i;
			const Vec point = Lerp(corners[in].point, corners[out].point, heights[in] / (heights[in] - heights[out]));
			*kept++ = {point, isIn ? wall : corners[i].wall};
		}
		*kept = corners[i];
		kept += isIn ? 1 : 0;
	}
	m_count = static_cast<std::size_t>(kept - m_spare.data());
	m_corners.swap(m_spare);
	return true;
}

void Voronoi::Assign(Span<Vec> sites, const Box& bounds, double spacing)
{
	m_sites = sites;
	m_bounds = bounds;
	m_spacing = spacing;
	m_neighbors.resize(sites.size());
	m_tree.Build(sites.size() > fewSites ? sites.size() : 0, [&sites](std::size_t i) {
		return Box{sites[i], sites[i]};
	});
}

Span<WalledPolygon::Corner> Voronoi::RegionOf(std::size_t site)
{
	const Vec center = m_sites[site];
	const std::array<Vec, 4> box{
	    {m_bounds.lower, {m_bounds.upper.x, m_bounds.lower.y}, m_bounds.upper, {m_bounds.lower.x, m_bounds.upper.y}}};
	m_region.Assign({box.data(), box.size()});

	// Near sites first, in ever wider rings. A site can trim the region only if it is within twice the region's reach.
	double limit = infinity;
	for (Interval ring{0.0, m_spacing * m_spacing}; ring.lower < limit; ring = {ring.upper, 4.0 * ring.upper})
	{
		for (const std::size_t other : FindNeighbors(center, {ring.lower, std::min(ring.upper, limit)}))
		{
			const Vec away = m_sites[other] - center;
			m_region.Trim(away, Dot(away, center + 0.5 * away), 0.0, other);
		}
		limit = 4.0 * ReachSquared(center);
	}
	return m_region.Corners();
}

Span<std::size_t> Voronoi::FindNeighbors(Vec center, Interval distancesSquared)
{
	std::size_t count = 0;
	const auto measure = [&](std::size_t other) {
		const double distanceSquared = LengthSquared(m_sites[other] - center);
		m_neighbors[count] = other;
		count += static_cast<std::size_t>(distanceSquared > distancesSquared.lower) &
		         static_cast<std::size_t>(distanceSquared <= distancesSquared.upper);
	};
	if (m_sites.size() <= fewSites)
	{
		for (std::size_t other = 0; other < m_sites.size(); ++other)
		{
			measure(other);
		}
		return {m_neighbors.data(), count};
	}

	const Span<WalledPolygon::Corner> corners = m_region.Corners();
	const auto mayTrim = [&](const Box& box) {
		const auto isNearer = [&](const WalledPolygon::Corner& corner) {
			return box.DistanceSquared(corner.point) < LengthSquared(corner.point - center);
		};
		return box.DistanceSquared(center) <= distancesSquared.upper &&
		       std::any_of(corners.begin(), corners.end(), isNearer);
	};
	m_tree.Search(mayTrim, measure);
	return {m_neighbors.data(), count};
}

double Voronoi::ReachSquared(Vec center) const
{
	double reach = 0.0;
	for (const WalledPolygon::Corner& corner : m_region.Corners())
	{
		reach = std::max(reach, LengthSquared(corner.point - center));
	}
	return reach;
}

} // namespace b2cut
