#pragma once

#include <b2cut/drawing.h>
#include <b2cut/outline.h>

#include <cstdint>
#include <vector>

namespace b2cut
{

/// A picture's alpha channel, top row first, and how to trace it.
struct TraceDef
{
	/// The alpha of the top left pixel. For RGBA bytes that is `pixels + 3`, with a pixelStride of 4.
	const std::uint8_t* alpha = nullptr;

	/// In pixels.
	int width = 0;
	int height = 0;

	/// Bytes from one pixel to the next, and from one row to the next. A rowStride of 0 means packed rows.
	int pixelStride = 1;
	int rowStride = 0;

	/// A pixel is solid if its alpha is at least this.
	std::uint8_t threshold = 128;

	/// The side of a pixel, in m.
	float pixelSize = 1.0f / 32.0f;

	/// How far an outline may stray from the pixels' border, in pixels. Small islands, thin features and narrow gaps
	/// stray less, so that they keep their shape. Below 0.5 the outlines follow the pixels exactly.
	float tolerance = 1.0f;

	/// Islands and holes that go round fewer pixels than this are dropped.
	int minPixels = 0;
};

/// A traced picture in a body's frame: y is up, and the picture's centre is the origin.
struct Tracing
{
	Status status = Status::Ok;

	/// One for each island, largest first, ready for AddFixtures. Empty if no pixel is solid.
	std::vector<Outline> outlines;

	/// Lays the picture on those outlines.
	TextureMap map;
};

/// Finds the outlines of a picture's solid pixels. Rings never cross. Pixels that share only a corner are not joined.
/// Outer rings are counter-clockwise and holes clockwise. A picture is OverLimit if its outlines would have more than
/// maxOutlineCorners, or if the pixels' borders have twice that before any is dropped or simplified.
Tracing Trace(const TraceDef& def);

} // namespace b2cut
