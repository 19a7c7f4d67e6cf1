#include "kit/picture.h"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

namespace demo
{

Picture::Picture(int width, int height, Painter painter, Blend blend) noexcept
    : m_width(width), m_height(height), m_painter(painter), m_blend(blend)
{
}

Picture::Picture(int width, int height, std::vector<std::uint8_t> pixels)
    : m_width(width), m_height(height), m_pixels(std::move(pixels))
{
}

int Picture::GetWidth() const
{
	return m_width;
}

int Picture::GetHeight() const
{
	return m_height;
}

Blend Picture::GetBlend() const
{
	return m_blend;
}

const std::vector<std::uint8_t>& Picture::GetPixels() const
{
	if (m_pixels.empty())
	{
		m_pixels.resize(4 * static_cast<std::size_t>(m_width) * static_cast<std::size_t>(m_height));

		// A backdrop takes one core up to half a second, which would be felt on a change of scene.
		const int painters = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
		std::vector<std::future<void>> jobs(static_cast<std::size_t>(painters));
		int firstRow = 0;
		for (std::future<void>& job : jobs)
		{
			job = std::async(std::launch::async, [this, painters, first = firstRow++] { PaintRows(first, painters); });
		}
		for (std::future<void>& job : jobs)
		{
			job.get();
		}
	}
	return m_pixels;
}

b2cut::Tracing Picture::Trace(b2Vec2 size) const
{
	const std::vector<std::uint8_t>& pixels = GetPixels();
	int peakAlpha = 1;
	for (std::size_t i = 3; i < pixels.size(); i += 4)
	{
		peakAlpha = std::max<int>(peakAlpha, pixels[i]);
	}

	b2cut::TraceDef def;
	def.alpha = pixels.data() + 3;
	def.width = m_width;
	def.height = m_height;
	def.pixelStride = 4;
	def.threshold = static_cast<std::uint8_t>((peakAlpha + 1) / 2); // A faint picture has a shape too.
	def.pixelSize = std::min(size.x / static_cast<float>(m_width), size.y / static_cast<float>(m_height));
	def.tolerance = std::min(1.5f, static_cast<float>(std::min(m_width, m_height)) / 160.0f);
	def.minPixels = m_width * m_height / 10'000;
	return b2cut::Trace(def);
}

void Picture::PaintRows(int first, int stride) const
{
	const float halfPixel = 1.0f / static_cast<float>(m_height);
	for (int row = first; row < m_height; row += stride)
	{
		std::uint8_t* next = m_pixels.data() + std::ptrdiff_t{4} * row * m_width;
		for (int column = 0; column < m_width; ++column)
		{
			const Color color = m_painter({halfPixel * static_cast<float>(2 * column + 1 - m_width),
			                               halfPixel * static_cast<float>(m_height - 2 * row - 1)});
			for (const float channel : {color.r, color.g, color.b, color.a})
			{
				*next++ = ToByte(channel);
			}
		}
	}
}

} // namespace demo
