#pragma once

#include "kit/color.h"

#include <b2cut/trace.h>

#include <cstdint>
#include <vector>

namespace demo
{

enum class Blend
{
	Alpha,
	Add,
};

/// RGBA pixels, top row first: given, or painted when they are first needed.
class Picture
{
public:
	/// Gives the colour at a point. The origin is the picture's centre, and y runs from -1 at the bottom to 1 at the
	/// top. x has the same scale, so it reaches further in a wide picture.
	using Painter = Color (*)(b2Vec2 point);

	Picture(int width, int height, Painter painter, Blend blend = Blend::Alpha) noexcept;
	Picture(int width, int height, std::vector<std::uint8_t> pixels);

	[[nodiscard]] int GetWidth() const;
	[[nodiscard]] int GetHeight() const;
	[[nodiscard]] Blend GetBlend() const;
	[[nodiscard]] const std::vector<std::uint8_t>& GetPixels() const;

	/// The outlines of what shows, at the largest scale at which the picture fits in `size` metres.
	[[nodiscard]] b2cut::Tracing Trace(b2Vec2 size) const;

private:
	void PaintRows(int first, int stride) const;

	int m_width;
	int m_height;
	Painter m_painter = nullptr;
	Blend m_blend = Blend::Alpha;
	mutable std::vector<std::uint8_t> m_pixels;
};

} // namespace demo
