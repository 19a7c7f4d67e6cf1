#include "plan/planner.h"
#include "tools/carver.h"
#include "tools/slicer.h"

#include <gtest/gtest.h>

#if defined(B2CUT_BOX2D_MAJOR)
#error "Planning must need no Box2D."
#endif

namespace b2cut
{
namespace
{

constexpr Tolerances tolerances{0.005, 8};
constexpr double exact = 1e-9;

struct Planning : ::testing::Test
{
	BodySnapshot body;
	PlanOptions options;
	Planner planner{tolerances};
	Plan plan;

	void AddBox(Vec lower, Vec upper, double density = 1.0, Role role = Role::Solid)
	{
		std::vector<Vec>& points = body.material.points;
		points.insert(points.end(), {lower, {upper.x, lower.y}, upper, {lower.x, upper.y}});
		body.AddSource({role, false, true, density});
	}

	Planner::Outcome Apply(Tool& tool)
	{
		const Planner::Outcome outcome = planner.Divide(body, tool, body.pose, options);
		if (outcome.Splits())
		{
			planner.Record(options, plan);
		}
		return outcome;
	}

	Planner::Outcome SliceAt(double x)
	{
		Slicer slicer;
		slicer.Assign(std::vector<Vec>{{x, -10.0}, {x, 10.0}}, 0.0, tolerances);
		return Apply(slicer);
	}

	[[nodiscard]] std::size_t PieceLeftOf(double x) const
	{
		return plan.pieces.at(0).centroid.x < x ? 0 : 1;
	}
};

TEST_F(Planning, PiecesShareTheMassAndTheMotion)
{
	AddBox({0, 0}, {4, 1}, 2.0);
	body.mass = {8.0, {2.0, 0.5}, 8.0 * 17.0 / 12.0};
	body.motion = {{1.0, 0.0}, 2.0};
	ASSERT_TRUE(SliceAt(1.0).Splits());
	ASSERT_EQ(plan.pieces.size(), 2U);

	const PlannedPiece& left = plan.pieces[PieceLeftOf(1.0)];
	const PlannedPiece& right = plan.pieces[1 - PieceLeftOf(1.0)];
	EXPECT_NEAR(left.mass.mass, 2.0, exact);
	EXPECT_NEAR(left.mass.inertia, 2.0 / 6.0, exact);
	EXPECT_NEAR(right.mass.mass, 6.0, exact);
	EXPECT_TRUE((right.offset == Vec{2.5, 0.5}));
	EXPECT_NEAR(left.motion.velocity.y, -3.0, exact);
	EXPECT_NEAR(right.motion.velocity.y, 1.0, exact);
	EXPECT_EQ(plan.polygons.rings.size(), 2U);
}

TEST_F(Planning, AJointGoesToThePieceOfItsAnchorUnlessItsArmIsTooLong)
{
	AddBox({0, 0}, {4, 0.1});
	body.mass = {0.4, {2.0, 0.05}, 0.4 * 16.01 / 12.0};
	body.joints = {{Vec{3.0, 0.0}}, {Vec{0.0, 0.0}}, {Vec{-3.0, 0.0}}};
	ASSERT_TRUE(SliceAt(0.1).Splits());
	EXPECT_EQ(plan.jointPieces, (std::vector<std::size_t>{1 - PieceLeftOf(0.1), PieceLeftOf(0.1), none}));
}

TEST_F(Planning, ThePieceWithTheAnchorStaysAndKeepsItsOtherFixtures)
{
	AddBox({0, 0}, {1, 1}, 0.0);
	AddBox({1, 0}, {9, 1}, 0.0);
	body.type = BodyType::Static;
	options.anchors = {{0.5, 0.5}};
	options.reuseBody = true;
	options.defaultDensity = 3.0f;
	body.alike = [](std::size_t, std::size_t) { return false; };
	ASSERT_TRUE(SliceAt(2.0).Splits());
	EXPECT_TRUE(plan.pieces[PieceLeftOf(2.0)].reused);
	EXPECT_EQ(plan.pieces[1 - PieceLeftOf(2.0)].type, BodyType::Dynamic);
	EXPECT_NEAR(plan.pieces[1 - PieceLeftOf(2.0)].mass.mass, 21.0, exact);
	EXPECT_EQ(plan.removals, std::vector<std::size_t>{1});
}

TEST_F(Planning, PiecesThatMayJoinOutsideTheWindowNeedMore)
{
	AddBox({-9, 0}, {9, 1});
	body.type = BodyType::Static;
	body.window = {{-2, -2}, {2, 2}};
	options.reuseBody = true;
	EXPECT_TRUE(SliceAt(0.0).needsMore);

	Carver nick;
	ASSERT_TRUE(nick.AssignRound({{0.0, 1.0}, {0.0, 1.0}}, 0.2, 20));
	ASSERT_TRUE(Apply(nick).Splits());
	EXPECT_NEAR(plan.splits.at(0).removedArea, 0.02 * pi, 1e-6);
}

TEST_F(Planning, TheSourcesOfLaterSplitsAreNumberedOn)
{
	AddBox({0, 0}, {4, 1});
	AddBox({3, 0}, {4, 1}, 0.0, Role::Attachment);
	ASSERT_TRUE(SliceAt(1.0).Splits());
	ASSERT_TRUE(SliceAt(2.0).Splits());
	std::vector<std::size_t> sources;
	for (const PlannedFixture& fixture : plan.fixtures)
	{
		sources.push_back(fixture.source);
	}
	EXPECT_EQ(sources, (std::vector<std::size_t>{0, 0, 1, 2, 2, 3}));
}

} // namespace
} // namespace b2cut
