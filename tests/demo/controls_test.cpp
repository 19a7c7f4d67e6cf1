#include "harness.h"

#include <gtest/gtest.h>

#include <fstream>

namespace demo::test
{

namespace
{

/// Lifts the workshop's octagon into the air. Its speed then tells how much time has passed.
const b2Body* DropStone(Player& player)
{
	b2Body* stone = player.Bodies(b2_dynamicBody).at(0);
	stone->SetTransform({6.0f, 100.0f}, 0.0f);
	return stone;
}

float SecondsFallen(const b2Body* body)
{
	return body->GetLinearVelocity().y / body->GetWorld()->GetGravity().y;
}

TEST(Controls, PhysicsDoesNotDependOnTheFrameRate)
{
	std::vector<float> heights;
	for (const int rate : {20, 60, 144, 1000})
	{
		Player player("workshop");
		const b2Body* stone = DropStone(player);
		for (int frame = 0; frame < rate; ++frame)
		{
			player.app.Advance(1.0 / rate);
		}
		EXPECT_NEAR(SecondsFallen(stone), 1.0f, 1e-4f) << rate;
		heights.push_back(stone->GetPosition().y);
	}
	EXPECT_EQ(heights, std::vector(heights.size(), heights[0]));
}

TEST(Controls, PauseStepAndSlowMotion)
{
	Player player("workshop");
	const b2Body* stone = DropStone(player);
	player.Key(SDLK_p);
	player.app.Advance(0.05);
	EXPECT_EQ(SecondsFallen(stone), 0.0f);

	player.Key(SDLK_n);
	player.app.Advance(0.05);
	player.app.Advance(0.05);
	EXPECT_NEAR(SecondsFallen(stone), 1.0f / 60.0f, 1e-6f);

	player.Key(SDLK_p);
	player.Key(SDLK_m);
	player.app.Advance(0.05);
	EXPECT_NEAR(SecondsFallen(stone), 1.0f / 60.0f + 0.2f * 0.05f, 1e-6f);
}

TEST(Controls, TheBladeCutsWhileTheGameIsPaused)
{
	Player player("bridge");
	player.Key(SDLK_p);
	player.Press({5.5f, 6.5f});
	player.Move({5.5f, 3.0f});
	EXPECT_EQ(player.Count("splits"), 1);
}

TEST(Controls, ResetAndSceneKeysWorkInMidStroke)
{
	Player player("workshop");
	player.Swipe({-6.0f, 8.0f}, {-6.0f, -1.0f});
	player.Press({6.0f, 8.0f});
	player.Key(SDLK_r);
	player.Release({6.0f, -1.0f});
	EXPECT_EQ(player.Bodies(b2_dynamicBody).size(), 2U);
	for (std::size_t i = 0; i < GetScenes().size(); ++i)
	{
		player.Press({0.0f, 3.0f});
		player.Key(SDLK_1 + static_cast<SDL_Keycode>(i));
		player.Release({1.0f, 3.0f});
		EXPECT_EQ(player.app.GetSummary().rfind(std::string("scene=") + GetScenes()[i]->name + " ", 0), 0U);
	}
}

TEST(Controls, TheSameSeedPlaysTheSameGame)
{
	const auto play = [](std::uint32_t seed) {
		Player player("fruit", true, seed);
		player.Steps(200);
		return player.Bodies(b2_dynamicBody).at(0)->GetPosition().x;
	};
	EXPECT_EQ(play(5), play(5));
	EXPECT_NE(play(5), play(6));
}

TEST(Controls, TwoFingersCutAtOnce)
{
	Player player("workshop");
	player.Finger(SDL_FINGERDOWN, 7, {-6.0f, 8.0f});
	player.Finger(SDL_FINGERDOWN, 9, {6.0f, 8.0f});
	player.Finger(SDL_FINGERMOTION, 7, {-6.0f, 3.0f});
	player.Finger(SDL_FINGERUP, 9, {6.0f, -1.0f});
	player.Finger(SDL_FINGERUP, 7, {-6.0f, -1.0f});
	EXPECT_EQ(player.Count("splits"), 2);
	EXPECT_EQ(player.Bodies(b2_dynamicBody).size(), 4U);
}

TEST(Controls, AHeldBodyMayFallOutOfTheWorld)
{
	Player player("workshop");
	player.Press({6.0f, 3.0f}, Button::Right);
	player.Bodies(b2_dynamicBody).at(0)->SetTransform({0.0f, -500.0f}, 0.0f);
	player.Steps(1);
	EXPECT_EQ(player.Bodies(b2_dynamicBody).size(), 1U);
	player.Release({0.0f, 3.0f}, Button::Right);
	EXPECT_TRUE(player.Joints(e_mouseJoint).empty());
}

TEST(Controls, ADroppedPictureIsHungAndABrokenOneChangesNothing)
{
	const Folder folder;
	std::ofstream(folder.path / "broken.png") << "no picture";
	const auto ring = [](int x, int y) { return std::abs(std::hypot(x - 100, y - 100) - 85.0) < 15.0 ? 255 : 0; };
	SavePicture(folder.path / "ring.png", 200, 200, ring);

	Player player("workshop");
	player.Drop(folder.path / "broken.png");
	EXPECT_EQ(player.Bodies(b2_dynamicBody).size(), 2U);

	player.Drop(folder.path / "ring.png");
	EXPECT_EQ(player.BodyAt({0.0f, 6.4f}), nullptr);
	EXPECT_NE(player.BodyAt({3.7f, 6.4f}), nullptr);
	EXPECT_EQ(player.BodyAt(player.app.GetStage().cutter.GetOptions().anchors.at(0)), player.BodyAt({3.7f, 6.4f}));
}

// On a dense screen Window::Clear sets such a scale.
TEST(Canvas, DrawsInPointsAtAnyPixelDensity)
{
	const Owned<SDL_Surface> screen =
	    Own(SDL_CreateRGBSurfaceWithFormat(0, 2 * designWidth, 2 * designHeight, 32, SDL_PIXELFORMAT_RGBA32), "test");
	const Owned<SDL_Renderer> renderer = Own(SDL_CreateSoftwareRenderer(screen.get()), "test");
	SDL_RenderSetScale(renderer.get(), 2.0f, 2.0f);
	Canvas canvas(renderer.get());
	canvas.Begin({});
	canvas.Gradient({0.0f, 0.0f}, {10.0f, 10.0f}, white, white);
	canvas.End();
	SDL_RenderFlush(renderer.get());
	const auto isLit = [&](int x, int y) { return static_cast<const Uint32*>(screen->pixels)[y * screen->w + x] != 0; };
	EXPECT_TRUE(isLit(1200 + 597, 675 - 597));
	EXPECT_FALSE(isLit(1200 + 603, 675 - 597));
	EXPECT_FALSE(isLit(1200 + 597, 675 - 603));
}

} // namespace

} // namespace demo::test
