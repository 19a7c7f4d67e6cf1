#include "harness/cutting.h"

namespace b2cut::test
{
namespace
{

using Previewing = Cutting;

void ExpectPoints(const std::vector<b2Vec2>& actual, const Points& expected)
{
	ASSERT_EQ(actual.size(), expected.size());
	for (std::size_t i = 0; i < actual.size(); ++i)
	{
		EXPECT_TRUE(Near(actual[i], expected[i]));
	}
}

TEST_F(Previewing, ShowsEntriesExitsAndAreasAndChangesNothing)
{
	const BodyId ring = world.AddBody(FrameShape({0, 0}, {3, 3}, 1), At({10, 0}));
	world.AddRope(world.AddBody(At({}, BodyType::Static)), ring, {15, 4}, {10.5, 0.5});
	options.onSplit = [](const Split&) { ADD_FAILURE(); };
	options.canCutJoint = [](JointId) { return true; };
	const std::string before = Describe(world);

	const Preview preview = Configured().PreviewSlice(Point(11.25, 5), Point(11.25, -1));
	EXPECT_EQ(Describe(world), before);
	EXPECT_EQ(preview.status, Status::Ok);
	ASSERT_EQ(preview.bodies.size(), 1U);
	const BodyPreview& seen = preview.bodies[0];
	EXPECT_TRUE(Same(seen.body, ring));
	ExpectPoints(seen.entries, {{11.25, 3}, {11.25, 1}});
	ExpectPoints(seen.exits, {{11.25, 2}, {11.25, 0}});
	ASSERT_EQ(seen.areas.size(), 2U);
	EXPECT_NEAR(SquareMetres(seen.areas[0]), 4.5, rounding);
	EXPECT_NEAR(SquareMetres(seen.areas[1]), 3.5, rounding);
}

TEST_F(Previewing, AStrokeThatEndsOrStartsInsideHasOnlyAnEntryOrAnExit)
{
	world.AddBody(GridShape({-1, -1}, {1, 1}, 4, 4));
	const Preview in = cutter.PreviewSlice(Point(-2, 0.2), Point(0.2, 0.2));
	ASSERT_EQ(in.bodies.size(), 1U);
	ExpectPoints(in.bodies[0].entries, {{-1, 0.2}});
	ExpectPoints(in.bodies[0].exits, {});
	EXPECT_TRUE(in.bodies[0].areas.empty());

	const Preview out = cutter.PreviewSlice(ToEngine({{0.2, 0.2}, {0.7, 0.2}, {0.7, 3}}));
	ASSERT_EQ(out.bodies.size(), 1U);
	ExpectPoints(out.bodies[0].entries, {});
	ExpectPoints(out.bodies[0].exits, {{0.7, 1}});
	EXPECT_TRUE(out.bodies[0].areas.empty());
}

TEST_F(Previewing, ABodyThatMayNotBeCutIsOnlySkipped)
{
	const BodyId ground = AddSquare(At({}, BodyType::Static));
	const Preview preview = cutter.PreviewSlice(Point(0, -2), Point(0, 2));
	EXPECT_TRUE(preview.bodies.empty());
	ASSERT_EQ(preview.skipped.size(), 1U);
	EXPECT_TRUE(Same(preview.skipped[0].body, ground));
	EXPECT_EQ(preview.skipped[0].reason, SkipReason::Static);
}

TEST_F(Previewing, TheAreasAreThoseThatTheSliceThenGives)
{
	Random random(5);
	for (std::size_t i = 0; i < 100; ++i)
	{
		const Point at(0, 200.0 * static_cast<double>(i));
		const Shape shape = Generate(shapeKinds.at(i % shapeKinds.size()), random);
		world.AddBody(shape, At(at));
		const Point center = at + Centroid(shape);
		const Points path = {center + 5 * random.Direction(), center + random.Direction(),
		                     center + 5 * random.Direction()};
		options.kerf = Units(i % 3 == 0 ? 0.05 : 0);

		const Preview preview = Configured().PreviewSlice(ToEngine(path));
		std::vector<float> areas;
		for (const Piece& piece : PiecesOf(Slice(path)))
		{
			areas.push_back(piece.area);
		}
		EXPECT_EQ(preview.bodies.empty() ? std::vector<float>{} : preview.bodies[0].areas, areas) << i;
	}
}

} // namespace
} // namespace b2cut::test
