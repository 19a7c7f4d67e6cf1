#include "harness/cutting.h"

#include <map>
#include <memory>

namespace b2cut::test
{
namespace
{

/// Owns its body, and counts the contacts that it has been told of.
struct Entity
{
	explicit Entity(b2Body* owned) : body(owned)
	{
	}

	Entity(const Entity&) = delete;
	Entity& operator=(const Entity&) = delete;

	~Entity()
	{
		Destroy(body);
	}

	b2Body* body;
	int touching = 0;
};

/// A game as many are written: user data names an entity, and listeners trust it to be alive.
struct Game : Cutting, ::testing::WithParamInterface<bool>, b2ContactListener, b2DestructionListener
{
	std::map<Tag, std::unique_ptr<Entity>> entities;
	Tag nextTag = 1;
	int goodbyes = 0;
	int endedContacts = 0;

	Game()
	{
		world.Id()->SetGravity(Point(0, -10));
		world.Id()->SetContactListener(this);
		world.Id()->SetDestructionListener(this);
		options.keepParent = true;
		options.reuseBody = GetParam();
		options.onSplit = [this](const Split& split) { OnSplit(split); };
	}

	void TearDown() override
	{
		world.Id()->SetContactListener(nullptr);
		world.Id()->SetDestructionListener(nullptr);
	}

	b2Body* Adopt(b2Body* body)
	{
		SetTag(body, nextTag);
		entities[nextTag++] = std::make_unique<Entity>(body);
		return body;
	}

	Entity& EntityOf(b2Fixture* fixture)
	{
		Entity& entity = *entities.at(Read(fixture->GetBody()).tag);
		EXPECT_EQ(entity.body, fixture->GetBody());
		return entity;
	}

	void OnSplit(const Split& split)
	{
		for (const Piece& piece : split.pieces)
		{
			if (piece.body != split.parent)
			{
				Adopt(piece.body);
			}
		}
		if (!split.reused)
		{
			EXPECT_EQ(entities.at(TagIn(split.userData))->touching, 0);
			retired.push_back(TagIn(split.userData));
		}
	}

	void BeginContact(b2Contact* contact) override
	{
		++EntityOf(contact->GetFixtureA()).touching;
		++EntityOf(contact->GetFixtureB()).touching;
	}

	void EndContact(b2Contact* contact) override
	{
		++endedContacts;
		EXPECT_GE(--EntityOf(contact->GetFixtureA()).touching, 0);
		EXPECT_GE(--EntityOf(contact->GetFixtureB()).touching, 0);
	}

	void SayGoodbye(b2Joint* /*joint*/) override
	{
		++goodbyes;
	}

	void SayGoodbye(b2Fixture* /*fixture*/) override
	{
		++goodbyes;
	}

	void EndFrame()
	{
		for (const Tag tag : std::exchange(retired, {}))
		{
			entities.erase(tag);
		}
		world.Step();
	}

	std::vector<Tag> retired;
};

TEST_P(Game, CutsABodyWhileDraggingIt)
{
	b2Body* ground = Adopt(world.AddBody(BoxShape({-30, -1}, {30, 0}), At({}, BodyType::Static)));
	b2Body* crate = Adopt(world.AddBody(GridShape({-2, 0}, {2, 3}, 2, 2)));
	b2Joint* drag = world.AddDrag(ground, crate, {1.5, 0.5});
	Random random(4);
	for (int frame = 0; frame < 180; ++frame)
	{
		SetDragTarget(drag, {1.5 + 0.02 * frame, 0.5});
		if (frame % 20 == 19)
		{
			const Point center = Read(drag->GetBodyB()).center;
			const Point reach = 9 * random.Direction();
			EXPECT_FALSE(Slice({center - reach, center + reach}).splits.empty());
		}
		EndFrame();
	}
	EXPECT_NEAR(Read(drag).anchorB.x, 5.1, 0.5);
	EXPECT_EQ(entities.size(), world.BodyCount());
	EXPECT_GT(endedContacts, 0);
	EXPECT_EQ(goodbyes, 0);
	EXPECT_NEAR(TotalMass(world), 12, 0.01);
}

TEST_P(Game, MayFreeItsEntityInOnSplit)
{
	b2Body* ground = Adopt(world.AddBody(BoxShape({-30, -1}, {30, 0}), At({}, BodyType::Static)));
	world.AddPin(ground, Adopt(AddSquare(At({0, 1}))), {-1, 0});
	Adopt(AddSquare(At({0, 3})));
	world.Step(5);
	options.onSplit = [this](const Split& split) {
		OnSplit(split);
		for (const Tag tag : std::exchange(retired, {}))
		{
			entities.erase(tag);
		}
	};
	EXPECT_EQ(SliceAt(0.5).splits.size(), 2U);
	world.Step(5);
	EXPECT_EQ(entities.size(), 5U);
	EXPECT_EQ(world.BodyCount(), 5U);
	EXPECT_EQ(world.JointCount(), 1U);
}

TEST_P(Game, HearsNothingOfAParentFromOnSplitOn)
{
	b2Body* ground = Adopt(world.AddBody(BoxShape({-30, -1}, {30, 0}), At({}, BodyType::Static)));
	b2Body* crate = Adopt(AddSquare(At({0, 1})));
	world.AddDrag(ground, crate, {0, 1});
	Adopt(AddSquare(At({2, 1})));
	world.Step(5);
	ASSERT_GT(entities.at(2)->touching, 0);

	int endedBefore = 0;
	options.keepParent = false;
	options.onSplit = [&](const Split&) { endedBefore = endedContacts; };
	const Result result = SliceAt(0.5);
	ASSERT_EQ(result.splits.size(), 1U);
	entities.at(2)->body = PiecesOf(result)[0].body;
	EXPECT_GT(endedBefore, 0);
	EXPECT_EQ(endedContacts, endedBefore);
	EXPECT_EQ(goodbyes, 0);
}

INSTANTIATE_TEST_SUITE_P(ReuseBody, Game, ::testing::Bool(), ::testing::PrintToStringParamName());

using Box2D2Fixtures = Cutting;

TEST_F(Box2D2Fixtures, PiecesKeepTheRestitutionThresholdAndTheSkin)
{
	b2PolygonShape box;
	box.SetAsBox(Units(1), Units(1));
	box.m_radius = Units(0.03);
	b2FixtureDef def = MakeFixtureDef();
	def.shape = &box;
	def.restitutionThreshold = 7;
	world.AddBody()->CreateFixture(&def);

	const Result result = Cutter(*world.Id()).Slice(Point(0.5, -2), Point(0.5, 2));
	ASSERT_TRUE(HasPieces(result, {3, 1}));
	for (const Piece& piece : PiecesOf(result))
	{
		EXPECT_EQ(piece.body->GetFixtureList()->GetRestitutionThreshold(), 7);
		EXPECT_EQ(piece.body->GetFixtureList()->GetShape()->m_radius, box.m_radius);
	}
}

TEST_F(Box2D2Fixtures, ACutFixtureOfAReusedBodyLosesEvenAContactThatDoesNotTouch)
{
	world.AddBody(BoxShape({-1, -2}, {0, -1.05}), At({}, BodyType::Static));
	b2Body* const body = AddSquare();
	world.Step();
	ASSERT_NE(body->GetContactList(), nullptr);
	ASSERT_FALSE(body->GetContactList()->contact->IsTouching());

	// Box2D mixes friction once, when it makes a contact.
	options.reuseBody = true;
	options.onSplit = [body](const Split& /*split*/) { body->GetFixtureList()->SetFriction(0.0f); };
	ASSERT_TRUE(HasPieces(Slice({{-2, 0.5}, {2, 0.5}}), {3, 1}));
	world.Step();
	int contacts = 0;
	for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next, ++contacts)
	{
		EXPECT_EQ(edge->contact->GetFriction(), 0.0f);
	}
	EXPECT_EQ(contacts, 2);
}

TEST_F(Box2D2Fixtures, TheContactFilterIsAskedAnewAboutACutFixtureOfAReusedBody)
{
	struct Filter : b2ContactFilter
	{
		bool allows = false;

		bool ShouldCollide(b2Fixture* /*a*/, b2Fixture* /*b*/) override
		{
			return allows;
		}
	} filter;
	world.Id()->SetContactFilter(&filter);
	b2Body* const ground = world.AddBody(BoxShape({-1, -2}, {0, -1}), At({}, BodyType::Static));
	world.AddBody(BoxShape({-1, -1}, {1, 1}));
	world.Step();
	options.reuseBody = true;
	EXPECT_TRUE(HasPieces(Slice({{-2, 0.9}, {2, 0.9}}), {3.8, 0.2}));
	filter.allows = true;
	world.Step();
	EXPECT_EQ(Contacts(ground).size(), 1U);
	world.Id()->SetContactFilter(nullptr);
}

TEST_F(Box2D2Fixtures, ACutFixtureOfAReusedBodyHasItsNewBoxAtOnce)
{
	b2Body* const body = world.AddBody(BoxShape({0, 0}, {10, 1}));
	options.reuseBody = true;
	ASSERT_TRUE(HasPieces(SliceAt(6), {6, 4}));
	EXPECT_TRUE(Near(body->GetFixtureList()->GetAABB(0).upperBound, {6 + 2 * slop, 1 + 2 * slop}));

	struct Counter : b2QueryCallback
	{
		int count = 0;

		bool ReportFixture(b2Fixture* /*fixture*/) override
		{
			return ++count > 0;
		}
	} counter;
	world.Id()->QueryAABB(&counter, {Point(8, 0), Point(9, 1)});
	EXPECT_EQ(counter.count, 1);
}

TEST_F(Box2D2Fixtures, AReusedBodyTakesNoMassFromANegativeDensity)
{
	b2Body* const body = world.AddBody(BoxShape({0, 0}, {10, 1}), {}, {0});
	AddPolygon(body, Rectangle({0, 1}, {2, 3}), {-1});
	options.reuseBody = true;
	ASSERT_TRUE(HasPieces(SliceAt(6), {10, 4}));
	EXPECT_EQ(body->GetMass(), 0.0f);
}

TEST_F(Box2D2Fixtures, AShatterLosesNothingBehindAHairlineDent)
{
	// The line of the short edge runs through the middle of the square.
	auto& polygon = static_cast<b2PolygonShape&>(*AddSquare()->GetFixtureList()->GetShape());
	const std::vector<b2Vec2> corners = ToEngine({{-1, -1}, {1, -1}, {1, 1}, {1 - 2e-7, 1 - 2e-7}, {-1, 1}});
	std::copy(corners.begin(), corners.end(), polygon.m_vertices);
	polygon.m_count = 5;
	double area = 0;
	for (const Piece& piece : PiecesOf(Shatter(world.Bodies()[0], {0, 0}, 40)))
	{
		area += SquareMetres(piece.area);
	}
	EXPECT_NEAR(area, 4, 10 * rounding);
}

TEST_F(Box2D2Fixtures, SmoothGroundStaysSmoothUnderAFilterThatLetsAllCollide)
{
	struct LetAll : b2ContactFilter
	{
		bool ShouldCollide(b2Fixture* /*a*/, b2Fixture* /*b*/) override
		{
			return true;
		}
	} filter;
	world.Id()->SetContactFilter(&filter);
	world.Id()->SetGravity(Point(0, -10));
	const BodyId ground = world.AddBody(At({}, BodyType::Static));
	for (int x = -10; x < 10; ++x)
	{
		AddTerrain(ground, {ToEngine(Rectangle(Point(x, -1), Point(x + 1, 0))), {}}, MakeFixtureDef());
	}
	BodySpec spec = At({-9, 0.6});
	spec.velocity = {3, 0};
	spec.fixedRotation = true;
	const BodyId walker = world.AddBody(BoxShape({-0.4, -0.4}, {0.4, 0.4}), spec, {1, 0});
	for (int frame = 0; frame < 300; ++frame)
	{
		world.Step();
		for (const Contact& contact : Contacts(walker))
		{
			ASSERT_FALSE(IsTerrainFill(contact.otherFixture)) << frame;
		}
	}
	EXPECT_NEAR(Read(walker).position.x, 6, slop);

	options.cutStatic = true;
	for (b2Fixture* fixture = PiecesOf(SliceAt(-7.5)).at(1).body->GetFixtureList(); fixture != nullptr;
	     fixture = fixture->GetNext())
	{
		EXPECT_EQ(fixture->GetShape()->m_radius, b2_polygonRadius);
	}
	world.Id()->SetContactFilter(nullptr);
}

TEST_F(Box2D2Fixtures, SmoothGroundOutlastsANewFilterAndDensity)
{
	const BodyId ground = world.AddBody(At({}, BodyType::Static));
	AddTerrain(ground, {ToEngine(Rectangle({-5, -2}, {5, 0})), {}}, MakeFixtureDef());
	for (b2Fixture* fixture = ground->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
	{
		fixture->SetFilterData({});
		fixture->SetDensity(3.0f);
	}
	options.cutStatic = true;
	const BodyId carved = PiecesOf(Carve(Rectangle({-1, -1}, {1, 1}))).at(0).body;
	const std::vector<FixtureState> fixtures = Fixtures(carved);
	EXPECT_EQ(std::count_if(fixtures.begin(), fixtures.end(),
	                        [](const FixtureState& fixture) { return !IsTerrainFill(fixture.id); }),
	          8);
}

TEST_F(Box2D2Fixtures, AnOpenChainKeepsItsGhostVertices)
{
	AddOpenChain(AddSquare(), {{2, 0}, {3, 0}, {4, 1}}, Tagged(1));
	const Piece piece = PieceAt(SliceAt(0), {0.5, 0});
	ASSERT_EQ(CountTagged(piece.body, 1), 1U);
	for (const FixtureState& fixture : Fixtures(piece.body))
	{
		if (fixture.tag == 1)
		{
			const auto* chain = static_cast<const b2ChainShape*>(fixture.id->GetShape());
			EXPECT_TRUE(Near(ToWorld(piece.body, chain->m_prevVertex), {1, 0}));
			EXPECT_TRUE(Near(ToWorld(piece.body, chain->m_nextVertex), {5, 2}));
		}
	}
}

TEST_F(Box2D2Fixtures, ACutFromAnEndContactThatACutCausesIsRefused)
{
	struct Listener : b2ContactListener
	{
		std::function<void()> onEnd;

		void EndContact(b2Contact* /*contact*/) override
		{
			onEnd();
		}
	} listener;
	std::vector<Status> statuses;
	listener.onEnd = [&] { statuses.push_back(cutter.Carve(Point(2, 0), Units(0.5)).status); };
	AddSquare();
	AddSquare(At({2, 0}));
	world.Step();
	world.Id()->SetContactListener(&listener);
	EXPECT_EQ(SliceAt(0).splits.size(), 1U);
	world.Id()->SetContactListener(nullptr);
	EXPECT_EQ(statuses, std::vector{Status::InCallback});
}

} // namespace
} // namespace b2cut::test
