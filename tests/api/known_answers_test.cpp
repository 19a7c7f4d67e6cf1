#include "harness/cutting.h"
#include "support/oracle.h"

namespace b2cut::test
{
namespace
{

struct Variant
{
	const char* name;
	Point position;
	double angle;
	bool backwards;
	bool reuseBody;
};

void PrintTo(const Variant& variant, std::ostream* out)
{
	*out << variant.name;
}

/// Each answer must hold wherever the body is, and whichever way the stroke runs.
struct KnownAnswer : Cutting, ::testing::WithParamInterface<Variant>
{
	const Variant variant = GetParam();

	// A stroke is given in floats, whose spacing grows with the distance from the origin.
	const double tolerance = rounding + 1e-6 * Length(variant.position);

	KnownAnswer()
	{
		options.reuseBody = variant.reuseBody;
	}

	[[nodiscard]] Point Place(Point local) const
	{
		return variant.position + Rotate(local, variant.angle);
	}

	[[nodiscard]] Points Place(Points path) const
	{
		std::transform(path.begin(), path.end(), path.begin(), [&](Point local) { return Place(local); });
		return variant.backwards ? Points(path.rbegin(), path.rend()) : path;
	}

	BodyId Add(const Shape& shape, const FixtureSpec& fixture = {})
	{
		return world.AddBody(shape, {BodyType::Dynamic, variant.position, variant.angle}, fixture);
	}
};

TEST_P(KnownAnswer, ThroughAReflexCorner)
{
	Add({{{{1, 1}, {4, 2}, {5, 5}}, {{4, 2}, {5, 0}, {5, 5}}}});
	EXPECT_TRUE(HasPieces(Slice(Place({{0, 2}, {9, 2}})), {4.5, 1, 1}, tolerance));
}

TEST_P(KnownAnswer, AlongAnInnerEdgeThatASeamContinues)
{
	Add({{Rectangle({0, 0}, {2, 1}), Rectangle({0, 1}, {1, 2})}});
	EXPECT_TRUE(HasPieces(Slice(Place({{-1, 1}, {3, 1}})), {2, 1}, tolerance));
}

TEST_P(KnownAnswer, AlongAnInnerEdgeThatASeamMeets)
{
	Add({{Rectangle({0, 0}, {1, 2}), Rectangle({1, 0}, {2, 1})}});
	EXPECT_TRUE(HasPieces(Slice(Place({{-1, 1}, {3, 1}})), {2, 1}, tolerance));
}

TEST_P(KnownAnswer, AlongTheBase)
{
	Add(BoxShape({0, 0}, {2, 2}));
	const std::string before = Describe(world);
	EXPECT_TRUE(CutsNothing(Slice(Place({{-1, 0}, {3, 0}}))));
	EXPECT_EQ(Describe(world), before);
}

TEST_P(KnownAnswer, InAndOutOfOneEdge)
{
	Add(BoxShape({0, 0}, {4, 4}));
	EXPECT_TRUE(HasPieces(Slice(Place({{1, -1}, {1, 2}, {3, 2}, {3, -1}})), {12, 4}, tolerance));
}

TEST_P(KnownAnswer, CornerToCorner)
{
	Add(BoxShape({2, 2}, {6, 6}));
	EXPECT_TRUE(HasPieces(Slice(Place({{2, 2}, {4, 4}, {5, 4}, {6, 6}})), {9, 7}, tolerance));
}

TEST_P(KnownAnswer, OneWallOfARingAndThenTheOther)
{
	Add(FrameShape({0, 0}, {3, 3}, 1));
	const double slit = 2 * slop * std::sqrt(2.0);
	EXPECT_TRUE(HasPieces(Slice(Place({{-0.5, -0.5}, {1.5, 1.5}})), {8 - slit}, 0.1 * slit));
	EXPECT_TRUE(HasPieces(Slice(Place({{1.5, 1.5}, {3.5, 3.5}})), {4 - slit / 2, 4 - slit / 2}, 0.1 * slit));
}

TEST_P(KnownAnswer, ACornerOffAnOctagon)
{
	Add({{Regular(8, 1)}});
	const Result result = Slice(Place({{0.9, -2}, {0.9, 2}}));
	ASSERT_TRUE(HasPieces(result, {2.8043, 0.0241}, tolerance));

	// Fixtures that fan out from one corner repeat two corners for each seam.
	std::size_t corners = 2;
	for (const Points& polygon : LocalShape(result.splits[0].pieces[0].body).polygons)
	{
		corners += polygon.size() - 2;
	}
	EXPECT_EQ(corners, 9U);
}

TEST_P(KnownAnswer, AHoleInASquare)
{
	Add(BoxShape({0, 0}, {10, 10}));
	const Result result = Carve(Place(Rectangle({4, 4}, {6, 6})));
	ASSERT_TRUE(HasPieces(result, {96}, tolerance));
	EXPECT_EQ(Region(InParentFrame(result.splits[0].pieces[0])).Closed(slop).HoleCount(), 1U);
	EXPECT_NEAR(SquareMetres(result.splits[0].removedArea), 4, tolerance);
}

TEST_P(KnownAnswer, HalvesOfASpinningBox)
{
	SetVelocity(Add(BoxShape({-2, -1}, {2, 1})), Rotate({3, 0}, variant.angle), 2);
	const Result result = Slice(Place({{0, -2}, {0, 2}}));
	ASSERT_TRUE(HasPieces(result, {4, 4}, tolerance));
	for (const double side : {-1.0, 1.0})
	{
		const BodyState half = Read(PieceAt(result, Place(Point(side, 0))).body);
		EXPECT_NEAR(half.mass, 4, tolerance);
		EXPECT_TRUE(Near(half.velocity, Rotate({3, 2 * side}, variant.angle), tolerance));
		EXPECT_EQ(half.spin, 2);
	}
}

TEST_P(KnownAnswer, APinnedAndDraggedBox)
{
	FixtureSpec fixture;
	fixture.category = 4;
	const BodyId box = Add(BoxShape({-2, -1}, {2, 1}), fixture);
	const BodyId ground = world.AddBody(At({}, BodyType::Static));
	world.AddPin(ground, box, Place(Point(-1.5, 0)), 1);
	world.AddDrag(ground, box, Place(Point(1.5, 0)), 2);

	const Result result = Slice(Place({{0, -2}, {0, 2}}));
	ASSERT_TRUE(HasPieces(result, {4, 4}, tolerance));
	for (const Tag tag : {1U, 2U})
	{
		const Point anchor = Place(Point(tag == 1 ? -1.5 : 1.5, 0));
		const BodyId half = PieceAt(result, anchor).body;
		ASSERT_EQ(Joints(half).size(), 1U);
		EXPECT_EQ(Read(Joints(half)[0]).tag, tag);
		EXPECT_TRUE(Near(Read(Joints(half)[0]).anchorB, anchor, tolerance));
		EXPECT_EQ(Fixtures(half).at(0).category, 4U);
	}
}

TEST_P(KnownAnswer, HalvingABoxFarFromItsOrigin)
{
	const Point corner{-72, 35};
	Point size{2, 2};
	BodyId body = Add(BoxShape(corner, corner + size));
	for (int i = 0; i < 14; ++i)
	{
		SCOPED_TRACE(i);
		(i % 2 == 0 ? size.x : size.y) *= 0.5;
		const Point along = i % 2 == 0 ? Point(0, 3) : Point(3, 0);
		const Result result = Configured().Slice(body, ToEngine(Place({corner + size - along, corner + size + along})));
		ASSERT_TRUE(IsSound(result));
		ASSERT_TRUE(HasPieces(result, {size.x * size.y, size.x * size.y}, tolerance * Length(size)));
		for (const Piece& piece : PiecesOf(result))
		{
			// At 100 times its size from its origin, which reuseBody allows, Box2D's inertia is 1.3% out.
			const double inertia = Inertia(LocalShape(piece.body));
			EXPECT_NEAR(Read(piece.body).inertia, inertia, (variant.reuseBody ? 0.02 : rounding) * inertia);
		}
		body = PieceAt(result, Place(corner + 0.5 * size)).body;
	}
	world.Step();
}

INSTANTIATE_TEST_SUITE_P(Each, KnownAnswer,
                         ::testing::Values(Variant{"AsGiven", {}, 0.0, false, false},
                                           Variant{"Backwards", {}, 0.0, true, false},
                                           Variant{"Reused", {}, 0.0, false, true},
                                           Variant{"Turned", {3, -2}, pi / 6, false, false},
                                           Variant{"FarAway", {1500, -1200}, 2.2, true, true}),
                         ::testing::PrintToStringParamName());

} // namespace
} // namespace b2cut::test
