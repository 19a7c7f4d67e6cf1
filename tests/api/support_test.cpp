#include "harness/cutting.h"
#include "support/oracle.h"

// Which pieces of a static body stay, and that those which do not come to rest.
namespace b2cut::test
{
namespace
{

/// The parameter is Options::reuseBody.
struct Support : ::testing::TestWithParam<bool>
{
	World world{{0, -10}};
	Options options;

	Support()
	{
		options.cutStatic = true;
		options.reuseBody = GetParam();
	}

	BodyId AddStatic(const Shape& shape)
	{
		return world.AddBody(shape, At({}, BodyType::Static));
	}

	BodyId AddBlock(Point lower, Point upper)
	{
		return AddStatic(BoxShape(lower, upper));
	}

	static Result Checked(Result result)
	{
		EXPECT_TRUE(IsSound(result));
		EXPECT_FALSE(result.splits.empty());
		return result;
	}

	Result Slice(BodyId body, const Points& path) const
	{
		return Checked(Cutter(world.Id(), options).Slice(body, ToEngine(path)));
	}

	Result Carve(Point center, double radius) const
	{
		return Checked(Cutter(world.Id(), options).Carve(center, Units(radius)));
	}

	Result Shatter(BodyId body, int count, std::uint32_t seed = 1) const
	{
		return Checked(Cutter(world.Id(), options).Shatter(body, Centroid(WorldShape(body)), count, seed));
	}

	[[nodiscard]] std::size_t Count(bool (*test)(const BodyState&)) const
	{
		const std::vector<BodyId> bodies = world.Bodies();
		return static_cast<std::size_t>(
		    std::count_if(bodies.begin(), bodies.end(), [test](BodyId body) { return test(Read(body)); }));
	}

	[[nodiscard]] std::size_t CountLoose() const
	{
		return Count([](const BodyState& body) { return body.type == BodyType::Dynamic; });
	}

	std::size_t CountAwakeAfterFiveSeconds()
	{
		world.Step(300);
		return Count([](const BodyState& body) { return body.type == BodyType::Dynamic && body.awake; });
	}

	static bool Stays(const Result& result, Point point)
	{
		return Read(PieceAt(result, point).body).type == BodyType::Static;
	}

	/// Four bars, `play` away from the square from (-1, -1) to (1, 1).
	void AddFrame(double play)
	{
		AddStatic(FrameShape({-2 - play, -2 - play}, {2 + play, 2 + play}, 1));
	}
};

TEST_P(Support, ACraterThatNicksAFloorAndALedgeDropsNeither)
{
	AddStatic(Joined(BoxShape({-10, -4}, {10, 0}), BoxShape({-2, 1}, {2, 2})));
	EXPECT_EQ(PiecesOf(Carve({0, 0.5}, 0.6)).size(), 1U);
	EXPECT_EQ(CountLoose(), 0U);
}

TEST_P(Support, EachPartThatAStrokeSeversIsJudgedByItself)
{
	const Result result =
	    Slice(AddStatic(Joined(BoxShape({-10, -4}, {10, 0}), BoxShape({0, 1}, {4, 2}))), {{3, -5}, {3, 5}});
	EXPECT_TRUE(Stays(result, {0, -1}) && Stays(result, {1, 1.5}));
	EXPECT_EQ(CountLoose(), 2U);
	EXPECT_EQ(world.BodyCount(), 3U);
}

TEST_P(Support, GroundThatHasLostItsAnchorOutlastsAGrazeBesideAnAnchoredIsland)
{
	AddStatic(Joined(BoxShape({-10, -4}, {10, 0}), BoxShape({-2, 1}, {2, 2})));
	options.anchors = ToEngine({{-8, -1}, {1.5, 1.5}});
	Carve({-8, -1}, 0.5);
	Carve({0, 0.5}, 0.6);
	EXPECT_EQ(CountLoose(), 0U);
}

TEST_P(Support, APillarFallsAndItsStumpStays)
{
	const std::vector<std::function<BodyId()>> grounds = {
	    [&] {
		    return AddBlock({-10, -2}, {10, 0});
	    },
	    [&] {
		    return AddBlock({-10, -2}, {10, 0.2});
	    },
	    [&] {
		    const BodyId ground = AddStatic({});
		    AddEdge(ground, {-10, 0}, {10, 0});
		    return ground;
	    },
	    [&] {
		    for (int x = 1; x < 9; ++x)
		    {
			    AddBlock(Point(x, -1), Point(x + 1, 0));
		    }
		    return AddBlock({0, -1}, {1, 0});
	    },
	};
	for (const auto& addGround : grounds)
	{
		addGround();
		const Result result = Slice(AddStatic(GridShape({0, 0}, {1, 6}, 4, 24)), {{-1, 0.6}, {2, 0.7}});
		EXPECT_TRUE(Stays(result, {0.5, 0.3}));
		EXPECT_FALSE(Stays(result, {0.5, 3}));
		for (const BodyId body : world.Bodies())
		{
			Destroy(body);
		}
	}
}

TEST_P(Support, APillarFallsWhenItsFootIsCarvedAwayAndNotBefore)
{
	AddBlock({-10, -2}, {10, 0});
	AddBlock({0, 0}, {1, 6});
	Carve({0, 0}, 0.7);
	EXPECT_EQ(CountLoose(), 0U);
	Carve({1, 0}, 0.7);
	EXPECT_EQ(CountLoose(), 1U);
}

TEST_P(Support, ALevelDoesNotFallForHavingTouchedAWall)
{
	AddBlock({-30, -30}, {0, 30});
	const Result result = Slice(AddBlock({0, -2}, {20, 0}), {{1, -3}, {1, 1}});
	EXPECT_EQ(PiecesOf(result).size(), 2U);
	EXPECT_EQ(CountLoose(), 0U);
}

TEST_P(Support, ATorchHoldsNoCliff)
{
	AddBlock({20, -1}, {20.2, -0.5});
	EXPECT_FALSE(Stays(Slice(AddBlock({0, -2}, {20, 0}), {{15, -3}, {15, 1}}), {18, -1}));
}

TEST_P(Support, ManySmallTilesHoldWhatOneCannot)
{
	for (int i = 0; i < 12; ++i)
	{
		AddBlock({20.0 + i, -1}, {21.0 + i, 0});
	}
	EXPECT_TRUE(Stays(Slice(AddBlock({0, -2}, {20, 0}), {{15, -3}, {15, 1}}), {18, -1}));
}

TEST_P(Support, ACaveInAWallOfTilesDropsNothing)
{
	for (int x = 0; x < 5; ++x)
	{
		for (int y = 0; y < 5; ++y)
		{
			AddBlock(Point(x, y), Point(x + 1, y + 1));
		}
	}
	EXPECT_GT(PiecesOf(Carve({2.5, 2.5}, 0.6)).size(), 7U);
	EXPECT_EQ(CountLoose(), 0U);
}

TEST_P(Support, ABridgeThatIsCutTwiceDropsItsMiddle)
{
	AddBlock({-9, -5}, {-4, 0});
	AddBlock({4, -5}, {9, 0});
	const Result first = Slice(AddBlock({-5, 0}, {5, 0.5}), {{-3, -1}, {-3, 1}});
	EXPECT_EQ(CountLoose(), 0U);
	const Result second = Slice(PieceAt(first, {0, 0.2}).body, {{3, -1}, {3, 1}});
	EXPECT_FALSE(Stays(second, {0, 0.2}));
	EXPECT_TRUE(Stays(second, {4, 0.2}));
}

TEST_P(Support, EveryShardFallsButThoseThatHoldAnAnchor)
{
	const std::size_t shards = PiecesOf(Shatter(AddBlock({0, 0}, {2, 2}), 10)).size();
	EXPECT_EQ(CountLoose(), shards);
	options.anchors = {Point(5.01, 0.01)};
	const Result result = Shatter(AddBlock({5, 0}, {7, 2}), 10);
	EXPECT_TRUE(Stays(result, {5.01, 0.01}));
	EXPECT_EQ(CountLoose(), shards + PiecesOf(result).size() - 1);
}

TEST_P(Support, LooseGroundMayStayOnTheOneBody)
{
	options.looseGround = LooseGround::Stays;
	const Result result = Slice(AddStatic(GridShape({0, 0}, {20, 4}, 20, 4)), {{5.5, -1}, {5.5, 5}});
	EXPECT_TRUE(HasPieces(result, {80 - 8 * Slop()}));
	EXPECT_EQ(Region(WorldShape(PiecesOf(result)[0].body)).Closed(Slop()).Parts().size(), 2U);
	Carve({15, 2}, 2.5);
	EXPECT_EQ(world.BodyCount(), 1U);
	EXPECT_EQ(CountLoose(), 0U);
}

TEST_P(Support, LooseGroundMayVanishWithItsJoints)
{
	options.looseGround = LooseGround::Vanishes;
	const BodyId ground = AddStatic(GridShape({0, 0}, {20, 4}, 20, 4));
	world.AddPin(ground, world.AddBody(DiscShape(0.2), At({1, 4.2})), {1, 4});
	const Result result = Slice(ground, {{2.5, -1}, {2.5, 5}});
	EXPECT_TRUE(HasPieces(result, {70}));
	EXPECT_NEAR(SquareMetres(result.splits.at(0).removedArea), 10, rounding);
	EXPECT_EQ(world.BodyCount(), 2U);
	EXPECT_EQ(world.JointCount(), 0U);
}

TEST_P(Support, APlugSleeps)
{
	Slice(AddBlock({-3, -3}, {3, 3}), Closed(Regular(20, 1)));
	ASSERT_EQ(CountLoose(), 1U);
	EXPECT_EQ(CountAwakeAfterFiveSeconds(), 0U);
}

TEST_P(Support, AChunkInAUShapedCutSleeps)
{
	const BodyId ground =
	    Slice(AddBlock({-9, -4}, {9, 0}), {{-5, 1}, {-5, -2}, {-3, -2}, {-3, 1}}).splits.at(0).pieces[0].body;
	Slice(ground, Closed(Regular(20, 2, {3, 0.5})));
	ASSERT_EQ(CountLoose(), 2U);
	EXPECT_EQ(CountAwakeAfterFiveSeconds(), 0U);
}

TEST_P(Support, TheShardsOfAFramedPaneSleep)
{
	for (std::uint32_t seed = 0; seed < 8; ++seed)
	{
		const bool isStatic = seed % 2 == 0;
		AddFrame(isStatic ? -0.008 * seed : RestingGap());
		Shatter(world.AddBody(BoxShape({-1, -1}, {1, 1}), At({}, isStatic ? BodyType::Static : BodyType::Dynamic)), 20,
		        seed);
		ASSERT_GT(CountLoose(), 10U);
		EXPECT_EQ(CountAwakeAfterFiveSeconds(), 0U) << seed;
		for (const BodyId body : world.Bodies())
		{
			Destroy(body);
		}
	}
}

TEST_P(Support, TheSlicesOfAFramedPaneSleep)
{
	AddFrame(RestingGap());
	world.AddBody(BoxShape({-1, -1}, {1, 1}));
	world.Step();
	options.cutStatic = false;
	for (const double x : {-0.6, -0.2, 0.2, 0.6})
	{
		Checked(Cutter(world.Id(), options).Slice(Point(x, -3), Point(x + 0.1, 3)));
		world.Step();
	}
	ASSERT_EQ(CountLoose(), 5U);
	EXPECT_EQ(CountAwakeAfterFiveSeconds(), 0U);
}

TEST_P(Support, ACrateInACornerShattersWithoutAGap)
{
	AddBlock({-5, -2}, {5, -1});
	AddBlock({1, -1}, {2, 5});
	EXPECT_LT(Shatter(world.AddBody(BoxShape({-1, -1}, {1, 1})), 10).dustMass, rounding);
}

INSTANTIATE_TEST_SUITE_P(ReuseBody, Support, ::testing::Bool(), ::testing::PrintToStringParamName());

} // namespace
} // namespace b2cut::test
