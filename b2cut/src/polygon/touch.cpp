#include "polygon/touch.h"

#include "core/predicates.h"
#include "polygon/clip.h"

namespace b2cut
{

Interval FindTouch(Span<Vec> shape, bool hasArea, const Segment& segment, double slop)
{
	Interval touch;
	if (const Interval inside = hasArea ? Clip(shape, segment) : touch; inside.Length() >= 0.0)
	{
		return inside;
	}
	if (!segment.MayReach(BoxAround(shape), slop))
	{
		return touch;
	}
	for (std::size_t i = hasArea ? 0 : 1; i < shape.size(); ++i)
	{
		const Segment edge{i > 0 ? shape[i - 1] : shape.back(), shape[i]};
		if (segment.MayReach(edge.Bounds(), slop))
		{
			const auto [onSegment, onEdge] = NearestFractions(segment, edge);
			if (LengthSquared(segment.At(onSegment) - edge.At(onEdge)) <= slop * slop)
			{
				touch.Add(onSegment);
			}
		}
	}
	return touch;
}

bool Touches(Span<Vec> shape, bool hasArea, const Path& path, double slop)
{
	bool touches = false;
	path.Legs().tree.Query(BoxAround(shape).Grown(slop), [&](std::size_t i) {
		touches = touches || FindTouch(shape, hasArea, path.Legs().legs[i].line, slop).Length() >= 0.0;
	});
	return touches;
}

} // namespace b2cut
