#include "world/ray_casts.h"

#include "engine/world.h"

namespace b2cut
{
namespace
{

/// Bounds the work for a stroke of any length.
constexpr int maxHalvings = 9;

/// How far from a stretch its rays run: a slop, even once they are rounded to floats.
double ClearanceOf(const Box& box, const Tolerances& tolerances)
{
	return tolerances.slop + 2.0 * tolerances.Rounding(box.Magnitude());
}

void CastStretch(WorldId world, const Segment& stretch, int halvings, const Tolerances& tolerances,
                 std::vector<FixtureId>& found)
{
	const double length = Length(stretch.to - stretch.from);
	const double clearance = ClearanceOf(stretch.Bounds(), tolerances);
	const bool isLong = length > tolerances.LongestRay();
	if (!isLong && clearance <= 1.5 * tolerances.slop)
	{
		const Vec step = length > 0.0 ? (clearance / length) * (stretch.to - stretch.from) : Vec{clearance, 0.0};
		const Segment ray{stretch.from - 2.0 * step, stretch.to + 2.0 * step};
		for (const Vec side : {Left(step), -Left(step)})
		{
			engine::CastRay(world, {ray.from + side, ray.to + side}, found);
		}
		engine::CastRay(world, {ray.to, ray.from}, found);
		return;
	}

	// A long stretch is cast in halves, unless its box is empty. Where floats are too coarse for rays, the box must do.
	const std::size_t limit = isLong && halvings < maxHalvings ? 0 : none;
	if (!engine::QueryBox(world, stretch.Bounds().Grown(2.0 * clearance), found, limit))
	{

		CastStretch(world, {stretch.from, stretch.At(0.5)}, halvings + 1, tolerances, found);
		CastStretch(world, {stretch.At(0.5), stretch.to}, halvings + 1, tolerances, found);
	}
}

} // namespace

void CastBothWays(WorldId world, const Segment& stroke, const Tolerances& tolerances, std::vector<FixtureId>& found)
{
	CastStretch(world, stroke, 0, tolerances, found);
	engine::QueryBox(world, Around(stroke.from, 3.0 * ClearanceOf({stroke.from, stroke.from}, tolerances)), found);
}

} // namespace b2cut
