#include "harness/cutting.h"

namespace b2cut::test
{
namespace
{

struct Saving : Cutting
{
	static SavedBody Saved(BodyId body)
	{
		SavedBody saved;
		EXPECT_EQ(SaveBody(body, saved), Status::Ok);
		return saved;
	}

	static void ExpectSameAgain(BodyId body)
	{
		World other;
		const NewBody copy = RestoreBody(other.Id(), Saved(body));
		ASSERT_EQ(copy.status, Status::Ok);
		EXPECT_EQ(Describe(copy.body), Describe(body));
		EXPECT_EQ(Read(copy.body).awake, Read(body).awake);
		other.Step();
	}

	/// One fixture of each kind that both engines have.
	BodyId AddMedley(BodySpec spec = {})
	{
		spec.tag = 3;
		spec.gravityScale = 0.5;
		const BodyId body = world.AddBody(Joined(BoxShape({0, 0}, {1, 2}), DiscShape(0.5, {3, 0})), spec, Tagged(4));
		AddEdge(body, {0, 3}, {1, 3}, Tagged(5));
		AddChainLoop(body, Rectangle({5, 0}, {6, 1}), Tagged(6));
		AddOpenChain(body, {{7, 0}, {8, 1}, {9, 0}});
		return body;
	}
};

TEST_F(Saving, EveryKindOfFixtureAndStateComesBackExactly)
{
	BodySpec moving = At({3, 4});
	moving.angle = 0.7;
	moving.velocity = {1, 2};
	moving.spin = 3;
	ExpectSameAgain(AddMedley(moving));
	BodySpec resting;
	resting.awake = false;
	ExpectSameAgain(AddMedley(resting));
	resting.enabled = false;
	ExpectSameAgain(AddMedley(resting));
	const BodyId weighted = AddSquare();
	SetMass(weighted, 9, 2, {0, -0.5});
	ExpectSameAgain(weighted);
}

TEST_F(Saving, PiecesOfManyCratersComeBackExactly)
{
	Random random(1);
	options.cutStatic = true;
	ASSERT_EQ(AddTerrain(world.AddBody(At({}, BodyType::Static)), BoxOutline({-4, -2}, {0, 2}), MakeFixtureDef()),
	          Status::Ok);
	world.AddBody(BoxShape({0, -2}, {4, 2}));
	for (int i = 0; i < 60; ++i)
	{
		Carve(random.InBox({-4, -2}, {4, 2}), random.Real(0.1, 0.5));
		SliceAt(i % 10 == 0 ? random.Real(-4, 4) : 9);
	}
	ASSERT_GT(world.BodyCount(), 8U);
	const std::vector<BodyId> bodies = world.Bodies();
	std::for_each(bodies.begin(), bodies.end(), ExpectSameAgain);
}

TEST_F(Saving, DamagedDataIsRefused)
{
	const SavedBody sound = Saved(AddMedley());
	const auto with = [&](const std::function<void(SavedBody&)>& damage) {
		SavedBody saved = sound;
		damage(saved);
		World other;
		const NewBody made = RestoreBody(other.Id(), saved);
		EXPECT_EQ(other.BodyCount(), 0U);
		return made.status;
	};
	ASSERT_EQ(sound.fixtures.at(0).kind, SavedFixture::Kind::Polygon);
	EXPECT_EQ(with([](SavedBody& b) { b.fixtures[0].points.pop_back(); }), Status::BadData);
	EXPECT_EQ(with([](SavedBody& b) { b.fixtures[0].points.resize(99, Point()); }), Status::BadData);
	EXPECT_EQ(with([](SavedBody& b) { std::swap(b.fixtures[0].points[0], b.fixtures[0].points[1]); }), Status::BadData);
	EXPECT_EQ(with([](SavedBody& b) { b.fixtures[0].normals[1] = b.fixtures[0].normals[0]; }), Status::BadData);
	EXPECT_EQ(with([](SavedBody& b) { b.fixtures[0].points[2].x = std::nanf(""); }), Status::NotFinite);
	EXPECT_EQ(with([](SavedBody& b) { b.fixtures[0].def.density = -1; }), Status::NegativeSize);
	EXPECT_EQ(with([](SavedBody& b) { b.fixtures[1].radius = -1; }), Status::NegativeSize);
	EXPECT_EQ(with([](SavedBody& b) { b.fixtures[1].kind = static_cast<SavedFixture::Kind>(99); }), Status::BadData);
	EXPECT_EQ(with([](SavedBody& b) { b.fixtures[2].points[1] = b.fixtures[2].points[0]; }), Status::BadData);
	EXPECT_EQ(with([](SavedBody& b) { b.fixtures[3].points.resize(3); }), Status::BadData);
	EXPECT_EQ(with([](SavedBody& b) { b.mass = -1; }), Status::NegativeSize);
	EXPECT_EQ(with([](SavedBody& b) { b.def.position.y = std::nanf(""); }), Status::NotFinite);
	EXPECT_EQ(RestoreBody({}, sound).status, Status::NullWorld);
	SavedBody unused;
	EXPECT_EQ(SaveBody({}, unused), Status::NullBody);
}

} // namespace
} // namespace b2cut::test
