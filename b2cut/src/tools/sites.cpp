#include "tools/sites.h"

#include "core/random.h"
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
	B2CUT_ASSERT(!set.cells.empty());
	Triangulate(set);
	count =
	    static_cast<std::size_t>(std::min(static_cast<double>(count), m_triangles.Items().back().areaUpTo / leastArea));

	Scatter(impact, candidatesPerSite * count, seed);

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
	m_triangles.Clear();
	double area = 0.0;
	for (const Cell& cell : set.cells)
	{
		const Convex corners = set.Corners(cell);
		for (std::size_t i = 2; i < corners.size(); ++i)
		{
			const Vec first = corners[i - 1] - corners[0];
			const Vec second = corners[i] - corners[0];
			const double cross = Cross(first, second);
			area += 0.25 * (cross + std::abs(cross));
			m_triangles.Add({corners[0], first, second, area});
		}
	}
}

void SitePicker::Scatter(Vec impact, std::size_t count, std::uint32_t seed)
{
	const auto fraction = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits) * 0x1.0p-32; };
	const Triangle* triangle = m_triangles.begin();
	const Triangle* const last = m_triangles.end() - 1;
	SplitMix random(seed);
	double steps = 0.5;
	Interval distances;
	m_candidates.Reset(count);
	for (Candidate& candidate : m_candidates)
	{
		// Each is at random in the triangle that holds its share of the area.
		const double share = steps / static_cast<double>(count);
		while (triangle != last && triangle->areaUpTo <= share * last->areaUpTo)
		{
			++triangle;
		}
		const std::uint64_t bits = random.NextBits();
		const double u = fraction(bits);
		const double v = fraction(bits >> 32U);
		const Vec point = triangle->corner + std::min(u, v) * triangle->first + std::abs(u - v) * triangle->second;
		candidate = {point, Length(point - impact)};
		distances.Add(candidate.distance);
		steps += 1.0;
	}
	RankCandidates(distances);
}

void SitePicker::RankCandidates(Interval distances)
{
	// A counting sort into as many bands of distance as there are candidates orders them well enough.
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

} // namespace b2cut
