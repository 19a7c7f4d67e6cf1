#include "app/bar.h"

#include "app/theme.h"

#include <algorithm>
#include <utility>

namespace demo
{

namespace
{

/// In pixels.
constexpr float margin = 10.0f;
constexpr float gap = 4.0f;
constexpr float padding = 8.0f;
constexpr float buttonHeight = 28.0f;
constexpr float rounding = 6.0f;

SDL_FPoint Place(int x, int y)
{
	return {static_cast<float>(x), static_cast<float>(y)};
}

/// Sets the buttons side by side from `left`, and returns where a next one would start. Both are in window points.
float LayOutRow(Gui& gui, std::vector<KeyButton>& buttons, float left, float zoom)
{
	for (KeyButton& button : buttons)
	{
		const float width = gui.GetWidth(button.text, theme::textHeight * zoom) + 2.0f * padding * zoom;
		button.box = {left, 0.5f * (theme::barHeight - buttonHeight) * zoom, width, buttonHeight * zoom};
		left += width + gap * zoom;
	}
	return left;
}

Color GetFill(bool isOn, bool isHovered, bool isPressed)
{
	if (!isHovered)
	{
		return isOn ? theme::accent : Fade(white, 0.07f);
	}
	if (isPressed)
	{
		return Fade(theme::accent, 0.6f);
	}
	return isOn ? Mix(theme::accent, white, 0.3f) : Fade(white, 0.2f);
}

} // namespace

std::vector<KeyButton> LayOutBar(Gui& gui, std::vector<KeyButton> scenes, std::vector<KeyButton> controls,
                                 const Camera& camera)
{
	for (KeyButton& button : controls)
	{
		button.text += std::string(" (") + SDL_GetKeyName(button.key) + ")";
	}
	const float zoom = camera.Zoom();
	const float afterScenes = LayOutRow(gui, scenes, margin * zoom, zoom);
	const float controlsWidth = LayOutRow(gui, controls, 0.0f, zoom) - gap * zoom;
	LayOutRow(gui, controls, std::max(camera.windowSize.x - margin * zoom - controlsWidth, afterScenes), zoom);
	scenes.insert(scenes.end(), controls.begin(), controls.end());
	return scenes;
}

std::optional<SDL_Keycode> Bar::Handle(const SDL_Event& event, const std::vector<KeyButton>& buttons)
{
	if (event.type == SDL_MOUSEMOTION)
	{
		const bool isInScene = event.motion.state != 0 && !m_pressed;
		m_mouse = isInScene ? std::nullopt : std::optional(Place(event.motion.x, event.motion.y));
	}
	else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE)
	{
		m_mouse.reset();
	}
	else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT)
	{
		m_mouse = Place(event.button.x, event.button.y);
		m_pressed = FindHovered(buttons);
	}
	else if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_LEFT)
	{
		m_mouse = Place(event.button.x, event.button.y);
		const std::optional<SDL_Keycode> pressed = std::exchange(m_pressed, std::nullopt);
		return pressed == FindHovered(buttons) ? pressed : std::nullopt;
	}
	return std::nullopt;
}

void Bar::Draw(Gui& gui, const std::vector<KeyButton>& buttons, const Camera& camera) const
{
	const float zoom = camera.Zoom();
	gui.Fill({0.0f, 0.0f, camera.windowSize.x, theme::barHeight * zoom}, theme::glass);
	const std::optional<SDL_Keycode> hovered = FindHovered(buttons);
	for (const KeyButton& button : buttons)
	{
		const bool isHovered = button.key == hovered && button.key == m_pressed.value_or(button.key);
		gui.FillRounded(button.box, rounding * zoom, GetFill(button.isOn, isHovered, button.key == m_pressed));
		const float height = theme::textHeight * zoom;
		const b2Vec2 corner{button.box.x + padding * zoom, button.box.y + 0.5f * (button.box.h - height)};
		gui.Write(corner, button.text, height, button.isOn ? Rgb(0x1a1408) : theme::ink);
	}
}

std::optional<SDL_Keycode> Bar::FindHovered(const std::vector<KeyButton>& buttons) const
{
	for (const KeyButton& button : buttons)
	{
		if (m_mouse && SDL_PointInFRect(&*m_mouse, &button.box) == SDL_TRUE)
		{
			return button.key;
		}
	}
	return std::nullopt;
}

} // namespace demo
