#include "harness/cutting.h"
#include "support/oracle.h"

namespace b2cut::test
{
namespace
{

using Carving = Cutting;

TEST_F(Carving, ARoundCraterHasTheCirclesAreaAndShape)
{
	for (const double radius : {0.1, 1.0, 30.0})
	{
		SCOPED_TRACE(radius);
		const BodyId body = world.AddBody(BoxShape({-2 * radius, -2 * radius}, {2 * radius, 2 * radius}));
		const Result result = cutter.Carve(body, Point(0, 0), Units(radius));
		const double area = pi * radius * radius;
		ASSERT_TRUE(HasPieces(result, {16 * radius * radius - area}, 1e-3 * area));
		EXPECT_NEAR(SquareMetres(result.splits[0].removedArea), area, 1e-3 * area);
		EXPECT_NEAR(result.dustMass, 0, 1e-3 * area);
		EXPECT_NEAR(CutLength(result.splits[0]), 2 * pi * radius, 0.1 * radius);
		EXPECT_TRUE(Near(result.splits[0].direction, {}, 0));
		const Region left = Region(InParentFrame(PiecesOf(result)[0])).Closed(0.1 * slop);
		EXPECT_GE(left.DistanceTo(Region::Line({{0, 0}})), 0.99 * radius);
		EXPECT_TRUE(Region(DiscShape(1.01 * radius)).Boundary().Difference(left).IsEmpty());
	}
}

TEST_F(Carving, APolygonMayBeConcaveWindEitherWayAndRepeatPoints)
{
	const Points ell = {{1, 1}, {3, 1}, {3, 2}, {2, 2}, {2, 3}, {1, 3}};
	const Points untidy = {{1, 1}, {2, 1}, {3, 1}, {3, 1}, {3, 2}, {2, 2}, {2, 3}, {1, 3}, {1, 1}};
	for (const Points& polygon : {ell, Points(ell.rbegin(), ell.rend()), untidy})
	{
		const Result result = cutter.Carve(world.AddBody(BoxShape({0, 0}, {4, 4})), ToEngine(polygon));
		ASSERT_TRUE(HasPieces(result, {13}));
		EXPECT_NEAR(CutLength(result.splits[0]), 8, rounding);
		EXPECT_TRUE(Contains(WorldShape(PiecesOf(result)[0].body), {2.5, 2.6}));
	}
}

TEST_F(Carving, ACraterThatOnlyTouchesOrFitsAHoleChangesNothing)
{
	world.AddBody(FrameShape({0, 0}, {3, 3}, 1));
	EXPECT_TRUE(CutsNothing(Carve(Rectangle({3, 0}, {4, 3}))));
	EXPECT_TRUE(CutsNothing(Carve(Rectangle({1, 1}, {2, 2}))));
	EXPECT_TRUE(CutsNothing(Carve({1.5, 1.5}, 0.45)));
}

TEST_F(Carving, TheSameCraterTwiceChangesNothing)
{
	AddSquare({BodyType::Dynamic, {}, 0.4});
	ASSERT_EQ(Carve({0.8, 0.3}, 0.5).splits.size(), 1U);
	EXPECT_TRUE(CutsNothing(Carve({0.8, 0.3}, 0.5)));
}

TEST_F(Carving, ABodyThatIsCarvedAwayHasNoPieces)
{
	AddSquare();
	const Result result = Carve(Rectangle({-1, -1}, {1, 1}));
	ASSERT_TRUE(HasPieces(result, {}));
	EXPECT_NEAR(SquareMetres(result.splits[0].removedArea), 4, rounding);
	EXPECT_EQ(result.dustMass, 0.0f);
	EXPECT_EQ(world.BodyCount(), 0U);
}

TEST_F(Carving, ARindThinnerThanASlopIsNoPiece)
{
	AddSquare();
	const Result result = Carve(Rectangle({-2, -2}, {1 - 0.5 * slop, 2}));
	ASSERT_TRUE(HasPieces(result, {}));
	EXPECT_NEAR(SquareMetres(result.splits[0].removedArea) + result.dustMass, 4, rounding);
}

TEST_F(Carving, TheKerfDoesNotWidenACrater)
{
	AddSquare();
	options.kerf = Units(0.3);
	EXPECT_TRUE(HasPieces(Carve(Rectangle({0, 0}, {2, 2})), {3}));
}

TEST_F(Carving, ACraterInsideACircleLeavesARing)
{
	world.AddBody(DiscShape(2));
	EXPECT_TRUE(HasPieces(Carve({0.2, 0}, 1), {3 * pi}, 10 * rounding));
}

TEST_F(Carving, OneCraterCarvesEveryBodyInReach)
{
	AddSquare(At({-1.5, 0}));
	AddSquare(At({1.5, 0}));
	AddSquare(At({0, 5}));
	EXPECT_EQ(Carve({0, 0}, 1).splits.size(), 2U);
}

TEST_F(Carving, APartThatComesLooseFalls)
{
	World level({0, -10});
	level.AddBody({{Rectangle({-5, -1}, {5, 0}), Rectangle({-0.5, 0}, {0.5, 4})}}, At({}, BodyType::Static), {0});
	options.cutStatic = true;
	const Result result = Cutter(level.Id(), options).Carve(ToEngine(Rectangle({-1, 0}, {1, 3})));
	ASSERT_TRUE(HasPieces(result, {10, 1}));
	level.Step(120);
	EXPECT_NEAR(Read(PiecesOf(result)[1].body).center.y, 0.5, 4 * slop);
}

struct LargeGround : Cutting
{
	LargeGround()
	{
		options.cutStatic = true;
		options.reuseBody = true;
	}

	/// Tiles of 1 m below y = 0. Each has its own tag, so that none merge and each can be recognised.
	BodyId AddTiles(int columns, int rows)
	{
		const BodyId ground = world.AddBody(At({}, BodyType::Static));
		Tag tag = 0;
		for (const Points& tile : GridShape({0, -1.0 * rows}, {1.0 * columns, 0}, columns, rows).polygons)
		{
			FixtureSpec spec = Tagged(tag++);
			spec.density = 0;
			AddPolygon(ground, tile, spec);
		}
		return ground;
	}
};

TEST_F(LargeGround, ACraterChangesOnlyTheFixturesNearIt)
{
	const BodyId ground = AddTiles(200, 50);
	std::vector<FixtureState> before = Fixtures(ground);
	std::sort(before.begin(), before.end(), [](const auto& a, const auto& b) { return a.tag < b.tag; });
	const Point center(100.3, -20.4);
	std::size_t replaced = 0;
	options.onSplit = [&](const Split& split) { replaced = split.oldFixtures.size(); };

	ASSERT_TRUE(HasPieces(Carve(center, 1.2), {10'000 - pi * 1.44}, 0.01));
	EXPECT_GE(replaced, 4U);
	EXPECT_LE(replaced, 16U);
	std::size_t kept = 0;
	for (const FixtureState& fixture : Fixtures(ground))
	{
		if (Distance(fixture.centroid, center) > 3)
		{
			ASSERT_TRUE(Same(fixture.id, before.at(fixture.tag).id));
			++kept;
		}
	}
	EXPECT_GT(kept, 9'950U);
}

TEST_F(LargeGround, MeasuringTheReusedPieceCanBeSkipped)
{
	const BodyId ground = AddTiles(100, 20);
	options.measureReused = false;
	const Result result = Configured().Slice(Point(-1, -3), Point(3, 1));
	ASSERT_EQ(PiecesOf(result).size(), 2U);
	EXPECT_TRUE(std::isinf(PiecesOf(result)[0].area));
	const double side = 2 - looseGap / std::sqrt(2.0);
	EXPECT_NEAR(SquareMetres(PiecesOf(result)[1].area), 0.5 * side * side, rounding);
	EXPECT_TRUE(Same(PiecesOf(result)[0].body, ground));
	EXPECT_TRUE(Near(PiecesOf(result)[0].centroid, {}, 0));
	EXPECT_NEAR(Area(LocalShape(ground)), 2000 - 0.5 * (4 - side) * (4 - side), rounding);
}

TEST_F(LargeGround, APartThatComesLooseIsFollowedToItsFarEnd)
{
	const BodyId ground = AddTiles(300, 2);
	const Result result = Carve(Rectangle({120.5, -3}, {121.5, 1}));
	ASSERT_TRUE(HasPieces(result, {357, 241}, 10 * rounding));
	EXPECT_TRUE(Same(PiecesOf(result)[0].body, ground));
	EXPECT_EQ(Read(PiecesOf(result)[1].body).type, BodyType::Dynamic);
}

TEST_F(LargeGround, AnAnchorFarFromTheCutStillCounts)
{
	const BodyId ground = AddTiles(300, 2);
	options.anchors = ToEngine({{0.5, -1.5}});
	const Result result = Carve(Rectangle({20.5, -3}, {21.5, 1}));
	ASSERT_TRUE(HasPieces(result, {557, 41}, 10 * rounding));
	EXPECT_EQ(Read(PiecesOf(result)[0].body).type, BodyType::Dynamic);
	EXPECT_TRUE(Same(PiecesOf(result)[1].body, ground));
}

TEST_F(LargeGround, SidesThatMeetFarFromTheCutStayOnePiece)
{
	world.AddBody(Joined(Joined(GridShape({0, 0}, {200, 1}, 200, 1), GridShape({0, 2}, {200, 3}, 200, 1)),
	                     Shape{{Rectangle({0, 1}, {1, 2}), Rectangle({199, 1}, {200, 2})}}),
	              At({}, BodyType::Static));
	EXPECT_TRUE(HasPieces(Slice({{100.5, -1}, {100.5, 1.5}}), {402 - 2 * slop}, 10 * rounding));
	EXPECT_TRUE(HasPieces(Carve(Rectangle({50, 1.5}, {51, 4})), {249.5 - slop, 151.5 - slop}, 10 * rounding));
}

TEST_F(LargeGround, TheSamePiecesComeWithAndWithoutReuse)
{
	World plainWorld;
	Cutter plain(plainWorld.Id());
	const Shape shape = GridShape({0, -8}, {60, 0}, 60, 8);
	BodyId plainGround = plainWorld.AddBody(shape, At({}, BodyType::Static));
	const BodyId ground = world.AddBody(shape, At({}, BodyType::Static));
	Options plainOptions;
	plainOptions.cutStatic = true;
	plain.SetOptions(plainOptions);

	Random random(11);
	std::size_t loose = 0;
	for (int i = 0; i < 120; ++i)
	{
		const Point at = random.InBox({0, -7}, {60, 0});
		const std::vector<b2Vec2> path = ToEngine({{at.x - 2, 1}, at, {at.x + 1, 1}});
		const auto cut = [&](Cutter& knife, BodyId body) {
			return i % 4 == 0 ? knife.Slice(body, path) : knife.Carve(body, at + Point(0, 1), Units(1.2));
		};
		const std::vector<Piece> expected = PiecesOf(cut(plain, plainGround));
		const std::vector<Piece> actual = PiecesOf(cut(Configured(), ground));
		ASSERT_EQ(actual.size(), expected.size()) << i;
		for (std::size_t k = 0; k < actual.size(); ++k)
		{
			// Cells merge differently, so corners snap differently: by a slop along each metre of the ground's width.
			EXPECT_NEAR(SquareMetres(actual[k].area), SquareMetres(expected[k].area), (k == 0 ? 60 : 10) * slop) << i;
			loose += k > 0 ? 1 : 0;
		}
		plainGround = expected.empty() ? plainGround : expected[0].body;
	}
	EXPECT_GT(loose, 20U);
}

TEST_F(LargeGround, AThousandCratersLeaveUnderFourFixturesForEachMetreOfOutline)
{
	const BodyId ground = world.AddBody(BoxShape({0, -40}, {200, 0}), At({}, BodyType::Static));
	Random random(2);
	double removed = 0;
	for (int i = 0; i < 1000; ++i)
	{
		const Result result = Configured().Carve(ground, random.InBox({0, -40}, {200, 0}), Units(1.2));
		ASSERT_EQ(result.status, Status::Ok);
		removed += result.splits.empty() ? 0 : SquareMetres(result.splits[0].removedArea);
	}
	EXPECT_EQ(FindBadPolygon(ground), "");
	const Shape left = LocalShape(ground);
	EXPECT_NEAR(Area(left) + TotalMass(world) + removed, 8000, 1);
	const double outline = Region(left).Closed(slop).Length();
	EXPECT_GT(outline, 4000);
	EXPECT_LT(static_cast<double>(left.polygons.size()), 4 * outline);
}

} // namespace
} // namespace b2cut::test
