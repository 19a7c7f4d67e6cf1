#include "harness/cutting.h"

#include <tuple>

namespace b2cut::test
{
namespace
{

using Inheritance = Cutting;

auto Settings(const BodySpec& body)
{
	return std::make_tuple(body.type, body.angle, body.spin, body.linearDamping, body.angularDamping, body.gravityScale,
	                       body.allowSleep, body.fixedRotation, body.bullet, body.enabled, body.tag);
}

auto Settings(const FixtureSpec& fixture)
{
	return std::make_tuple(fixture.density, fixture.friction, fixture.restitution, fixture.sensor, fixture.category,
	                       fixture.mask, fixture.group, fixture.tag);
}

TEST_F(Inheritance, EveryBodySetting)
{
	std::vector<BodySpec> specs(6);
	specs[0].allowSleep = false;
	specs[1].fixedRotation = true;
	specs[2].bullet = true;
	specs[3].enabled = false;
	specs[4].angle = 20;
	specs[4].spin = -3;
	specs[5].linearDamping = 0.25;
	specs[5].angularDamping = 0.5;
	specs[5].gravityScale = -2;
	specs[5].tag = 0xC0FFEE;
	for (const BodySpec& spec : specs)
	{
		const BodyId body = AddSquare(spec);
		const BodyState parent = Read(body);
		const Result result = cutter.Slice(body, Point(0, -2), Point(0, 2));
		ASSERT_TRUE(HasPieces(result, {2, 2}));
		for (const Piece& piece : PiecesOf(result))
		{
			EXPECT_EQ(Settings(Read(piece.body)), Settings(parent));
		}
	}
}

TEST_F(Inheritance, PiecesOfASleepingBodyAreAwake)
{
	BodySpec asleep;
	asleep.awake = false;
	for (const bool reuse : {false, true})
	{
		options.reuseBody = reuse;
		const Result result = Configured().Slice(AddSquare(asleep), Point(0, -2), Point(0, 2));
		ASSERT_TRUE(HasPieces(result, {2, 2}));
		EXPECT_TRUE(Read(PiecesOf(result)[0].body).awake);
		EXPECT_TRUE(Read(PiecesOf(result)[1].body).awake);
	}
}

TEST_F(Inheritance, EachFixtureTakesAfterItsOwnSource)
{
	const BodyId body = world.AddBody();
	const std::vector<FixtureState> sources = {
	    Read(AddPolygon(body, Rectangle({-1, -1}, {1, 0}), {2, 0.1, 0.3, false, 2, 6, -1, 0})),
	    Read(AddPolygon(body, Rectangle({-1, 0}, {1, 1}), {5, 0.9, 0.6, false, 8, 3, 4, 1})),
	    Read(AddCircle(body, {{0, 1.2}, 0.5}, {0.5, 0.4, 0.1, false, 16, 0, 0, 2})),
	    Read(AddCircle(body, {{1, 0}, 0.5}, {0, 0.5, 0.2, true, 32, 9, 7, 3})),
	};
	const Result result = SliceAt(0.1);
	ASSERT_EQ(PiecesOf(result).size(), 2U);
	for (const Piece& piece : PiecesOf(result))
	{
		for (const FixtureState& fixture : Fixtures(piece.body))
		{
			EXPECT_EQ(Settings(fixture), Settings(sources.at(fixture.tag)));
		}
		EXPECT_EQ(CountTagged(piece.body, 0), 1U);
		EXPECT_EQ(CountTagged(piece.body, 1), 1U);
		EXPECT_GE(CountTagged(piece.body, 2), 1U);
	}
}

TEST_F(Inheritance, AFixtureThatCollidesWithNothingIsStillCut)
{
	FixtureSpec ghost;
	ghost.mask = 0;
	const BodyId body = AddSquare({}, ghost);
	EXPECT_TRUE(HasPieces(cutter.Slice(body, Point(0.5, -2), Point(0.5, 2)), {3, 1}));
}

TEST_F(Inheritance, APieceHasItsOriginAtItsCentreOfMassAndTheParentsVelocityThere)
{
	const BodyId body = world.AddBody(BoxShape({2, 0}, {6, 1}), {BodyType::Dynamic, {-3, 8}, 0.7});
	AddPolygon(body, Rectangle({2, 1}, {6, 2}), {3});
	SetVelocity(body, {1, -2}, 1.5);
	const BodyState parent = Read(body);

	const Result result = Slice({ToWorld(body, {3, -1}), ToWorld(body, {3, 3})});
	ASSERT_TRUE(HasPieces(result, {6, 2}));
	const Points centers = {{4.5, 1.25}, {2.5, 1.25}};
	for (std::size_t i = 0; i < 2; ++i)
	{
		const Piece& piece = result.splits[0].pieces[i];
		const BodyState state = Read(piece.body);
		EXPECT_NEAR(state.mass, 2 * SquareMetres(piece.area), rounding);
		EXPECT_TRUE(Near(piece.offset, centers[i]));
		EXPECT_TRUE(Near(state.position, parent.position + Rotate(centers[i], 0.7)));
		EXPECT_TRUE(Near(state.center, state.position));
		EXPECT_TRUE(Near(state.velocity, parent.velocity + 1.5 * Rotate(state.center - parent.center, pi / 2)));
	}
}

TEST_F(Inheritance, AMassAndInertiaSetByHandScaleThePieces)
{
	for (const bool reuse : {false, true})
	{
		options.reuseBody = reuse;
		const BodyId body = AddSquare();
		SetMass(body, 40, 8, {});
		const Result result = Configured().Slice(body, Point(0.5, -2), Point(0.5, 2));
		ASSERT_TRUE(HasPieces(result, {3, 1}));
		for (const Piece& piece : PiecesOf(result))
		{
			EXPECT_NEAR(Read(piece.body).mass, 10 * SquareMetres(piece.area), 10 * rounding) << reuse;
			EXPECT_NEAR(Read(piece.body).inertia, 3 * Inertia(LocalShape(piece.body)), 10 * rounding) << reuse;
		}
	}
}

TEST_F(Inheritance, DustScalesWithAMassSetByHand)
{
	SetMass(AddSquare(), 40, 8, {});
	options.kerf = Units(0.2);
	EXPECT_NEAR(SliceAt(0).dustMass, 4, 10 * rounding);
	EXPECT_NEAR(TotalMass(world), 36, 10 * rounding);
}

TEST_F(Inheritance, AMassSetByHandWithoutDensityIsSharedByArea)
{
	SetMass(AddSquare({}, {0}), 8, 2, {});
	const Result result = SliceAt(0.5);
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	EXPECT_NEAR(Read(PiecesOf(result)[0].body).mass, 6, rounding);
	EXPECT_NEAR(Read(PiecesOf(result)[1].body).mass, 2, rounding);
}

TEST_F(Inheritance, ABodyWithoutMassGivesPiecesWithoutMass)
{
	AddSquare({}, {0});
	EXPECT_TRUE(HasPieces(SliceAt(0.5), {3, 1}));
	EXPECT_EQ(TotalMass(world), 0);
	world.Step();
}

TEST_F(Inheritance, MotionAddsUpAboutACentreSetByHand)
{
	const std::vector<Points> strokes{
	    {{0.8, 1.1}, {1.1, 0.8}}, {{-2, -0.9}, {2, -0.9}}, {{0.5, -2}, {0.5, 2}}, {{-2, 0}, {2, 0}}};
	for (std::size_t i = 0; i < 2 * strokes.size(); ++i)
	{
		SCOPED_TRACE(i);
		World space;
		const BodyId body = space.AddBody(BoxShape({-1, -1}, {1, 1}));
		SetMass(body, 4, 8.0 / 3, {0, -0.8});
		SetVelocity(body, {3, 1}, 2);
		const Totals before(space);
		options.reuseBody = i % 2 == 1;
		const Result result = Cutter(space.Id(), options).Slice(ToEngine(strokes[i / 2]));
		ASSERT_EQ(PiecesOf(result).size(), 2U);
		const Totals after(space);
		EXPECT_TRUE(Near(after.momentum, before.momentum));
		EXPECT_NEAR(after.angularMomentum, before.angularMomentum, 10 * rounding);
		EXPECT_NEAR(after.energy, before.energy, 10 * rounding);
		EXPECT_TRUE(i >= 4 || Near(Read(PiecesOf(result)[0].body).center, {0, -0.8}, 0.06));
	}
}

TEST_F(Inheritance, ACentreSetByHandStaysInABodyThatIsTrimmedAgainAndAgain)
{
	BodyId body = world.AddBody(BoxShape({-2, -0.5}, {2, 0.5}));
	SetMass(body, 4, 17.0 / 3, {0, -0.3});
	for (int i = 1; i < 75; ++i)
	{
		body = PiecesOf(Configured().Slice(body, Point(2 - 0.05 * i, -2), Point(2 - 0.05 * i, 2))).at(0).body;
		ASSERT_TRUE(Contains(WorldShape(body), Read(body).center)) << i;
		ASSERT_GT(Read(body).inertia, 0.24 * Inertia(LocalShape(body))) << i;
	}
}

TEST_F(Inheritance, ShardsOfABodyWithACentreSetByHandKeepTheirOwnCentres)
{
	const BodyId body = AddSquare();
	SetMass(body, 4, 8.0 / 3, {0, -0.8});
	SetVelocity(body, {}, 2);
	for (const Piece& piece : PiecesOf(Shatter(body, {0, 0}, 20)))
	{
		EXPECT_TRUE(Contains(WorldShape(piece.body), Read(piece.body).center));
	}
	const Totals after(world);
	EXPECT_TRUE(Near(after.momentum, {}));
	EXPECT_NEAR(after.angularMomentum, 16.0 / 3, 10 * rounding);
	EXPECT_NEAR(after.energy, 16.0 / 3, 10 * rounding);
}

TEST_F(Inheritance, HalvesOfABulletAreBulletsAndShardsAreNot)
{
	BodySpec spec;
	spec.bullet = true;
	AddSquare(spec);
	const BodyId half = PiecesOf(SliceAt(0)).at(0).body;
	EXPECT_TRUE(Read(half).bullet);
	const std::vector<Piece> shards = PiecesOf(Shatter(half, {0, 0}, 5));
	ASSERT_GT(shards.size(), 2U);
	EXPECT_TRUE(std::none_of(shards.begin(), shards.end(), [](const Piece& shard) { return Read(shard.body).bullet; }));
}

TEST_F(Inheritance, TwoPiecesPartAtTheSeparationSpeedWithNoNetMomentum)
{
	SetVelocity(AddSquare(), {0, 5});
	options.separation = Units(2);
	const Result result = SliceAt(0.5);
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	EXPECT_TRUE(Near(Read(PiecesOf(result)[0].body).velocity, {-0.5, 5}));
	EXPECT_TRUE(Near(Read(PiecesOf(result)[1].body).velocity, {1.5, 5}));
}

TEST_F(Inheritance, ShardsFlyOutwardWithNoNetMomentum)
{
	options.separation = Units(2);
	Point momentum;
	double outward = 0;
	for (const Piece& piece : PiecesOf(Shatter(AddSquare(), {0.8, 0.3}, 20)))
	{
		const BodyState state = Read(piece.body);
		momentum = momentum + state.mass * state.velocity;
		outward += state.mass * Dot(state.velocity, state.center) / Length(state.center);
	}
	EXPECT_TRUE(Near(momentum, {}));
	EXPECT_GT(outward / 4, 0.5);
}

TEST_F(Inheritance, AJointMovesToThePieceThatHoldsItsAnchorOrElseTheNearest)
{
	// The first two anchors are nearer to the centre of the short piece than to that of the long one.
	const BodyId ground = world.AddBody(At({}, BodyType::Static));
	const BodyId plank = world.AddBody(BoxShape({-9, 0}, {1, 1}));
	const Points anchors = {{-0.1, 0.5}, {-0.5, 3}, {0.1, 0.5}, {4, -2}};
	std::vector<JointId> joints;
	for (Tag i = 0; i < 4; ++i)
	{
		joints.push_back(i % 2 == 0 ? world.AddPin(ground, plank, anchors[i], i)
		                            : world.AddWeld(plank, ground, anchors[i], i));
	}

	const Result result = SliceAt(0);
	ASSERT_TRUE(HasPieces(result, {9, 1}));
	ASSERT_EQ(result.splits[0].joints.size(), 4U);
	EXPECT_EQ(world.JointCount(), 4U);
	for (const JointChange& change : result.splits[0].joints)
	{
		const Tag i = TagIn(change.userData);
		EXPECT_TRUE(Same(change.before, joints.at(i)));
		const JointState joint = Read(change.after);
		EXPECT_EQ(joint.tag, i);
		EXPECT_TRUE(Same(i % 2 == 0 ? joint.bodyB : joint.bodyA, PiecesOf(result)[i / 2].body)) << i;
		EXPECT_TRUE(Near(joint.anchorA, anchors[i]));
		EXPECT_TRUE(Near(joint.anchorB, anchors[i]));
	}
}

TEST_F(Inheritance, AJointBetweenTwoBodiesOfOneStrokeJoinsTheirPieces)
{
	for (const bool reuse : {false, true})
	{
		options.reuseBody = reuse;
		const double x = reuse ? 10 : 0;
		world.AddRope(AddSquare(At({x, 0})), AddSquare(At({x, 3})), {x - 0.5, 0}, {x + 0.8, 3});
		const Result result = SliceAt(x + 0.5);
		ASSERT_EQ(result.splits.size(), 2U);
		for (const Split& split : result.splits)
		{
			ASSERT_EQ(split.joints.size(), 1U);
			const JointState joint = Read(split.joints[0].after);
			EXPECT_TRUE(Same(joint.bodyA, PieceAt(result, {x - 0.5, 0}).body));
			EXPECT_TRUE(Same(joint.bodyB, PieceAt(result, {x + 0.8, 3}).body));
			EXPECT_TRUE(Near(joint.anchorA, {x - 0.5, 0}));
			EXPECT_TRUE(Near(joint.anchorB, {x + 0.8, 3}));
		}
	}
	EXPECT_EQ(world.JointCount(), 2U);
}

TEST_F(Inheritance, AJointEndsWithABodyThatIsCarvedAway)
{
	const JointId pin = world.AddPin(world.AddBody(At({}, BodyType::Static)), AddSquare(), {}, 5);
	const Result result = Carve({0, 0}, 2);
	ASSERT_TRUE(HasPieces(result, {}));
	ASSERT_EQ(result.splits[0].joints.size(), 1U);
	const JointChange& change = result.splits[0].joints[0];
	EXPECT_TRUE(Same(change.before, pin));
	EXPECT_TRUE(IsNull(change.after));
	EXPECT_EQ(TagIn(change.userData), 5U);
	EXPECT_EQ(world.JointCount(), 0U);
}

} // namespace
} // namespace b2cut::test
