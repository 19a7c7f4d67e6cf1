#include "harness/cutting.h"
#include "polygon/round_shapes.h"

#include <map>

namespace b2cut::test
{
namespace
{

using Shapes3 = Cutting;

std::vector<b2ShapeId> ShapesOf(BodyId body, b2ShapeType type)
{
	std::vector<b2ShapeId> shapes(static_cast<std::size_t>(b2Body_GetShapeCount(body)));
	b2Body_GetShapes(body, shapes.data(), static_cast<int>(shapes.size()));
	const auto isOther = [type](b2ShapeId shape) { return b2Shape_GetType(shape) != type; };
	shapes.erase(std::remove_if(shapes.begin(), shapes.end(), isOther), shapes.end());
	return shapes;
}

void AddCapsule(BodyId body, Point from, Point to, float radius)
{
	const b2ShapeDef def = b2DefaultShapeDef();
	const b2Capsule capsule{from, to, radius};
	b2CreateCapsuleShape(body, &def, &capsule);
}

auto SettingsOf(b2ShapeId shape)
{
	const b2SurfaceMaterial m = b2Shape_GetSurfaceMaterial(shape);
	return std::make_tuple(m.friction, m.restitution, m.rollingResistance, m.tangentSpeed, m.userMaterialId,
	                       m.customColor, b2Shape_GetFilter(shape).categoryBits, b2Shape_GetUserData(shape),
	                       b2Shape_AreSensorEventsEnabled(shape), b2Shape_AreContactEventsEnabled(shape),
	                       b2Shape_AreHitEventsEnabled(shape), b2Shape_ArePreSolveEventsEnabled(shape));
}

/// The default, and then one definition for each setting that only Box2D 3 has.
std::vector<b2ShapeDef> UnlikeDefs()
{
	std::vector<b2ShapeDef> defs(10, b2DefaultShapeDef());
	defs[1].material.rollingResistance = 0.25f;
	defs[2].material.tangentSpeed = -3.0f;
	defs[3].material.userMaterialId = 77;
	defs[4].material.customColor = 0x123456;
	defs[5].enableSensorEvents = true;
	defs[6].enableContactEvents = true;
	defs[7].enableHitEvents = true;
	defs[8].enablePreSolveEvents = true;
	defs[9].filter.categoryBits = std::uint64_t{1} << 40U;
	return defs;
}

b2ShapeId AddBox(BodyId body, const b2ShapeDef& def, Point center)
{
	const b2Polygon box = b2MakeOffsetBox(0.5f, 0.5f, center, b2Rot_identity);
	return b2CreatePolygonShape(body, &def, &box);
}

double DistanceTo(const std::vector<Vec>& core, Vec p)
{
	double least = infinity;
	for (std::size_t i = 0; i < core.size(); ++i)
	{
		least = std::min(least, Segment{core[i], core[(i + 1) % core.size()]}.DistanceSquared(p));
	}
	return std::sqrt(least);
}

void ExpectTrueRounding(const Points& ring, double radius)
{
	std::vector<Vec> core;
	double area = SignedArea(ring) + pi * radius * radius;
	for (std::size_t i = 0; i < ring.size(); ++i)
	{
		core.push_back({ring[i].x, ring[i].y});
		area += radius * Distance(ring[i], ring[(i + 1) % ring.size()]);
	}
	std::vector<Vec> corners;
	AppendRounded(core, radius, corners);

	Points rounded;
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		const Segment side{corners[i], corners[(i + 1) % corners.size()]};
		EXPECT_GT(Cross(side.to - side.from, corners[(i + 2) % corners.size()] - side.to), 0.0);
		for (const double fraction : {0.0, 0.25, 0.5, 0.75})
		{
			EXPECT_NEAR(DistanceTo(core, side.At(fraction)), radius, 0.01 * radius);
		}
		rounded.emplace_back(corners[i].x, corners[i].y);
	}
	EXPECT_NEAR(SignedArea(rounded), area, 1e-6 * area);
}

TEST(Rounding, KeepsTheAreaAndStaysWithinOnePercentOfTheRadius)
{
	Random random(3);
	for (const double radius : {0.002, 0.1, 1.0, 50.0})
	{
		ExpectTrueRounding({{1, 2}, {1, 2}}, radius);
		ExpectTrueRounding({{-30, 1}, {40, 9}}, radius);
		ExpectTrueRounding({{0, 0}, {9, 0}, {9, 0.01}}, radius);
		ExpectTrueRounding(Rectangle({0, 0}, {3, 1}), radius);
		for (int corners = 3; corners <= 8; ++corners)
		{
			ExpectTrueRounding(Regular(corners, 2), radius);
			ExpectTrueRounding(Generate(ShapeKind::Convex, random).polygons[0], radius);
		}
	}
}

TEST_F(Shapes3, ACapsuleIsCutIntoPolygonsOfItsAreaAndMass)
{
	const BodyId body = world.AddBody();
	AddCapsule(body, {-2, 0}, {2, 0}, 0.5f);
	const b2MassData whole = b2Body_GetMassData(body);

	const Result result = SliceAt(1);
	ASSERT_TRUE(HasPieces(result, {3 + pi / 8, 1 + pi / 8}, 0.01));
	EXPECT_NEAR(TotalMass(world), 4 + pi / 4, rounding);
	double inertia = 0.0;
	for (const Piece& piece : PiecesOf(result))
	{
		const BodyState state = Read(piece.body);
		inertia += state.inertia + state.mass * Dot(state.center, state.center);
	}

	// The ends, 2.5 m from the centre, may be off by 1% of the radius.
	EXPECT_NEAR(inertia / whole.rotationalInertia, 1, 0.005 / 2.5);
}

TEST_F(Shapes3, ARoundedBoxIsCutIntoSharpPolygonsThatKeepItsMass)
{
	const BodyId body = world.AddBody();
	const b2ShapeDef def = b2DefaultShapeDef();
	const b2Polygon box = b2MakeRoundedBox(1.0f, 0.5f, 0.25f);
	b2CreatePolygonShape(body, &def, &box);
	const double mass = TotalMass(world);

	const Result result = SliceAt(0);
	const double half = 0.5 * (2 + 6 * 0.25 + pi / 16);
	ASSERT_TRUE(HasPieces(result, {half, half}));
	EXPECT_NEAR(TotalMass(world), mass, rounding);
	for (const FixtureState& fixture : Fixtures(PiecesOf(result)[0].body))
	{
		EXPECT_EQ(fixture.radius, 0.0);
	}
}

TEST_F(Shapes3, AnyCutOfACurvedShapeKeepsItsMass)
{
	Random random(5);
	std::size_t splits = 0;
	for (int round = 0; round < 600; ++round)
	{
		const BodyId body = world.AddBody();
		const float radius = random.Pick<float>({1e-6f, 1e-3f, 0.02f, 0.3f, 2.0f});
		const b2ShapeDef def = b2DefaultShapeDef();
		const std::vector<b2Vec2> ring = ToEngine(Star(random, random.Int(3, 8), 2));
		const b2Hull hull = b2ComputeHull(ring.data(), static_cast<int>(ring.size()));
		if (round % 2 == 0)
		{
			AddCapsule(body, ring[0], ring[2], std::max(radius, 0.02f));
		}
		else
		{
			const b2Polygon polygon = b2MakePolygon(&hull, radius);
			b2CreatePolygonShape(body, &def, &polygon);
		}
		const double mass = Read(body).mass;

		const Point p = Read(body).center + random.InBox({-0.2, -0.2}, {0.2, 0.2});
		const Result result = round % 3 == 0 ? Shatter(body, p, 8, random.Bits())
		                                     : Slice({p + 9.0 * random.Direction(), p, p + 9.0 * random.Direction()});
		splits += result.splits.size();
		EXPECT_NEAR(TotalMass(world) + result.dustMass, mass, rounding * mass) << round;
		EXPECT_LT(result.dustMass, 0.01 * mass) << round;
		for (const BodyId left : world.Bodies())
		{
			Destroy(left);
		}
	}
	EXPECT_GT(splits, 450U);
}

TEST_F(Shapes3, AStrokeThroughTheRoundingAloneCuts)
{
	const b2ShapeDef def = b2DefaultShapeDef();
	const b2Polygon box = b2MakeRoundedBox(1.0f, 1.0f, 0.5f);
	b2CreatePolygonShape(world.AddBody(), &def, &box);
	EXPECT_EQ(PiecesOf(SliceAt(1.25)).size(), 2U);
}

TEST_F(Shapes3, CurvedShapesThatTheCutMissesStayAsTheyAre)
{
	const BodyId body = AddSquare();
	AddCapsule(body, {1, 0}, {3, 0}, 0.25f);
	const b2ShapeDef def = b2DefaultShapeDef();
	const b2Polygon box = b2MakeOffsetRoundedBox(0.5f, 0.5f, {-1.5f, 0.0f}, b2Rot_identity, 0.125f);
	b2CreatePolygonShape(body, &def, &box);

	const std::vector<Piece> pieces = PiecesOf(cutter.Slice({0, -5}, {0, 5}));
	ASSERT_EQ(pieces.size(), 2U);
	const std::vector<b2ShapeId> capsules = ShapesOf(pieces[1].body, b2_capsuleShape);
	ASSERT_EQ(capsules.size(), 1U);
	EXPECT_TRUE(Near(ToWorld(pieces[1].body, b2Shape_GetCapsule(capsules[0]).center2), {3, 0}));
	EXPECT_EQ(b2Shape_GetCapsule(capsules[0]).radius, 0.25f);

	std::map<double, Point> centroidOfRadius;
	for (const FixtureState& fixture : Fixtures(pieces[0].body))
	{
		centroidOfRadius[fixture.radius] = ToWorld(pieces[0].body, fixture.centroid);
	}
	EXPECT_TRUE(Near(centroidOfRadius.at(0.125), {-1.5, 0}));
}

TEST_F(Shapes3, EachSettingIsInheritedAndKeepsShapesFromMerging)
{
	const std::vector<b2ShapeDef> defs = UnlikeDefs();
	for (std::size_t i = 0; i < defs.size(); ++i)
	{
		const BodyId body = world.AddBody();
		const auto left = SettingsOf(AddBox(body, defs[0], {-0.5, 0}));
		const auto right = SettingsOf(AddBox(body, defs[i], {0.5, 0}));
		for (const Piece& piece : PiecesOf(Slice({{-5, 0}, {5, 0}})))
		{
			const std::vector<FixtureState> fixtures = Fixtures(piece.body);
			EXPECT_EQ(fixtures.size(), i == 0 ? 1U : 2U) << i;
			for (const FixtureState& fixture : fixtures)
			{
				EXPECT_EQ(SettingsOf(fixture.id), fixture.centroid.x < 0 ? left : right) << i;
			}
			Destroy(piece.body);
		}
		EXPECT_EQ(world.BodyCount(), 0U);
	}
}

TEST_F(Shapes3, TheMaskHasSixtyFourBits)
{
	const BodyId body = world.AddBody();
	AddBox(body, UnlikeDefs()[9], {0, 0});
	options.maskBits = std::uint64_t{1} << 41U;
	EXPECT_TRUE(Skips(SliceAt(0), body, SkipReason::Filtered));
	options.maskBits = std::uint64_t{1} << 40U;
	EXPECT_TRUE(HasPieces(SliceAt(0), {0.5, 0.5}));
}

TEST_F(Shapes3, SettingsThatOnlyASetterAcceptsTripNoAssert)
{
	const BodyId body = world.AddBody();
	b2Shape_SetSurfaceMaterial(AddBox(body, b2DefaultShapeDef(), {0, 0}), {-1.0f, NAN, -2.0f, INFINITY, 0, 0});
	b2Body_SetSleepThreshold(body, -1.0f);
	EXPECT_TRUE(HasPieces(SliceAt(0), {0.5, 0.5}));
}

TEST_F(Shapes3, ABadDefinitionIsRefused)
{
	const BodyId body = world.AddBody();
	const Outline square{ToEngine(Rectangle({0, 0}, {1, 1})), {}};
	b2ShapeDef def = b2DefaultShapeDef();
	def.material.rollingResistance = -1.0f;
	EXPECT_EQ(AddFixtures(body, square, def), Status::NegativeSize);
	def = b2DefaultShapeDef();
	def.material.tangentSpeed = NAN;
	EXPECT_EQ(AddFixtures(body, square, def), Status::NotFinite);
	EXPECT_TRUE(Fixtures(body).empty());
	EXPECT_EQ(AddFixtures(body, square, b2ShapeDef{}), Status::Ok);
}

TEST_F(Shapes3, AChainMovesWholeWithEachSegmentsSettings)
{
	const BodyId body = AddSquare();
	const std::vector<b2Vec2> ring = ToEngine(Rectangle({-0.5, 2}, {3, 3}));
	std::vector<b2SurfaceMaterial> materials(4, b2DefaultSurfaceMaterial());
	materials[2].tangentSpeed = 4.0f;
	b2ChainDef def = b2DefaultChainDef();
	def.points = ring.data();
	def.count = 4;
	def.isLoop = true;
	def.materials = materials.data();
	def.materialCount = 4;
	def.userData = &materials;
	b2CreateChain(body, &def);
	b2Shape_EnableHitEvents(ShapesOf(body, b2_chainSegmentShape)[2], true);
	const auto describe = [](b2ShapeId shape) {
		return std::make_pair(SettingsOf(shape), b2Shape_GetChainSegment(shape));
	};
	std::vector<decltype(describe({}))> before;
	for (const b2ShapeId segment : ShapesOf(body, b2_chainSegmentShape))
	{
		before.push_back(describe(segment));
	}

	std::size_t oldFixtures = 0;
	options.onSplit = [&oldFixtures](const Split& split) { oldFixtures = split.oldFixtures.size(); };
	const Result result = SliceAt(0);
	EXPECT_EQ(oldFixtures, 2U) << "user data that a chain's segments share must be listed once";
	EXPECT_TRUE(ShapesOf(PieceAt(result, {-0.5, 0}).body, b2_chainSegmentShape).empty());
	const BodyId holder = PieceAt(result, {0.5, 0}).body;
	const std::vector<b2ShapeId> segments = ShapesOf(holder, b2_chainSegmentShape);
	ASSERT_EQ(segments.size(), 4U);
	EXPECT_EQ(b2Chain_GetSegmentCount(b2Shape_GetParentChain(segments[0])), 4);
	for (std::size_t i = 0; i < segments.size(); ++i)
	{
		const auto [settings, now] = describe(segments[i]);
		EXPECT_EQ(settings, before[i].first);
		EXPECT_TRUE(Near(ToWorld(holder, now.ghost1), before[i].second.ghost1));
		EXPECT_TRUE(Near(ToWorld(holder, now.segment.point1), before[i].second.segment.point1));
		EXPECT_TRUE(Near(ToWorld(holder, now.ghost2), before[i].second.ghost2));
	}
}

TEST_F(Shapes3, SmoothGroundPassesEachSettingToItsEdgesAndChunks)
{
	options.cutStatic = true;
	options.reuseBody = true;
	for (const b2ShapeDef& def : UnlikeDefs())
	{
		const auto expected = SettingsOf(AddBox(world.AddBody(At({50, 50})), def, {0, 0}));
		const BodyId ground = world.AddBody(At({0, 0}, BodyType::Static));
		ASSERT_EQ(AddTerrain(ground, Outline{ToEngine(Rectangle({-4, -1}, {1, 0})), {}}, def), Status::Ok);
		const std::vector<Piece> pieces = PiecesOf(SliceAt(0));
		ASSERT_EQ(pieces.size(), 2U);
		EXPECT_EQ(ShapesOf(ground, b2_chainSegmentShape).size(), 4U);
		for (const Piece& piece : pieces)
		{
			for (const FixtureState& fixture : Fixtures(piece.body))
			{
				EXPECT_EQ(SettingsOf(fixture.id), expected);
				EXPECT_EQ(fixture.mask, IsTerrainFill(fixture.id) ? std::uint64_t{1} << 63U : def.filter.maskBits);
			}
			Destroy(piece.body);
		}
	}
}

TEST_F(Shapes3, RemovedEdgesOfSmoothGroundLeaveNothingBehind)
{
	options.cutStatic = true;
	options.reuseBody = true;
	const BodyId ground = world.AddBody(At({0, 0}, BodyType::Static));
	const auto bytesAfter = [&](int rounds) {
		for (int i = 0; i < rounds; ++i)
		{
			AddTerrain(ground, Outline{ToEngine(Rectangle({-9, -1}, {0, 0})), {}}, MakeFixtureDef());
			Configured().Carve(ToEngine(Rectangle({-10, -2}, {1, 1})));
			world.Step();
		}
		return b2GetByteCount();
	};
	AddTerrain(ground, Outline{ToEngine(Rectangle({5, -1}, {9, 0})), {}}, MakeFixtureDef());
	const int warm = bytesAfter(5);
	EXPECT_EQ(bytesAfter(100), warm);
	EXPECT_NEAR(Area(LocalShape(ground)), 4, rounding);
}

} // namespace
} // namespace b2cut::test
