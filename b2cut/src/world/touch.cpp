#include "world/touch.h"

#include "polygon/convex.h"

namespace b2cut
{

bool Touches(Span<Vec> shape, bool hasArea, const Segment& segment, double slop)
{
	Interval heights;
	Interval shadow;
	const Vec along = segment.to - segment.from;
	for (const Vec p : shape)
	{
		heights.Add(Cross(along, p - segment.from));
		shadow.Add(Dot(along, p - segment.from));
	}
	const double clearance = std::max(heights.lower, -heights.upper);
	if (AllOf(clearance < 0.0, shadow.lower >= 0.0, shadow.upper <= LengthSquared(along)))
	{
		return true;
	}
	if (clearance > 0.0 && clearance * clearance > slop * slop * LengthSquared(along))
	{
		return false;
	}
	if (hasArea && Clip(shape, segment).Length() >= 0.0)
	{
		return true;
	}
	for (std::size_t i = hasArea ? 0 : 1; i < shape.size(); ++i)
	{
		const Segment edge{i > 0 ? shape[i - 1] : shape.back(), shape[i]};
		if (segment.MayReach(edge.Bounds(), slop))
		{
			const auto [onSegment, onEdge] = NearestFractions(segment, edge);
			if (LengthSquared(segment.At(onSegment) - edge.At(onEdge)) <= slop * slop)
			{
				return true;
			}
		}
	}
	return false;
}

bool Touches(Span<Vec> shape, bool hasArea, const Path& path, bool isRim, double slop)
{
	if (isRim && path.Encloses(shape[0]))
	{
		return true;
	}
	if (path.Knives().knives.size() == 1)
	{
		return Touches(shape, hasArea, path.Knives().knives[0].line, slop);
	}
	bool touches = false;
	path.Knives().tree.Query(BoxAround(shape).Grown(slop), [&](std::size_t i) {
		touches = touches || Touches(shape, hasArea, path.Knives().knives[i].line, slop);
	});
	return touches;
}

} // namespace b2cut
