#include "app/gui.h"

#include "font/font.h"
#include "kit/paint.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <vector>

namespace demo
{

namespace
{

/// The font's lines are 1.25 em high. At 72 / 1.25 dots to the inch, its size in points is a line's height in pixels.
constexpr unsigned fontDpi = 58;

int ToPixels(float points, float density)
{
	return std::max(static_cast<int>(std::lround(points * density)), 1);
}

Owned<TTF_Font> OpenFont()
{
	const std::string_view file = GetFontFile();
	SDL_RWops* const stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
	Owned<TTF_Font> font = Own(TTF_OpenFontRW(stream, /*freesrc*/ 1, /*ptsize*/ 1), "open the font");
	TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
	return font;
}

/// White RGBA pixels. SDL does not smooth the edges of what it draws, so their alpha does.
std::vector<std::uint8_t> PaintRoundedBox(SDL_Point size, int radius)
{
	const b2Vec2 half{0.5f * static_cast<float>(size.x), 0.5f * static_cast<float>(size.y)};
	std::vector<std::uint8_t> pixels;
	for (int y = 0; y < size.y; ++y)
	{
		for (int x = 0; x < size.x; ++x)
		{
			const b2Vec2 center{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
			const float distance = paint::Box(center, half, half, static_cast<float>(radius));
			pixels.insert(pixels.end(), {255, 255, 255, ToByte(0.5f - distance)});
		}
	}
	return pixels;
}

template <typename Masks>
void FreeUnused(Masks& masks)
{
	for (auto entry = masks.begin(); entry != masks.end();)
	{
		entry = std::exchange(entry->second.isUsed, false) ? std::next(entry) : masks.erase(entry);
	}
}

} // namespace

Gui::FontLibrary::FontLibrary()
{
	Require(TTF_Init() == 0, "start SDL_ttf");
}

Gui::FontLibrary::~FontLibrary()
{
	TTF_Quit();
}

Gui::Gui(SDL_Renderer* renderer) : m_renderer(renderer), m_font(OpenFont())
{
}

float Gui::GetWidth(const std::string& text, float height)
{
	return text.empty() ? 0.0f : static_cast<float>(GetText(text, height).size.x) / GetDensity().x;
}

void Gui::Write(b2Vec2 corner, const std::string& text, float height, Color color)
{
	if (!text.empty())
	{
		Draw(GetText(text, height), corner, color);
	}
}

void Gui::Fill(const SDL_FRect& box, Color color)
{
	SDL_SetRenderDrawColor(m_renderer, ToByte(color.r), ToByte(color.g), ToByte(color.b), ToByte(color.a));
	Require(SDL_RenderFillRectF(m_renderer, &box) == 0, "draw the panel");
}

void Gui::FillRounded(const SDL_FRect& box, float radius, Color color)
{
	const b2Vec2 density = GetDensity();
	const SDL_Point size{ToPixels(box.w, density.x), ToPixels(box.h, density.y)};
	const int radiusPixels = ToPixels(radius, density.y);
	Mask& mask = m_boxes[{size.x, size.y, radiusPixels}];
	if (!mask.texture)
	{
		mask = {UploadRgba(m_renderer, size.x, size.y, PaintRoundedBox(size, radiusPixels).data()), size};
	}
	mask.isUsed = true;
	Draw(mask, {box.x, box.y}, color);
}

void Gui::EndFrame()
{
	FreeUnused(m_texts);
	FreeUnused(m_boxes);
}

const Gui::Mask& Gui::GetText(const std::string& text, float height)
{
	const int heightPixels = ToPixels(height, GetDensity().y);
	Mask& mask = m_texts[{text, heightPixels}];
	if (!mask.texture)
	{
		const std::string action = "write '" + text + "'";
		Require(TTF_SetFontSizeDPI(m_font.get(), heightPixels, fontDpi, fontDpi) == 0, action);
		const Owned<SDL_Surface> surface =
		    Own(TTF_RenderUTF8_Blended(m_font.get(), text.c_str(), {255, 255, 255, 255}), action);
		mask = {Own(SDL_CreateTextureFromSurface(m_renderer, surface.get()), action), {surface->w, surface->h}};
	}
	mask.isUsed = true;
	return mask;
}

void Gui::Draw(const Mask& mask, b2Vec2 corner, Color color)
{
	const b2Vec2 density = GetDensity();
	const SDL_FRect box{std::round(corner.x * density.x) / density.x, std::round(corner.y * density.y) / density.y,
	                    static_cast<float>(mask.size.x) / density.x, static_cast<float>(mask.size.y) / density.y};
	SDL_SetTextureColorMod(mask.texture.get(), ToByte(color.r), ToByte(color.g), ToByte(color.b));
	SDL_SetTextureAlphaMod(mask.texture.get(), ToByte(color.a));
	Require(SDL_RenderCopyF(m_renderer, mask.texture.get(), nullptr, &box) == 0, "draw the panel");
}

b2Vec2 Gui::GetDensity() const
{
	b2Vec2 density{1.0f, 1.0f};
	SDL_RenderGetScale(m_renderer, &density.x, &density.y);
	return density;
}

} // namespace demo
