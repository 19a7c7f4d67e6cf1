#include "polygon/rings.h"

#include "core/box_tree.h"
#include "core/predicates.h"
#include "polygon/arrangement.h"
#include "polygon/convex.h"

namespace b2cut
{
namespace
{

/// Up to here, trying all pairs of edges beats a sweep.
constexpr std::size_t fewCorners = 24;

/// The closest meeting of any two edges that are not neighbours.
Meeting MeetInPairs(Span<Vec> ring)
{
	Meeting closest = Meeting::Apart;
	for (std::size_t i = 2; i < ring.size(); ++i)
	{
		const bool closes = i + 1 == ring.size();
		const Segment edge{ring[i], ring[closes ? 0 : i + 1]};
		const Box box = edge.Bounds();
		for (std::size_t j = closes ? 1 : 0; j + 1 < i; ++j)
		{
			const Segment other{ring[j], ring[j + 1]};
			if (box.Overlaps(other.Bounds()))
			{
				closest = std::max(closest, Meet(edge, other));
			}
		}
	}
	return closest;
}

} // namespace

double PathLength(Span<Vec> path)
{
	double length = 0.0;
	for (std::size_t i = 1; i < path.size(); ++i)
	{
		length += Length(path[i] - path[i - 1]);
	}
	return length;
}

double Perimeter(Span<Vec> ring)
{
	return PathLength(ring) + Length(ring[0] - ring.back());
}

void CleanRing(std::vector<Vec>& ring, double weld)
{
	const auto repeats = [weld](Vec a, Vec b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= weld; };
	std::size_t count = 0;
	for (const Vec p : ring)
	{
		if (count == 0 || !repeats(ring[count - 1], p))
		{
			ring[count++] = p;
		}
	}
	while (count > 1 && repeats(ring[count - 1], ring[0]))
	{
		--count;
	}
	ring.resize(count);
}

bool CrossesItself(Span<Vec> ring)
{
	const Meeting meeting = ring.size() <= fewCorners ? MeetInPairs(ring) : Meeting::MayTouch;
	if (meeting != Meeting::MayTouch)
	{
		return meeting == Meeting::Cross;
	}
	// Round a crossing at a corner there are three different windings.
	const Range all{0, ring.size()};
	Arrangement arrangement;
	return !arrangement.Build(ring, {&all, 1}) || !(arrangement.WindsOnly(1) || arrangement.WindsOnly(-1));
}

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
		const Span<Segment> sides = rings.rings[hole].Of(edges);
		const Segment& side = *std::max_element(sides.begin(), sides.end(), [](const Segment& a, const Segment& b) {
			return LengthSquared(a.to - a.from) < LengthSquared(b.to - b.from);
		});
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
