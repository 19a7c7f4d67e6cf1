#include "harness.h"

#include <gtest/gtest.h>

#include <stdexcept>

namespace demo::test
{

namespace
{

KeyButton Find(Player& player, const std::string& text)
{
	for (const KeyButton& button : player.app.GetButtons())
	{
		if (button.text == text)
		{
			return button;
		}
	}
	throw std::out_of_range("no button " + text);
}

/// The world point under the middle of a button.
b2Vec2 Over(Player& player, const std::string& text)
{
	const SDL_FRect box = Find(player, text).box;
	return player.app.GetStage().camera.ToWorld({box.x + 0.5f * box.w, box.y + 0.5f * box.h});
}

/// Unlike Player's, this event is not kept clear of the bar.
void Send(Player& player, SDL_EventType type, b2Vec2 point, Uint8 button = SDL_BUTTON_LEFT)
{
	const b2Vec2 place = player.app.GetStage().camera.ToWindow(point);
	SDL_Event event{};
	event.button.type = type;
	event.button.button = button;
	event.button.x = static_cast<int>(place.x);
	event.button.y = static_cast<int>(place.y);
	player.app.Handle(event);
}

void Click(Player& player, const std::string& text, Uint8 button = SDL_BUTTON_LEFT)
{
	const b2Vec2 point = Over(player, text);
	Send(player, SDL_MOUSEBUTTONDOWN, point, button);
	Send(player, SDL_MOUSEBUTTONUP, point, button);
}

TEST(Bar, EachScenesButtonStartsItAndAllItsButtonsFit)
{
	Player player("stress");
	for (const SceneEntry* entry : GetScenes())
	{
		Click(player, entry->name);
		EXPECT_EQ(player.app.GetSummary().rfind(std::string("scene=") + entry->name + " ", 0), 0U);
		EXPECT_TRUE(Find(player, entry->name).isOn);
		float right = 0.0f;
		for (const KeyButton& button : player.app.GetButtons())
		{
			EXPECT_GT(button.box.x, right) << button.text;
			right = button.box.x + button.box.w;
		}
		EXPECT_LT(right, designWidth) << entry->name;
	}
}

TEST(Bar, AClickIsTheLeftButtonDownAndUpInOnePlace)
{
	Player player("workshop");
	Click(player, "pause (P)", SDL_BUTTON_RIGHT);
	Send(player, SDL_MOUSEBUTTONDOWN, Over(player, "pause (P)"));
	EXPECT_FALSE(Find(player, "pause (P)").isOn);
	Send(player, SDL_MOUSEBUTTONUP, Over(player, "slow (M)"));
	EXPECT_FALSE(Find(player, "pause (P)").isOn);
	EXPECT_FALSE(Find(player, "slow (M)").isOn);

	Click(player, "pause (P)");
	EXPECT_TRUE(Find(player, "pause (P)").isOn);
	Click(player, "pause (P)");
	EXPECT_FALSE(Find(player, "pause (P)").isOn);
}

TEST(Bar, AStrokeMayEndOnAButtonButNotStartOnOne)
{
	Player player("workshop");
	const b2Vec2 underCrate{-6.0f, -1.0f};
	Send(player, SDL_MOUSEBUTTONDOWN, Over(player, "glass"));
	Send(player, SDL_MOUSEBUTTONUP, underCrate);
	EXPECT_EQ(player.Count("splits"), 0);

	Send(player, SDL_MOUSEBUTTONDOWN, underCrate);
	Send(player, SDL_MOUSEBUTTONUP, Over(player, "glass"));
	EXPECT_EQ(player.Count("splits"), 1);
	EXPECT_TRUE(Find(player, "workshop").isOn);
}

TEST(Bar, AutoplayDoesNotSpoilAClick)
{
	Player player("workshop", true);
	Send(player, SDL_MOUSEBUTTONDOWN, Over(player, "overlay (O)"));
	player.Steps(60);
	ASSERT_EQ(player.Count("splits"), 1);
	Send(player, SDL_MOUSEBUTTONUP, Over(player, "overlay (O)"));
	EXPECT_TRUE(Find(player, "overlay (O)").isOn);
}

TEST(Gui, WritesInPointsAtAnyPixelDensity)
{
	for (const int density : {1, 2})
	{
		SCOPED_TRACE(density);
		const Owned<SDL_Surface> screen =
		    Own(SDL_CreateRGBSurfaceWithFormat(0, 200 * density, 80 * density, 32, SDL_PIXELFORMAT_RGBA32), "test");
		const Owned<SDL_Renderer> renderer = Own(SDL_CreateSoftwareRenderer(screen.get()), "test");
		const auto scale = static_cast<float>(density);
		SDL_RenderSetScale(renderer.get(), scale, scale);
		Gui gui(renderer.get());
		gui.Write({30.0f, 20.0f}, "HHHH", 40.0f, white);
		SDL_RenderFlush(renderer.get());

		std::vector<SDL_Point> lit;
		for (int i = 0; i < screen->w * screen->h; ++i)
		{
			if (static_cast<const Uint32*>(screen->pixels)[i] == 0xffffffffU)
			{
				lit.push_back({i % screen->w / density, i / screen->w / density});
			}
		}
		SDL_Rect ink{};
		ASSERT_EQ(SDL_EnclosePoints(lit.data(), static_cast<int>(lit.size()), nullptr, &ink), SDL_TRUE);

		// Capitals are 0.56 of a line high, and stand 0.8 of the way down it. An H has 3 points of room on each side.
		EXPECT_NEAR(ink.h, 0.56 * 40, 1.5);
		EXPECT_NEAR(ink.y + ink.h, 20 + 0.8 * 40, 1.5);
		EXPECT_NEAR(ink.x, 30 + 3, 1.5);
		EXPECT_NEAR(ink.w, gui.GetWidth("HHHH", 40.0f) - 2 * 3, 2.0);
	}
}

} // namespace

} // namespace demo::test
