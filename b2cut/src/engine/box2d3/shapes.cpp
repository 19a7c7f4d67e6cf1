#include "engine/box2d3/shapes.h"

#include "engine/marks.h"

#include <algorithm>

namespace b2cut::engine
{
namespace
{

/// Box2D 3 lists things only into an array. These arrays never shrink, so a warm cut allocates nothing for them.
b2ShapeId* RoomFor(int count, std::vector<b2ShapeId>& array)
{
	array.resize(std::max(array.size(), static_cast<std::size_t>(count)));
	return array.data();
}

} // namespace

Span<b2ShapeId> ShapesOf(b2BodyId body, std::size_t limit)
{
	thread_local std::vector<b2ShapeId> array;
	const auto count = static_cast<int>(std::min(static_cast<std::size_t>(b2Body_GetShapeCount(body)), limit));
	b2ShapeId* shapes = RoomFor(count, array);
	return {shapes, static_cast<std::size_t>(b2Body_GetShapes(body, shapes, count))};
}

Span<b2ShapeId> SegmentsOf(b2ShapeId segment)
{
	thread_local std::vector<b2ShapeId> array;
	const b2ChainId chain = b2Shape_GetParentChain(segment);
	const int count = b2Chain_GetSegmentCount(chain);
	b2ShapeId* segments = RoomFor(count, array);
	return {segments, static_cast<std::size_t>(b2Chain_GetSegments(chain, segments, count))};
}

bool IsInChain(b2ShapeId shape)
{
	return b2Shape_GetType(shape) == b2_chainSegmentShape && b2Shape_GetDensity(shape) != surfaceDensity;
}

b2ShapeId FirstSegmentOf(b2ShapeId segment)
{
	b2ShapeId first{};
	b2Chain_GetSegments(b2Shape_GetParentChain(segment), &first, 1);
	return first;
}

} // namespace b2cut::engine
