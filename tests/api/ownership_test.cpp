#include "harness/cutting.h"

namespace b2cut::test
{
namespace
{

using Ownership = Cutting;

TEST_F(Ownership, InOnSplitEveryPieceExistsAndTheParentIsDisabled)
{
	const BodyId lower = AddSquare();
	const BodyId upper = AddSquare(At({0, 2}));
	world.AddPin(world.AddBody(At({}, BodyType::Static)), lower, {-0.5, 0});
	world.Step();
	ASSERT_FALSE(Contacts(upper).empty());

	int calls = 0;
	options.onSplit = [&](const Split& split) {
		++calls;
		EXPECT_FALSE(Read(split.parent).enabled);
		EXPECT_EQ(Fixtures(split.parent).size(), 1U);
		EXPECT_TRUE(Contacts(split.parent).empty());
		EXPECT_TRUE(Joints(split.parent).empty());
		EXPECT_EQ(split.pieces.size(), 2U);
		EXPECT_EQ(world.RayCast({-0.5, -5}, {-0.5, 5}).size(), 2U);
		EXPECT_EQ(world.RayCast({0.8, -5}, {0.8, 5}).size(), 2U);
		EXPECT_EQ(world.JointCount(), 1U);
	};
	EXPECT_EQ(SliceAt(0.5).splits.size(), 2U);
	EXPECT_EQ(calls, 2);
	EXPECT_EQ(world.BodyCount(), 5U);
}

TEST_F(Ownership, OnSplitShowsWhereEachFixtureCameFrom)
{
	const BodyId body = world.AddBody();
	AddPolygon(body, Rectangle({-1, -1}, {1, 0}), Tagged(1));
	AddPolygon(body, Rectangle({-1, 0}, {1, 1}), Tagged(2));
	AddPolygon(body, Rectangle({1, -1}, {2, 0}), Tagged(3));
	AddEdge(body, {-3, 0}, {-2, 0}, Tagged(4));
	std::vector<Tag> made;
	std::vector<Tag> gone;
	options.onSplit = [&](const Split& split) {
		for (const NewFixture& fresh : split.newFixtures)
		{
			EXPECT_TRUE(Same(Read(fresh.source).body, body));
			EXPECT_FALSE(Same(Read(fresh.fixture).body, body));
			EXPECT_EQ(Read(fresh.fixture).tag, Read(fresh.source).tag);
			made.push_back(Read(fresh.fixture).tag);
		}
		for (const OldFixture& old : split.oldFixtures)
		{
			EXPECT_EQ(Read(old.fixture).tag, TagIn(old.userData));
			gone.push_back(TagIn(old.userData));
		}
	};
	SliceAt(0);
	std::sort(made.begin(), made.end());
	std::sort(gone.begin(), gone.end());
	EXPECT_EQ(made, (std::vector<Tag>{1, 1, 2, 2, 3, 4}));
	EXPECT_EQ(gone, (std::vector<Tag>{1, 2, 3, 4}));
}

TEST_F(Ownership, WithoutOnSplitTheFixtureListsAreEmpty)
{
	AddSquare();
	const Split split = SliceAt(0).splits.at(0);
	EXPECT_TRUE(split.newFixtures.empty());
	EXPECT_TRUE(split.oldFixtures.empty());
}

TEST_F(Ownership, AKeptParentIsLeftDisabledAndBare)
{
	const BodyId body = AddSquare();
	SetTag(body, 3);
	world.AddPin(world.AddBody(At({}, BodyType::Static)), body, {});
	options.keepParent = true;
	EXPECT_TRUE(HasPieces(SliceAt(0.5), {3, 1}));
	EXPECT_FALSE(Read(body).enabled);
	EXPECT_EQ(Read(body).tag, 3U);
	EXPECT_TRUE(Fixtures(body).empty());
	EXPECT_TRUE(Joints(body).empty());
	world.Step();
	Destroy(body);
	EXPECT_EQ(world.BodyCount(), 3U);
	EXPECT_EQ(world.JointCount(), 1U);
}

TEST_F(Ownership, StrippingAKeptParentLeavesNoTinyFarFixtureToWeigh)
{
	for (const bool speckFirst : {false, true})
	{
		const BodyId body = AddSquare();
		const FixtureId first = Fixtures(body)[0].id;
		AddPolygon(body, Rectangle({40, 40}, {40.01, 40.01}));
		if (speckFirst)
		{
			AddPolygon(body, Rectangle({-1, -1}, {1, 1}));
			Destroy(first);
		}
		options.keepParent = true;
		EXPECT_TRUE(HasPieces(Configured().Slice(body, Point(0.5, -2), Point(0.5, 2)), {3, 1.0001}));
	}
}

struct ReusedBody : Cutting
{
	ReusedBody()
	{
		options.reuseBody = true;
	}
};

TEST_F(ReusedBody, TheLargestPieceKeepsTheBodyItsFrameAndItsUntouchedFixtures)
{
	const BodyId body = world.AddBody(BoxShape({0, 0}, {4, 1}), At({10, 0}));
	const FixtureId untouched = AddPolygon(body, Rectangle({0, 1}, {1, 2}), Tagged(1));
	const FixtureId leaving = AddPolygon(body, Rectangle({3.5, 1}, {4, 2}), Tagged(2));
	const JointId pin = world.AddPin(world.AddBody(At({}, BodyType::Static)), body, {10.5, 0.5});
	int calls = 0;
	options.keepParent = true;
	options.onSplit = [&](const Split& split) {
		++calls;
		EXPECT_TRUE(Read(split.parent).enabled);
		EXPECT_EQ(split.newFixtures.size(), 3U);
		ASSERT_EQ(split.oldFixtures.size(), 2U);
		EXPECT_EQ(TagIn(split.oldFixtures[0].userData) + TagIn(split.oldFixtures[1].userData), 2U);
		EXPECT_TRUE(Same(split.oldFixtures[0].fixture, leaving) || Same(split.oldFixtures[1].fixture, leaving));
	};

	const Result result = SliceAt(13);
	ASSERT_TRUE(HasPieces(result, {4, 1.5}));
	EXPECT_EQ(calls, 1);
	EXPECT_TRUE(result.splits[0].reused);
	EXPECT_TRUE(Same(PiecesOf(result)[0].body, body));
	EXPECT_TRUE(Near(PiecesOf(result)[0].offset, {}, 0));
	EXPECT_TRUE(Near(Read(body).position, {10, 0}));
	EXPECT_NEAR(Read(body).mass, 4, rounding);
	const std::vector<FixtureState> fixtures = Fixtures(body);
	ASSERT_EQ(fixtures.size(), 2U);
	EXPECT_TRUE(Same(fixtures[fixtures[0].tag == 1 ? 0 : 1].id, untouched));
	ASSERT_EQ(Joints(body).size(), 1U);
	EXPECT_TRUE(Same(Joints(body)[0], pin));
}

TEST_F(ReusedBody, RaysMeetItsNewShapeBeforeTheNextStep)
{
	// The two cut fixtures merge into one that is larger than either was.
	const BodyId body = world.AddBody(GridShape({0, 0}, {8, 2}, 2, 1));
	AddPolygon(body, Rectangle({8, 0}, {9, 2}), Tagged(1));
	world.Step();
	ASSERT_TRUE(HasPieces(Slice({{-1, 1.5}, {10, 1.5}}), {13.5, 4.5}));
	ASSERT_EQ(Fixtures(body).size(), 2U);
	for (const double x : {0.5, 7.5, 8.5})
	{
		const std::vector<RayHit> hits = world.RayCast({x, -1}, {x, 1});
		ASSERT_EQ(hits.size(), 1U) << x;
		EXPECT_EQ(Read(hits[0].fixture).tag, x > 8 ? 1U : 0U);
	}
	EXPECT_TRUE(Near(world.RayCast({8.5, 1.75}, {8.5, 1}).at(0).point, {8.5, 1.5}));
}

TEST_F(ReusedBody, ASmallPieceFarFromTheOriginGetsANewBody)
{
	world.AddBody(BoxShape({70, 0}, {71, 1}));
	const Result result = Carve({{70.1, 0.1}, {70.1, -1}, {72, -1}, {72, 2}, {69, 2}, {69, 0.1}});
	ASSERT_TRUE(HasPieces(result, {0.01}));
	EXPECT_FALSE(result.splits[0].reused);
	EXPECT_TRUE(Near(PiecesOf(result)[0].offset, {70.05, 0.05}));
	EXPECT_EQ(world.BodyCount(), 1U);
}

TEST_F(ReusedBody, ABodyThatIsCarvedAwayIsDestroyed)
{
	AddSquare();
	const Result result = Carve({0, 0}, 2);
	ASSERT_TRUE(HasPieces(result, {}));
	EXPECT_FALSE(result.splits[0].reused);
	EXPECT_EQ(world.BodyCount(), 0U);
}

TEST_F(ReusedBody, SensorsStayOrLeaveWithTheNearestPiece)
{
	FixtureSpec sensor = Tagged(1);
	sensor.sensor = true;
	const BodyId body = AddSquare();
	AddCircle(body, {{-1, 0}, 0.1}, sensor);
	sensor.tag = 2;
	AddCircle(body, {{1, 0}, 0.1}, sensor);
	const Result result = SliceAt(0.5);
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	EXPECT_EQ(CountTagged(body, 1), 1U);
	EXPECT_EQ(CountTagged(body, 2), 0U);
	EXPECT_EQ(CountTagged(PiecesOf(result)[1].body, 2), 1U);
}

} // namespace
} // namespace b2cut::test
