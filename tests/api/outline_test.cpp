#include "support/corpus.h"
#include "support/measure.h"
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/world.h"

#include <b2cut/limits.h>
#include <b2cut/outline.h>

#include <gtest/gtest.h>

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

TEST(Outline, RefusesBadRings)
{
	EXPECT_EQ(Refusal(OutlineOf({{0, 0}, {2, 2}, {2, 0}, {0, 2}})), Status::SelfCrossing);
	EXPECT_EQ(Refusal(OutlineOf({{0, 0}, {1, 1}, {3, 3}, {3, -1}, {1, 1}, {0, 2}})), Status::SelfCrossing);
	EXPECT_EQ(Refusal(OutlineOf(square, {Rectangle({3, 1}, {4.001, 2})})), Status::SelfCrossing);
	EXPECT_EQ(Refusal(OutlineOf(square, {Rectangle({5, 1}, {6, 2})})), Status::SelfCrossing);
	EXPECT_EQ(Refusal(OutlineOf(square, {Rectangle({-1, -1}, {5, 5})})), Status::SelfCrossing);
	EXPECT_EQ(Refusal(OutlineOf(square, {Rectangle({1, 1}, {3, 3}), Regular(3, 0.5, {2, 2})})), Status::SelfCrossing);
	EXPECT_EQ(Refusal(OutlineOf(square, {Rectangle({1, 1}, {3, 3}), Rectangle({1, 1}, {3, 3})})), Status::SelfCrossing);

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
	outlines = {OutlineOf(square), OutlineOf({{0, 0}, {2, 2}, {2, 0}, {0, 2}})};
	EXPECT_EQ(AddFixtures(body, outlines, MakeFixtureDef()), Status::SelfCrossing);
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
			if (Region(hole).Difference(expected).Area() > 1.0e-9)
			{
				ASSERT_EQ(Refusal(OutlineOf(square, holes)), Status::SelfCrossing) << "round " << round;
				holes.pop_back();
				continue;
			}
			expected = expected.Difference(Region(hole));
		}
		SCOPED_TRACE(round);
		ExpectCovers(Filled(OutlineOf(square, holes)), expected, 1.0e-9);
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
