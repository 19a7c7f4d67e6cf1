#include "world/outlines.h"

#include <b2cut/outline.h>

#include <numeric>

namespace b2cut
{

Status SortRings(const std::vector<std::vector<b2Vec2>>& rings, std::vector<Outline>& outlines, FillRule rule)
{
	int room = maxOutlineCorners;
	if (const Status status = CheckOutline({}, rings, room); status != Status::Ok)
	{
		return status;
	}
	OutlineSet set;
	AppendOutline({}, rings, set);
	RingSet& clean = set.rings;
	if (!Overlay().Resolve(clean, rule == FillRule::EvenOdd ? Overlay::Rule::Odd : Overlay::Rule::NonZero))
	{
		return Status::OverLimit;
	}

	// By signed area, outer rings come before all holes.
	std::vector<double> areas;
	for (const Range ring : clean.rings)
	{
		areas.push_back(Area(ring.Of(clean.points)));
	}
	std::vector<std::size_t> order(areas.size());
	std::iota(order.begin(), order.end(), std::size_t{0});
	std::stable_sort(order.begin(), order.end(),
	                 [&areas](std::size_t a, std::size_t b) { return areas[a] > areas[b]; });
	const double margin = clean.points.empty() ? 0.0 : 1.0e-10 * BoxAround(clean.points).Magnitude();
	const std::vector<std::size_t> parents = FindRingsRoundHoles(clean, margin);
	std::vector<std::size_t> outlineOf(areas.size(), none);
	outlines.clear();
	for (const std::size_t ring : order)
	{

		if (areas[ring] > 0.0)
		{
			outlineOf[ring] = outlines.size();
			outlines.push_back({ToCorners(clean[ring]), {}});
		}
		else if (parents[ring] != none && outlineOf[parents[ring]] != none)
		{
			outlines[outlineOf[parents[ring]]].holes.push_back(ToCorners(clean[ring]));
		}
	}
	return Status::Ok;
}

} // namespace b2cut
