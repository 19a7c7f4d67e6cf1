#include "harness/cutting.h"

#include <limits>

namespace b2cut::test
{
namespace
{

using CutValues = Cutting;

/// One of each kind for a square round the origin. A shatter needs the body.
std::vector<Cut> OneOfEachKind(BodyId square)
{
	return {Cut::Slice(Point(0.5, -5), Point(0.5, 5)), Cut::Slice(ToEngine({{-5, 0}, {0, 0}, {0, 5}})),
	        Cut::Carve(ToEngine(Rectangle({-0.5, -2}, {0, 2}))), Cut::Carve(Point(1, 1), Units(1)),
	        Cut::Shatter(square, Point(0, 0), 9, 4)};
}

std::vector<float> AreasOf(const Result& result)
{
	std::vector<float> areas;
	for (const Piece& piece : PiecesOf(result))
	{
		areas.push_back(piece.area);
	}
	return areas;
}

TEST_F(CutValues, EachKindHasItsKnownPieces)
{
	const std::vector<std::vector<double>> areas{{3, 1}, {3, 1}, {2, 1}, {4 - 0.25 * pi}};
	for (std::size_t kind = 0; kind < areas.size(); ++kind)
	{
		World other;
		const BodyId square = other.AddBody(BoxShape({-1, -1}, {1, 1}));
		EXPECT_TRUE(HasPieces(Cutter(other.Id()).Apply(OneOfEachKind(square)[kind]), areas[kind])) << kind;
	}
}

TEST_F(CutValues, APreviewAndAQueueGiveWhatApplyGives)
{
	for (std::size_t kind = 0; kind < 5; ++kind)
	{
		SCOPED_TRACE(kind);
		World applied;
		World queued;
		Cutter direct(applied.Id());
		Cutter later(queued.Id());
		Queue queue(later);
		const BodyId square = applied.AddBody(BoxShape({-1, -1}, {1, 1}));
		const Cut cut = OneOfEachKind(square)[kind];
		const Preview preview = direct.PreviewCut(cut);
		EXPECT_EQ(applied.BodyCount(), 1U);
		const Result result = direct.Apply(cut);
		ASSERT_EQ(queue.Add(OneOfEachKind(queued.AddBody(BoxShape({-1, -1}, {1, 1})))[kind]), Status::Ok);

		ASSERT_EQ(result.splits.size(), 1U);
		ASSERT_EQ(preview.bodies.size(), 1U);
		EXPECT_TRUE(Same(preview.bodies[0].body, square));
		EXPECT_TRUE(preview.bodies[0].splits);
		EXPECT_EQ(preview.bodies[0].areas, AreasOf(result));
		EXPECT_EQ(preview.bodies[0].removedArea, result.splits[0].removedArea);
		ASSERT_EQ(preview.bodies[0].cutEdges.size(), result.splits[0].cutEdges.size());
		EXPECT_TRUE(Near(preview.bodies[0].cutEdges.at(0).to, result.splits[0].cutEdges.at(0).to, 0));
		EXPECT_EQ(AreasOf(queue.Run()), AreasOf(result));
	}
}

TEST_F(CutValues, APreviewTellsABodyThatWouldVanishFromOneThatWouldStay)
{
	AddSquare();
	const BodyPreview carved = cutter.PreviewCut(Cut::Carve(Point(0, 0), Units(5))).bodies.at(0);
	EXPECT_TRUE(carved.splits);
	EXPECT_TRUE(carved.areas.empty());
	EXPECT_NEAR(SquareMetres(carved.removedArea), 4, rounding);
	EXPECT_FALSE(cutter.PreviewCut(Cut::Slice(Point(-5, 0), Point(0, 0))).bodies.at(0).splits);
}

TEST_F(CutValues, ANamedBodyIsTheOnlyOneCut)
{
	AddSquare();
	Cut cut = Cut::Slice(Point(-5, 0), Point(9, 0));
	const BodyId named = AddSquare(At({4, 0}));
	cut.body = named;
	const Result result = cutter.Apply(cut);
	ASSERT_TRUE(HasPieces(result, {2, 2}));
	EXPECT_TRUE(Same(result.splits[0].parent, named));
}

TEST_F(CutValues, ItsOwnKerfAndSeparationHoldForThatCutAlone)
{
	options.kerf = Units(0.5);
	options.separation = Units(4);
	Cut own = Cut::Slice(Point(0, -2), Point(0, 2));
	own.kerf = Units(0.1);
	own.separation = 0.0f;
	AddSquare();
	AddSquare(At({10, 0}));

	const Result first = Configured().Apply(own);
	ASSERT_TRUE(HasPieces(first, {1.9, 1.9}));
	EXPECT_TRUE(Near(Read(PiecesOf(first)[0].body).velocity, {}));
	const Result second = cutter.Apply(Cut::Slice(Point(10, -2), Point(10, 2)));
	ASSERT_TRUE(HasPieces(second, {1.5, 1.5}));
	EXPECT_NEAR(Length(Read(PiecesOf(second)[0].body).velocity), 2, rounding);
}

TEST_F(CutValues, AShatterTakesItsOwnKerf)
{
	Cut cut = Cut::Shatter(AddSquare(), Point(0, 0), 2, 1);
	cut.kerf = Units(0.1);
	const Result result = cutter.Apply(cut);
	ASSERT_EQ(PiecesOf(result).size(), 2U);
	EXPECT_NEAR(result.dustMass, 0.1 * CutLength(result.splits[0]), 0.02);
}

TEST_F(CutValues, AQueueKeepsACopyThatMovesWithItsBody)
{
	Queue queue(cutter);
	const BodyId square = AddSquare();
	Cut cut = Cut::Slice(Point(0.5, -2), Point(0.5, 2));
	cut.body = square;
	cut.kerf = Units(0.2);
	ASSERT_EQ(queue.Add(cut), Status::Ok);
	cut = {};
	SetPose(square, {1.5, 0.7}, 1);
	EXPECT_TRUE(HasPieces(queue.Run(), {2.8, 0.8}));
}

TEST_F(CutValues, ADamagedOneIsRefusedEverywhere)
{
	const BodyId square = AddSquare();
	Queue queue(cutter);
	const auto expectRefusal = [&](Status status, auto damage) {
		Cut cut = Cut::Slice(Point(0, -5), Point(0, 5));
		damage(cut);
		EXPECT_EQ(cutter.Apply(cut).status, status);
		EXPECT_EQ(cutter.PreviewCut(cut).status, status);
		EXPECT_EQ(queue.Add(cut), status);
	};
	expectRefusal(Status::UnknownKind, [](Cut& cut) { cut.kind = static_cast<Cut::Kind>(200); });
	expectRefusal(Status::NullBody, [](Cut& cut) { cut.kind = Cut::Kind::Shatter; });
	expectRefusal(Status::NullBody, [](Cut& cut) { cut.body = BodyId{}; });
	expectRefusal(Status::NegativeSize, [](Cut& cut) { cut.kerf = -1.0f; });
	expectRefusal(Status::OverLimit, [](Cut& cut) { cut.kerf = 2.0f * maxCoordinate; });
	expectRefusal(Status::NotFinite, [](Cut& cut) { cut.separation = std::numeric_limits<float>::quiet_NaN(); });
	EXPECT_TRUE(CutsNothing(cutter.Apply(Cut{})));
	EXPECT_TRUE(queue.IsEmpty());
	EXPECT_TRUE(Same(world.Bodies().at(0), square));
}

} // namespace
} // namespace b2cut::test
