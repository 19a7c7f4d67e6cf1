#include "engine/box2d3/search.h"

#include "engine/box2d3/shapes.h"
#include "engine/world.h"

namespace b2cut::engine
{
namespace
{

/// A stretch of a segment is halved once its box has met this many shapes that the segment misses.
constexpr int maxMisses = 12;

/// A box no wider than this many slops is not halved, since Box2D's own boxes have a like margin.
constexpr double narrowBox = 32.0;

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

/// Box2D's ray cast drops a shape that the ray misses by a hairline, and its shape cast runs a search that can assert
/// for each shape. So the segment is covered with boxes, which are as small as the shapes beside it call for.
bool Cover(WorldId world, const Segment& segment, double slop, std::vector<FixtureId>& found)
{
	const Box box = segment.Bounds();
	const bool mayHalve = std::min(box.Size().x, box.Size().y) > narrowBox * slop;
	const double margin = 2.0 * slop + 4.0 * Tolerances::floatEpsilon * std::min(box.Reach(), GetWorldReach());
	const std::size_t before = found.size();
	int misses = 0;
	const bool sawAll = Search(world, box.Grown(margin), [&](b2ShapeId shape) {
		if (segment.MayReach(BoxOf(shape), margin))
		{
			Append(shape, found);
		}
		else if (mayHalve)
		{
			++misses;
		}
		return misses < maxMisses;
	});
	if (misses < maxMisses)
	{
		return sawAll;
	}
	found.resize(before);
	const bool sawFirstHalf = Cover(world, {segment.from, segment.At(0.5)}, slop, found);
	return Cover(world, {segment.At(0.5), segment.to}, slop, found) && sawFirstHalf;
}

} // namespace

bool CastSegment(WorldId world, const Segment& segment, std::vector<FixtureId>& found)
{
	return Cover(world, segment, GetTolerances().slop, found);
}

bool QueryBox(WorldId world, const Box& box, std::vector<FixtureId>& found)
{
	return QueryFew(world, box, none - found.size(), found);
}

bool QueryFew(WorldId world, const Box& box, std::size_t limit, std::vector<FixtureId>& found)
{
	const std::size_t most = found.size() + limit;
	const bool sawAll = Search(world, box.Grown(GetTolerances().slop), [&found, most](b2ShapeId shape) {
		Append(shape, found);
		return found.size() <= most;
	});
	return sawAll && found.size() <= most;
}

void ListHidden(BodyId body, const Box& box, std::vector<FixtureId>& found)
{
	const Box near = box.Grown(2.0 * GetTolerances().slop);
	for (const b2ShapeId shape : ShapesOf(body))
	{
		if (IsHidden(b2Shape_GetFilter(shape)) && BoxOf(shape).Overlaps(near))
		{
			Append(shape, found);
		}
	}
}

} // namespace b2cut::engine
