#include "geometry/divide/sites.h"

#include <numeric>

namespace b2cut
{
namespace
{

/// Sites are chosen from this many times as many even candidates, which bounds how small a shard gets.
constexpr std::size_t candidatesPerSite = 5;

} // namespace

const std::vector<Vec>& SitePicker::Pick(const CellSet& set, Vec impact, std::size_t count, double leastArea,
                                         std::uint32_t seed)
{
	m_state = seed;
	Triangulate(set);
	count = static_cast<std::size_t>(std::min(static_cast<double>(count), TotalArea() / leastArea));

	m_candidates.clear();
	m_triangle = 0;
	const std::size_t candidates = candidatesPerSite * count;
	for (std::size_t i = 0; i < candidates; ++i)
	{
		const Vec point = NextPoint((static_cast<double>(i) + 0.5) / static_cast<double>(candidates));
		m_candidates.push_back({point, Length(point - impact)});
	}
	RankCandidates();

	// A candidate's rank is the share of the material that is nearer to the impact. Taking every one at first and ever
	// fewer later makes the shards grow outward, whatever the body's shape.
	m_sites.clear();
	const auto spare = static_cast<double>(m_candidates.size() - count);
	for (std::size_t i = 0; i < count; ++i)
	{
		const double share = (static_cast<double>(i) + 0.5) / static_cast<double>(count);
		m_sites.push_back(m_ranked[i + static_cast<std::size_t>(spare * share * share * share)]);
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

void SitePicker::RankCandidates()
{
	// As many bands of distance as there are candidates order them well enough, in linear time.
	Interval distances;
	for (const Candidate& candidate : m_candidates)
	{
		distances.Add(candidate.distance);
	}
	const std::size_t count = m_candidates.size();
	const double scale = distances.Length() > 0.0 ? static_cast<double>(count - 1) / distances.Length() : 0.0;
	const auto bandOf = [&](const Candidate& candidate) {
		return static_cast<std::uint32_t>(scale * (candidate.distance - distances.lower));
	};
	m_bandStarts.assign(count + 1, 0);
	for (const Candidate& candidate : m_candidates)
	{
		++m_bandStarts[bandOf(candidate) + 1];
	}
	std::partial_sum(m_bandStarts.begin(), m_bandStarts.end(), m_bandStarts.begin());
	m_ranked.resize(count);
	for (const Candidate& candidate : m_candidates)
	{
		m_ranked[m_bandStarts[bandOf(candidate)]++] = candidate.point;
	}
}

std::uint64_t SitePicker::NextBits()
{
	// The standard library's distributions differ between vendors. This is the SplitMix64 generator.
	m_state += 0x9E3779B97F4A7C15U;
	std::uint64_t bits = (m_state ^ m_state >> 30U) * 0xBF58476D1CE4E5B9U;
	bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
	return bits ^ bits >> 31U;
}

Vec SitePicker::NextPoint(double share)
{
	const auto fraction = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits) * 0x1.0p-32; };
	const std::uint64_t bits = NextBits();
	const double u = fraction(bits);
	const double v = fraction(bits >> 32U);
	while (m_triangle + 1 < m_triangles.size() && m_areaUpTo[m_triangle] <= share * TotalArea())
	{
		++m_triangle;
	}
	const Triangle& triangle = m_triangles[m_triangle];
	return triangle.corner + std::min(u, v) * triangle.first + std::abs(u - v) * triangle.second;
}

} // namespace b2cut
