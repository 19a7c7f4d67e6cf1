#include "harness/cutting.h"
#include "harness/subjects.h"
#include "support/oracle.h"
#include "support/strokes.h"

// What a cut leaves: how much it takes, where its seams end, and what it says of the fresh surface.
namespace b2cut::test
{
namespace
{

using Leftovers = Cutting;

Region LinesOf(const Split& split, double width)
{
	std::vector<Region> lines;
	for (const CutEdge& edge : split.cutEdges)
	{
		lines.push_back(Region::Line({edge.from, edge.to}).Grown(width));
	}
	return Region::UnionOf(lines);
}

Region RegionOfPieces(const Result& result, double margin)
{
	Shape all;
	for (const Piece& piece : PiecesOf(result))
	{
		all = Joined(all, InParentFrame(piece));
	}
	return Region::Around(all, margin);
}

struct AnyBody : ::testing::TestWithParam<Source>
{
};

TEST_P(AnyBody, ACarveTakesAllInsideAndLittleMoreAndListsTheFreshSurface)
{
	ForEachSubject(GetParam(), 2, [](const Shape& shape, Random& random) {
		const double slop = Slop();
		World world;
		world.AddBody(shape);
		const Point center = AimPoint(shape, random);
		const double radius = random.Pick(std::vector<double>{0.03, 0.1, 0.5});
		const Points polygon = random.Chance(0.5) ? Star(random, 9, radius, center)
		                                          : Regular(random.Pick(std::vector<int>{4, 20, 64}), radius, center);
		const Result result = Cutter(world.Id()).Carve(ToEngine(polygon));
		ASSERT_TRUE(IsSound(result));
		if (result.splits.empty())
		{
			EXPECT_LT(Region(shape).Intersection(Region(polygon).Grown(-0.2 * slop)).Area(), 1e-3 * slop * slop);
			return;
		}
		const Region after = RegionOfPieces(result, 0.05 * slop);
		EXPECT_EQ(after.Intersection(Region(polygon).Grown(-0.2 * slop)).Area(), 0.0);
		if (!shape.circles.empty() || result.dustMass > 0.0f)
		{
			return;
		}

		const Region lost = Region(shape).Grown(-0.05 * slop).Difference(after);
		EXPECT_LT(lost.Difference(Region(polygon).Grown(2.0 * slop)).Area(), 1e-3 * slop * slop);
		const Region fresh = after.Boundary().Intersection(Region(shape).Grown(-0.5 * slop));
		EXPECT_LT(fresh.Difference(LinesOf(result.splits.at(0), 0.5 * slop)).Length(), slop);
	});
}

INSTANTIATE_TEST_SUITE_P(Leftovers, AnyBody, ::testing::Values(Source::Generated, Source::Corpus),
                         ::testing::PrintToStringParamName());

TEST_F(Leftovers, AFaceThatTheCutMissesGetsNoNewCorner)
{
	options.kerf = Units(0.02);
	const std::vector<Cut> cuts{Cut::Carve(Point(0.3, -1), Units(0.3)), Cut::Carve(Point(0, 0), Units(0.4)),
	                            Cut::Slice(ToEngine({{-0.5, -2}, {-0.2, 0}, {0.3, -0.1}, {0.4, -2}}))};
	for (const Cut& cut : cuts)
	{
		AddSquare();
		for (const Piece& piece : PiecesOf(Configured().Apply(cut)))
		{
			for (const Points& polygon : InParentFrame(piece).polygons)
			{
				const auto isOnOtherFace = [](Point p) {
					return (std::abs(p.x) > 0.999) != (p.y > 0.999) && p.y > -0.999;
				};
				EXPECT_TRUE(std::none_of(polygon.begin(), polygon.end(), isOnOtherFace)) << Describe(polygon);
			}
			Destroy(piece.body);
		}
	}
}

TEST_F(Leftovers, ADiscThatIsCarvedWithItsOwnCircleIsGone)
{
	for (const double radius : {0.3, 1.0, 8.0})
	{
		BodySpec spec = At({3, 4});
		spec.angle = 0.1;
		world.AddBody(DiscShape(radius), spec);
		EXPECT_TRUE(HasPieces(Carve({3, 4}, radius), {})) << radius;
	}
}

TEST_F(Leftovers, MoreSidesMakeARounderCraterAndDisc)
{
	options.circleSides = 78;
	world.AddBody(DiscShape(20));
	const Result result = Carve({0, 0}, 10);
	ASSERT_TRUE(HasPieces(result, {300 * pi}, 0.01));
	EXPECT_EQ(result.splits[0].cutEdges.size(), 80U);
	for (const Points& polygon : InParentFrame(PiecesOf(result)[0]).polygons)
	{
		for (const Point p : polygon)
		{
			EXPECT_NEAR(Length(p) / (Length(p) < 15 ? 10 : 20), 1, 0.001);
		}
	}

	options.circleSides = -1;
	EXPECT_EQ(cutter.SetOptions(options), Status::NegativeSize);
	options.circleSides = maxCarveCorners + 1;
	EXPECT_EQ(cutter.SetOptions(options), Status::OverLimit);
}

TEST_F(Leftovers, EachEdgeTellsItsFixtureAndItsSolidSides)
{
	for (const bool slices : {true, false})
	{
		const BodyId body = world.AddBody();
		AddPolygon(body, Rectangle({-2, -1}, {0, 1}), Tagged(1));
		AddPolygon(body, Rectangle({0, -1}, {2, 1}), Tagged(2));
		const Result result = slices ? Slice({{-3, 0}, {3, 0}}) : Carve(Rectangle({-1, 0}, {1, 2}));
		EXPECT_NEAR(CutLength(result.splits.at(0)), 4, rounding);
		const Region material = RegionOfPieces(result, 1e-4);
		for (const CutEdge& edge : result.splits[0].cutEdges)
		{
			const Point middle = 0.5 * (Point(edge.from) + Point(edge.to));
			const Point left = 0.01 * Rotate(Point(edge.to) - Point(edge.from), 0.5 * pi);
			EXPECT_EQ(TagIn(edge.userData), middle.x < 0 ? 1U : 2U);
			EXPECT_TRUE(material.Contains(middle - left));
			EXPECT_EQ(material.Contains(middle + left), edge.isSolidOnLeft);
		}
		for (const Piece& piece : PiecesOf(result))
		{
			Destroy(piece.body);
		}
	}
}

TEST_F(Leftovers, TheEdgesOfASliceAlmostAlongASeamHaveNoGap)
{
	Random random(5);
	for (int round = 0; round < 3000; ++round)
	{
		const double lower = random.Real(-1.5, 1.5);
		const double upper = random.Real(-1.5, 1.5);
		world.AddBody(Shape{{Rectangle({-2, -1}, {lower, 0}), Rectangle({lower, -1}, {2, 0}),
		                     Rectangle({-2, 0}, {upper, 1}), Rectangle({upper, 0}, {2, 1})},
		                    {}});
		const double slope = random.Real(-0.03, 0.03);
		const double x = random.Real(-2, 2);
		const Result result = Slice({{x - 9, -9 * slope}, {x + 9, 9 * slope}});
		ASSERT_NEAR(CutLength(result.splits.at(0)), 4, 2 * slop) << round;
		for (const Piece& piece : PiecesOf(result))
		{
			Destroy(piece.body);
		}
	}
}

TEST_F(Leftovers, AnIslandGoesWithAPieceOnItsOwnSide)
{
	// The island is 0.2 m from the upper piece, across the stroke, and 2 m from the lower one.
	Shape shape = Joined(BoxShape({0, -2}, {1, 1}), BoxShape({1, 0.1}, {5, 1}));
	world.AddBody(Joined(shape, BoxShape({3, -0.6}, {4, -0.1})));
	EXPECT_TRUE(HasPieces(Slice({{-1, 0}, {6, 0}}), {4.6, 2.5}));
}

TEST_F(Leftovers, VastGroundIsCarvedWholeOrRefused)
{
	options.cutStatic = true;
	options.reuseBody = true;
	const BodyId vast = world.AddBody(BoxShape({-50000, -50000}, {50000, 0}), At({}, BodyType::Static));
	EXPECT_EQ(Configured().Carve(Point(0, 0), Units(0.45)).status, Status::OverLimit);
	EXPECT_EQ(Fixtures(vast).size(), 1U);
	Destroy(vast);

	world.AddBody(BoxShape({-4000, -4000}, {4000, 0}), At({}, BodyType::Static));
	for (int frame = 0; frame < 700; ++frame)
	{
		ASSERT_EQ(PiecesOf(cutter.Carve(Point(0.02 * frame, -0.02 * frame), Units(0.45))).size(), 1U) << frame;
	}
}

} // namespace
} // namespace b2cut::test
