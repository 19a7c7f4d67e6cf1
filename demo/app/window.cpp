#include "app/window.h"

#include "app/pixbuf.h"

#include <SDL.h>

namespace demo
{

Window::Video::Video()
{
	SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
	SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
	Require(SDL_Init(SDL_INIT_VIDEO) == 0, "start SDL");
}

Window::Video::~Video()
{
	SDL_Quit();
}

Window::Window(int width, int height, bool waitForScreen)
    : m_window(Own(SDL_CreateWindow("b2cut", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                                    SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                   "open a window")),
      m_renderer(Own(SDL_CreateRenderer(m_window.get(), -1, waitForScreen ? Uint32{SDL_RENDERER_PRESENTVSYNC} : 0U),
                     "make a renderer"))
{
	SDL_SetWindowMinimumSize(m_window.get(), 200, 200);
	SDL_SetRenderDrawBlendMode(m_renderer.get(), SDL_BLENDMODE_BLEND);
}

SDL_Window* Window::GetHandle() const
{
	return m_window.get();
}

SDL_Renderer* Window::GetRenderer() const
{
	return m_renderer.get();
}

b2Vec2 Window::GetSize() const
{
	SDL_Point size{};
	SDL_GetWindowSize(m_window.get(), &size.x, &size.y);
	return {static_cast<float>(size.x), static_cast<float>(size.y)};
}

void Window::Clear()
{
	SDL_Point pixels{};
	SDL_GetRendererOutputSize(m_renderer.get(), &pixels.x, &pixels.y);
	const b2Vec2 points = GetSize();
	SDL_RenderSetScale(m_renderer.get(), static_cast<float>(pixels.x) / points.x,
	                   static_cast<float>(pixels.y) / points.y);
	SDL_SetRenderDrawColor(m_renderer.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
	SDL_RenderClear(m_renderer.get());
}

void Window::Save(const std::string& path) const
{
	const std::string action = "save '" + path + "'";
	SDL_Point size{};
	SDL_GetRendererOutputSize(m_renderer.get(), &size.x, &size.y);
	const Pixbuf shot = Own(gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, size.x, size.y), action);
	Require(SDL_RenderReadPixels(m_renderer.get(), nullptr, SDL_PIXELFORMAT_RGB24, gdk_pixbuf_get_pixels(shot.get()),
	                             gdk_pixbuf_get_rowstride(shot.get())) == 0,
	        action);
	GError* error = nullptr;
	gdk_pixbuf_save(shot.get(), path.c_str(), "png", &error, nullptr);
	ThrowIfSet(error, action);
}

} // namespace demo
