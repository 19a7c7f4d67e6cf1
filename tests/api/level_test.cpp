#include "harness/cutting.h"

// Games that keep much on one static body, cut with several cutters, or tidy up as they go.
namespace b2cut::test
{
namespace
{

struct Levels : Cutting
{
	Levels()
	{
		options.cutStatic = true;
	}

	BodyId AddLevel(const Shape& shape)
	{
		return world.AddBody(shape, At({0, 0}, BodyType::Static));
	}
};

TEST_F(Levels, ANickInAPlatformLeavesTheGroundStanding)
{
	AddLevel(Joined(BoxShape({-50, -10}, {50, 0}), BoxShape({-2, 5}, {2, 6})));
	options.staysStatic = [](const PieceInfo& piece) { return piece.bounds.lowerBound.y < 0.0f; };
	const Result result = Carve(Rectangle({-0.5, 5.5}, {0.5, 7}));
	ASSERT_TRUE(HasPieces(result, {1000, 3.5}));
	EXPECT_EQ(Read(PiecesOf(result)[0].body).type, BodyType::Static);
	EXPECT_EQ(Read(PiecesOf(result)[1].body).type, BodyType::Dynamic);
}

TEST_F(Levels, AnEdgeOutlivesTheLastBoxOnItsBody)
{
	const BodyId level = AddLevel(BoxShape({0, 0}, {1, 1}));
	AddEdge(level, {-50, 0}, {50, 0});
	options.reuseBody = true;
	const Result result = Configured().Carve(Point(0.5, 0.5), Units(2));
	ASSERT_TRUE(HasPieces(result, {0}));
	EXPECT_TRUE(Same(PiecesOf(result)[0].body, level));
	ASSERT_EQ(Fixtures(level).size(), 1U);
	EXPECT_EQ(Fixtures(level)[0].kind, FixtureKind::Edge);
}

TEST_F(Levels, AnEdgeDoesNotFallWithTheNearestPiece)
{
	AddEdge(AddLevel(BoxShape({0, 0}, {3, 1})), {4, 0}, {50, 0});
	const Result result = SliceAt(2);
	ASSERT_TRUE(HasPieces(result, {2 - looseGap / 2, 1 - looseGap / 2}));
	EXPECT_EQ(Fixtures(PiecesOf(result)[0].body).size(), 2U);
	EXPECT_EQ(Fixtures(PiecesOf(result)[1].body).size(), 1U);
}

TEST_F(Levels, APreviewSaysHowMuchWouldFall)
{
	AddLevel(BoxShape({0, 0}, {10, 1}));
	options.anchors = {Point(0.5, 0.5)};
	const Preview preview = Configured().PreviewSlice(Point(3, -1), Point(3, 2));
	ASSERT_EQ(preview.bodies.size(), 1U);
	EXPECT_NEAR(SquareMetres(preview.bodies[0].looseArea), 7 - looseGap / 2, rounding);
}

TEST_F(Levels, AQueueFollowsAnotherCuttersCut)
{
	const BodyId level = AddLevel(BoxShape({0, 0}, {10, 2}));
	Queue queue(Configured());
	queue.Carve(level, ToEngine(Rectangle({1, 1}, {2, 3})));
	Cutter(world.Id(), options).Carve(level, ToEngine(Rectangle({5, 1}, {7, 3})));
	EXPECT_TRUE(HasPieces(queue.Run(), {17}));
}

TEST_F(Levels, ARequestFromOnSplitLeavesThoseThatWait)
{
	const BodyId level = AddLevel(BoxShape({0, 0}, {10, 2}));
	Queue queue(cutter);
	int calls = 0;
	options.reuseBody = true;
	options.onSplit = [&](const Split& /*split*/) {
		if (++calls == 1)
		{
			queue.Carve(level, ToEngine(Rectangle({7, 1}, {8, 3})));
		}
	};
	Configured();
	queue.Carve(level, ToEngine(Rectangle({1, 1}, {2, 3})));
	queue.Carve(level, ToEngine(Rectangle({4, 1}, {5, 3})));
	EXPECT_TRUE(HasPieces(queue.Run(), {18}));
	EXPECT_TRUE(HasPieces(queue.Run(), {17}));
}

TEST_F(Levels, TheBladesAndQueuesOfAnOldCutterAreRefused)
{
	auto old = std::make_unique<World>();
	Cutter restarted(old->Id());
	Blade blade(restarted);
	Queue queue(restarted);
	old.reset();
	restarted = Cutter(world.Id());
	EXPECT_EQ(blade.Press(Point(0, 0)), Status::NullWorld);
	EXPECT_EQ(queue.Run().status, Status::NullWorld);
}

TEST_F(Levels, ASensorRoundABodyDoesNotBendTheBladesPath)
{
	FixtureSpec sensor;
	sensor.sensor = true;
	sensor.density = 0;
	AddCircle(AddSquare(), {{0, 0}, 4}, sensor);
	Blade blade(cutter);
	blade.Press(Point(-6, 3));
	for (const Point point : Points{{-5, 3}, {-2, 3}, {0, 3}, {0, 2}, {0, 0.5}})
	{
		blade.MoveTo(point);
	}
	EXPECT_TRUE(HasPieces(blade.MoveTo(Point(0, -2)), {2, 2}));
}

TEST_F(Levels, OnSplitIsNotHandedPiecesThatAnEarlierCallDestroyed)
{
	AddSquare();
	AddSquare(At({0, 3}));
	std::vector<std::size_t> counts;
	options.onSplit = [&](const Split& split) {
		counts.push_back(split.pieces.size());
		for (const BodyId body : world.Bodies())
		{
			if (Area(LocalShape(body)) < 2)
			{
				Destroy(body);
			}
		}
	};
	const Result result = SliceAt(0.5);
	EXPECT_EQ(counts, (std::vector<std::size_t>{2, 1}));
	EXPECT_EQ(PiecesOf(result).size(), 2U);
	EXPECT_EQ(world.BodyCount(), 2U);
}

TEST_F(Levels, NewBodiesAtTheAddressesOfAPieceAndItsParentAreNeither)
{
	for (const std::size_t doomed : {0U, 1U})
	{
		const std::size_t before = world.BodyCount();
		const BodyId crate = AddSquare();
		options.onSplit = [&](const Split& split) {
			world.AddBody(DiscShape(0.1), At({20, 20}));
			Destroy(split.parent);
			Destroy(split.pieces[doomed].body);
			world.AddBody(DiscShape(0.1), At({30, 30}));
		};
		EXPECT_TRUE(HasPieces(Configured().Slice(crate, Point(0.5, -2), Point(0.5, 2)), {doomed == 0 ? 1.0 : 3.0}));
		EXPECT_EQ(world.BodyCount(), before + 3);
	}
}

TEST_F(Levels, AJointOnAPieceThatOnSplitDestroysHasEnded)
{
	world.AddPin(world.AddBody(At({0, 0}, BodyType::Static)), AddSquare(), {0.8, 0});
	options.onSplit = [](const Split& split) { Destroy(split.pieces[1].body); };
	const Result result = SliceAt(0.5);
	ASSERT_EQ(result.splits.at(0).joints.size(), 1U);
	EXPECT_TRUE(IsNull(result.splits[0].joints[0].after));
}

TEST_F(Levels, AQueueLeavesOutAPieceThatALaterRequestDestroyed)
{
	std::vector<BodyId> debris;
	options.onSplit = [&](const Split& split) {
		std::for_each(debris.begin(), debris.end(), [](BodyId body) { Destroy(body); });
		debris = {split.pieces[1].body};
	};
	Queue queue(Configured());
	queue.Slice(AddSquare(), Point(0.5, -2), Point(0.5, 2));
	queue.Slice(AddSquare(At({0, 5})), Point(0.5, 3), Point(0.5, 7));
	const Result result = queue.Run();
	ASSERT_EQ(result.splits.size(), 2U);
	EXPECT_EQ(result.splits[0].pieces.size(), 1U);
	EXPECT_EQ(result.splits[1].pieces.size(), 2U);
}

} // namespace
} // namespace b2cut::test
