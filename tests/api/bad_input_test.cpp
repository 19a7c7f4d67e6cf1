#include "harness/cutting.h"

#include <limits>
#include <set>

namespace b2cut::test
{
namespace
{

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

struct BadNumber
{
	float value;
	Status status;
};

const std::vector<BadNumber> badCoordinates = {{notANumber, Status::NotFinite},
                                               {infinity, Status::NotFinite},
                                               {-infinity, Status::NotFinite},
                                               {1.01f * maxCoordinate, Status::OverLimit},
                                               {-3e38f, Status::OverLimit}};

const std::vector<BadNumber> badSizes = {{notANumber, Status::NotFinite},
                                         {infinity, Status::NotFinite},
                                         {-1.0f, Status::NegativeSize},
                                         {1.01f * maxCoordinate, Status::OverLimit}};

/// Whatever a test does, the world must end as it began.
struct BadInput : Cutting
{
	BodyId body = AddSquare();
	std::string before = Describe(world);
	Queue queue{cutter};
	const b2Vec2 from = Point(0, -2);
	const b2Vec2 to = Point(0, 2);
	const std::vector<b2Vec2> triangle = ToEngine({{0, -2}, {2, 0}, {0, 2}});

	void TearDown() override
	{
		EXPECT_TRUE(queue.IsEmpty());
		EXPECT_EQ(Describe(world), before);
	}

	void ExpectPathRefused(const std::vector<b2Vec2>& path, Status status)
	{
		EXPECT_EQ(cutter.Slice(path).status, status);
		EXPECT_EQ(cutter.Slice(body, path).status, status);
		EXPECT_EQ(cutter.PreviewSlice(path).status, status);
		EXPECT_EQ(queue.Slice(path), status);
		EXPECT_EQ(queue.Slice(body, path), status);
	}

	void ExpectPolygonRefused(const std::vector<b2Vec2>& polygon, Status status)
	{
		EXPECT_EQ(cutter.Carve(polygon).status, status);
		EXPECT_EQ(cutter.Carve(body, polygon).status, status);
	}

	void ExpectCircleRefused(b2Vec2 center, float radius, Status status)
	{
		EXPECT_EQ(cutter.Carve(center, radius).status, status);
		EXPECT_EQ(cutter.Carve(body, center, radius).status, status);
		EXPECT_EQ(queue.Carve(center, radius), status);
		EXPECT_EQ(queue.Carve(body, center, radius), status);
	}

	void ExpectBodyRefused(Cutter& knife, BodyId target, Status status) const
	{
		EXPECT_EQ(knife.Slice(target, from, to).status, status);
		EXPECT_EQ(knife.Slice(target, triangle).status, status);
		EXPECT_EQ(knife.Carve(target, triangle).status, status);
		EXPECT_EQ(knife.Carve(target, to, Units(2)).status, status);
		EXPECT_EQ(knife.Shatter(target, to, 5, 1).status, status);
	}

	void ExpectEveryCutRefused(Cutter& knife, Status status) const
	{
		ExpectBodyRefused(knife, body, status);
		EXPECT_EQ(knife.Slice(from, to).status, status);
		EXPECT_EQ(knife.Slice(triangle).status, status);
		EXPECT_EQ(knife.Carve(triangle).status, status);
		EXPECT_EQ(knife.Carve(to, Units(2)).status, status);
		Blade blade(knife);
		blade.Press(from);
		EXPECT_EQ(blade.MoveTo(to).status, status);
	}
};

TEST_F(BadInput, Coordinates)
{
	for (const auto& [value, status] : badCoordinates)
	{
		for (const b2Vec2 bad : {b2Vec2{value, 0.0f}, b2Vec2{0.0f, value}})
		{
			SCOPED_TRACE(value);
			EXPECT_EQ(cutter.Slice(bad, to).status, status);
			EXPECT_EQ(cutter.Slice(body, from, bad).status, status);
			EXPECT_EQ(cutter.PreviewSlice(from, bad).status, status);
			EXPECT_EQ(cutter.Shatter(body, bad, 5, 1).status, status);
			EXPECT_EQ(queue.Slice(from, bad), status);
			EXPECT_EQ(queue.Shatter(body, bad, 5, 1), status);
			EXPECT_EQ(queue.Carve({from, to, bad}), status);
			ExpectPathRefused({from, to, bad}, status);
			ExpectPolygonRefused({from, to, bad}, status);
			ExpectCircleRefused(bad, Units(1), status);

			Blade blade(cutter);
			EXPECT_EQ(blade.Press(bad), status);
			EXPECT_FALSE(blade.IsPressed());
			blade.Press(from);
			EXPECT_EQ(blade.MoveTo(bad).status, status);

			options.anchors = {from, bad};
			EXPECT_EQ(cutter.SetOptions(options), status);
		}
	}
}

TEST_F(BadInput, RadiusAndElapsedTime)
{
	for (const auto& [value, status] : badSizes)
	{
		ExpectCircleRefused(Point(0, 0), value, status);
		Blade blade(cutter);
		blade.Press(from);
		EXPECT_EQ(blade.MoveTo(to, value).status, status);
	}
}

TEST_F(BadInput, NumbersInOptions)
{
	for (float Options::*field : {&Options::kerf, &Options::separation, &Options::defaultDensity})
	{
		for (const auto& [value, status] : badSizes)
		{
			Options bad;
			bad.*field = value;
			EXPECT_EQ(cutter.SetOptions(bad), status);
			EXPECT_EQ(cutter.GetOptions().*field, options.*field);
			Cutter spoilt(world.Id(), bad);
			ExpectEveryCutRefused(spoilt, status);
			EXPECT_EQ(spoilt.SetOptions({}), Status::Ok);
			EXPECT_EQ(spoilt.PreviewSlice(from, to).bodies.size(), 1U);
		}
	}
}

TEST_F(BadInput, NumbersInABladeDef)
{
	for (float BladeDef::*field : {&BladeDef::minSpeed, &BladeDef::minLength, &BladeDef::lingerTime})
	{
		for (const auto& [value, status] : badSizes)
		{
			BladeDef def;
			def.*field = value;
			Blade blade(cutter, def);
			EXPECT_EQ(blade.Press(from), status);
			EXPECT_EQ(blade.MoveTo(to).status, status);
			EXPECT_EQ(blade.Release().status, status);
		}
	}
}

TEST_F(BadInput, ANullWorld)
{
	Cutter adrift(WorldId{});
	ExpectEveryCutRefused(adrift, Status::NullWorld);
	EXPECT_EQ(adrift.PreviewSlice(from, to).status, Status::NullWorld);
	EXPECT_EQ(Queue(adrift).Slice(from, to), Status::NullWorld);
}

TEST_F(BadInput, ANullOrForeignBody)
{
	World other;
	const BodyId foreign = other.AddBody(BoxShape({-1, -1}, {1, 1}));
	ExpectBodyRefused(cutter, BodyId{}, Status::NullBody);
	ExpectBodyRefused(cutter, foreign, Status::ForeignBody);
	EXPECT_EQ(queue.Slice(BodyId{}, from, to), Status::NullBody);
	EXPECT_EQ(queue.Shatter(foreign, to, 5, 1), Status::ForeignBody);
	EXPECT_EQ(other.BodyCount(), 1U);
}

TEST_F(BadInput, ACallDuringTheStep)
{
	AddSquare(At({0, 1.9}));
	int calls = 0;
	world.OnTouch([&](BodyId, BodyId) {
		++calls;
		ExpectEveryCutRefused(cutter, Status::WorldLocked);
	});
	world.Step();
	EXPECT_GT(calls, 0);
	EXPECT_EQ(world.BodyCount(), 2U);
	before = Describe(world);
}

TEST_F(BadInput, APolygonThatCrossesItselfTooOftenOrEnclosesNothing)
{
	Points star;
	for (int i = 0; i < 1001; ++i)
	{
		star.push_back(Rotate({1, 0}, 2 * pi * 400 * i / 1001));
	}
	ExpectPolygonRefused(ToEngine(star), Status::OverLimit);
	ExpectPolygonRefused({}, Status::NoArea);
	ExpectPolygonRefused({from, to}, Status::NoArea);
	ExpectPolygonRefused({from, from, from, from}, Status::NoArea);
	ExpectPolygonRefused({from, Point(0, 0), to}, Status::NoArea);
}

TEST_F(BadInput, AShardCount)
{
	for (const auto& [count, status] :
	     {std::pair(-1, Status::NegativeSize), std::pair(maxShards + 1, Status::OverLimit),
	      std::pair(std::numeric_limits<int>::max(), Status::OverLimit)})
	{
		EXPECT_EQ(cutter.Shatter(body, to, count, 1).status, status);
		EXPECT_EQ(queue.Shatter(body, to, count, 1), status);
	}
}

TEST_F(BadInput, TooManyPoints)
{
	ExpectPathRefused(std::vector<b2Vec2>(maxPathPoints + 1, to), Status::OverLimit);
	ExpectPolygonRefused(std::vector<b2Vec2>(maxCarveCorners + 1, to), Status::OverLimit);
}

TEST_F(BadInput, AScribbleThatMeetsItselfTooOften)
{
	Random random(1);
	Points scribble(20'000);
	std::generate(scribble.begin(), scribble.end(), [&] { return 1.5 * random.Direction(); });
	EXPECT_EQ(cutter.Slice(ToEngine(scribble)).status, Status::OverLimit);
}

TEST_F(BadInput, CutsOfNoSizeAreOrdinary)
{
	for (const Point point : Points{{0, 0}, {1, 0}, {1, 1}, {5, 5}})
	{
		EXPECT_TRUE(CutsNothing(Slice({point, point})));
		EXPECT_TRUE(CutsNothing(Slice({point, point + Point(1e-30, 0)})));
		EXPECT_TRUE(CutsNothing(Slice({point, point, point})));
		EXPECT_TRUE(CutsNothing(Slice({point})));
		EXPECT_TRUE(CutsNothing(Carve(point, 0)));
		EXPECT_EQ(cutter.PreviewSlice(point, point).status, Status::Ok);
	}
	EXPECT_TRUE(CutsNothing(Slice({})));
	EXPECT_TRUE(CutsNothing(Shatter(body, {}, 0)));
	EXPECT_TRUE(CutsNothing(Shatter(body, {}, 1)));
}

using AtTheLimit = Cutting;

TEST_F(AtTheLimit, APathOfTheMostPoints)
{
	AddSquare();
	Points path(maxPathPoints);
	for (std::size_t i = 0; i < path.size(); ++i)
	{
		const double x = -2 + 4.0 * static_cast<double>(i) / maxPathPoints;
		path[i] = {x, 0.5 * std::sin(pi * x)};
	}
	EXPECT_TRUE(HasPieces(Slice(path), {2, 2}, 3 * slop));
}

TEST_F(AtTheLimit, TheLargestCoordinates)
{
	AddSquare();
	const float y = Units(0.5);
	EXPECT_TRUE(HasPieces(cutter.Slice(b2Vec2{-maxCoordinate, y}, b2Vec2{maxCoordinate, y}), {3, 1}));
	EXPECT_EQ(cutter.Carve(Point(0, 0), maxCoordinate).splits.size(), 2U);
	EXPECT_EQ(world.BodyCount(), 0U);
}

TEST_F(AtTheLimit, TheMostShards)
{
	const BodyId slab = world.AddBody(BoxShape({-20, -20}, {20, 20}));
	const auto count = static_cast<double>(PiecesOf(Shatter(slab, {3, 4}, maxShards)).size());
	EXPECT_NEAR(count, maxShards, 0.1 * maxShards);
}

TEST(Messages, EachStatusAndReasonHasItsOwn)
{
	std::set<std::string> messages;
	for (int i = 0; i <= static_cast<int>(Status::UnknownKind); ++i)
	{
		EXPECT_TRUE(messages.insert(ToString(static_cast<Status>(i))).second) << i;
	}
	for (int i = 0; i <= static_cast<int>(SkipReason::Gone); ++i)
	{
		EXPECT_TRUE(messages.insert(ToString(static_cast<SkipReason>(i))).second) << i;
	}
	EXPECT_EQ(messages.count(""), 0U);
	EXPECT_NE(ToString(static_cast<Status>(99)), nullptr);
	EXPECT_NE(ToString(static_cast<SkipReason>(99)), nullptr);
}

} // namespace
} // namespace b2cut::test
