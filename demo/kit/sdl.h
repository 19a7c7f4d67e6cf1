#pragma once

#include <SDL_error.h>
#include <SDL_render.h>
#include <SDL_ttf.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace demo
{

struct SdlDeleter
{
	void operator()(SDL_Window* window) const
	{
		SDL_DestroyWindow(window);
	}

	void operator()(SDL_Renderer* renderer) const
	{
		SDL_DestroyRenderer(renderer);
	}

	void operator()(SDL_Texture* texture) const
	{
		SDL_DestroyTexture(texture);
	}

	void operator()(SDL_Surface* surface) const
	{
		SDL_FreeSurface(surface);
	}

	void operator()(TTF_Font* font) const
	{
		TTF_CloseFont(font);
	}
};

template <typename T>
using Owned = std::unique_ptr<T, SdlDeleter>;

/// Throws "cannot <action>: <SDL's reason>" unless an SDL call succeeded.
inline void Require(bool succeeded, const std::string& action)
{
	if (!succeeded)
	{
		throw std::runtime_error("cannot " + action + ": " + SDL_GetError());
	}
}

template <typename T>
Owned<T> Own(T* created, const std::string& action)
{
	Require(created != nullptr, action);
	return Owned<T>(created);
}

inline Owned<SDL_Texture> UploadRgba(SDL_Renderer* renderer, int width, int height, const void* pixels)
{
	Owned<SDL_Texture> texture = Own(
	    SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height), "make a texture");
	Require(SDL_UpdateTexture(texture.get(), nullptr, pixels, 4 * width) == 0, "fill a texture");
	SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
	SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
	return texture;
}

} // namespace demo
