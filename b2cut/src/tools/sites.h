#pragma once

#include "cells/cell.h"
#include "core/buffer.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// Picks the points that shards form round: all inside the material, and crowded near an impact.
class SitePicker
{
public:
	/// Picks `count` sites, or as many as have `leastArea` each. The set must have a cell.
	const std::vector<Vec>& Pick(const CellSet& set, Vec impact, std::size_t count, double leastArea,
	                             std::uint32_t seed);

private:
	struct Triangle
	{
		Vec corner;
		Vec first;
		Vec second;

		/// Of this and all the triangles before it.
		double areaUpTo;
	};

	struct Candidate
	{
		Vec point;
		double distance;
	};

	void Triangulate(const CellSet& set);

	/// Spreads candidates evenly over the triangles, and ranks them by their distance from the impact.
	void Scatter(Vec impact, std::size_t count, std::uint32_t seed);
	void RankCandidates(Interval distances);

	Buffer<Triangle> m_triangles;
	Buffer<Candidate> m_candidates;
	std::vector<std::size_t> m_bandStarts;
	std::vector<Vec> m_ranked;
	std::vector<Vec> m_sites;
};

} // namespace b2cut
