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

	/// Bytes from one pixel to the next, and from one row to the next. A rowStride of 0 means packed rows, and a
	/// negative one that the bottom row comes first in memory.
	int pixelStride = 1;
	int rowStride = 0;

	/// A pixel is solid if its alpha is at least this.
	std::uint8_t threshold = 128;

	/// The side of a pixel, in m.
	float pixelSize = 1.0f / 32.0f;

	/// How far an outline may stray from the pixels' border, in pixels. Small islands, thin features and narrow gaps
	/// stray less, so that they keep their shape. Each island keeps its area to within 4% times this, and straight runs
	/// of three times this stay level. Below 0.5 the outlines follow the pixels exactly, but for the necks.
	float tolerance = 1.0f;

	/// Islands and holes that go round fewer pixels than this are dropped.
	int minPixels = 0;

	/// Solid pixels that share only a corner get a neck between them, a quarter of a pixel wide.
	bool joinCorners = true;

	/// For a world whose y points down: the top row gets the least y.
	bool yDown = false;
};

/// A traced picture in a body's frame, whose origin is the picture's centre.
struct Tracing
{
	Status status = Status::Ok;

	/// One for each island, largest first, ready for AddFixtures. Empty if no pixel is solid.
	std::vector<Outline> outlines;

	/// Lays the picture on those outlines.
	TextureMap map;
};

/// Finds the outlines of a picture's solid pixels. Rings never cross, and a symmetric picture gets symmetric ones.
/// Outer rings are counter-clockwise and holes clockwise. A picture is OverLimit if its outlines would have more than
/// maxOutlineCorners, or if the pixels' borders have twice that before any is dropped or simplified.
Tracing Trace(const TraceDef& def);

struct MaterialTracing
{
	struct Layer
	{
		std::uint8_t label = 0;
		std::vector<Outline> outlines;
	};

	Status status = Status::Ok;

	/// One for each label that occurs, in their order.
	std::vector<Layer> layers;

	TextureMap map;
};

/// Traces a picture whose bytes are not alpha but labels of materials, with 0 for none. Where two materials meet, their
/// outlines share every corner. The threshold is ignored, and minPixels drops only rings that have one thing on each
/// side.
MaterialTracing TraceMaterials(const TraceDef& def);

} // namespace b2cut
