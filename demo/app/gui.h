#pragma once

#include "kit/color.h"
#include "kit/sdl.h"

#include <box2d/b2_math.h>

#include <map>
#include <string>
#include <tuple>
#include <utility>

namespace demo
{

/// Draws text and boxes on whole pixels of the screen, so that they are sharp at any window size and pixel density.
/// Places and sizes are in window points, and text is UTF-8.
class Gui
{
public:
	explicit Gui(SDL_Renderer* renderer);

	/// `height` is that of a line of text.
	float GetWidth(const std::string& text, float height);

	/// `corner` is the upper left one.
	void Write(b2Vec2 corner, const std::string& text, float height, Color color);

	void Fill(const SDL_FRect& box, Color color);
	void FillRounded(const SDL_FRect& box, float radius, Color color);

	/// Frees the textures that the frame did not use.
	void EndFrame();

private:
	struct FontLibrary
	{
		FontLibrary();
		FontLibrary(const FontLibrary&) = delete;
		FontLibrary& operator=(const FontLibrary&) = delete;
		FontLibrary(FontLibrary&&) = delete;
		FontLibrary& operator=(FontLibrary&&) = delete;
		~FontLibrary();
	};

	/// A white shape, which is tinted as it is drawn.
	struct Mask
	{
		Owned<SDL_Texture> texture;

		/// In screen pixels.
		SDL_Point size{};

		bool isUsed = false;
	};

	const Mask& GetText(const std::string& text, float height);
	void Draw(const Mask& mask, b2Vec2 corner, Color color);

	/// Screen pixels to the point.
	[[nodiscard]] b2Vec2 GetDensity() const;

	SDL_Renderer* m_renderer;
	FontLibrary m_fontLibrary;
	Owned<TTF_Font> m_font;

	/// By text and height, and by width, height and radius, in screen pixels.
	std::map<std::pair<std::string, int>, Mask> m_texts;
	std::map<std::tuple<int, int, int>, Mask> m_boxes;
};

} // namespace demo
