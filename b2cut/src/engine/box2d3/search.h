#pragma once

#include "engine/convert.h"

namespace b2cut::engine
{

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
