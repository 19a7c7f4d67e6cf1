#include "engine/box2d3/search.h"

#include "engine/box2d3/shapes.h"
#include "engine/world.h"

namespace b2cut::engine
{
namespace
{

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
