#include "cells/surface/union.h"
#include "polygon/convex.h"
#include "support/oracle.h"
#include "support/random.h"

#include <gtest/gtest.h>

namespace b2cut::test
{
namespace
{

constexpr Tolerances tolerances{0.005, 8};
constexpr double slop = tolerances.slop;

using Loops = std::vector<std::vector<Vec>>;

std::vector<Vec> Rect(double left, double bottom, double right, double top)
{
	return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

/// Largest first, so holes come last.
Loops OutlineOf(const Loops& polygons)
{
	CellSet set;
	for (const std::vector<Vec>& polygon : polygons)
	{
		set.cells.push_back(set.Make(polygon));
	}
	const SurfaceRings boundary = UniteCells(set.points, set.cells, std::equal_to<>(), tolerances);
	Loops rings;
	for (const Range loop : boundary.rings)
	{
		rings.emplace_back();
		for (const SurfaceCorner& corner : loop.Of(boundary.corners))
		{
			rings.back().push_back(corner.point);
		}
	}
	std::stable_sort(rings.begin(), rings.end(), [](const auto& a, const auto& b) { return Area(a) > Area(b); });
	return rings;
}

struct Expected
{
	std::size_t corners;
	double area;
};

void ExpectLoops(const Loops& polygons, const std::vector<Expected>& expected, double tolerance = 1e-12)
{
	const Loops rings = OutlineOf(polygons);
	ASSERT_EQ(rings.size(), expected.size());
	for (std::size_t i = 0; i < rings.size(); ++i)
	{
		EXPECT_EQ(rings[i].size(), expected[i].corners);
		EXPECT_NEAR(Area(rings[i]), expected[i].area, tolerance);
	}
}

TEST(Union, NoCellsHaveNoLoops)
{
	ExpectLoops({}, {});
}

TEST(Union, SeamsAndTJunctionsLeaveNoCorners)
{
	ExpectLoops({Rect(0, 0, 2, 1), Rect(0, 1, 1, 2), Rect(1, 1, 2, 2)}, {{4, 4.0}});
}

TEST(Union, AHoleRunsClockwise)
{
	ExpectLoops({Rect(0, 0, 3, 1), Rect(0, 2, 3, 3), Rect(0, 1, 1, 2), Rect(2, 1, 3, 2)}, {{4, 9.0}, {4, -1.0}});
}

TEST(Union, OverlapsCountOnce)
{
	ExpectLoops({Rect(0, 1, 3, 2), Rect(1, 0, 2, 3)}, {{12, 5.0}});
	ExpectLoops({Rect(0, 0, 2, 1), Rect(1, 0, 3, 1)}, {{4, 3.0}});
	ExpectLoops({Rect(0, 0, 1, 1), Rect(0, 0, 1, 1), Rect(0, 0, 1, 1)}, {{4, 1.0}});
	ExpectLoops({Rect(1, 1, 2, 2), Rect(0, 0, 3, 3)}, {{4, 9.0}});
}

TEST(Union, ABuriedCornerDoesNotDentTheSurface)
{
	ExpectLoops({Rect(0, 0, 3, 3), Rect(1, 1, 2, 3 - 0.5 * slop)}, {{4, 9.0}});
}

TEST(Union, ASharedCornerDoesNotJoinLoops)
{
	ExpectLoops({Rect(0, 0, 1, 1), Rect(1, 1, 3, 3)}, {{4, 4.0}, {4, 1.0}});
	ExpectLoops({Rect(0, 0, 2, 1), {{1, 1}, {2, 2}, {0, 2}}}, {{4, 2.0}, {3, 1.0}});
}

TEST(Union, AHairlineGapIsASeam)
{
	for (const double gap : {0.01, 0.5, 0.99})
	{
		ExpectLoops({Rect(0, 0, 1, 1), Rect(1 + gap * slop, 0, 2, 1)}, {{4, 2.0}});
		ExpectLoops({Rect(0, 0, 3, 1), Rect(1, 1 + gap * slop, 2, 2)}, {{8, 4.0}}, slop);
	}
}

TEST(Union, ASlitIsSurface)
{
	ExpectLoops({Rect(0, 0, 1, 1), Rect(1 + 2 * slop, 0, 3, 1)}, {{4, 2.0 - 2 * slop}, {4, 1.0}});

	// A seam ends in the middle of the slit's end, within a slop of both walls.
	ExpectLoops({Rect(-1, 0, 0, 1), Rect(0, 0, 1, 1), Rect(-1, 1, -slop, 2), Rect(slop, 1, 1, 2)},
	            {{8, 4.0 - 2 * slop}});
}

TEST(Union, ManyThinCellsMakeASolid)
{
	Loops strips;
	strips.reserve(1024);
	for (int i = 0; i < 1024; ++i)
	{
		strips.push_back(Rect(i / 1024.0, 0, (i + 1) / 1024.0, 1));
	}
	ExpectLoops(strips, {{4, 1.0}});
}

TEST(Union, ACurveOfEdgesShorterThanASlopKeepsItsShape)
{
	std::vector<Vec> disc;
	disc.reserve(3000);
	for (int i = 0; i < 3000; ++i)
	{
		disc.push_back({std::cos(pi * i / 1500.0), std::sin(pi * i / 1500.0)});
	}
	const Loops rings = OutlineOf({disc});
	ASSERT_EQ(rings.size(), 1U);
	EXPECT_NEAR(Area(rings[0]), pi, 2.0 * pi * tolerances.Fine());
}

TEST(Union, RaysThroughTheCornersOfOtherLoopsFindWhatIsBuried)
{
	// Diamonds in rows and columns, half of them inside a slab.
	Loops cells{Rect(-1, -1, 14, 29)};
	for (int i = 0; i < 100; ++i)
	{
		const int row = i / 10;
		const Vec center{3.0 * (i % 10) + 0.5, 3.0 * row};
		cells.push_back({center + Vec{1, 0}, center + Vec{0, 0.5}, center - Vec{1, 0}, center - Vec{0, 0.5}});
	}
	std::vector<Expected> expected(51, {4, 1.0});
	expected[0].area = 450.0;
	ExpectLoops(cells, expected);
}

TEST(Union, AHeapInWhichAllCellsCrossHasOneLoop)
{
	Loops squares;
	for (int i = 0; i < 200; ++i)
	{
		const Vec spoke{std::cos(pi * i / 400.0), std::sin(pi * i / 400.0)};
		squares.push_back({spoke, Left(spoke), -spoke, -Left(spoke)});
	}
	const Loops rings = OutlineOf(squares);
	ASSERT_EQ(rings.size(), 1U);
	EXPECT_NEAR(Area(rings[0]), pi, 2.0 * pi * slop);
}

/// Triangles and boxes on a coarse grid, nudged by fractions of a slop.
Loops RandomHeap(Random& random)
{
	const double nudge = random.Pick<double>({0.0, 0.03, 0.3, 0.7}) * slop;
	const auto coordinate = [&] {
		const int line = random.Int(0, 4);
		return line + nudge * random.Int(-2, 2);
	};
	Loops heap;
	for (const std::size_t count = 2 + random.Index(10); heap.size() < count;)
	{
		std::vector<Vec> polygon{
		    {coordinate(), coordinate()}, {coordinate(), coordinate()}, {coordinate(), coordinate()}};
		if (random.Chance(0.5))
		{
			const Box box = Segment{polygon[0], polygon[1]}.Bounds();
			polygon = Rect(box.lower.x, box.lower.y, box.upper.x, box.upper.y);
		}
		if (Area(polygon) > 1e-6)
		{
			heap.push_back(polygon);
		}
	}
	return heap;
}

Points ToPoints(const std::vector<Vec>& ring)
{
	Points points;
	for (const Vec p : ring)
	{
		points.emplace_back(p.x, p.y);
	}
	return points;
}

TEST(Union, AgreesWithGeosWherePointsNearlyCoincide)
{
	for (std::uint64_t seed = 0; seed < 400; ++seed)
	{
		Random random(seed);
		const Loops heap = RandomHeap(random);
		Shape shape;
		std::transform(heap.begin(), heap.end(), std::back_inserter(shape.polygons), ToPoints);
		const Region truth(shape);
		const Region surface = truth.Boundary();

		double area = 0.0;
		for (const std::vector<Vec>& loop : OutlineOf(heap))
		{
			area += Area(loop);
			Vec from = loop.back();
			for (const Vec to : loop)
			{
				ASSERT_GT(Length(to - from), slop) << seed;
				ASSERT_LE(surface.DistanceTo(Region::Line(ToPoints({Lerp(from, to, 0.5)}))), 2.0 * slop) << seed;
				from = to;
			}
		}
		ASSERT_NEAR(area, truth.Area(), slop * truth.Length()) << seed;
	}
}

} // namespace
} // namespace b2cut::test
