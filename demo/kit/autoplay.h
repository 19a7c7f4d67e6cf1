#pragma once

#include "kit/pointer.h"

#include <SDL_keycode.h>

#include <deque>
#include <vector>

namespace demo
{

/// A script of mouse and key moves, which the program turns into SDL events. Points are in world coordinates.
class Autoplay
{
public:
	enum class Verb
	{
		Wait,
		Move,
		Press,
		Release,
		KeyDown,
		KeyUp,
	};

	struct Action
	{
		Verb verb = Verb::Wait;
		b2Vec2 point{0.0f, 0.0f};
		Button button = Button::Left;
		SDL_Keycode key = SDLK_UNKNOWN;
	};

	Autoplay& Wait(int frames);
	Autoplay& Press(b2Vec2 point, Button button = Button::Left);
	Autoplay& Release(Button button = Button::Left);
	Autoplay& Click(b2Vec2 point, Button button = Button::Left);

	/// Moves the mouse on from where the script left it, along an arc that swings `bow` metres to the left.
	Autoplay& Glide(b2Vec2 to, int frames, float bow = 0.0f);

	/// Press, Glide and Release with the left button.
	Autoplay& Swipe(b2Vec2 from, b2Vec2 to, int frames, float bow = 0.0f);

	Autoplay& KeyDown(SDL_Keycode key);
	Autoplay& KeyUp(SDL_Keycode key);
	Autoplay& Tap(SDL_Keycode key);

	[[nodiscard]] bool IsFinished() const;

	/// Takes the actions of the next frame.
	std::vector<Action> TakeFrame();

private:
	Autoplay& Add(Verb verb, Button button = Button::Left, SDL_Keycode key = SDLK_UNKNOWN);

	std::deque<Action> m_actions;
	b2Vec2 m_mouse{0.0f, 0.0f};
};

} // namespace demo
