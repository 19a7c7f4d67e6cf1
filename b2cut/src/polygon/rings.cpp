#include "polygon/rings.h"

#include "core/predicates.h"
#include "polygon/arrangement.h"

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

} // namespace b2cut
