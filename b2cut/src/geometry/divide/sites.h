#pragma once

#include "geometry/cells.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// Picks the points that shards form round: all inside the material, and crowded near an impact.
class SitePicker
{
public:
	/// Picks `count` sites, or as many as have `leastArea` each.
	const std::vector<Vec>& Pick(const CellSet& set, Vec impact, std::size_t count, double leastArea,
	                             std::uint32_t seed);

private:
	struct Triangle
	{
		Vec corner;
		Vec first;
		Vec second;
	};

	struct Candidate
	{
		Vec point;
		double distance;
	};

	[[nodiscard]] double TotalArea() const
	{
		return m_areaUpTo.empty() ? 0.0 : m_areaUpTo.back();
	}

	void Triangulate(const CellSet& set);
	void RankCandidates();
	std::uint64_t NextBits();

	/// A random point in the triangle that is at this share of the area. The share may only grow.
	Vec NextPoint(double share);

	std::uint64_t m_state = 0;
	std::vector<Triangle> m_triangles;
	std::vector<double> m_areaUpTo;
	std::size_t m_triangle = 0;
	std::vector<Candidate> m_candidates;
	std::vector<std::size_t> m_bandStarts;
	std::vector<Vec> m_ranked;
	std::vector<Vec> m_sites;
};

} // namespace b2cut
