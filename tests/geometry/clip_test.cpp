#include "polygon/clip.h"

#include <gtest/gtest.h>

namespace b2cut
{
namespace
{

using Corners = std::pair<std::size_t, std::size_t>;

Corners LastAboveAndBelow(const std::vector<double>& heights)
{
	std::vector<Vec> corners(heights.size());
	std::transform(heights.begin(), heights.end(), corners.begin(), [](double height) { return Vec{0.0, height}; });
	Buffer<double> stored;
	const Sides sides = FindSides(
	    corners, [](Vec p) { return p.y; }, stored);
	EXPECT_EQ(std::vector<double>(stored.begin(), stored.end()), heights);
	return {sides.lastAbove, sides.lastBelow};
}

TEST(Sides, EitherSideMayRunPastTheLastCorner)
{
	EXPECT_EQ(LastAboveAndBelow({1, 2, -1, -2}), Corners(1, 3));
	EXPECT_EQ(LastAboveAndBelow({1, -1, -2, 2}), Corners(0, 2));
	EXPECT_EQ(LastAboveAndBelow({-1, 1, 2, -2}), Corners(2, 0));
	EXPECT_EQ(LastAboveAndBelow({0, -1, 1}), Corners(2, 1));
}

TEST(Sides, ARippleAlongTheLineIsNoSideOfItsOwn)
{
	EXPECT_EQ(LastAboveAndBelow({2, -1e-17, 1e-17, -2, -1, 1}), Corners(0, 4));
}

const std::vector<Vec> square{{0, 0}, {2, 0}, {2, 2}, {0, 2}};

TEST(ClippedPolygon, EachEdgeKeepsTheLabelOfWhatMadeIt)
{
	ClippedPolygon polygon;
	polygon.Assign(square);
	EXPECT_TRUE(polygon.Clip({1, 0}, 1.5, 0.0, 7));
	EXPECT_FALSE(polygon.Clip({0, 1}, 3.0, 0.0, 8));
	EXPECT_FALSE(polygon.Clip({0, 1}, 1.99, 0.02, 9));

	std::vector<std::tuple<double, double, std::size_t>> corners;
	for (std::size_t i = 0; i < polygon.Corners().size(); ++i)
	{
		corners.emplace_back(polygon.Corners()[i].x, polygon.Corners()[i].y, polygon.LabelOf(i));
	}
	EXPECT_EQ(corners, (decltype(corners){{1.5, 2, 7}, {0, 2, 9}, {0, 0, none}, {1.5, 0, none}}));
}

TEST(ClippedPolygon, ALineThroughCornersRepeatsNone)
{
	ClippedPolygon polygon;
	polygon.Assign(square);
	polygon.Clip({1, 1}, 2.0);
	EXPECT_EQ(polygon.Corners().size(), 3U);
	EXPECT_EQ(Area(polygon.Corners()), 2.0);

	polygon.Clip({-1, -1}, -2.0);
	EXPECT_TRUE(polygon.Corners().empty());
	EXPECT_FALSE(polygon.Clip({1, 0}, 1.0));
}

} // namespace
} // namespace b2cut
