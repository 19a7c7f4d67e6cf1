#pragma once

#include "app/gui.h"
#include "kit/scene.h"

#include <optional>
#include <string>
#include <vector>

namespace demo
{

/// A button that stands for a key.
struct KeyButton
{
	const char* name;
	SDL_Keycode key;
	bool isOn = false;
};

/// What is shown round the scene: a bar of buttons along the top, counters under it, and help along the bottom.
struct Panel
{
	std::vector<KeyButton> scenes;
	std::vector<KeyButton> controls;
	std::vector<Counter> counters;
	std::vector<Label> labels;
	std::string lesson;
	std::string help;
};

/// The height of the bar of buttons, in pixels.
constexpr float barHeight = 42.0f;

/// Returns the key of the button that was clicked, if any.
std::optional<SDL_Keycode> DrawPanel(Gui& gui, const Panel& panel, const Camera& camera);

std::string FormatValue(const Counter& counter);

} // namespace demo
