#include "harness/cutting.h"

namespace b2cut::test
{
namespace
{

using Filters = Cutting;

TEST_F(Filters, StaticAndKinematicBodiesAreLeftAloneUnlessAllowed)
{
	const BodyId ground = AddSquare(At({0, 0}, BodyType::Static));
	const BodyId lift = AddSquare(At({5, 0}, BodyType::Kinematic));
	options.cutKinematic = true;
	EXPECT_TRUE(Skips(SliceAt(0.5), ground, SkipReason::Static));
	EXPECT_TRUE(Skips(Carve({0, 0}, 0.5), ground, SkipReason::Static));
	EXPECT_TRUE(Skips(Shatter(ground, {0, 0}, 5), ground, SkipReason::Static));
	options.cutKinematic = false;
	options.cutStatic = true;
	EXPECT_TRUE(Skips(SliceAt(5.5), lift, SkipReason::Static));
	EXPECT_TRUE(HasPieces(SliceAt(0.5), {3 - looseGap, 1 - looseGap}));
	options.cutKinematic = true;
	EXPECT_TRUE(HasPieces(SliceAt(5.5), {3 - looseGap, 1 - looseGap}));
}

TEST_F(Filters, ABodyThatIsNotHitIsNotSkipped)
{
	world.AddBody({{{{0, 0}, {4, 0}, {0, 4}}}}, At({}, BodyType::Static));
	EXPECT_TRUE(Slice({{2, 3}, {3, 2}}).skipped.empty());
	EXPECT_TRUE(Carve({3, 3}, 0.5).skipped.empty());
}

TEST_F(Filters, TheMaskLooksAtTheMaterialThatTheCutTouches)
{
	FixtureSpec armour;
	armour.category = 2;
	const BodyId body = AddSquare({}, armour);
	AddPolygon(body, Rectangle({0, 1}, {1, 2}));
	options.maskBits = 1;
	EXPECT_TRUE(Skips(SliceAt(-0.5), body, SkipReason::Filtered));
	EXPECT_TRUE(Skips(Carve({-0.5, -0.5}, 0.2), body, SkipReason::Filtered));
	EXPECT_TRUE(Skips(cutter.Slice(body, Point(-0.5, -2), Point(-0.5, 2)), body, SkipReason::Filtered));
	EXPECT_TRUE(HasPieces(SliceAt(0.5), {3.5, 1.5}));
}

TEST_F(Filters, ASensorsCategoryDoesNotPassTheMask)
{
	FixtureSpec sensor;
	sensor.sensor = true;
	sensor.category = 2;
	const BodyId body = AddSquare();
	AddCircle(body, {{0, 0}, 3}, sensor);
	options.maskBits = 2;
	EXPECT_TRUE(Skips(SliceAt(0), body, SkipReason::Filtered));
	EXPECT_TRUE(Skips(Shatter(body, {}, 5), body, SkipReason::Filtered));
}

TEST_F(Filters, CanCutIsAskedOnceAboutEachBodyThatPassesTheOthers)
{
	FixtureSpec masked;
	masked.category = 2;
	AddSquare(At({0, -3}, BodyType::Static));
	AddSquare(At({0, -6}), masked);
	SetTag(world.AddBody(GridShape({-1, -1}, {1, 1}, 3, 3)), 1);
	const BodyId spared = AddSquare(At({0, 3}));
	SetTag(spared, 2);
	std::vector<Tag> asked;
	options.maskBits = 1;
	options.canCut = [&](BodyId body) {
		asked.push_back(Read(body).tag);
		return !Same(body, spared);
	};

	const Result result = SliceAt(0.5);
	EXPECT_TRUE(HasPieces(result, {3, 1}));
	EXPECT_EQ(result.skipped.size(), 3U);
	std::sort(asked.begin(), asked.end());
	EXPECT_EQ(asked, (std::vector<Tag>{1, 2}));
	EXPECT_TRUE(Skips(Shatter(spared, {}, 5), spared, SkipReason::Filtered));
}

TEST_F(Filters, OptionsCanBeGivenAtOnceAndReadBack)
{
	options.kerf = Units(0.5);
	Cutter wide(world.Id(), options);
	EXPECT_EQ(wide.GetOptions().kerf, options.kerf);
	AddSquare();
	EXPECT_TRUE(HasPieces(wide.Slice(Point(0, -2), Point(0, 2)), {1.5, 1.5}));
}

/// Every rule for static bodies holds with and without reuseBody.
struct StaticBodies : Cutting, ::testing::WithParamInterface<bool>
{
	StaticBodies()
	{
		options.cutStatic = true;
		options.cutKinematic = true;
		options.reuseBody = GetParam();
	}

	/// From x = 0 to 6 and y = 0 to 1 in the world, with its origin elsewhere.
	BodyId AddBeam(BodyType type = BodyType::Static, const FixtureSpec& fixture = {})
	{
		return world.AddBody(BoxShape({-10, -2}, {-4, -1}), At({10, 2}, type), fixture);
	}

	/// Into lengths of 1, 3 and 2 m.
	Result CutInThree()
	{
		return Slice({{1, -1}, {1, 2}, {4, 2}, {4, -1}});
	}

	static std::vector<BodyType> Types(const Result& result)
	{
		return {Read(PieceAt(result, {0.5, 0.5}).body).type, Read(PieceAt(result, {2, 0.5}).body).type,
		        Read(PieceAt(result, {5, 0.5}).body).type};
	}

	static constexpr BodyType stays = BodyType::Static;
	static constexpr BodyType falls = BodyType::Dynamic;
};

TEST_P(StaticBodies, WithoutAnAnchorTheLargestPieceKeepsTheTypeAndFrame)
{
	AddBeam();
	options.anchors = ToEngine({{50, 50}});
	const Result result = CutInThree();
	ASSERT_TRUE(HasPieces(result, {3 - looseGap, 2 - looseGap / 2, 1 - looseGap / 2}));
	EXPECT_EQ(Types(result), (std::vector{falls, stays, falls}));
	const Piece largest = PiecesOf(result)[0];
	EXPECT_TRUE(Near(largest.offset, {}, 0));
	EXPECT_TRUE(Near(Read(largest.body).position, {10, 2}));
	EXPECT_TRUE(Near(largest.centroid, {2.5, 0.5}));
	EXPECT_TRUE(Near(Read(PiecesOf(result)[1].body).position, {5 + looseGap / 4, 0.5}));
}

TEST_P(StaticBodies, EachPieceThatHoldsAnAnchorStays)
{
	const BodyId beam = AddBeam();
	options.anchors = ToEngine({{0, 0.5}, {5.5, 0.5}});
	const Result result = CutInThree();
	EXPECT_EQ(Types(result), (std::vector{stays, falls, stays}));
	EXPECT_TRUE(Near(PieceAt(result, {0.5, 0.5}).offset, {}, 0));
	EXPECT_EQ(Same(PieceAt(result, {5, 0.5}).body, beam), GetParam());
}

TEST_P(StaticBodies, StaysStaticSeesEachPieceAndOverridesTheAnchors)
{
	const BodyId beam = AddBeam();
	options.anchors = ToEngine({{5.5, 0.5}});
	std::vector<PieceInfo> seen;
	options.staysStatic = [&](const PieceInfo& piece) {
		seen.push_back(piece);
		return Point(piece.centroid).x < 1;
	};
	EXPECT_EQ(Types(CutInThree()), (std::vector{stays, falls, falls}));

	ASSERT_EQ(seen.size(), 3U);
	std::sort(seen.begin(), seen.end(), [](const auto& a, const auto& b) { return a.centroid.x < b.centroid.x; });
	const std::vector<double> ends = {0, 1, 4, 6};
	for (std::size_t i = 0; i < 3; ++i)
	{
		EXPECT_TRUE(Same(seen[i].parent, beam));
		EXPECT_NEAR(SquareMetres(seen[i].area), ends[i + 1] - ends[i], rounding);
		EXPECT_TRUE(Near(seen[i].centroid, {0.5 * (ends[i] + ends[i + 1]), 0.5}));
		EXPECT_TRUE(Near(seen[i].bounds.lowerBound, {ends[i], 0}));
		EXPECT_TRUE(Near(seen[i].bounds.upperBound, {ends[i + 1], 1}));
		EXPECT_EQ(seen[i].isLargest, i == 1);
		EXPECT_EQ(seen[i].holdsAnchor, i == 2);
	}
}

TEST_P(StaticBodies, StaysStaticMayLetEveryPieceFall)
{
	AddBeam();
	options.staysStatic = [](const PieceInfo&) { return false; };
	const Result result = CutInThree();
	EXPECT_EQ(Types(result), (std::vector{falls, falls, falls}));
	EXPECT_FALSE(result.splits.at(0).reused);
	EXPECT_EQ(world.BodyCount(), 3U);
}

TEST_P(StaticBodies, AnchorsMeanNothingToADynamicBody)
{
	AddBeam(BodyType::Dynamic);
	options.anchors = ToEngine({{5.5, 0.5}});
	options.staysStatic = [](const PieceInfo&) {
		ADD_FAILURE();
		return true;
	};
	EXPECT_EQ(Types(CutInThree()), (std::vector{falls, falls, falls}));
}

TEST_P(StaticBodies, LooseMaterialWithoutDensityGetsTheDefault)
{
	AddPolygon(AddBeam(BodyType::Static, {0}), Rectangle({-5, -1}, {-4, 0}), {2});
	options.defaultDensity = DensityUnits(7);
	const Result result = SliceAt(4);
	ASSERT_TRUE(HasPieces(result, {4 - looseGap / 2, 3 - looseGap / 2}));
	EXPECT_EQ(Fixtures(PiecesOf(result)[0].body).at(0).density, 0);
	EXPECT_NEAR(Read(PiecesOf(result)[1].body).mass, 16 - 3.5 * looseGap, rounding);
}

TEST_P(StaticBodies, StaticMaterialMakesNoDustMass)
{
	AddBeam();
	options.kerf = Units(0.2);
	const Result result = SliceAt(4);
	EXPECT_TRUE(HasPieces(result, {3.9, 1.9}));
	EXPECT_EQ(result.dustMass, 0.0f);
}

TEST_P(StaticBodies, AKinematicPieceKeepsItsPivotAndALoosePieceFliesOff)
{
	SetVelocity(AddBeam(BodyType::Kinematic), {1, 0}, 2);
	const Result result = SliceAt(4);
	ASSERT_TRUE(HasPieces(result, {4 - looseGap / 2, 2 - looseGap / 2}));
	const BodyState kept = Read(PiecesOf(result)[0].body);
	EXPECT_EQ(kept.type, BodyType::Kinematic);
	EXPECT_TRUE(Near(kept.position, {10, 2}));
	EXPECT_TRUE(Near(kept.velocity, {1, 0}));
	EXPECT_EQ(kept.spin, 2);
	const BodyState loose = Read(PiecesOf(result)[1].body);
	EXPECT_EQ(loose.type, BodyType::Dynamic);
	EXPECT_TRUE(Near(loose.velocity, {4, -10 + looseGap / 2}));
	EXPECT_EQ(loose.spin, 2);
}

TEST_P(StaticBodies, SeparationMovesOnlyTheLoosePiece)
{
	AddBeam(BodyType::Kinematic);
	options.separation = Units(2);
	const Result result = SliceAt(4);
	ASSERT_TRUE(HasPieces(result, {4 - looseGap / 2, 2 - looseGap / 2}));
	EXPECT_TRUE(Near(Read(PiecesOf(result)[0].body).velocity, {}));
	EXPECT_TRUE(Near(Read(PiecesOf(result)[1].body).velocity, {2, 0}));
}

TEST_P(StaticBodies, ASleeperOnRemovedMaterialWakesAndFalls)
{
	World level({0, -10});
	level.AddBody(GridShape({-20, -3}, {20, 0}, 40, 3), At({}, BodyType::Static));
	const BodyId crate = level.AddBody(BoxShape({-0.3, 0}, {0.3, 0.6}), At({0.5, 0.02}));
	level.Step(90);
	ASSERT_FALSE(Read(crate).awake);

	options.canCut = [&](BodyId body) { return !Same(body, crate); };
	ASSERT_EQ(Cutter(level.Id(), options).Carve(Point(0.5, 0), Units(1.5)).splits.size(), 1U);
	level.Step(60);
	EXPECT_NEAR(Read(crate).position.y, -1.45, 0.1);
}

INSTANTIATE_TEST_SUITE_P(ReuseBody, StaticBodies, ::testing::Bool(), ::testing::PrintToStringParamName());

} // namespace
} // namespace b2cut::test
