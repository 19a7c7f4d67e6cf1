#pragma once

#include "kit/sdl.h"

#include <box2d/b2_math.h>

#include <string>

namespace demo
{

/// SDL, with a resizable window and its renderer. Everything is drawn in the points that mouse events use, however
/// many pixels the screen has to the point.
class Window
{
public:
	Window(int width, int height, bool waitForScreen);

	[[nodiscard]] SDL_Window* GetHandle() const;
	[[nodiscard]] SDL_Renderer* GetRenderer() const;

	/// In points.
	[[nodiscard]] b2Vec2 GetSize() const;

	void Clear();

	/// Saves what has been drawn since Clear, as a PNG.
	void Save(const std::string& path) const;

private:
	struct Video
	{
		Video();
		Video(const Video&) = delete;
		Video& operator=(const Video&) = delete;
		Video(Video&&) = delete;
		Video& operator=(Video&&) = delete;
		~Video();
	};

	Video m_video;
	Owned<SDL_Window> m_window;
	Owned<SDL_Renderer> m_renderer;
};

} // namespace demo
