#include "harness/cutting.h"

namespace b2cut::test
{
namespace
{

/// A square hangs on a rope from (0, 5) to (0, 0.5).
struct Ropes : Cutting
{
	BodyId ceiling = world.AddBody(At({}, BodyType::Static));
	BodyId load = AddSquare();
	JointId rope = world.AddRope(ceiling, load, {0, 5}, {0, 0.5}, 8);

	Ropes()
	{
		options.canCutJoint = [](JointId) { return true; };
	}
};

TEST_F(Ropes, AStrokeEndsARopeAndReportsIt)
{
	const Result result = Slice({{-1, 2}, {1, 4}});
	ASSERT_EQ(result.ropes.size(), 1U);
	EXPECT_TRUE(Same(result.ropes[0].joint, rope));
	EXPECT_EQ(TagIn(result.ropes[0].userData), 8U);
	EXPECT_TRUE(Near(result.ropes[0].point, {0, 3}));
	EXPECT_TRUE(result.splits.empty());
	EXPECT_EQ(world.JointCount(), 0U);
}

TEST_F(Ropes, TheOptionDecides)
{
	options.canCutJoint = [&](JointId joint) { return !Same(joint, rope); };
	world.AddRope(ceiling, load, {0.5, 5}, {0.5, 0.5}, 9);
	const Result result = Slice({{-1, 3}, {1, 3}});
	ASSERT_EQ(result.ropes.size(), 1U);
	EXPECT_EQ(TagIn(result.ropes[0].userData), 9U);
	options.canCutJoint = nullptr;
	EXPECT_TRUE(CutsNothing(Slice({{-1, 3}, {1, 3}})));
}

TEST_F(Ropes, AStrokeThatMissesIsNotAskedAbout)
{
	options.canCutJoint = [](JointId) {
		ADD_FAILURE();
		return true;
	};
	EXPECT_TRUE(CutsNothing(Slice({{-1, 3}, {-0.1, 3}})));
	EXPECT_TRUE(CutsNothing(Slice({{-1, 5.1}, {1, 5.1}})));
}

TEST_F(Ropes, OtherJointsAreNotRopes)
{
	Destroy(rope);
	world.AddPin(ceiling, load, {0, 3});
	SetDragTarget(world.AddDrag(ceiling, load, {0, 0}), {0, 5});
	EXPECT_TRUE(CutsNothing(Slice({{-1, 3}, {1, 3}})));
}

TEST_F(Ropes, APathThatCrossesTwiceEndsItOnce)
{
	EXPECT_EQ(Slice({{-1, 2}, {1, 2}, {1, 4}, {-1, 4}}).ropes.size(), 1U);
}

TEST_F(Ropes, APathWithAPointOnTheRopeEndsIt)
{
	EXPECT_EQ(Slice({{-1, 2}, {0, 3}, {1, 2}}).ropes.size(), 1U);
}

TEST_F(Ropes, OneStrokeMayEndARopeAndCutItsLoad)
{
	const Result result = Slice({{-0.5, -2}, {-0.5, 3}, {1, 3}});
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	EXPECT_EQ(result.ropes.size(), 1U);
	EXPECT_EQ(world.JointCount(), 0U);
	for (const JointChange& change : result.splits[0].joints)
	{
		EXPECT_TRUE(IsNull(change.after));
	}
}

TEST_F(Ropes, CutsOfOneBodyAndCratersEndNone)
{
	EXPECT_TRUE(CutsNothing(Carve({0, 3}, 1)));
	EXPECT_TRUE(CutsNothing(cutter.Slice(load, Point(-1, 3), Point(1, 3))));
}

TEST_F(Ropes, ABladeEndsARopeAsItCrosses)
{
	Blade blade(Configured());
	blade.Press(Point(-1, 3));
	EXPECT_TRUE(CutsNothing(blade.MoveTo(Point(-0.1, 3))));
	const Result result = blade.MoveTo(Point(0.1, 3));
	ASSERT_EQ(result.ropes.size(), 1U);
	EXPECT_TRUE(Near(result.ropes[0].point, {0, 3}));
	EXPECT_EQ(world.JointCount(), 0U);
}

TEST_F(Ropes, AQueuedStrokeEndsARope)
{
	Queue queue(Configured());
	queue.Slice(Point(-1, 3), Point(1, 3));
	EXPECT_EQ(queue.Run().ropes.size(), 1U);
}

} // namespace
} // namespace b2cut::test
