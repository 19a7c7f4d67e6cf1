#include "geometry/sites.h"

#include <tuple>

namespace b2cut
{
namespace
{

/// Sites are chosen from this many times as many even candidates, which bounds how small a shard gets.
constexpr std::size_t candidatesPerSite = 6;

} // namespace

const std::vector<Vec>& SitePicker::Pick(const CellSet& set, Vec impact, std::size_t count, double leastArea,
                                         std::uint32_t seed)
{
	m_state = seed;
	Triangulate(set);
	count = static_cast<std::size_t>(std::min(static_cast<double>(count), TotalArea() / leastArea));

	m_candidates.clear();
	for (std::size_t i = 0; i < candidatesPerSite * count; ++i)
	{
		const Vec point = NextPoint();
		m_candidates.push_back({point, LengthSquared(point - impact)});
	}
	std::sort(m_candidates.begin(), m_candidates.end(), [](const Candidate& a, const Candidate& b) {
		return std::tie(a.distanceSquared, a.point.x, a.point.y) < std::tie(b.distanceSquared, b.point.x, b.point.y);
	});

	// A candidate's rank is the share of the material that is nearer to the impact. Taking every one at first and ever
	// fewer later makes the shards grow outward, whatever the body's shape.
	m_sites.clear();
	const auto spare = static_cast<double>(m_candidates.size() - count);
	for (std::size_t i = 0; i < count; ++i)
	{
		const double share = (static_cast<double>(i) + 0.5) / static_cast<double>(count);
		m_sites.push_back(m_candidates[i + static_cast<std::size_t>(spare * share * share * share)].point);
	}
	return m_sites;
}

void SitePicker::Triangulate(const CellSet& set)
{
	m_triangles.clear();
	m_areaUpTo.clear();
	for (const Cell& cell : set.cells)
	{
		const Convex corners = set.Corners(cell);
		for (std::size_t i = 2; i < corners.size(); ++i)
		{
			const Triangle triangle{corners[0], corners[i - 1] - corners[0], corners[i] - corners[0]};
			m_triangles.push_back(triangle);
			m_areaUpTo.push_back(TotalArea() + std::max(0.5 * Cross(triangle.first, triangle.second), 0.0));
		}
	}
}

double SitePicker::NextFraction()
{
	// The standard library's distributions differ between vendors. This is the SplitMix64 generator.
	m_state += 0x9E3779B97F4A7C15U;
	std::uint64_t bits = (m_state ^ m_state >> 30U) * 0xBF58476D1CE4E5B9U;
	bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
	return static_cast<double>(static_cast<std::int64_t>((bits ^ bits >> 31U) >> 11U)) * 0x1.0p-53;
}

Vec SitePicker::NextPoint()
{
	const auto found = std::upper_bound(m_areaUpTo.begin(), m_areaUpTo.end() - 1, NextFraction() * TotalArea());
	const Triangle& triangle = m_triangles[static_cast<std::size_t>(found - m_areaUpTo.begin())];
	const double u = NextFraction();
	const double v = NextFraction();
	return triangle.corner + std::min(u, v) * triangle.first + std::abs(u - v) * triangle.second;
}

} // namespace b2cut
