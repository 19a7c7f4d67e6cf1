#pragma once

#include "core/span.h"
#include "engine/convert.h"

#include <b2cut/engine.h>

/// Listing and searching Box2D 3's shapes. It has a shape for each segment of a chain, but to the rest of b2cut a chain
/// is one fixture: its first segment.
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

constexpr b2QueryFilter everyShape{UINT64_MAX, UINT64_MAX};

/// Passes each shape whose fat box meets `box` to `visit`, which returns whether to go on. Returns false if some were
/// passed over for having no mask.
template <typename Visit>
bool Search(b2WorldId world, const Box& box, Visit visit)
{
	struct Context
	{
		Visit& visit;
		int count;
	};
	const auto report = [](b2ShapeId shape, void* data) -> bool {
		Context& context = *static_cast<Context*>(data);
		++context.count;
		return context.visit(shape);
	};

	// Box2D asserts that a box is finite and the right way round.
	constexpr double far = 1.0e30;
	const Box finite{{std::max(-far, box.lower.x), std::max(-far, box.lower.y)},
	                 {std::min(far, box.upper.x), std::min(far, box.upper.y)}};
	if (finite.lower.x > finite.upper.x || finite.lower.y > finite.upper.y)
	{
		return true;
	}
	Context context{visit, 0};

	return b2World_OverlapAABB(world, ToEngineBox(finite), everyShape, report, &context).leafVisits == context.count;
}

} // namespace b2cut::engine
