#include "polygon/nesting.h"

#include "core/box_tree.h"
#include "polygon/convex.h"

namespace b2cut
{

std::vector<std::size_t> FindRingsRoundHoles(const RingSet& rings, double margin)
{
	std::vector<Segment> edges;
	std::vector<std::size_t> ringOf;
	std::vector<double> areas;
	for (std::size_t ring = 0; ring < rings.rings.size(); ++ring)
	{
		areas.push_back(Area(rings[ring]));
		Vec from = rings[ring].back();
		for (const Vec to : rings[ring])
		{
			edges.push_back({from, to});
			ringOf.push_back(ring);
			from = to;
		}
	}
	BoxTree tree;
	tree.Build(edges.size(), [&](std::size_t i) { return edges[i].Bounds(); });

	std::vector<std::size_t> parents(areas.size(), none);
	std::vector<std::size_t> crossed;
	for (std::size_t hole = 0; hole < areas.size(); ++hole)
	{
		if (areas[hole] >= 0.0)
		{
			continue;
		}
		// A ray up from just inside the hole crosses the rings round it an odd number of times.
		const Segment& side = edges[rings.rings[hole].first + 1];
		const Vec probe = side.At(0.5) - margin * Left(Normalized(side.to - side.from));
		crossed.clear();
		tree.Query({probe, {probe.x, infinity}}, [&](std::size_t i) {
			const Vec from = edges[i].from - probe;
			const Vec to = edges[i].to - probe;
			if ((from.x > 0.0) != (to.x > 0.0) && (Cross(from, to) > 0.0) == (from.x > 0.0))
			{
				crossed.push_back(ringOf[i]);
			}
		});
		std::sort(crossed.begin(), crossed.end());
		double smallest = infinity;
		for (std::size_t i = 0; i < crossed.size(); ++i)
		{
			const double area = std::abs(areas[crossed[i]]);
			if (i + 1 < crossed.size() && crossed[i + 1] == crossed[i])
			{
				++i;
			}
			else if (area > -areas[hole] && area < smallest)
			{
				smallest = area;
				parents[hole] = crossed[i];
			}
		}
	}
	return parents;
}

} // namespace b2cut
