#include "polygon/clip.h"

#include <gtest/gtest.h>

namespace b2cut
{
namespace
{

using Corners = std::pair<std::size_t, std::size_t>;

Corners LastAboveAndBelow(const std::vector<double>& heights)
{
	std::vector<double> stored(heights.size());
	const auto heightOf = [&heights](std::size_t i) { return heights[i]; };
	const Sides sides = FindSides(heights.size(), heightOf, stored.data());
	EXPECT_EQ(stored, heights);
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

} // namespace
} // namespace b2cut
