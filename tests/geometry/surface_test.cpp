#include "cells/surface/surface.h"
#include "polygon/clip.h"
#include "polygon/polygon_rounder.h"
#include "polygon/round_shapes.h"
#include "support/random.h"
#include "support/rim.h"

#include <gtest/gtest.h>

#include <functional>

namespace b2cut::test
{
namespace
{

constexpr Tolerances tolerances{0.005, 8};
constexpr double slop = tolerances.slop;

std::vector<Vec> CornersOf(const Box& box)
{
	return {box.lower, {box.upper.x, box.lower.y}, box.upper, {box.lower.x, box.upper.y}};
}

/// Cells and their edges, kept in step as the pipeline does it, but cut crudely, which leaves far more slivers and
/// T-junctions. Sources are materials.
class Ground
{
public:
	Rim rim;
	SurfaceChange change;

	void Add(Convex corners, std::size_t source = 0)
	{
		RingSet polygons;
		PolygonRounder().Round(corners, BoxAround(corners), {0.0, 0.0}, false, tolerances, polygons);
		Cell model;
		model.source = source;
		for (const Range polygon : polygons.rings)
		{
			m_material.cells.push_back(m_material.Make(polygon.Of(polygons.points), model));
		}
	}

	void AddBox(const Box& box, std::size_t source = 0)
	{
		Add(CornersOf(box), source);
	}

	void Carve(const std::vector<Vec>& convex)
	{
		const Box window = m_material.Make(convex).box;
		for (const Cell& cell : std::exchange(m_material.cells, {}))
		{
			if (cell.box.Overlaps(window))
			{
				AddRemains(cell, convex);
			}
			else
			{
				m_material.cells.push_back(cell);
			}
		}
		Update(window);
	}

	/// Passes no more than UpdateSurface asks for.
	void Update(const Box& window)
	{
		const Box nearby = window.Grown(0.5 * tolerances.ReadMargin());
		std::vector<Cell> cells;
		std::copy_if(m_material.cells.begin(), m_material.cells.end(), std::back_inserter(cells),
		             [&](const Cell& cell) { return cell.box.Overlaps(nearby); });
		const auto isFar = [&](const SurfaceEdge& edge) {
			return !Segment{edge.from, edge.to}.Bounds().Overlaps(nearby);
		};
		const auto firstNear = std::partition(rim.begin(), rim.end(), isFar);
		Rim old(firstNear, rim.end());
		rim.erase(firstNear, rim.end());

		UpdateSurface(m_material.points, cells, old, window, std::equal_to<>(), tolerances, change);
		for (std::size_t i = 0; i < old.size(); ++i)
		{
			if (std::find(change.removed.begin(), change.removed.end(), i) == change.removed.end())
			{
				rim.push_back(old[i]);
			}
		}
		rim.insert(rim.end(), change.added.begin(), change.added.end());
	}

	[[nodiscard]] std::string FindFault(double tolerance = slop) const
	{
		SurfaceChange fresh;
		UpdateSurface(m_material.points, m_material.cells, {}, everywhere, std::equal_to<>(), tolerances, fresh);
		return FindBadEdge(rim, slop) + FindBadEdge(fresh.added, slop) + FindMismatch(rim, fresh.added, tolerance);
	}

private:
	void AddRemains(const Cell& cell, const std::vector<Vec>& convex)
	{
		ClippedPolygon rest;
		rest.Assign(m_material.Corners(cell));
		std::vector<ClippedPolygon> parts;
		Vec from = convex.back();
		for (const Vec to : convex)
		{
			const Vec inward = Left(to - from);
			parts.emplace_back(rest).Clip(inward, Dot(inward, from));
			rest.Clip(-inward, -Dot(inward, from));
			from = to;
		}
		if (rest.Corners().empty())
		{
			m_material.cells.push_back(cell);
			return;
		}
		for (const ClippedPolygon& part : parts)
		{
			Add(part.Corners(), cell.source);
		}
	}

	CellSet m_material;
};

std::vector<Vec> Disc(Vec center, double radius)
{
	std::vector<Vec> corners;
	AppendCircle(center, radius, corners);
	return corners;
}

Ground Slab()
{
	Ground ground;
	for (int i = 0; i < 10; ++i)
	{
		ground.AddBox({{10.0 * i, -5.0}, {10.0 * i + 10.0, 0.0}});
	}
	ground.Update(everywhere);
	return ground;
}

TEST(Surface, FlushCellsShareFourEdges)
{
	const Ground ground = Slab();
	EXPECT_EQ(ground.rim.size(), 4U);
	EXPECT_EQ(AreaInside(ground.rim), 500.0);
	EXPECT_EQ(FindBadEdge(ground.rim, slop), "");
}

TEST(Surface, EdgesEndWhereTheMaterialChanges)
{
	Ground ground;
	ground.AddBox({{0.0, 0.0}, {1.0, 1.0}}, 1);
	ground.AddBox({{1.0, 0.0}, {3.0, 1.0}}, 2);
	ground.Update(everywhere);
	ASSERT_EQ(ground.rim.size(), 6U);
	for (const SurfaceEdge& edge : ground.rim)
	{
		EXPECT_EQ(edge.source, edge.from.x + edge.to.x <= 1.0 ? 1U : 2U);
	}
}

TEST(Surface, AWindowWhereNothingChangedChangesNothing)
{
	Ground ground = Slab();
	ground.Carve(Disc({20.0, 0.0}, 1.2));
	for (const Box& window :
	     {Around({20.0, -1.0}, 0.5), Around({0.0, 0.0}, 1.0), Around({50.0, -2.0}, 4.0), everywhere})
	{
		ground.Update(window);
		EXPECT_TRUE(ground.change.added.empty());
		EXPECT_TRUE(ground.change.removed.empty());
	}
}

TEST(Surface, ANotchReplacesOnlyTheEdgeThatItIsIn)
{
	Ground ground = Slab();
	ground.Carve(CornersOf({{34.0, -1.0}, {36.0, 1.0}}));
	EXPECT_EQ(ground.change.removed.size(), 1U);
	EXPECT_EQ(ground.change.added.size(), 5U);
	EXPECT_EQ(AreaInside(ground.rim), 498.0);
	EXPECT_EQ(ground.FindFault(), "");
}

TEST(Surface, AStepOfUnderASlopLeavesNoSteepEdge)
{
	for (const double step : {0.05, 0.3, 0.6, 0.95})
	{
		Ground ground = Slab();
		ground.Carve(CornersOf({{34.0, -step * slop}, {36.0, 1.0}}));
		EXPECT_EQ(ground.FindFault(), "");
		for (const SurfaceEdge& edge : ground.rim)
		{
			const Vec along = edge.to - edge.from;
			EXPECT_TRUE(std::abs(along.y) > 4.0 || std::abs(along.y) < 0.01 * std::abs(along.x)) << step;
		}
	}
}

TEST(Surface, AnEdgeThatTheGameRemovedDoesNoHarm)
{
	Ground ground = Slab();
	const auto isTop = [](const SurfaceEdge& edge) { return edge.from.y == 0.0 && edge.to.y == 0.0; };
	ground.rim.erase(std::find_if(ground.rim.begin(), ground.rim.end(), isTop));
	ground.Carve(Disc({25.0, 0.0}, 1.0));
	EXPECT_TRUE(ground.change.removed.empty());
	for (const SurfaceEdge& edge : ground.change.added)
	{
		EXPECT_GT(Length(edge.to - edge.from), slop);
	}
}

/// A crater, a slit or, if `nearMisses`, a box whose sides are within a few slops of a coarse grid.
std::vector<Vec> RandomCut(Random& random, const Box& within, bool nearMisses)
{
	const Vec center{random.Real(within.lower.x, within.upper.x), random.Real(within.lower.y, within.upper.y)};
	const int kind = random.Int(0, nearMisses ? 2 : 1);
	if (kind == 0)
	{
		return Disc(center, random.Real(0.02, 1.2));
	}
	if (kind == 1)
	{
		const Point direction = random.Direction();
		const Vec along = random.Real(0.1, 2.0) * Vec{direction.x, direction.y};
		const Vec across = slop * Left(Normalized(along));
		return {center - along - across, center + along - across, center + along + across, center - along + across};
	}
	const auto nudged = [&](Vec p) {
		return Vec{std::floor(p.x) + 0.4 * slop * random.Int(-6, 6), std::floor(p.y) + 0.4 * slop * random.Int(-6, 6)};
	};
	return CornersOf({nudged(center), nudged(center + Vec{1.0, 1.0})});
}

void ExpectAThousandUpdatesToMatch(std::uint64_t seed, bool nearMisses, double tolerance)
{
	Random random(seed);
	Ground ground;
	for (int i = 0; i < 10; ++i)
	{
		ground.AddBox({{6.0 * i, -12.0}, {6.0 * i + 6.0, -5.0}}, 0);
		ground.AddBox({{6.0 * i, -5.0}, {6.0 * i + 6.0, 0.0}}, 1);
	}
	ground.Update(everywhere);
	for (int cut = 1; cut <= 1000; ++cut)
	{
		ground.Carve(RandomCut(random, {{0.0, -12.0}, {60.0, 0.5}}, nearMisses));
		if (cut % 100 == 0)
		{
			ASSERT_EQ(ground.FindFault(tolerance), "") << "cut " << cut;
		}
	}
}

TEST(Surface, AThousandLocalUpdatesMatchAFreshStart)
{
	ExpectAThousandUpdatesToMatch(0, false, slop);
}

TEST(Surface, WallsAboutASlopThickLeaveTheLoopsClosed)
{
	// Either surface may close up such a wall where the other does not, and each may move by a slop to do so.
	ExpectAThousandUpdatesToMatch(1, true, 2.0 * slop);
}

} // namespace
} // namespace b2cut::test
