#include "games.h"

#include "material_games.h"
#include "rigs.h"

#include "siege.h"
#include <gtest/gtest.h>

namespace b2cut::test
{
namespace
{

struct Digging : ::testing::TestWithParam<Ground>
{
	/// Every other game is played with reuseBody.
	static double WorstClutter(double (*game)(const Match&), int frames, std::uint64_t games)
	{
		double worst = 0.0;
		for (std::uint64_t seed = 0; seed < games; ++seed)
		{
			worst = std::max(worst, game({GetParam(), seed % 2 == 0, frames, seed}));
		}
		return worst;
	}
};

TEST_P(Digging, AStraightTunnelIsAsTidyAsOneMadeInOneGo)
{
	for (const int frames : {1000, 333, 100})
	{
		EXPECT_LE(WorstClutter(PlayStraightDrill, frames, 5), 1.5) << frames;
	}
}

TEST_P(Digging, AWanderingDrillKeepsItsDebris)
{
	EXPECT_LE(WorstClutter(PlayWanderingDrill, 1000, 2), 1.5);
}

TEST_P(Digging, Bullets)
{
	EXPECT_LE(WorstClutter(PlayBullets, 300, 2), 1.5);
}

TEST_P(Digging, SquareDigs)
{
	EXPECT_LE(WorstClutter(PlaySquareDigs, 300, 2), 1.5);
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

TEST(Play, NoCutMakesAJointedRigRunAway)
{
	int cuts = 0;
	for (std::uint64_t seed = 0; seed < 1400; ++seed)
	{
		ASSERT_NO_THROW(cuts += PlayRig(seed)) << seed;
	}
	EXPECT_GT(cuts, 2000);
}

TEST(Play, ADrillMinesThreeMaterials)
{
	for (const Ground ground : {Ground::Plain, Ground::Smooth})
	{
		EXPECT_LE(PlayMine({ground, true, 2000, 1}), 1.5);
	}
}

TEST(Play, GroundIsDugFilledSavedAndRestored)
{
	for (const Ground ground : {Ground::Plain, Ground::Smooth})
	{
		EXPECT_LE(PlayDigAndFill({ground, true, 2000, 1}), 1.5);
	}
}

TEST(Play, ATowerFallsBreaksAndComesToRest)
{
	EXPECT_LT(PlayTower(1), 1500U);
}

TEST(Play, ArmouredShipsDuel)
{
	for (std::uint64_t seed = 0; seed < 3; ++seed)
	{
		EXPECT_NO_THROW(PlayDuel(1200, seed)) << seed;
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
