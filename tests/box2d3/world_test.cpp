#include "harness/cutting.h"
#include "support/random.h"

namespace b2cut::test
{
namespace
{

using World3 = Cutting;

FixtureSpec Filtered(CategoryBits category, CategoryBits mask)
{
	FixtureSpec spec;
	spec.category = category;
	spec.mask = mask;
	return spec;
}

TEST_F(World3, PiecesInheritTheNameAndSleepThreshold)
{
	// Enough shards to make Box2D move the array that holds the parent's name.
	b2BodyDef def = b2DefaultBodyDef();
	def.type = b2_dynamicBody;
	def.name = "a name of all thirty-one letters";
	def.sleepThreshold = 0.75f;
	const BodyId body = b2CreateBody(world.Id(), &def);
	AddShape(body, BoxShape({-2, -2}, {2, 2}));
	const std::string name = b2Body_GetName(body);

	const std::vector<Piece> pieces = PiecesOf(Shatter(body, {0, 0}, 100));
	ASSERT_GT(pieces.size(), 50U);
	for (const Piece& piece : pieces)
	{
		EXPECT_EQ(b2Body_GetName(piece.body), name);
		EXPECT_EQ(b2Body_GetSleepThreshold(piece.body), 0.75f);
	}
}

TEST_F(World3, AFastPieceDoesNotPassThroughAWall)
{
	// Continuous collision goes by extents that setting a mass leaves unmeasured.
	AddEdge(world.AddBody(At({10, 0}, BodyType::Static)), {0, -50}, {0, 50});
	SetVelocity(world.AddBody(BoxShape({-0.2, -0.2}, {0.2, 0.2})), {170, 0});
	const std::vector<Piece> pieces = PiecesOf(Slice({{-1, 0}, {1, 0}}));
	ASSERT_EQ(pieces.size(), 2U);
	world.Step(10);
	EXPECT_LT(Read(pieces[0].body).position.x, 10);
	EXPECT_LT(Read(pieces[1].body).position.x, 10);
}

TEST_F(World3, ASpinningKinematicPieceStaysAwake)
{
	options.cutKinematic = true;
	SetVelocity(AddSquare(At({0, 0}, BodyType::Kinematic)), {0, 0}, 1);
	const std::vector<Piece> pieces = PiecesOf(SliceAt(0.5));
	ASSERT_EQ(pieces.size(), 2U);
	Destroy(pieces[1].body);
	world.Step(60);
	EXPECT_NEAR(Read(pieces[0].body).angle, 1, 0.01);
}

TEST_F(World3, AChunkOfGroundWithFixedRotationDoesNotTurn)
{
	options.cutStatic = true;
	BodySpec spec = At({0, 0}, BodyType::Static);
	spec.fixedRotation = true;
	AddSquare(spec);
	const BodyId chunk = PieceAt(SliceAt(0.5), {0.75, 0}).body;
	ApplyTorque(chunk, 100);
	world.Step();
	EXPECT_EQ(Read(chunk).spin, 0);
}

TEST_F(World3, CuttingSleepingBodiesLeavesNothingBehind)
{
	BodySpec spec;
	spec.awake = false;
	const auto bytesAfter = [&](int rounds) {
		for (int i = 0; i < rounds; ++i)
		{
			AddSquare(spec);
			const std::vector<Piece> pieces = PiecesOf(SliceAt(0));
			std::for_each(pieces.begin(), pieces.end(), [](const Piece& piece) { Destroy(piece.body); });
		}
		return b2GetByteCount();
	};
	const int warm = bytesAfter(5);
	EXPECT_EQ(bytesAfter(50), warm);
}

TEST_F(World3, ACutFromACustomFilterIsRefused)
{
	struct Attempts
	{
		Cutter& cutter;
		std::vector<Status> statuses;
	} attempts{cutter, {}};
	const auto filter = [](b2ShapeId /*a*/, b2ShapeId /*b*/, void* context) {
		auto& self = *static_cast<Attempts*>(context);
		self.statuses.push_back(self.cutter.Slice({0, -5}, {0, 5}).status);
		return false;
	};
	b2World_SetCustomFilterCallback(world.Id(), filter, &attempts);

	// In a world's first step, in a later one, and in one after a step of no time.
	for (const double pause : {1.0 / 60.0, 0.0, 0.0})
	{
		attempts.statuses.clear();
		const std::array<BodyId, 2> pair{AddSquare(), AddSquare()};
		world.Step();
		EXPECT_EQ(attempts.statuses, std::vector<Status>{Status::WorldLocked});
		Destroy(pair[0]);
		Destroy(pair[1]);
		world.Step(1, pause);
	}
}

TEST(Locks3, ACutIsRefusedInAStepThatATaskSystemHidesFromTheGuess)
{
	// Tasks run only when they are waited for, by which time the world has counted them.
	using Task = std::function<void()>;
	b2WorldDef def = b2DefaultWorldDef();
	def.workerCount = 1;
	def.enqueueTask = [](b2TaskCallback* task, int count, int /*least*/, void* context, void* /*user*/) -> void* {
		return std::make_unique<Task>([=] { task(0, count, 0, context); }).release();
	};
	def.finishTask = [](void* task, void* /*user*/) { (*std::unique_ptr<Task>(static_cast<Task*>(task)))(); };
	const b2WorldId world = b2CreateWorld(&def);
	b2BodyDef bodyDef = b2DefaultBodyDef();
	bodyDef.type = b2_dynamicBody;
	struct Attempt
	{
		Cutter cutter;
		BodyId body{};
		Status status = Status::Ok;
	} attempt{Cutter(world)};
	for (int i = 0; i < 2; ++i)
	{
		attempt.body = b2CreateBody(world, &bodyDef);
		AddShape(attempt.body, BoxShape({-1, -1}, {1, 1}));
	}
	const auto filter = [](b2ShapeId /*a*/, b2ShapeId /*b*/, void* context) {
		auto& self = *static_cast<Attempt*>(context);
		self.status = self.cutter.Slice(self.body, {0, -5}, {0, 5}).status;
		return false;
	};
	b2World_SetCustomFilterCallback(world, filter, &attempt);

	// This lets a Box2D with asserts go on as one without them does.
	b2SetAssertFcn([](const char*, const char*, int) { return 0; });
	b2World_Step(world, 1.0f / 60.0f, 4);
	b2SetAssertFcn([](const char* condition, const char* file, int line) {
		ADD_FAILURE_AT(file, line) << condition;
		return 1;
	});
	EXPECT_EQ(attempt.status, Status::WorldLocked);
	EXPECT_EQ(b2World_GetCounters(world).bodyCount, 2);
	b2DestroyWorld(world);
}

TEST_F(World3, AWorldBetweenStepsIsNeverTakenForLocked)
{
	AddSquare();
	for (const double seconds : {0.0, 1.0 / 60.0, 0.0, 0.0, 1.0 / 60.0})
	{
		EXPECT_TRUE(CutsNothing(SliceAt(9)));
		world.Step(1, seconds);
	}
	EXPECT_TRUE(HasPieces(SliceAt(0), {2, 2}));
}

TEST_F(World3, DeadIdsAreRefused)
{
	const BodyId body = AddSquare();
	Destroy(body);
	AddSquare();
	EXPECT_EQ(cutter.Slice(body, {0, -5}, {0, 5}).status, Status::NullBody);
	Cutter orphan(World().Id());
	EXPECT_EQ(orphan.Slice({0, -5}, {0, 5}).status, Status::NullWorld);
}

TEST_F(World3, TheQueueTellsABodyFromItsTwin)
{
	Queue queue(cutter);
	const BodyId body = AddSquare();
	queue.Slice(body, {0, -5}, {0, 5});
	Destroy(body);
	AddSquare();
	EXPECT_TRUE(Skips(queue.Run(), body, SkipReason::Gone));
}

TEST_F(World3, NothingIsMadePastTheWorldsReach)
{
	const BodyId body = AddSquare();
	EXPECT_EQ(AddFixtures(body, Outline{ToEngine(Rectangle({0, 0}, {2e5, 2e5})), {}}, MakeFixtureDef()),
	          Status::OverLimit);
	SetPose(body, {0, -1.5e5}, 0);
	EXPECT_EQ(cutter.Shatter(body, {0, -1.5e5f}, 4, 1).status, Status::OverLimit);
	EXPECT_EQ(Fixtures(body).size(), 1U);
}

TEST_F(World3, HiddenShapesAreCutOnlyWhenTheirBodyIsNamed)
{
	for (const FixtureSpec& hidden : {Filtered(1, 0), Filtered(0, 1)})
	{
		for (const int tiles : {1, 20})
		{
			const Shape shape = GridShape({-1, -1}, {1, 1}, tiles, tiles);
			const BodyId body = world.AddBody(shape, {}, hidden);
			EXPECT_TRUE(CutsNothing(SliceAt(0.25)));
			EXPECT_TRUE(HasPieces(cutter.Slice(body, {0.25f, -5}, {0.25f, 5}), {2.5, 1.5}));
			EXPECT_TRUE(HasPieces(cutter.Carve(world.AddBody(shape, {}, hidden), {0, 0}, 0.5f), {4 - pi / 4}, 0.01));
		}
	}
}

TEST_F(World3, HiddenShapesHoldLargeGroundTogether)
{
	options.cutStatic = true;
	options.reuseBody = true;
	const BodyId ground =
	    world.AddBody(GridShape({-20, -2}, {20, -1}, 40, 1), At({}, BodyType::Static), Filtered(1, 0));
	AddShape(ground, GridShape({-20, -1}, {20, 0}, 80, 1));
	EXPECT_TRUE(HasPieces(Carve(Rectangle({-1, -1.5}, {1, 1})), {77}));
}

TEST_F(World3, AStrokeFindsEveryBodyOnItsWayThroughACrowd)
{
	constexpr int side = 30;
	for (int row = 0; row < side; ++row)
	{
		for (int column = 0; column < side; ++column)
		{
			world.AddBody(DiscShape(0.2), At({0.5 * column, 0.5 * row}, BodyType::Static));
		}
	}
	Random random(8);
	for (const double reach : {30.0, 1e3, 1e6})
	{
		for (int i = 0; i < 10; ++i)
		{
			const Point along = Rotate({reach, 0}, random.Real(0.0, pi));
			const Points line = FromEngine(ToEngine({Point(7, 7) - along, Point(7, 7) + along}));
			const std::vector<Skipped> skipped = Slice(line).skipped;
			for (const BodyId body : world.Bodies())
			{
				const double distance = std::abs(Cross(line[1] - line[0], Read(body).position - line[0])) / (2 * reach);
				const auto isThis = [body](const Skipped& skip) { return Same(skip.body, body); };
				if (distance < 0.2 || distance > 0.21)
				{
					EXPECT_EQ(std::any_of(skipped.begin(), skipped.end(), isThis), distance < 0.2) << reach;
				}
			}
		}
	}
}

TEST_F(World3, ContactsEndByEventsThatNameDeadShapes)
{
	const BodyId ground = AddSquare(At({0, -2}, BodyType::Static));
	const BodyId body = AddSquare();
	b2Body_EnableContactEvents(body, true);
	world.Step();
	ASSERT_EQ(b2World_GetContactEvents(world.Id()).beginCount, 1);

	ASSERT_TRUE(HasPieces(cutter.Slice(body, {0, -5}, {0, 5}), {2, 2}));
	world.Step();
	const b2ContactEvents events = b2World_GetContactEvents(world.Id());
	ASSERT_EQ(events.endCount, 1);
	EXPECT_NE(b2Shape_IsValid(events.endEvents[0].shapeIdA), b2Shape_IsValid(events.endEvents[0].shapeIdB));
	EXPECT_EQ(Contacts(ground).size(), 2U);
	EXPECT_EQ(events.beginCount, 3);
}

TEST_F(World3, ASensorThatMovesToAPieceSeesItsVisitorAnew)
{
	FixtureSpec sensor;
	sensor.sensor = true;
	sensor.density = 0;
	const BodyId body = AddSquare();
	b2Shape_EnableSensorEvents(AddCircle(body, {{3, 0}, 1}, sensor), true);
	b2Shape_EnableSensorEvents(AddCircle(world.AddBody(At({3, 0})), {{0, 0}, 0.5}), true);
	world.Step();

	ASSERT_TRUE(HasPieces(SliceAt(0), {2, 2}));
	world.Step();
	const b2SensorEvents events = b2World_GetSensorEvents(world.Id());
	ASSERT_EQ(events.endCount, 1);
	ASSERT_EQ(events.beginCount, 1);
	EXPECT_FALSE(b2Shape_IsValid(events.endEvents[0].sensorShapeId));
	EXPECT_TRUE(b2Shape_IsValid(events.beginEvents[0].sensorShapeId));
}

} // namespace
} // namespace b2cut::test
