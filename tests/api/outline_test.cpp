#include "support/corpus.h"
#include "support/measure.h"
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/world.h"

#include <gtest/gtest.h>

#include <b2cut/b2cut.h>
#include <limits>

namespace b2cut::test
{
namespace
{

Outline OutlineOf(const Points& outer, const std::vector<Points>& holes = {})
{
	Outline outline{ToEngine(outer), {}};
	for (const Points& hole : holes)
	{
		outline.holes.push_back(ToEngine(hole));
	}
	return outline;
}

Outline Placed(Outline outline, Point position, double angle)
{
	const auto place = [=](std::vector<b2Vec2>& ring) {
		for (b2Vec2& p : ring)
		{
			p = position + Rotate(p, angle);
		}
	};
	place(outline.outer);
	std::for_each(outline.holes.begin(), outline.holes.end(), place);
	return outline;
}

/// The fixtures that an outline gets, which must be accepted and sound.
Shape Filled(const Outline& outline)
{
	World world;
	const BodyId body = world.AddBody();
	EXPECT_EQ(AddFixtures(body, outline, MakeFixtureDef()), Status::Ok);
	EXPECT_EQ(FindBadPolygon(body), "");
	return LocalShape(body);
}

/// Neither gaps nor overlaps, to within `share` of the area.
void ExpectCovers(const Shape& shape, const Region& expected, double share)
{
	EXPECT_NEAR(Area(shape), expected.Area(), share * expected.Area());
	EXPECT_LE(Region(shape).SymmetricDifference(expected).Area(), share * expected.Area());
}

/// Also checks that nothing changed.
Status Refusal(const Outline& outline, const FixtureDef& def = MakeFixtureDef())
{
	World world;
	const BodyId body = world.AddBody();
	const std::string before = Describe(world);
	const Status status = AddFixtures(body, outline, def);
	EXPECT_EQ(Describe(world), before);
	return status;
}

const Points square = Rectangle({0, 0}, {4, 4});

TEST(Outline, FillsAnLOfEitherWindingWithTwoFixtures)
{
	Points ring{{0, 0}, {2, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 0}};
	for (int winding = 0; winding < 2; ++winding)
	{
		const Shape shape = Filled(OutlineOf(ring));
		EXPECT_EQ(shape.polygons.size(), 2U);
		EXPECT_DOUBLE_EQ(Area(shape), 3.0);
		std::reverse(ring.begin(), ring.end());
	}
}

TEST(Outline, GivesTheSettingsAndAddsToTheMass)
{
	World world;
	const BodyId body = world.AddBody(BoxShape({4, 0}, {5, 4}));
	FixtureSpec spec;
	spec.density = 2.0;
	spec.friction = 0.75;
	spec.category = 4;
	spec.tag = 7;
	ASSERT_EQ(AddFixtures(body, OutlineOf(square, {Rectangle({1, 1}, {3, 3})}), MakeFixtureDef(spec)), Status::Ok);
	EXPECT_NEAR(Read(body).mass, 28.0, 1.0e-4);
	EXPECT_NEAR(Read(body).center.x, (24.0 * 2.0 + 4.0 * 4.5) / 28.0, 1.0e-4);
	const std::vector<FixtureState> fixtures = Fixtures(body);
	const auto isNew = [](const FixtureState& f) { return f.tag == 7 && f.category == 4 && f.friction == 0.75; };
	EXPECT_EQ(fixtures.size(), 5U);
	EXPECT_EQ(std::count_if(fixtures.begin(), fixtures.end(), isNew), 4);
}

TEST(Outline, HolesMayTouchAtPointsAndAlongEdges)
{
	const std::vector<std::vector<Points>> cases{
	    {{{0, 0}, {2, 1}, {1, 2}}},
	    {{{2, 0}, {4, 2}, {2, 4}, {0, 2}}},
	    {Rectangle({1, 0}, {3, 2})},
	    {Rectangle({1, 0}, {2, 4})},
	    {Rectangle({1, 1}, {2, 2}), Rectangle({2, 2}, {3, 3})},
	    {Rectangle({1, 1}, {2, 3}), Rectangle({2, 0.5}, {3, 2})},
	    {{{2, 2}, {3, 1}, {3, 3}}, {{2, 2}, {1, 1}, {1, 3}}, {{2, 2}, {1.5, 3}, {2.5, 3}}},
	};
	Random random(1);
	for (const std::vector<Points>& holes : cases)
	{
		SCOPED_TRACE(Describe(holes.back()));
		Region expected(square);
		for (const Points& hole : holes)
		{
			expected = expected.Difference(Region(hole));
		}
		const Outline outline = OutlineOf(square, holes);
		ExpectCovers(Filled(outline), expected, 1.0e-9);

		// Once turned and rounded to floats, the rings cross by a hair.
		for (int round = 0; round < 20; ++round)
		{
			const Point position = random.InBox({-20, -20}, {20, 20});
			EXPECT_NEAR(Area(Filled(Placed(outline, position, random.Real(0.0, 7.0)))), expected.Area(), 1.0e-4);
		}
	}
}

TEST(Outline, AKeyholeAndWhatHasNoAreaAreOrdinary)
{
	const Points keyhole{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}};
	EXPECT_DOUBLE_EQ(Area(Filled(OutlineOf(keyhole))), 12.0);
	const Points spiked{{0, 0}, {4, 0}, {6, -1}, {4, 0}, {4, 4}, {2, 2}, {4, 4}, {0, 4}};
	EXPECT_DOUBLE_EQ(Area(Filled(OutlineOf(spiked))), 16.0);
	EXPECT_EQ(Filled(OutlineOf(square, {{}, {{1, 1}}, {{1, 1}, {2, 2}, {3, 3}}})).polygons.size(), 1U);
}

TEST(Outline, NearlyCollinearPointsCostNoFixture)
{
	Random random(2);
	for (int round = 0; round < 20; ++round)
	{
		Points ring;
		for (std::size_t side = 0; side < 4; ++side)
		{
			for (int i = 0; i < 200; ++i)
			{
				const Point noise = 0.02 * Slop() * random.Direction();
				ring.push_back(square[side] + (i / 200.0) * (square[(side + 1) % 4] - square[side]) + noise);
			}
		}
		std::rotate(ring.begin(), ring.begin() + random.Int(0, 799), ring.end());
		const Shape shape = Filled(Placed(OutlineOf(ring), {}, random.Real(0.0, 7.0)));
		EXPECT_EQ(shape.polygons.size(), 1U);
		EXPECT_NEAR(Area(shape), 16.0, 16.0 * 0.02 * Slop());
	}
}

TEST(Outline, ATurnedCombNeedsNoMoreFixturesThanAnUprightOne)
{
	Points comb{{50, -1}, {50, 0}};
	for (int i = 49; i > 0; i -= 2)
	{
		const double x = i;
		comb.insert(comb.end(), {{x, 0}, {x, 3}, {x - 0.5, 3}, {x - 0.5, 0}});
	}
	comb.insert(comb.end(), {{0, 0}, {0, -1}});
	EXPECT_EQ(Filled(OutlineOf(comb)).polygons.size(), 26U);
	EXPECT_EQ(Filled(Placed(OutlineOf(comb), {}, 0.6)).polygons.size(), 26U);
}

TEST(Outline, AFineCircleKeepsItsAreaAtAnySize)
{
	for (const double radius : {0.1, 1.0, 100.0})
	{
		const Shape shape = Filled(OutlineOf(Regular(5000, radius)));
		EXPECT_NEAR(Area(shape) / (pi * radius * radius), 1.0, 0.002) << radius;
		EXPECT_LT(shape.polygons.size(), 300U) << radius;
	}
}

TEST(Outline, FillsRingsThatCrossAndTakesHolesWhereverTheyLie)
{
	const std::vector<std::pair<Outline, double>> cases{
	    {OutlineOf({{0, 0}, {2, 2}, {2, 0}, {0, 2}}), 2},
	    {OutlineOf({{0, 0}, {1, 1}, {3, 3}, {3, -1}, {1, 1}, {0, 2}}), 5},
	    {OutlineOf({{577, 609}, {625, 593}, {631, 645}, {604, 602}, {581, 557}}), 1256.75},
	    {OutlineOf({{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0.001, -0.001}}), 15.998},
	    {OutlineOf({{216, 59}, {157, 116}, {722, 116}, {722, 0}, {84, 0}, {84, 750}, {216, 750}}), 157696},
	    {OutlineOf(square, {Rectangle({3, 1}, {4.001, 2})}), 15},
	    {OutlineOf(square, {Rectangle({5, 1}, {6, 2})}), 16},
	    {OutlineOf(square, {Rectangle({1, 1}, {3, 3}), Regular(3, 0.5, {2, 2})}), 12},
	    {OutlineOf(square, {Rectangle({1, 1}, {3, 3}), Rectangle({1, 1}, {3, 3})}), 12},
	};
	for (const auto& [outline, area] : cases)
	{
		EXPECT_NEAR(Area(Filled(outline)), area, 2e-5 * area);
	}
}

TEST(Outline, UnitesTheOutlinesOfOneCall)
{
	const auto areaOf = [](const std::vector<Outline>& outlines) {
		World world;
		const NewBody made = CreateBody(world.Id(), MakeBodyDef(), outlines, MakeFixtureDef());
		return made.status == Status::Ok ? Area(LocalShape(made.body)) : 0.0;
	};
	EXPECT_NEAR(areaOf({OutlineOf(Rectangle({326, 0}, {458, 689})), OutlineOf(Rectangle({16, 634}, {768, 750}))}),
	            170920, 0.1);
	Points flat{{565.243774, 27.82868}, {559.238037, 28.207991}, {527.298523, 30.22521}};
	std::for_each(flat.begin(), flat.end(), [](Point& p) { p = (1.0 / 32) * p; });
	EXPECT_NEAR(areaOf({OutlineOf(Rectangle({500.0 / 32, 40.0 / 32}, {560.0 / 32, 90.0 / 32})), OutlineOf(flat)}),
	            3000.0 / 1024, 1e-5);

	// A hole takes nothing from another outline.
	EXPECT_NEAR(areaOf({OutlineOf(square, {Rectangle({1, 1}, {7, 3})}), OutlineOf(Rectangle({2, 0}, {8, 4}))}), 30,
	            1e-5);
}

TEST(Outline, ABodyIsMadeWhereItsOutlinesAre)
{
	World world;
	BodySpec spec;
	spec.position = {1, 2};
	spec.angle = pi / 2;
	const std::vector<Outline> box{OutlineOf(Rectangle({180, 0}, {180.5, 0.5}))};
	const NewBody made = CreateBody(world.Id(), MakeBodyDef(spec), box, MakeFixtureDef());
	ASSERT_EQ(made.status, Status::Ok);
	EXPECT_LT(Distance(Read(made.body).center, {0.75, 182.25}), 1e-4);
	EXPECT_LT(Distance(made.offset, {180.25, 0.25}), 1e-4);
	EXPECT_NEAR(Read(made.body).inertia, 0.25 * 0.25 / 6, 1e-6);

	EXPECT_EQ(CreateBody(world.Id(), MakeBodyDef(), {}, MakeFixtureDef()).status, Status::NoArea);
	EXPECT_EQ(CreateBody(WorldId{}, MakeBodyDef(), box, MakeFixtureDef()).status, Status::NullWorld);
	spec.spin = std::nan("");
	EXPECT_EQ(CreateBody(world.Id(), MakeBodyDef(spec), box, MakeFixtureDef()).status, Status::NotFinite);
	EXPECT_EQ(CreateBody(world.Id(), MakeBodyDef(), box, MakeFixtureDef({1e-42})).status, Status::OverLimit);
	EXPECT_EQ(world.BodyCount(), 1U);
}

TEST(Outline, LooseRingsAreSortedByEitherRule)
{
	std::vector<std::vector<b2Vec2>> rings{ToEngine(Rectangle({2, 2}, {3, 3})), ToEngine(Rectangle({1, 1}, {4, 4})),
	                                       ToEngine(Rectangle({0, 0}, {5, 5})), ToEngine(Rectangle({4.5, 0}, {6, 1}))};
	std::vector<Outline> outlines;
	const auto areasBy = [&](FillRule rule) {
		EXPECT_EQ(SortRings(rings, outlines, rule), Status::Ok);
		std::vector<double> areas;
		areas.reserve(outlines.size());
		for (const Outline& outline : outlines)
		{
			areas.push_back(Area(Filled(outline)));
		}
		return areas;
	};
	EXPECT_EQ(areasBy(FillRule::NonZero), std::vector<double>{26});
	EXPECT_EQ(areasBy(FillRule::EvenOdd), (std::vector<double>{15.5, 1, 1}));
	std::reverse(rings[1].begin(), rings[1].end());
	EXPECT_EQ(areasBy(FillRule::NonZero), (std::vector<double>{17, 1}));
	EXPECT_EQ(outlines[0].holes.size(), 1U);
	rings[0][0].x = std::nanf("");
	EXPECT_EQ(SortRings(rings, outlines), Status::NotFinite);
	EXPECT_EQ(outlines.size(), 2U);
}

TEST(Outline, ACarveMayCrossItselfAndHaveHoles)
{
	World world;
	const BodyId body = world.AddBody(BoxShape({-9, -9}, {9, 9}));
	Cutter cutter(world.Id());
	Queue queue(cutter);
	queue.CarveOutline(body, OutlineOf(square, {Rectangle({1, 1}, {3, 3})}));
	SetPose(body, {0.5, 0}, 0);
	const Result result = queue.Run();
	ASSERT_EQ(result.splits.at(0).pieces.size(), 2U);
	EXPECT_NEAR(SquareMetres(result.splits[0].removedArea), 12, 1e-4);
	EXPECT_LT(Distance(result.splits[0].pieces[1].centroid, {2.5, 2}), 1e-4);
	EXPECT_NEAR(SquareMetres(cutter.Carve(ToEngine({{-4, 0}, {-2, 2}, {-2, 0}, {-4, 2}})).splits.at(0).removedArea), 2,
	            1e-4);
}

TEST(Outline, RefusesWhatHasNoArea)
{
	EXPECT_EQ(Refusal(OutlineOf(square, {Rectangle({-1, -1}, {5, 5})})), Status::NoArea);
	EXPECT_EQ(Refusal({}), Status::NoArea);
	EXPECT_EQ(Refusal(OutlineOf({{0, 0}, {1, 1}})), Status::NoArea);
	EXPECT_EQ(Refusal(OutlineOf({{0.1, 0.3}, {0.3, 0.9}, {0.2, 0.6}, {0.7, 2.1}})), Status::NoArea);
	EXPECT_EQ(Refusal(OutlineOf(square, {square})), Status::NoArea);
	EXPECT_EQ(Refusal({{{0.0f, 0.0f}, {1.0e-4f, 0.0f}, {0.0f, 1.0e-4f}}, {}}), Status::NoArea);
}

TEST(Outline, RefusesBadNumbers)
{
	Outline outline = OutlineOf(square, {Rectangle({1, 1}, {2, 2})});
	FixtureDef def = MakeFixtureDef();
	def.density = -1.0f;
	EXPECT_EQ(Refusal(outline, def), Status::NegativeSize);
	def.density = 1.0e-42f;
	EXPECT_EQ(Refusal(outline, def), Status::OverLimit);

	outline.holes[0][1].y = std::numeric_limits<float>::quiet_NaN();
	EXPECT_EQ(Refusal(outline), Status::NotFinite);
	outline.holes[0][1].y = 2.0f * maxCoordinate;
	EXPECT_EQ(Refusal(outline), Status::OverLimit);
	outline.holes[0].assign(maxOutlineCorners - 3, b2Vec2{0.0f, 0.0f});
	EXPECT_EQ(Refusal(outline), Status::OverLimit);
}

TEST(Outline, RefusesANullBodyAndALockedWorld)
{
	EXPECT_EQ(AddFixtures(BodyId{}, OutlineOf(square), MakeFixtureDef()), Status::NullBody);
	World world;
	world.AddBody(BoxShape({0, 0}, {1, 1}));
	const BodyId body = world.AddBody(BoxShape({0.5, 0}, {2, 1}));
	Status status = Status::Ok;
	world.OnTouch([&](BodyId, BodyId) { status = AddFixtures(body, OutlineOf(square), MakeFixtureDef()); });
	world.Step();
	EXPECT_EQ(status, Status::WorldLocked);
	EXPECT_EQ(Fixtures(body).size(), 1U);
}

TEST(Outline, AddsAllOfSeveralOrNone)
{
	World world;
	const BodyId body = world.AddBody();
	std::vector<Outline> outlines;
	EXPECT_EQ(AddFixtures(body, outlines, MakeFixtureDef()), Status::Ok);
	outlines = {OutlineOf(square), OutlineOf({{0, 0}, {2, 2}, {std::nan(""), 0}})};
	EXPECT_EQ(AddFixtures(body, outlines, MakeFixtureDef()), Status::NotFinite);
	EXPECT_TRUE(Fixtures(body).empty());
	outlines[1] = OutlineOf(Rectangle({5, 0}, {6, 1}));
	EXPECT_EQ(AddFixtures(body, outlines, MakeFixtureDef()), Status::Ok);
	EXPECT_NEAR(Read(body).mass, 17.0, 1.0e-4);
}

TEST(Outline, RefusesOnlyWhatWouldLoseItsInertia)
{
	EXPECT_DOUBLE_EQ(Area(Filled(OutlineOf(Rectangle({-72, 35}, {-70, 37})))), 4.0);
	const Outline speck = OutlineOf(Rectangle({10, 10}, {10.01, 10.01}));
	EXPECT_EQ(Refusal(speck), Status::FarFromOrigin);

	World world;
	BodySpec ground;
	ground.type = BodyType::Static;
	EXPECT_EQ(AddFixtures(world.AddBody(ground), speck, MakeFixtureDef()), Status::Ok);
	EXPECT_EQ(AddFixtures(world.AddBody(DiscShape(1.0)), speck, MakeFixtureDef()), Status::Ok);
}

TEST(Outline, WhatIsAcceptedFarAwayHasItsInertia)
{
	Random random(3);
	int accepted = 0;
	for (int round = 0; round < 200; ++round)
	{
		const Point center = std::pow(10.0, random.Real(0.0, 3.0)) * Rotate({1, 0}, round);
		World world;
		const BodyId body = world.AddBody();
		const Status status = AddFixtures(body, OutlineOf(Star(random, 3 + round, 1.0, center)), MakeFixtureDef());
		if (status != Status::FarFromOrigin)
		{
			ASSERT_EQ(status, Status::Ok);
			EXPECT_NEAR(Read(body).inertia / Inertia(LocalShape(body)), 1.0, 0.1) << "round " << round;
			++accepted;
		}
	}
	EXPECT_GT(accepted, 100);
	EXPECT_LT(accepted, 200);
}

TEST(Outline, MatchesGeosWithHolesOnACoarseGrid)
{
	Random random(4);
	for (int round = 0; round < 100; ++round)
	{
		std::vector<Points> holes;
		Region expected(square);
		for (int attempt = 0; attempt < 12; ++attempt)
		{
			const Point corner{0.5 * random.Int(0, 8), 0.5 * random.Int(0, 8)};
			const auto near = [&] { return corner + Point{0.5 * random.Int(-3, 3), 0.5 * random.Int(-3, 3)}; };
			const Points hole{corner, near(), near()};
			if (SignedArea(hole) == 0.0)
			{
				continue;
			}
			holes.push_back(hole);
			if (round % 2 == 0 && Region(hole).Difference(expected).Area() > 1.0e-9)
			{
				holes.pop_back();
				continue;
			}
			expected = expected.Difference(Region(hole));
		}
		SCOPED_TRACE(round);

		// Where holes cross, floats round the new corners.
		ExpectCovers(Filled(OutlineOf(square, holes)), expected, round % 2 == 0 ? 1.0e-9 : 1.0e-5);
	}
}

TEST(Outline, MatchesGeosOnStars)
{
	Random random(5);
	for (const int corners : {3, 4, 5, 9, 17, 40, 100, 600})
	{
		SCOPED_TRACE(corners);
		const Outline outline = OutlineOf(Star(random, corners, 20.0));
		ExpectCovers(Filled(outline), Region(outline), 1.0e-5);
	}
}

/// How many polygons are thinner than a slop.
std::ptrdiff_t CountSlivers(const Shape& shape)
{
	return std::count_if(shape.polygons.begin(), shape.polygons.end(),
	                     [](const Points& polygon) { return Region(polygon).Grown(-0.5 * Slop()).IsEmpty(); });
}

TEST(Outline, MatchesGeosOnTheCorpusWithFewFixturesAndNoSlivers)
{
	if (CorpusOutlines().empty())
	{
		GTEST_SKIP() << "No corpus";
	}
	for (const auto& [name, outline] : CorpusOutlines())
	{
		SCOPED_TRACE(name);
		const Shape shape = Filled(outline);
		ExpectCovers(shape, Region(outline), 1.0e-4);
		EXPECT_LT(10 * shape.polygons.size(), 6 * CountCorners(outline));
		EXPECT_EQ(CountSlivers(shape), 0);
		EXPECT_NEAR(Area(Filled(Placed(outline, {3, -2}, 1.0))) / Area(shape), 1.0, 1.0e-4);
	}
}

} // namespace
} // namespace b2cut::test
