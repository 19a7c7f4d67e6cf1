#include "harness/cutting.h"
#include "support/oracle.h"
#include "support/rim.h"

namespace b2cut::test
{
namespace
{

struct Merging : Cutting
{
	Result Merge(const std::vector<BodyId>& bodies, bool smooths = false)
	{
		Cut cut = Cut::Merge(bodies);
		cut.smooths = smooths;
		const Preview preview = Configured().PreviewCut(cut);
		Result result = cutter.Apply(cut);
		EXPECT_TRUE(IsSound(result));
		EXPECT_TRUE(result.splits.empty() || preview.bodies.at(0).areas.at(0) == result.splits[0].pieces.at(0).area);
		return result;
	}

	static BodySpec Tumbling(Point position, Random& random)
	{
		BodySpec spec = At(position);
		spec.angle = random.Real(-7, 7);
		spec.velocity = 3 * random.Direction();
		spec.spin = random.Real(-2, 2);
		return spec;
	}
};

TEST_F(Merging, MassAndMotionAddUpAndTheShapeAgreesWithGeos)
{
	Random random(1);
	for (std::size_t round = 0; round < 40; ++round)
	{
		SCOPED_TRACE(round);
		std::vector<BodyId> bodies;
		std::vector<Region> regions;
		for (Tag tag = 0; tag < 3; ++tag)
		{
			const Shape shape = Generate(shapeKinds.at(random.Index(shapeKinds.size() - 1)), random);
			bodies.push_back(world.AddBody(shape, Tumbling(random.InBox({-2, -2}, {2, 2}), random), Tagged(tag % 2)));
			regions.push_back(Region::Around(WorldShape(bodies.back()), 0.01 * slop));
		}
		const Totals before(world);
		const double mass = TotalMass(world);
		ASSERT_EQ(Merge(bodies).splits.size(), 3U);
		ASSERT_EQ(world.BodyCount(), 1U);
		const Totals after(world);
		EXPECT_NEAR(TotalMass(world), mass, 1e-5 * mass);
		EXPECT_TRUE(Near(after.momentum, before.momentum, rounding * mass));
		EXPECT_NEAR(after.angularMomentum, before.angularMomentum, rounding * mass);
		EXPECT_LE(after.energy, before.energy);
		const Region merged = Region::Around(WorldShape(bodies[0]), 0.01 * slop);
		const Region exact = Region::UnionOf(regions);
		EXPECT_TRUE(exact.Difference(merged.Grown(0.5 * slop)).IsEmpty());
		EXPECT_TRUE(merged.Difference(exact.Grown(5 * slop)).IsEmpty());
		Destroy(bodies[0]);
	}
}

TEST_F(Merging, FixturesAndTexturesStayWhereTheyWereInTheWorld)
{
	Random random(2);
	const BodyId first = AddSquare(Tumbling({}, random));
	const BodyId second = world.AddBody(DiscShape(0.5, {1, 0}), Tumbling({5, 0}, random), Tagged(7));
	FixtureSpec sensor = Tagged(8);
	sensor.sensor = true;
	AddPolygon(second, Rectangle({0, 0}, {1, 2}), sensor);
	AddOpenChain(second, {{0, 3}, {1, 3}, {2, 4}}, Tagged(9));
	const Point mark = ToWorld(second, {1, 0});
	const TextureMap map = TextureMap::FromBox(Point(0, -1), Point(4, 1));
	std::vector<Split> calls;
	options.onSplit = [&calls](const Split& split) { calls.push_back(split); };
	Merge({first, second, first});
	ASSERT_EQ(calls.size(), 2U);
	EXPECT_EQ(calls[0].newFixtures.size(), 3U);
	EXPECT_EQ(calls[1].oldFixtures.size(), 3U);
	EXPECT_TRUE(calls[1].pieces.empty());
	const Piece host = calls[1].mergedInto.value_or(Piece{});
	ASSERT_TRUE(Same(host.body, first));
	EXPECT_TRUE(Near(WorldShape(first).circles.at(0).center, mark));
	const b2Vec2 uv = map.ForPiece(host).Apply(ToLocal(first, mark));
	EXPECT_TRUE(Near({uv.x, uv.y}, {0.25, 0.5}));
	EXPECT_EQ(CountTagged(first, 7) + CountTagged(first, 8) + CountTagged(first, 9), 3U);
}

TEST_F(Merging, InnerJointsEndAndOuterOnesHoldAsBefore)
{
	Random random(3);
	for (const JointKind kind :
	     {JointKind::Pin, JointKind::LimitedPin, JointKind::Weld, JointKind::Slider, JointKind::Wheel, JointKind::Rope,
	      JointKind::Pulley, JointKind::Motor, JointKind::Friction, JointKind::Gear})
	{
		for (const bool isA : {false, true})
		{
			SCOPED_TRACE(2 * static_cast<int>(kind) + (isA ? 1 : 0));
			World space;
			std::vector<BodyId> bodies;
			for (const double x : {0.0, 2.0, 4.0})
			{
				BodySpec spec = At({x, 0});
				spec.angle = random.Real(-3, 3);
				bodies.push_back(space.AddBody(BoxShape({-0.5, -0.5}, {0.5, 0.5}), spec));
			}
			space.AddPin(bodies[0], bodies[1], {1, 0});
			space.AddJoint(kind, bodies[isA ? 1 : 2], bodies[isA ? 2 : 1], {isA ? 2.3 : 3.7, 0}, {isA ? 3.7 : 2.3, 0});
			const std::size_t joints = space.JointCount();
			const double angle = Read(bodies[2]).angle;
			const Result result = Cutter(space.Id()).Merge({bodies[0], bodies[1]});
			EXPECT_EQ(result.splits.at(0).joints.size(), kind == JointKind::Gear && joints > 3 ? 3U : 2U);
			EXPECT_EQ(space.JointCount(), joints - 1);
			space.Step(kind == JointKind::Wheel || kind == JointKind::Slider ? 0 : 30);
			EXPECT_TRUE(Near(Read(bodies[2]).center, {4, 0}, slop));
			EXPECT_NEAR(Read(bodies[2]).angle, angle, 0.01);
		}
	}
}

TEST_F(Merging, ASliderKeepsItsTrack)
{
	const BodyId first = AddSquare(At({-5, 0}, BodyType::Static));
	BodySpec turned = At({}, BodyType::Static);
	turned.angle = 1;
	const BodyId rail = AddSquare(turned);
	const BodyId cart = AddSquare(At({3, 0}));
	world.AddJoint(JointKind::Slider, rail, cart, {3, 0}, {});
	const auto push = [&] {
		SetPose(cart, {3, 0}, 0);
		SetVelocity(cart, {1, 1});
		world.Step(10);
		return Read(cart).center;
	};
	push();
	const Point before = push();
	options.cutStatic = true;
	ASSERT_EQ(Merge({first, rail}).splits.size(), 2U);
	EXPECT_TRUE(Near(push(), before, slop));
}

TEST_F(Merging, ANickAtTheSeamOfBodiesThatRestedDoesNotPartThem)
{
	for (const double angle : {0.0, 0.005, 0.7})
	{
		BodySpec spec = At({0.3, 1 + 4 * slop + std::cos(angle) + std::sin(angle)});
		spec.angle = angle;
		const BodyId lower = AddSquare();
		Merge({lower, AddSquare(spec, Tagged(angle > 0 ? 1 : 0))});
		EXPECT_NEAR(Read(lower).mass, 8, rounding);
		const std::vector<Piece> pieces = PiecesOf(Carve({1, 1}, 0.2));
		ASSERT_EQ(pieces.size(), 1U) << angle;
		EXPECT_TRUE(Skips(cutter.Separate(pieces[0].body), pieces[0].body, SkipReason::Unchanged));
		Destroy(pieces[0].body);
	}
}

TEST_F(Merging, APileThatHasSettledIsOnePiece)
{
	for (std::uint64_t seed = 0; seed < 12; ++seed)
	{
		Random random(seed);
		World space({0, -10});
		space.AddBody({{Points{{0, 0}, {0, -1}, {9, 8}}, Points{{0, -1}, {0, 0}, {-9, 8}}}}, At({}, BodyType::Static));
		std::vector<BodyId> pile;
		for (int i = 0; i < 6; ++i)
		{
			const double size = random.Real(0.5, seed % 3 == 0 ? 2 : 0.9);
			pile.push_back(space.AddBody(seed % 2 == 0 ? DiscShape(size) : BoxShape({-size, -0.5}, {size, 0.5}),
			                             At({random.Real(-1, 1), 4.0 + 4 * i})));
		}
		space.Step(600);
		Cutter welder(space.Id());
		const BodyId merged = welder.Merge(pile).splits.at(0).pieces.at(0).body;
		EXPECT_TRUE(Skips(welder.Separate(merged), merged, SkipReason::Unchanged)) << seed;
	}
}

TEST_F(Merging, TilesBecomeAHandfulOfFixturesPlainOrSmooth)
{
	options.cutStatic = true;
	for (const bool smooths : {false, true})
	{
		std::vector<BodyId> tiles;
		for (int i = 0; i < 900; ++i)
		{
			const int row = i / 30;
			BodySpec spec = At(Rotate(0.3 * Point(i % 30, row), smooths ? 0.4 : 0), BodyType::Static);
			spec.angle = smooths ? 0.4 : 0;
			tiles.push_back(world.AddBody(BoxShape({-0.15, -0.15}, {0.15, 0.15}), spec, Tagged(row < 10 ? 1 : 0)));
		}
		EXPECT_EQ(Merge(tiles, smooths).splits.size(), tiles.size());
		EXPECT_EQ(LocalShape(tiles[0]).polygons.size(), 2U);
		EXPECT_EQ(RimOf(tiles[0]).size(), smooths ? 6U : 0U);
		EXPECT_NEAR(Area(LocalShape(tiles[0])), 81, 1e-3);
		Destroy(PiecesOf(Carve({3, 3}, 1)).at(0).body);
		EXPECT_EQ(world.BodyCount(), 0U);
	}
}

TEST_F(Merging, AWreckBecomesPartOfSmoothGround)
{
	options.cutStatic = true;
	const BodyId ground = world.AddBody(At({}, BodyType::Static));
	ASSERT_EQ(AddTerrain(ground, BoxOutline({-5, -3}, {5, -1 - 3 * slop}), MakeFixtureDef()), Status::Ok);
	const BodyId wreck = world.AddBody();
	ASSERT_EQ(AddFixtures(wreck, BoxOutline({-1, -1}, {1, 1}), MakeFixtureDef()), Status::Ok);
	Merge({ground, wreck});
	EXPECT_EQ(RimOf(ground).size(), 8U);
	EXPECT_EQ(FindBadEdge(RimOf(ground), slop * UnitsPerMetre()), "");
}

TEST_F(Merging, WhatMayNotBeCutIsLeftOutAndBadInputChangesNothing)
{
	const BodyId crate = AddSquare();
	const BodyId wall = AddSquare(At({2, 0}, BodyType::Static));
	World other;
	const std::string before = Describe(world);
	EXPECT_EQ(cutter.Merge({}).status, Status::NullBody);
	EXPECT_EQ(cutter.Merge({crate, BodyId{}}).status, Status::NullBody);
	EXPECT_EQ(cutter.Merge({crate, other.AddBody()}).status, Status::ForeignBody);
	EXPECT_EQ(cutter.Merge(std::vector<BodyId>(maxMergedBodies + 1, crate)).status, Status::OverLimit);
	EXPECT_TRUE(Skips(Merge({crate}), crate, SkipReason::Unchanged));
	EXPECT_TRUE(Skips(Merge({wall, crate}), wall, SkipReason::Static));
	EXPECT_EQ(Merge({crate, wall}).skipped.size(), 2U);
	EXPECT_EQ(Describe(world), before);
}

TEST_F(Merging, QueuedRequestsFollowPiecesIntoAMergeAndOutOfIt)
{
	const BodyId first = AddSquare();
	BodySpec spec = At({2, 0});
	spec.angle = pi / 2;
	const BodyId second = AddSquare(spec);
	Queue queue(cutter);
	queue.Slice(first, Point(0, -2), Point(0, 2));
	queue.Merge({first, second});
	queue.Slice(second, Point(2.5, -2), Point(2.5, 2));
	const Result result = queue.Run();
	EXPECT_EQ(world.BodyCount(), 2U);
	EXPECT_NEAR(SquareMetres(PieceAt(result, {0.5, 0}).area), 7, rounding);
	EXPECT_FALSE(result.splits.at(1).mergedInto);
}

TEST_F(Merging, OnSplitMayDestroyTheMergedBody)
{
	options.onSplit = [](const Split& split) {
		EXPECT_FALSE(split.mergedInto);
		for (const Piece& piece : split.pieces)
		{
			Destroy(piece.body);
		}
	};
	EXPECT_EQ(Configured().Merge({AddSquare(), AddSquare(At({2, 0}))}).splits.size(), 2U);
	EXPECT_EQ(world.BodyCount(), 0U);
}

using Separating = Cutting;

TEST_F(Separating, AShipPartsWhereABlockWasDestroyedAndLosesNothing)
{
	BodySpec spec;
	spec.spin = 1;
	const BodyId ship = world.AddBody(Joined(BoxShape({0, 0}, {2, 1}), BoxShape({3, 0}, {4, 1})), spec);
	const FixtureId block = AddPolygon(ship, Rectangle({2, 0}, {3, 1}));
	EXPECT_TRUE(Skips(cutter.Separate(ship), ship, SkipReason::Unchanged));
	Destroy(block);
	AddPolygon(ship, Rectangle({5, 0}, {6, 0.002}));
	const Totals before(world);
	const Result result = cutter.Separate(ship);
	EXPECT_TRUE(HasPieces(result, {2, 1.002}));
	EXPECT_EQ(result.dustMass, 0.0f);
	EXPECT_NEAR(Totals(world).angularMomentum, before.angularMomentum, rounding);
	EXPECT_EQ(cutter.Separate({}).status, Status::NullBody);
}

TEST_F(Separating, GroundDropsWhatNothingHolds)
{
	options.cutStatic = true;
	const BodyId ground =
	    world.AddBody(Joined(BoxShape({0, 0}, {9, 1}), BoxShape({3, 2}, {4, 3})), At({}, BodyType::Static));
	options.looseGround = LooseGround::Stays;
	EXPECT_TRUE(Skips(Configured().Separate(ground), ground, SkipReason::Unchanged));
	options.looseGround = LooseGround::Falls;
	const Result result = Configured().Separate(ground);
	ASSERT_TRUE(HasPieces(result, {9, 1}));
	EXPECT_EQ(Read(PiecesOf(result)[0].body).type, BodyType::Static);
	EXPECT_EQ(Read(PiecesOf(result)[1].body).type, BodyType::Dynamic);
}

} // namespace
} // namespace b2cut::test
