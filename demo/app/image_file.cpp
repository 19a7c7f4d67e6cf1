#include "app/image_file.h"

#include "kit/sdl.h"

#include <SDL_image.h>

#include <algorithm>
#include <array>

namespace demo
{

namespace
{

/// Enough to fill the window, and within any graphics card's limit.
constexpr int maxSide = 1536;

bool IsJpeg(const std::string& path)
{
	const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> file(SDL_RWFromFile(path.c_str(), "rb"), SDL_RWclose);
	return IMG_isJPG(file.get()) != 0;
}

/// SDL_image hands over the four inks of a CMYK JPEG, each inverted, as if they were BGRA.
void MixInks(SDL_Surface& surface)
{
	auto* const pixels = static_cast<std::uint8_t*>(surface.pixels);
	for (std::ptrdiff_t i = 0; i < std::ptrdiff_t{surface.pitch} * surface.h; i += 4)
	{
		const auto darken = [&](int ink) { return static_cast<std::uint8_t>(pixels[i + ink] * pixels[i + 3] / 255); };
		const std::array<std::uint8_t, 4> bgra{darken(2), darken(1), darken(0), 255};
		std::copy(bgra.begin(), bgra.end(), pixels + i);
	}
}

Owned<SDL_Surface> Halve(SDL_Surface* surface, const std::string& action)
{
	Owned<SDL_Surface> half =
	    Own(SDL_CreateRGBSurfaceWithFormat(0, (surface->w + 1) / 2, (surface->h + 1) / 2, 32, SDL_PIXELFORMAT_RGBA32),
	        action);
	Require(SDL_SoftStretchLinear(surface, nullptr, half.get(), nullptr) == 0, action);
	return half;
}

} // namespace

std::shared_ptr<const Picture> LoadImageFile(const std::string& path)
{
	const std::string action = "read the picture '" + path + "'";
	Owned<SDL_Surface> surface = Own(IMG_Load(path.c_str()), action);
	if (surface->format->format == SDL_PIXELFORMAT_BGRA32 && IsJpeg(path))
	{
		MixInks(*surface);
	}
	surface = Own(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGBA32, 0), action);
	while (std::max(surface->w, surface->h) > maxSide)
	{
		surface = Halve(surface.get(), action);
	}

	// Rows of four-byte pixels have no padding.
	const auto* pixels = static_cast<const std::uint8_t*>(surface->pixels);
	const std::ptrdiff_t size = std::ptrdiff_t{surface->pitch} * surface->h;
	auto picture = std::make_shared<const Picture>(surface->w, surface->h, std::vector(pixels, pixels + size));
	if (picture->Trace({10.0f, 10.0f}).outlines.empty())
	{
		throw std::runtime_error("the picture '" + path + "' is transparent, or all but: there is nothing to cut");
	}
	return picture;
}

} // namespace demo
