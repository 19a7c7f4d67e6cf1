#pragma once

#include "app/window.h"

#include <SDL_events.h>

struct ImFont;

namespace demo
{

/// Dear ImGui on the window's renderer, with fonts that are sharp at any window size and pixel density.
class Gui
{
public:
	/// In pixels.
	static constexpr float textHeight = 17.0f;
	static constexpr float titleHeight = 56.0f;

	explicit Gui(const Window& window);

	Gui(const Gui&) = delete;
	Gui& operator=(const Gui&) = delete;
	Gui(Gui&&) = delete;
	Gui& operator=(Gui&&) = delete;
	~Gui();

	static void Handle(const SDL_Event& event);

	/// ImGui's widgets may be called between these two. `zoom` is the camera's.
	void BeginFrame(float zoom);
	void EndFrame();

	/// The font that looks best at a height in window points.
	[[nodiscard]] ImFont* GetFont(float height) const;

private:
	void LoadFonts(float scale);

	SDL_Renderer* m_renderer;
	Owned<SDL_Texture> m_atlas;
	float m_fontScale = 0.0f;
	float m_zoom = 1.0f;
};

} // namespace demo
