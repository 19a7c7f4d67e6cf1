#include "cells/cell.h"
#include "polygon/delaunay.h"
#include "support/random.h"

#include <gtest/gtest.h>

namespace b2cut
{
namespace
{

using test::Random;

/// Wherever a point of the bounds is, each site but the nearest must have a neighbour that is nearer to it.
void ExpectVoronoiNeighbors(const std::vector<Vec>& sites, Random& random)
{
	const Box bounds = BoxAround(sites).Grown(0.01);
	Delaunay delaunay;
	delaunay.Assign(sites, bounds);
	for (int probe = 0; probe < 60; ++probe)
	{
		const Vec p{random.Real(bounds.lower.x, bounds.upper.x), random.Real(bounds.lower.y, bounds.upper.y)};
		double nearest = infinity;
		for (const Vec site : sites)
		{
			nearest = std::min(nearest, LengthSquared(site - p));
		}
		for (std::size_t site = 0; site < sites.size(); ++site)
		{
			const double own = LengthSquared(sites[site] - p);
			bool isBeaten = false;
			delaunay.ForEachNeighbor(site, [&](std::size_t other) {
				isBeaten = isBeaten || (other < sites.size() && LengthSquared(sites[other] - p) < own);
			});
			ASSERT_EQ(isBeaten, own > nearest) << "site " << site << " of " << sites.size();
		}
	}
}

TEST(Delaunay, RandomSitesKnowTheirNeighbors)
{
	Random random(1);
	for (const int count : {2, 3, 4, 20, 33, 300})
	{
		for (const Vec size : {Vec{1.0, 1.0}, Vec{4000.0, 0.05}})
		{
			std::vector<Vec> sites(static_cast<std::size_t>(count));
			for (Vec& site : sites)
			{
				site = {1.0e4 + random.Real(0.0, size.x), random.Real(0.0, size.y)};
			}
			ExpectVoronoiNeighbors(sites, random);
		}
	}
}

TEST(Delaunay, NeighborsComeCounterClockwise)
{
	const std::vector<Vec> sites{{0.0, 0.0}, {2.0, 0.0}, {0.0, 4.0}, {-6.0, 0.0}, {0.0, -8.0}};
	Delaunay delaunay;
	delaunay.Assign(sites, BoxAround(sites));
	std::vector<std::size_t> others;
	delaunay.ForEachNeighbor(0, [&](std::size_t other) { others.push_back(other); });
	std::rotate(others.begin(), std::min_element(others.begin(), others.end()), others.end());
	EXPECT_EQ(others, (std::vector<std::size_t>{1, 2, 3, 4}));
}

TEST(Delaunay, SitesMayBeInLineOrOnOneCircle)
{
	Random random(2);
	std::vector<Vec> row;
	std::vector<Vec> diagonal;
	std::vector<Vec> grid;
	std::vector<Vec> ring;
	for (int i = 0; i < 100; ++i)
	{
		const int scrambled = i * 37 % 100;
		const int rank = scrambled / 10;
		row.push_back({1.0 * scrambled, 0.0});
		diagonal.push_back({0.1 * scrambled, 0.3 * scrambled});
		grid.push_back({1.0 * (scrambled % 10), 1.0 * rank});
		ring.push_back({std::cos(0.02 * test::pi * scrambled), std::sin(0.02 * test::pi * scrambled)});
	}
	for (const std::vector<Vec>& sites : {row, diagonal, grid, ring})
	{
		ExpectVoronoiNeighbors({sites.begin(), sites.begin() + 30}, random);
		ExpectVoronoiNeighbors(sites, random);
	}
}

} // namespace
} // namespace b2cut
