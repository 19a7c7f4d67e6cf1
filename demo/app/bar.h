#pragma once

#include "app/gui.h"
#include "kit/camera.h"

#include <SDL_events.h>

#include <optional>
#include <string>
#include <vector>

namespace demo
{

/// A button that stands for a key.
struct KeyButton
{
	std::string text;
	SDL_Keycode key;
	bool isOn = false;

	/// In window points. LayOutBar sets it.
	SDL_FRect box{};
};

/// Puts the scenes' buttons on the left of the bar, and the controls' on its right with the names of their keys.
std::vector<KeyButton> LayOutBar(Gui& gui, std::vector<KeyButton> scenes, std::vector<KeyButton> controls,
                                 const Camera& camera);

/// The buttons along the top of the window. A click is the left mouse button going down and then up on the same one.
/// SDL reports the first finger as that mouse button too.
class Bar
{
public:
	/// Returns the key of the button that the event clicked, if any.
	std::optional<SDL_Keycode> Handle(const SDL_Event& event, const std::vector<KeyButton>& buttons);

	void Draw(Gui& gui, const std::vector<KeyButton>& buttons, const Camera& camera) const;

private:
	[[nodiscard]] std::optional<SDL_Keycode> FindHovered(const std::vector<KeyButton>& buttons) const;

	/// In window points. Empty while the mouse is outside the window or at work in the scene.
	std::optional<SDL_FPoint> m_mouse;

	std::optional<SDL_Keycode> m_pressed;
};

} // namespace demo
