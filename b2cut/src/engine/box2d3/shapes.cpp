#include "engine/box2d3/shapes.h"

#include "engine/values.h"
#include "engine/world.h"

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

Box BoxOf(b2ShapeId shape)
{
	const b2AABB box = b2Shape_GetAABB(shape);
	return {ToVec(box.lowerBound), ToVec(box.upperBound)};
}

void Append(b2ShapeId shape, std::vector<FixtureId>& found)
{
	if (!IsInChain(shape))
	{
		found.push_back(shape);
	}
	else if (const b2ShapeId first = FirstSegmentOf(shape); found.empty() || KeyOf(found.back()) != KeyOf(first))
	{
		found.push_back(first);
	}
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

void CastRay(WorldId world, const Segment& ray, std::vector<FixtureId>& found)
{
	const auto report = [](b2ShapeId shape, b2Vec2 /*point*/, b2Vec2 /*normal*/, float /*fraction*/, void* context) {
		// A negative fraction goes on without shortening the ray.
		Append(shape, *static_cast<std::vector<FixtureId>*>(context));
		return -1.0f;
	};
	b2World_CastRay(world, ToEngine(ray.from), ToEngine(ray.to - ray.from), everyShape, report, &found);
}

bool QueryBox(WorldId world, const Box& box, std::vector<FixtureId>& found, std::size_t limit)
{
	const std::size_t first = found.size();
	Search(world, box.Grown(GetTolerances().slop), [&](b2ShapeId shape) {
		Append(shape, found);
		return found.size() - first <= limit;
	});
	return found.size() - first <= limit;
}

void QueryBody(BodyId body, const Box& box, std::vector<FixtureId>& found)
{
	const double slop = GetTolerances().slop;
	const bool sawAll = Search(b2Body_GetWorld(body), box.Grown(slop), [&](b2ShapeId shape) {
		if (KeyOf(b2Shape_GetBody(shape)) == KeyOf(body))
		{
			Append(shape, found);
		}
		return true;
	});
	for (const b2ShapeId shape : sawAll ? Span<b2ShapeId>() : ShapesOf(body))
	{
		if (IsHidden(b2Shape_GetFilter(shape)) && BoxOf(shape).Overlaps(box.Grown(2.0 * slop)))
		{
			Append(shape, found);
		}
	}
}

} // namespace b2cut::engine
