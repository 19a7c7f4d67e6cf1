#include "harness/cutting.h"
#include "support/oracle.h"

namespace b2cut::test
{
namespace
{

using Shattering = Cutting;

TEST_F(Shattering, AConvexBodyGivesTheCountWithinATenth)
{
	Random random(1);
	for (const int count : {2, 3, 5, 9, 20, 64, 300})
	{
		for (const Shape& shape : {BoxShape({-1, -1}, {1, 1}), BoxShape({-4, -0.2}, {4, 0.2}), DiscShape(1.5),
		                           GridShape({-2, -1}, {2, 1}, 6, 3), Shape{{{{0, 0}, {4, 0}, {3, 2}}}}})
		{
			const Point impact = random.InBox({-2, -1}, {2, 1});
			const Result result = Shatter(world.AddBody(shape), impact, count, random.Bits());
			EXPECT_NEAR(static_cast<double>(PiecesOf(result).size()), count, 0.1 * count) << Describe(shape);
		}
	}
}

TEST_F(Shattering, ShardsNearTheImpactAreUnderHalfTheSizeOfThoseFarFromIt)
{
	for (std::uint32_t seed = 0; seed < 20; ++seed)
	{
		const Point impact = Point(7, 3) + (seed % 2 == 0 ? Point(0, 0) : Rotate({1, 0.3}, 1.0));
		std::vector<Piece> shards = PiecesOf(Shatter(AddSquare({BodyType::Dynamic, {7, 3}, 1.0}), impact, 40, seed));
		ASSERT_GE(shards.size(), 36U);
		std::sort(shards.begin(), shards.end(), [&](const Piece& a, const Piece& b) {
			return Distance(a.centroid, impact) < Distance(b.centroid, impact);
		});
		float nearArea = 0;
		float farArea = 0;
		for (std::size_t i = 0; i < 10; ++i)
		{
			nearArea += shards[i].area;
			farArea += shards[shards.size() - 1 - i].area;
		}
		EXPECT_LT(nearArea, 0.5f * farArea) << seed;
	}
}

TEST_F(Shattering, TheSeedAloneDecidesTheShards)
{
	const auto shards = [&](std::uint32_t seed) {
		std::string text;
		for (const Piece& piece : PiecesOf(Shatter(AddSquare(), {0.3, 0.2}, 12, seed)))
		{
			text += Describe(piece.body);
		}
		return text;
	};
	const std::string first = shards(0);
	EXPECT_NE(shards(1), first);
	EXPECT_EQ(shards(0), first);
}

TEST_F(Shattering, ShardsOfAConvexBodyAreConvexAndFillIt)
{
	const Result result = Shatter(AddSquare(), {0.3, 0.2}, 15);
	double perimeters = 0;
	for (const Piece& piece : PiecesOf(result))
	{
		const Shape shard = LocalShape(piece.body);
		EXPECT_LE(shard.polygons.size(), 2U);
		EXPECT_NEAR(Region(shard).ConvexHull().Area(), Area(shard), 10 * rounding);
		perimeters += Region(shard).Length();
	}
	EXPECT_NEAR(TotalMass(world), 4, 10 * rounding);
	const Split& split = result.splits.at(0);
	EXPECT_NEAR(CutLength(split), (perimeters - 8) / 2, 20 * slop);
	EXPECT_TRUE(Near(split.direction, {}, 0));
	EXPECT_EQ(split.removedArea, 0.0f);
}

TEST_F(Shattering, AWideKerfTakesOnlyWhatIsNearACrack)
{
	// Small shards near the impact vanish in it, and must not hide those beyond them.
	const double kerf = 0.3;
	options.kerf = Units(kerf);
	for (std::uint32_t seed = 1; seed <= 10; ++seed)
	{
		const Point place(0, 5.0 * seed);
		const BodyId body = world.AddBody(BoxShape({-20, -0.5}, {20, 0.5}), At(place));
		std::vector<double> centers{-20, 20};
		for (const Piece& piece : PiecesOf(Shatter(body, place + Point(10, 0), 100, seed)))
		{
			centers.push_back(Point(piece.centroid).x);
		}
		std::sort(centers.begin(), centers.end());
		for (std::size_t i = 1; i < centers.size(); ++i)
		{
			EXPECT_LT(centers[i] - centers[i - 1], 2) << "seed " << seed;
		}
	}
}

TEST_F(Shattering, ACircleThatNoCrackCrossesStaysACircle)
{
	int uncrossed = 0;
	for (std::uint32_t seed = 1; seed <= 200; ++seed)
	{
		const Point place(5.0 * seed, 0);
		const BodyId body = world.AddBody(BoxShape({-2, -2}, {2, 2}), At(place));
		AddCircle(body, {{0.5, 0.5}, 0.25}, Tagged(1));
		std::vector<Piece> holders = PiecesOf(Shatter(body, place, 20, seed));
		const auto lacksIt = [](const Piece& piece) { return CountTagged(piece.body, 1) == 0; };
		holders.erase(std::remove_if(holders.begin(), holders.end(), lacksIt), holders.end());
		if (holders.size() == 1)
		{
			const Shape shape = LocalShape(holders[0].body);
			uncrossed += static_cast<int>(shape.circles.size());
			EXPECT_EQ(shape.circles.size(), 1U) << "seed " << seed;
		}
	}
	EXPECT_GT(uncrossed, 0);
}

TEST_F(Shattering, AnImpactFarOutsideStillBreaksTheBody)
{
	EXPECT_NEAR(static_cast<double>(PiecesOf(Shatter(AddSquare(), {900, -400}, 20)).size()), 20, 2);
}

TEST_F(Shattering, ABodyOfIslandsBreaksToo)
{
	const Shape islands{{Rectangle({0, 0}, {1, 1}), Rectangle({4, 0}, {5, 1}), Rectangle({0, 4}, {1, 5})}};
	for (std::uint32_t seed = 0; seed < 30; ++seed)
	{
		EXPECT_GE(PiecesOf(Shatter(world.AddBody(islands), {2, 2}, 3, seed)).size(), 3U) << seed;
	}
}

TEST_F(Shattering, ASmallBodyGivesFewerShardsRatherThanDust)
{
	const Result result = Shatter(world.AddBody(BoxShape({0, 0}, {0.1, 0.1})), {0, 0}, 1000);
	EXPECT_GE(PiecesOf(result).size(), 2U);
	EXPECT_LT(PiecesOf(result).size(), 100U);
	EXPECT_LT(result.dustMass, 0.05 * 0.01);
}

TEST_F(Shattering, ABodyTooSmallToBreakIsLeft)
{
	const BodyId crumb = world.AddBody(BoxShape({0, 0}, {1.5 * slop, 1.5 * slop}));
	EXPECT_TRUE(Skips(Shatter(crumb, {0, 0}, 10), crumb, SkipReason::OnlyDust));
}

TEST_F(Shattering, ABodyWithoutMaterialIsSkipped)
{
	const BodyId body = world.AddBody();
	EXPECT_TRUE(CutsNothing(Shatter(body, {0, 0}, 10)));
	AddEdge(body, {-1, 0}, {1, 0});
	EXPECT_TRUE(Skips(Shatter(body, {0, 0}, 10), body, SkipReason::NoArea));
}

TEST_F(Shattering, AKerfOpensEveryCrack)
{
	options.kerf = Units(0.06);
	const Result result = Shatter(AddSquare(), {0, 0}, 8);
	const std::vector<Piece> shards = PiecesOf(result);
	ASSERT_GE(shards.size(), 7U);
	for (std::size_t i = 0; i < shards.size(); ++i)
	{
		for (std::size_t j = 0; j < i; ++j)
		{
			EXPECT_GT(Region(WorldShape(shards[i].body)).DistanceTo(Region(WorldShape(shards[j].body))), 0.06 - slop);
		}
	}
	EXPECT_NEAR(TotalMass(world) + result.dustMass, 4, rounding);
	EXPECT_LT(result.dustMass, 0.5 * 4);
}

TEST_F(Shattering, AnchoredShardsOfAStaticPaneStay)
{
	options.cutStatic = true;
	options.anchors = ToEngine({{-0.99, -0.99}, {0.99, 0.99}});
	const Result result = Shatter(AddSquare(At({}, BodyType::Static)), {0, 0}, 20);
	for (const Piece& piece : PiecesOf(result))
	{
		const Shape shard = WorldShape(piece.body);
		const bool anchored = Contains(shard, options.anchors[0]) || Contains(shard, options.anchors[1]);
		EXPECT_EQ(Read(piece.body).type, anchored ? BodyType::Static : BodyType::Dynamic);
	}
	EXPECT_GE(PiecesOf(result).size(), 18U);
}

} // namespace
} // namespace b2cut::test
