#include "world/ray_casts.h"

#include "engine/world.h"

namespace b2cut
{
namespace
{

/// A box that holds no more fixtures than this is not worth dividing.
constexpr std::size_t fewFixtures = 32;

/// How far from a stretch its rays run: a slop, even once they are rounded to floats.
double ClearanceOf(const Box& box, const Tolerances& tolerances)
{
	return tolerances.slop + 2.0 * tolerances.Rounding(box.Magnitude());
}

void CastStretch(WorldId world, const Segment& stretch, const Tolerances& tolerances, std::vector<FixtureId>& found)
{
	const double length = Length(stretch.to - stretch.from);
	const double clearance = ClearanceOf(stretch.Bounds(), tolerances);
	const bool isLong = length > tolerances.LongestRay();

	// Far from the origin, floats would put the rays so far apart that a body could fit between them.
	const bool isFar = clearance > 1.5 * tolerances.slop;
	if (!isLong && !isFar)
	{
		const Vec ahead = length > 0.0 ? (clearance / length) * (stretch.to - stretch.from) : Vec{clearance, 0.0};
		const Vec left = Left(ahead);
		engine::CastRay(world, {stretch.from - ahead + left, stretch.to + ahead + left}, found);
		engine::CastRay(world, {stretch.to + ahead - left, stretch.from - ahead - left}, found);
		return;
	}

	// A long stretch is cast in halves, unless its box is empty. Far away, the boxes alone must do.
	const std::size_t first = found.size();
	const std::size_t limit = isFar ? fewFixtures : 0;
	if (!engine::QueryBox(world, stretch.Bounds().Grown(2.0 * clearance), found, isLong ? limit : none))
	{
		found.resize(first);
		CastStretch(world, {stretch.from, stretch.At(0.5)}, tolerances, found);
		CastStretch(world, {stretch.At(0.5), stretch.to}, tolerances, found);
	}
}

} // namespace

void CastBothWays(WorldId world, const Segment& stroke, const Tolerances& tolerances, std::vector<FixtureId>& found)
{
	CastStretch(world, stroke, tolerances, found);
	for (const Vec end : {stroke.from, stroke.to})
	{
		engine::QueryBox(world, Around(end, 2.0 * ClearanceOf({end, end}, tolerances)), found);
	}
}

} // namespace b2cut
