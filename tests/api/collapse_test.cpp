#include "harness/cutting.h"
#include "support/materials.h"

namespace b2cut::test
{
namespace
{

constexpr double gravity = 10;

/// A world with gravity, in which dirt has `strength` and rock ten times that.
struct Site
{
	Site() : world({0, -gravity})
	{
		Options options;
		options.cutStatic = true;
		options.reuseBody = true;
		options.materialOf = [this](FixtureId fixture) {
			Material material = MaterialByTag(fixture);
			material.strength = static_cast<float>(Read(fixture).tag == rock ? 10 * strength : strength);
			return material;
		};
		cutter.SetOptions(options);
	}

	BodyId Add(const Shape& shape, double angle = 0)
	{
		BodySpec spec = At({}, BodyType::Static);
		spec.angle = angle;
		return world.AddBody(shape, spec);
	}

	/// The strength at which the first section cracks.
	[[nodiscard]] double Needs(BodyId body) const
	{
		return strength * static_cast<double>(cutter.PreviewCut(Cut::Collapse(body)).bodies.at(0).sections.at(0).load);
	}

	/// Returns the m² that came loose.
	double Collapse(BodyId body, double newStrength)
	{
		strength = newStrength;
		const Result result = cutter.Collapse(body);
		EXPECT_TRUE(IsSound(result));
		double area = 0;
		for (const Piece& piece : PiecesOf(result))
		{
			area += Read(piece.body).type == BodyType::Dynamic ? SquareMetres(piece.area) : 0;
		}
		return area;
	}

	/// Ground of 60 by 10 m on a static floor, with a cave under a roof that is 2 m thick.
	BodyId AddCave(double width)
	{
		Add(BoxShape({-40, -11}, {40, -10}));
		const BodyId ground = Add(BoxShape({-30, -10}, {30, 0}));
		cutter.Drill(ground, Point(1.5 - width / 2, -3.5), Point(width / 2 - 1.5, -3.5), Units(1.5));
		return ground;
	}

	World world;
	Cutter cutter{world.Id()};
	double strength = 1;
};

Shape Turned(Shape shape, double angle)
{
	for (Points& polygon : shape.polygons)
	{
		for (Point& p : polygon)
		{
			p = {p.x * std::cos(angle) - p.y * std::sin(angle), p.x * std::sin(angle) + p.y * std::cos(angle)};
		}
	}
	return shape;
}

TEST(Collapse, ACantileverFailsAsBeamTheorySaysAtAnyAngleAndInAnyFixtures)
{
	Random random(1);
	for (int trial = 0; trial < 60; ++trial)
	{
		const double length = random.Real(3, 15);
		const double depth = random.Real(0.2, 1.2);
		const double slope = random.Real(-1.2, 1.2);
		const double frame = random.Real(-3, 3);
		const double theory = gravity * length * (3 * length / depth * std::cos(slope) - std::sin(slope));
		const double sunk = trial % 4 == 3 ? random.Real(0.02, 0.9) : 0;
		const Shape beam = Turned(GridShape({-sunk, 0}, {length, depth}, 1 + trial % 7, 1 + trial % 3), slope - frame);
		const Shape wall = Turned(BoxShape({-4, -3}, {0, 4}), slope - frame);

		// The wall is another body, anchor material, or more of the same that is held from behind.
		Site site;
		const BodyId body = site.Add(beam, frame);
		if (trial % 4 == 1 || trial % 4 == 2)
		{
			AddShape(body, wall, Tagged(trial % 4 == 1 ? bedrock : rock));
		}
		site.Add(trial % 4 == 2 ? Turned(BoxShape({-5, -3}, {-4, 4}), slope - frame) : wall, frame);
		SCOPED_TRACE(trial);
		EXPECT_NEAR(site.Needs(body), theory, 0.05 * theory);
		EXPECT_EQ(site.Collapse(body, 1.1 * theory), 0);
		EXPECT_NEAR(site.Collapse(body, 0.9 * theory), length * depth, 0.05 * length * depth);
	}
}

TEST(Collapse, ANeckBearsTheWeightUnderItAndAnchorPointsBearNothing)
{
	for (const double width : {0.01, 0.1, 1.0})
	{
		Site site;
		const Shape neck = BoxShape({-width / 2, -2}, {width / 2, 0});
		const BodyId body = site.Add(Turned(Joined(neck, GridShape({-10, -12}, {10, -2}, 3, 2)), width), -width);
		AddPolygon(body, Turned(BoxShape({-3, 0}, {3, 1}), width).polygons[0], Tagged(bedrock));
		Options options = site.cutter.GetOptions();
		options.anchors = ToEngine({{0, -5}});
		site.cutter.SetOptions(options);
		const double theory = gravity * (200 + 2 * width) / width;
		EXPECT_EQ(site.Collapse(body, 1.1 * theory), 0) << width;
		EXPECT_NEAR(site.Collapse(body, 0.9 * theory), 200, 3) << width;
		EXPECT_EQ(CountTagged(body, bedrock), 1U);
	}
}

TEST(Collapse, ABeamThatIsHeldAtBothEndsSharesItsLoadAndFallsClear)
{
	for (const double length : {7.0, 12.0, 19.0, 30.0})
	{
		Site site;
		const BodyId beam = site.Add(GridShape({0, 0}, {length, 1}, 5, 2));
		site.Add(Joined(BoxShape({-2, -1}, {0, 2}), BoxShape({length, -1}, {length + 2, 2})));
		const double theory = gravity * length * length / 2;
		EXPECT_NEAR(site.Needs(beam), theory, 0.25 * theory);
		EXPECT_NEAR(site.Collapse(beam, 0.7 * theory), length, 0.1);
		site.world.Step(90);
		EXPECT_TRUE(site.world.RayCast({length / 2, 5}, {length / 2, -3}).empty());
	}
}

TEST(Collapse, ACavesRoofFallsWhenItIsTooWideAndTheRestStands)
{
	Site narrow;
	EXPECT_EQ(narrow.Collapse(narrow.AddCave(6), 300), 0);
	Site wide;
	const BodyId ground = wide.AddCave(20);
	EXPECT_NEAR(wide.Collapse(ground, 300), 35, 10);
	EXPECT_EQ(wide.Collapse(ground, 300), 0);
	wide.world.Step(120);
	EXPECT_LT(wide.world.RayCast({0, 5}, {0, -9}).at(0).point.y, -2);
}

TEST(Collapse, ABridgeFallsWhenOnePierIsCarved)
{
	Site site;
	site.Add(BoxShape({-20, -1}, {20, 0}));
	const Shape piers = Joined(BoxShape({-7, 0}, {-5, 6}), BoxShape({5, 0}, {7, 6}));
	const BodyId bridge = site.Add(Joined(piers, BoxShape({-7, 6}, {7, 7})));
	EXPECT_EQ(site.Collapse(bridge, 1000), 0);
	site.cutter.Carve(bridge, Point(6, 3), Units(1.5));
	EXPECT_GT(site.Collapse(bridge, 1000), 10);
	EXPECT_EQ(Read(bridge).type, BodyType::Static);
}

TEST(Collapse, HillsPillarsAndArchesStandWhereABeamFalls)
{
	Points hill{{-30, 0}, {30, 0}};
	Points arch;
	for (int i = 0; i <= 60; ++i)
	{
		const double x = 1 - i / 30.0;
		hill.emplace_back(30 * x, 5 + 5 * std::cos(3 * x) + 1);
		arch.emplace_back(10 * x, 6 * (1 - x * x) + 0.5);
	}
	for (int i = 0; i <= 60; ++i)
	{
		arch.push_back(arch[static_cast<std::size_t>(60 - i)] - Point(0, 1));
	}
	for (const Points& outline : {hill, arch, Rectangle({0, 0}, {1, 30})})
	{
		Site site;
		site.Add(BoxShape({-40, -3}, {40, 0}));
		const BodyId body = site.world.AddBody(At({}, BodyType::Static));
		ASSERT_EQ(AddFixtures(body, {ToEngine(outline), {}}, MakeFixtureDef()), Status::Ok);

		// A beam of the arch's span and depth needs 2,000.
		EXPECT_LT(site.Needs(body), 60);
		EXPECT_EQ(site.Collapse(body, 60), 0);
	}
}

TEST(Collapse, BodiesThatRestOrHangOnItCountAtAnyFrameRate)
{
	for (const int rate : {30, 240})
	{
		Site site;
		const BodyId beam = site.Add(BoxShape({0, 0}, {10, 1}));
		site.Add(BoxShape({-2, -1}, {0, 2}));
		site.world.AddBody(BoxShape({7.5, 1}, {8.5, 2}), At({0, RestingGap()}), {5});
		site.world.AddBody(BoxShape({7.5, 2}, {8.5, 3}), At({0, 2 * RestingGap()}), {3});
		const BodyId lamp = site.world.AddBody(BoxShape({4.5, -3}, {5.5, -2}), {}, {4});
		site.world.AddRope(beam, lamp, {5, 0}, {5, -2});
		site.world.Step(2 * rate, 1.0 / rate);
		const double theory = 6 * gravity * (10 * 5 + 8 * 8 + 4 * 5);
		EXPECT_NEAR(site.Needs(beam), theory, 0.01 * theory);
	}
}

TEST(Collapse, AHeavyBodyOnABumpBreaksTheBeamAndNotTheBump)
{
	Site site;
	site.Add(BoxShape({-2, -1}, {0, 4}));
	const BodyId beam = site.Add(BoxShape({0, 0}, {10, 3}));
	AddPolygon(beam, {{1.99, 3}, {2.01, 3}, {2, 3.015}});
	BodySpec upright = At({0, RestingGap()});
	upright.fixedRotation = true;
	site.world.AddBody(BoxShape({1.5, 3.015}, {2.5, 4.015}), upright, {300});
	site.world.Step();
	const double theory = 6 * gravity * (30 * 5 + 300 * 2) / 9;
	EXPECT_EQ(site.Collapse(beam, 1.2 * theory), 0);
	EXPECT_GT(site.Collapse(beam, 0.8 * theory), 25);
}

TEST(Collapse, AStubbyLedgeBreaksUnderAHeavyBody)
{
	Site site;
	site.Add(BoxShape({-2, -1}, {0, 3}));
	const BodyId ledge = site.Add(BoxShape({0, 0}, {1.9, 2}));
	site.world.AddBody(BoxShape({0.8, 2}, {1.8, 3}), At({0, RestingGap()}), {100});
	site.world.Step();
	EXPECT_GT(site.Collapse(ledge, 300), 1);
}

TEST(Collapse, AWeakLayerAndADenseTipCount)
{
	Site site;
	site.Add(BoxShape({-2, -1}, {0, 2}));
	const BodyId beam = site.Add(BoxShape({3, 0}, {3.2, 1}));
	AddPolygon(beam, Rectangle({0, 0}, {3, 1}), Tagged(rock));
	FixtureSpec tip = Tagged(rock);
	tip.density = 3;
	AddPolygon(beam, Rectangle({3.2, 0}, {9, 1}), tip);
	const double theory = 6 * gravity * 3 * 5.8 * 3.1;
	EXPECT_NEAR(site.Needs(beam), theory, 0.05 * theory);
	EXPECT_NEAR(site.Collapse(beam, 0.9 * theory), 6, 0.25);
}

TEST(Collapse, WhatHasNoSupportIsLeftAloneAndABadStrengthIsRefused)
{
	Site site;
	const BodyId island = site.Add(BoxShape({0, 0}, {30, 1}));
	EXPECT_TRUE(Skips(site.cutter.Collapse(island), island, SkipReason::Unchanged));
	const BodyId loose = site.world.AddBody(BoxShape({0, 5}, {30, 6}));
	EXPECT_TRUE(Skips(site.cutter.Collapse(loose), loose, SkipReason::Unchanged));
	site.strength = 0;
	EXPECT_EQ(site.cutter.Collapse(island).status, Status::BadMaterial);
	EXPECT_EQ(site.cutter.Collapse(BodyId{}).status, Status::NullBody);
}

TEST(Collapse, AQueuedCollapseFollowsTheCutBeforeIt)
{
	Site site;
	site.strength = 300;
	const BodyId ground = site.AddCave(6);
	Queue queue(site.cutter);
	queue.Drill(ground, Point(-9, -3.5), Point(9, -3.5), Units(1.5));
	queue.Collapse(ground);
	EXPECT_EQ(queue.Run().status, Status::Ok);
	EXPECT_GT(TotalMass(site.world), 25);
}

} // namespace
} // namespace b2cut::test
