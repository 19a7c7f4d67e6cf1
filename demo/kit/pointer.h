#pragma once

#include <box2d/b2_math.h>

namespace demo
{

enum class Button
{
	Left,
	Right,
	Finger,
};

/// A mouse button or a finger, from when it goes down until it comes up.
struct Pointer
{
	/// Positive, and new for each press.
	unsigned id = 0;

	Button button = Button::Left;

	/// In world coordinates.
	b2Vec2 point{0.0f, 0.0f};
};

} // namespace demo
