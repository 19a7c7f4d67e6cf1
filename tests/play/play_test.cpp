#include "games.h"

#include <gtest/gtest.h>

namespace b2cut::test
{
namespace
{

struct Digging : ::testing::TestWithParam<Ground>
{
	/// The clutter that some games leave, least first. Every other one is played with reuseBody.
	static std::vector<double> Play(double (*game)(const Match&), int frames, std::uint64_t games)
	{
		std::vector<double> clutter;
		for (std::uint64_t seed = 0; seed < games; ++seed)
		{
			clutter.push_back(game({GetParam(), seed % 2 == 0, frames, seed}));
		}
		std::sort(clutter.begin(), clutter.end());
		return clutter;
	}
};

// A carve can smooth only what is near it. So a drill's wall keeps small teeth at some headings, and where it turns.
TEST_P(Digging, AStraightTunnelIsAsTidyAsOneMadeInOneGoAtMostHeadings)
{
	const std::vector<double> clutter = Play(PlayStraightDrill, 1000, 5);
	EXPECT_LE(clutter[3], 1.5);
	EXPECT_LE(clutter[4], 4.0);
}

TEST_P(Digging, AWanderingDrillKeepsItsDebris)
{
	EXPECT_LE(Play(PlayWanderingDrill, 1000, 2).back(), 2.5);
}

TEST_P(Digging, Bullets)
{
	EXPECT_LE(Play(PlayBullets, 300, 2).back(), 1.5);
}

TEST_P(Digging, SquareDigs)
{
	EXPECT_LE(Play(PlaySquareDigs, 300, 2).back(), 1.5);
}

INSTANTIATE_TEST_SUITE_P(Ground, Digging, ::testing::Values(Ground::Plain, Ground::Smooth, Ground::Dynamic),
                         ::testing::PrintToStringParamName());

TEST(Play, AFreedHalfDiscLandsWhereItsTwinDoesOnFewContacts)
{
	for (const Ground ground : {Ground::Plain, Ground::Smooth})
	{
		EXPECT_NO_THROW(PlayLandslide({ground, true, 1400, 1}));
	}
}

TEST(Play, ALaserPartsATurningShip)
{
	for (std::uint64_t seed = 0; seed < 4; ++seed)
	{
		EXPECT_NO_THROW(PlayLaser(seed)) << seed;
	}
}

TEST(Play, ANickedStackStands)
{
	// Box2D 3's contacts are springs, so a corner at which several fixtures meet makes a stack lean.
	const int boxes = B2CUT_BOX2D_MAJOR == 2 ? 15 : 12;
	for (std::uint64_t seed = 0; seed < 4; ++seed)
	{
		EXPECT_NO_THROW(PlayNickedStack(boxes, seed)) << seed;
	}
}

TEST(Play, ACraterUnderAPlatformStopsNoWalker)
{
	for (std::uint64_t seed = 0; seed < 20; ++seed)
	{
		EXPECT_NO_THROW(PlayWalker(seed)) << seed;
	}
}

} // namespace
} // namespace b2cut::test
