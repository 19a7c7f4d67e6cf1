#pragma once

#include <box2d/b2_math.h>

#include <algorithm>

namespace demo
{

/// The window size that sizes in "pixels" refer to. They grow and shrink with the window.
constexpr int designWidth = 1200;
constexpr int designHeight = 675;

/// Maps the world (metres, y up) to the window (the points that mouse events use, y down).
struct Camera
{
	b2Vec2 center{0.0f, 0.0f};

	/// In a window of the design size. One of another shape shows more of the world, never less.
	float pixelsPerMeter = 30.0f;

	b2Vec2 windowSize{designWidth, designHeight};

	/// Window points to the pixel.
	[[nodiscard]] float Zoom() const
	{
		return std::min(windowSize.x / designWidth, windowSize.y / designHeight);
	}

	[[nodiscard]] b2Vec2 ToWindow(b2Vec2 point) const
	{
		const b2Vec2 offset = Zoom() * pixelsPerMeter * (point - center);
		return 0.5f * windowSize + b2Vec2{offset.x, -offset.y};
	}

	[[nodiscard]] b2Vec2 ToWorld(b2Vec2 point) const
	{
		const b2Vec2 offset = 1.0f / (Zoom() * pixelsPerMeter) * (point - 0.5f * windowSize);
		return center + b2Vec2{offset.x, -offset.y};
	}

	/// The world point at a share of the window's width and height, from its lower left corner.
	[[nodiscard]] b2Vec2 At(float across, float up) const
	{
		return ToWorld({across * windowSize.x, (1.0f - up) * windowSize.y});
	}

	/// In metres.
	[[nodiscard]] float Pixels(float count) const
	{
		return count / pixelsPerMeter;
	}
};

} // namespace demo
