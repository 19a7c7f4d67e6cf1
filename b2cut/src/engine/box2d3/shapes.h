#pragma once

#include "core/span.h"

#include <b2cut/engine.h>

/// Box2D 3 has a shape for each segment of a chain. To the rest of b2cut a chain is one fixture: its first segment.
namespace b2cut::engine
{

/// Up to `limit` of a body's shapes, newest first. Valid until the next call on this thread.
Span<b2ShapeId> ShapesOf(b2BodyId body, std::size_t limit = none);

/// The segments of the chain that has this one, in order. Valid until the next call on this thread.
Span<b2ShapeId> SegmentsOf(b2ShapeId segment);

/// True for a segment of a game's own chain, and false for an edge of smooth ground.
bool IsInChain(b2ShapeId shape);

b2ShapeId FirstSegmentOf(b2ShapeId segment);

/// Every query passes over a shape without a category or a mask.
inline bool IsHidden(const b2Filter& filter)
{
	return filter.categoryBits == 0 || filter.maskBits == 0;
}

} // namespace b2cut::engine
