#include "harness.h"
#include "scenes/fruit/art.h"
#include "scenes/snake/serpent.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

namespace demo::test
{

namespace
{

float MassOf(const std::vector<b2Body*>& bodies)
{
	float mass = 0.0f;
	for (const b2Body* body : bodies)
	{
		mass += body->GetMass();
	}
	return mass;
}

/// Steps until a condition holds, and says whether it did in time.
bool StepUntil(Player& player, int maxSteps, const std::function<bool()>& condition)
{
	for (int step = 0; step < maxSteps && !condition(); ++step)
	{
		player.Steps(1);
	}
	return condition();
}

TEST(EveryScene, AutoplayCutsWithin300FramesWhateverTheSeed)
{
	for (const SceneEntry* entry : GetScenes())
	{
		for (std::uint32_t seed = 0; seed < 8; ++seed)
		{
			Player player(entry->name, true, seed);
			EXPECT_TRUE(StepUntil(player, 300, [&] { return player.Count("splits") > 0; })) << entry->name << seed;
		}
	}
}

/// One random move of the mouse, a finger or a key.
void Fidget(Player& player, Random& random)
{
	constexpr std::array<SDL_Keycode, 9> keys{SDLK_f, SDLK_p,     SDLK_m,    SDLK_a, SDLK_d,
	                                          SDLK_w, SDLK_SPACE, SDLK_LEFT, SDLK_UP};
	constexpr std::array<SDL_EventType, 3> touches{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
	const b2Vec2 share{random.Between(0.0f, 1.0f), random.Between(0.0f, 0.9f)};
	const b2Vec2 point = player.app.GetStage().camera.At(share.x, share.y);
	const bool coin = random.Chance(0.5f);
	switch (random.Below(5))
	{
	case 0:
		player.Press(point, coin ? Button::Left : Button::Right);
		break;
	case 1:
		player.Release(point, coin ? Button::Left : Button::Right);
		break;
	case 2:
		player.Finger(touches[random.Below(touches.size())], coin ? 1 : 2, point);
		break;
	case 3:
		player.Key(keys[random.Below(keys.size())], coin);
		break;
	default:
		player.Move(point);
	}
}

// --gtest_random_seed=N plays other games.
TEST(EveryScene, KeepsItsEntitiesAndDrawsUnderRandomInput)
{
	const auto seed = static_cast<std::uint32_t>(GTEST_FLAG_GET(random_seed));
	for (const SceneEntry* entry : GetScenes())
	{
		SCOPED_TRACE(entry->name);
		Player player(entry->name, false, seed);
		Random random(seed);
		const auto bodiesWithoutEntity = [&] {
			return player.Count("bodies") - static_cast<double>(player.app.GetStage().entities.GetCount());
		};
		const double atStart = bodiesWithoutEntity();
		const int moves = player.Count("bodies") > 1000 ? 40 : 400;
		for (int move = 0; move < moves; ++move)
		{
			Fidget(player, random);
			player.app.Advance(0.05);
			ASSERT_EQ(bodiesWithoutEntity(), atStart);
		}
		EXPECT_GT(player.Count("splits"), 0);
		player.Key(SDLK_o);
		player.app.Draw();
	}
}

TEST(Workshop, StartsWithTheCrateAndTheOctagon)
{
	Player player("workshop");
	const std::vector<b2Body*> bodies = player.Bodies(b2_dynamicBody);
	ASSERT_EQ(bodies.size(), 2U);
	EXPECT_NEAR(bodies[0]->GetMass(), 5.0 * 2.0 * std::sqrt(2.0) * 100.0 * 100.0 / 900.0, 0.01);
	EXPECT_NEAR(bodies[1]->GetMass(), 5.0 * 200.0 * 150.0 / 900.0, 0.01);
}

TEST(Workshop, AutoplayKeepsTheMassAndSparesTheGround)
{
	Player player("workshop", true);
	const float mass = MassOf(player.Bodies(b2_dynamicBody));
	player.Steps(300);
	EXPECT_GT(player.Bodies(b2_dynamicBody).size(), 6U);
	EXPECT_NEAR(MassOf(player.Bodies(b2_dynamicBody)), mass, 0.001f * mass);
	EXPECT_EQ(player.BodyAt({-19.0f, -0.1f}), player.BodyAt({19.0f, -0.1f}));
}

TEST(Workshop, FreehandFollowsThePointerAndStraightDoesNot)
{
	Player player("workshop");
	const auto dipIntoCrate = [&] {
		player.Press({-8.0f, 7.0f});
		player.Move({-6.0f, 2.0f});
		player.Release({-4.0f, 7.0f});
	};
	dipIntoCrate();
	EXPECT_EQ(player.Count("splits"), 0);
	player.Key(SDLK_f);
	dipIntoCrate();
	EXPECT_EQ(player.Count("splits"), 1);
}

TEST(Portrait, TheAnchoredPieceStaysAndTheShareIsWhatFell)
{
	Player player("portrait", true);
	const b2Vec2 anchor = player.app.GetStage().cutter.GetOptions().anchors.at(0);
	b2Body* whole = player.BodyAt(anchor);
	whole->SetType(b2_dynamicBody);
	const float wholeMass = whole->GetMass();
	whole->SetType(b2_staticBody);

	player.Steps(400);
	ASSERT_NE(player.BodyAt(anchor), nullptr);
	EXPECT_EQ(player.BodyAt(anchor)->GetType(), b2_staticBody);
	const std::vector<b2Body*> fallen = player.Bodies(b2_dynamicBody);
	EXPECT_GE(fallen.size(), 4U);
	for (const b2Body* body : fallen)
	{
		EXPECT_LT(body->GetWorldCenter().y, 5.0f);
	}

	// Six strokes' kerf, 3 cm by under 9 m each, is in the share too.
	const double fallenPercent = 100.0 * MassOf(fallen) / wholeMass;
	EXPECT_GT(player.Count("percent_off"), fallenPercent);
	EXPECT_LT(player.Count("percent_off"), fallenPercent + 100.0 * 6 * 0.03 * 9.0 / wholeMass);
}

TEST(Portrait, PressingALoosePieceDragsIt)
{
	Player player("portrait");
	player.Swipe({-6.0f, 4.0f}, {6.0f, 4.0f});
	player.Steps(120);
	const b2Body* piece = player.Bodies(b2_dynamicBody).at(0);
	player.Press(piece->GetWorldCenter());
	player.Move({8.0f, 3.0f});
	player.Steps(120);
	EXPECT_LT(b2Distance(piece->GetWorldCenter(), {8.0f, 3.0f}), 0.3f);
	player.Release({8.0f, 3.0f});
	EXPECT_EQ(player.Count("splits"), 1);
}

TEST(Portrait, IgnoresASwipeOfUnderTenPixels)
{
	// A bar 6 pixels high on the screen.
	const Folder folder;
	SavePicture(folder.path / "bar.png", 600, 6);
	Player player("portrait");
	player.Drop(folder.path / "bar.png");
	player.Swipe({4.0f, 6.4f + 0.09f}, {4.0f, 6.4f - 0.09f});
	EXPECT_EQ(player.Count("splits"), 0);
	player.Swipe({4.0f, 6.4f + 0.11f}, {4.0f, 6.4f - 0.11f});
	EXPECT_EQ(player.Count("splits"), 1);
}

TEST(Fruit, AutoplayScoresAndPiecesShowFleshAndAreCutTwiceAtMost)
{
	Player player("fruit", true);
	int mostCuts = 0;
	for (int round = 0; round < 150; ++round)
	{
		player.Steps(10);
		for (b2Body* body : player.Bodies(b2_dynamicBody))
		{
			const Entity& entity = player.app.GetStage().entities[body];
			mostCuts = std::max(mostCuts, entity.cuts);
			if (entity.kind >= 0)
			{
				const fruit::Variety& variety = fruit::varieties.at(static_cast<std::size_t>(entity.kind));
				ASSERT_EQ(entity.look.pictures[0], entity.cuts > 0 ? &variety.flesh : &variety.skin);
			}
		}
	}
	EXPECT_EQ(mostCuts, 2);
	EXPECT_GT(player.Count("best"), 20);
}

TEST(Fruit, ThreeMissesEndTheGameAndAClickRestartsIt)
{
	Player player("fruit");
	player.Steps(600);
	EXPECT_EQ(player.Count("lives"), 0);
	EXPECT_EQ(player.Count("bodies"), 0);
	player.Click(b2Vec2_zero);
	player.Steps(60);
	EXPECT_EQ(player.Count("lives"), 3);
	EXPECT_GT(player.Count("bodies"), 0);
}

TEST(Fruit, SeveralAtOnceAreAComboAndABombCostsALife)
{
	Player player("fruit");
	Entities& entities = player.app.GetStage().entities;
	const auto lineUp = [](b2Body* body, float x) {
		body->SetTransform({x, 0.0f}, 0.0f);
		body->SetLinearVelocity(b2Vec2_zero);
	};
	ASSERT_TRUE(StepUntil(player, 120, [&] { return player.Count("bodies") == 3; }));
	float x = -8.0f;
	for (b2Body* body : player.Bodies(b2_dynamicBody))
	{
		lineUp(body, x += 4.0f);
	}
	player.Swipe({-7.0f, -0.25f}, {7.0f, -0.25f});
	player.Steps(30);
	EXPECT_EQ(player.Count("score"), 6);

	// Fruit is cut as it appears, until a bomb does.
	const auto cutNewest = [&] {
		const std::vector<b2Body*> bodies = player.Bodies(b2_dynamicBody);
		if (bodies.empty() || entities[bodies[0]].cuts > 0)
		{
			return false;
		}
		const bool isBomb = entities[bodies[0]].kind < 0;
		lineUp(bodies[0], 0.0f);
		player.Swipe({-2.0f, -0.25f}, {2.0f, -0.25f});
		return isBomb;
	};
	bool metBomb = false;
	for (int step = 0; step < 1200 && !metBomb; ++step)
	{
		ASSERT_EQ(player.Count("lives"), 3);
		player.Steps(1);
		metBomb = cutNewest();
	}
	EXPECT_TRUE(metBomb);
	EXPECT_EQ(player.Count("lives"), 2);
}

TEST(Snake, SpacingHoldsAtAnySpeed)
{
	for (const float speed : {0.5f, 5.0f, 7.5f, 40.0f})
	{
		Stage stage(1);
		snake::Serpent serpent(stage, b2Vec2_zero, 0.0f, white, 1);
		ASSERT_EQ(serpent.GetBodies().size(), 31U);
		for (int step = 0; step < 400; ++step)
		{
			const float now = step % 50 < 25 ? speed : 1.5f * speed;
			serpent.Slither(Polar(0.1f * speed * static_cast<float>(step) / 60.0f), now, 1.0f / 60.0f);
			stage.Step(1.0f / 60.0f);
			for (std::size_t i = 1; i < serpent.GetBodies().size(); ++i)
			{
				// On a bend the straight gap is a little less than the way along the track.
				const float gap =
				    b2Distance(serpent.GetBodies()[i - 1]->GetPosition(), serpent.GetBodies()[i]->GetPosition());
				ASSERT_NEAR(gap, snake::Serpent::spacing, 0.01f * snake::Serpent::spacing) << speed << " m/s";
			}
		}
	}
}

TEST(Snake, GrowsOneSectionAtATimeAndOnePercentThicker)
{
	Stage stage(1);
	snake::Serpent serpent(stage, b2Vec2_zero, 0.0f, white, 1);
	for (int meal = 0; meal < 3; ++meal)
	{
		serpent.Feed();
	}
	for (int step = 0; step < 60; ++step)
	{
		const std::size_t before = serpent.GetBodies().size();
		serpent.Slither(b2Vec2_zero, 5.0f, 1.0f / 60.0f);
		stage.Step(1.0f / 60.0f);
		ASSERT_LE(serpent.GetBodies().size(), before + 1);
	}
	EXPECT_EQ(serpent.GetBodies().size(), 34U);
	EXPECT_NEAR(serpent.GetBodies()[9]->GetFixtureList()->GetShape()->m_radius, 0.5 * 1.01 * 1.01 * 1.01, 1e-5);
}

TEST(Snake, SteersByPointerAndKeysAndDashes)
{
	Player player("snake");
	const b2Body* head = player.BodyAt({0.3f, 0.0f});
	player.Move({0.0f, 6.0f});
	player.Steps(45);
	EXPECT_LT(b2Distance(head->GetLinearVelocity(), {0.0f, 5.0f}), 0.05f);
	player.Key(SDLK_LEFT);
	player.Key(SDLK_SPACE);
	player.Steps(60);
	EXPECT_LT(b2Distance(head->GetLinearVelocity(), {-7.5f, 0.0f}), 0.05f);
	EXPECT_LT(b2Distance(player.app.GetStage().camera.center, head->GetPosition()), 2.5f);
}

TEST(Snake, TheFrontLivesOnAndTheTailComesLoose)
{
	Player player("snake");
	const b2Body* tip = player.BodyAt({-30.0f * snake::Serpent::spacing - 0.3f, 0.0f});
	const float tenth = -10.0f * snake::Serpent::spacing;
	player.Swipe({tenth, 0.8f}, {tenth, -0.8f});
	EXPECT_EQ(player.Count("sections"), 9);
	EXPECT_EQ(player.Count("scraps"), 20 + 2);
	EXPECT_EQ(tip->GetType(), b2_dynamicBody);
}

TEST(Snake, AutoplayCutsATailThatIsThenEaten)
{
	Player player("snake", true);
	ASSERT_TRUE(StepUntil(player, 300, [&] { return player.Count("scraps") > 5; }));

	// This is sooner than any scrap fades.
	double most = 0.0;
	EXPECT_TRUE(StepUntil(player, 900, [&] {
		most = std::max(most, player.Count("scraps"));
		return player.Count("scraps") < most - 3;
	}));
}

TEST(Terrain, AutoplayDigsCratersAndTheUnderminedRockFalls)
{
	Player player("terrain", true);
	const b2Vec2 inCap{11.0f, 14.0f};
	const b2Vec2 inPlain{1.7f, 8.2f};
	const b2Body* ground = player.BodyAt(inPlain);
	ASSERT_EQ(player.BodyAt(inCap), ground);

	ASSERT_TRUE(StepUntil(player, 300, [&] { return player.BodyAt(inCap) != ground; }));
	const b2Body* cap = player.BodyAt(inCap);
	ASSERT_NE(cap, nullptr);
	EXPECT_EQ(cap->GetType(), b2_dynamicBody);
	const float height = cap->GetWorldCenter().y;
	player.Steps(50);
	EXPECT_LT(cap->GetWorldCenter().y, height - 1.0f);
	EXPECT_EQ(player.BodyAt(inPlain), nullptr);
	EXPECT_EQ(player.BodyAt({0.0f, -1.0f}), ground);
}

TEST(Terrain, TheBoxWalksThroughACraterWithoutCatching)
{
	Player player("terrain");
	const b2Body* walker = player.BodyAt({-3.5f, 9.2f});
	player.Steps(40);
	player.Click({0.5f, 8.6f});
	player.Steps(60);
	ASSERT_EQ(player.Count("splits"), 1);
	player.Key(SDLK_d);
	EXPECT_TRUE(StepUntil(player, 240, [&] { return walker->GetPosition().x > 4.0f; })) << walker->GetPosition().x;
}

TEST(Glass, AGentleBallBouncesAndAHardOneShatters)
{
	Player player("glass");
	player.Click({-5.0f, 4.5f}, Button::Right);
	const b2Body* ball = player.Bodies(b2_dynamicBody).at(0);
	EXPECT_TRUE(StepUntil(player, 90, [&] { return ball->GetLinearVelocity().x < 0.0f; }));
	EXPECT_EQ(player.Count("splits"), 0);
	player.Click({-5.0f, 4.5f});
	player.Steps(15);
	EXPECT_EQ(player.Count("splits"), 1);
	EXPECT_GT(player.Bodies(b2_dynamicBody).size(), 40U);

	// In the end the shards are gone and a new pane stands.
	player.Steps(480);
	EXPECT_EQ(player.BodyAt({-2.9f, 6.0f})->GetType(), b2_staticBody);
}

TEST(Glass, AutoplayShattersShardsAgain)
{
	Player player("glass", true);
	EXPECT_TRUE(StepUntil(player, 500, [&] { return player.Count("shards_broken") > 0; }));
}

TEST(Bridge, StandsWhileTheTruckCrossesAndComesBack)
{
	Player player("bridge");
	const b2Body* truck = player.Joints(e_wheelJoint).at(0)->GetBodyA();
	EXPECT_TRUE(StepUntil(player, 900, [&] { return truck->GetPosition().x > 10.0f; }));
	EXPECT_TRUE(StepUntil(player, 900, [&] { return truck->GetPosition().x < -10.0f; }));
	EXPECT_GT(truck->GetPosition().y, 0.5f);
}

TEST(Bridge, TheMiddleOfTheBeamFallsWithItsRopes)
{
	Player player("bridge");
	player.Swipe({-3.0f, 9.6f}, {-2.8f, 8.5f});
	player.Swipe({3.0f, 9.6f}, {2.8f, 8.5f});
	const b2Body* middle = player.BodyAt({0.0f, 9.0f});
	EXPECT_EQ(middle->GetType(), b2_dynamicBody);
	EXPECT_NE(middle->GetJointList(), nullptr);
	EXPECT_EQ(player.BodyAt({6.0f, 9.0f})->GetType(), b2_staticBody);
}

TEST(Bridge, AutoplayCutsWhatItHoldsThenRopesAndTheBridge)
{
	Player player("bridge", true);
	const std::size_t hinges = player.Joints(e_revoluteJoint).size();
	const b2Body* weight = player.BodyAt({5.5f, 4.8f});
	ASSERT_TRUE(StepUntil(player, 100, [&] { return player.Count("splits") > 0; }));
	ASSERT_EQ(player.Joints(e_mouseJoint).size(), 1U);
	EXPECT_EQ(player.app.GetStage().entities[player.Joints(e_mouseJoint)[0]->GetBodyB()].cuts, 1);

	ASSERT_TRUE(StepUntil(player, 100, [&] { return player.Count("ropes_cut") > 0; }));
	EXPECT_EQ(weight->GetJointList()->next, nullptr);

	// No hinge is lost to a cut. Later some leave the world, with the ragdoll.
	ASSERT_TRUE(StepUntil(player, 120, [&] { return player.Count("splits") > 2; }));
	player.Steps(20);
	EXPECT_EQ(player.Joints(e_revoluteJoint).size(), hinges);

	player.Steps(100);
	const auto hangsDown = [](const b2Joint* hinge) { return hinge->GetAnchorA().y < -4.0f; };
	const std::vector<b2Joint*> after = player.Joints(e_revoluteJoint);
	EXPECT_TRUE(std::any_of(after.begin(), after.end(), hangsDown));
}

TEST(Stress, KeepsThousandsOfBodiesAndTimesItsCuts)
{
	Player player("stress", true);
	player.Steps(200);
	EXPECT_GT(player.Count("bodies"), 2000);
	EXPECT_GT(player.Count("splits"), 1000);
	EXPECT_GT(player.Count("cut_ms"), 0.0);
	EXPECT_GT(player.Count("step_ms"), 0.0);
}

} // namespace

} // namespace demo::test
