#include "polygon/rings.h"

#include "blade/curve.h"
#include "core/predicates.h"
#include "polygon/arrangement.h"
#include "polygon/point_index.h"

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

/// Makes rings touch exactly where they come within reach of each other.
class Snapper
{
public:
	Snapper(Span<Vec> points, double reach) : m_points(points), m_reach(reach), m_welded(points.begin(), points.end())
	{
		m_nearPoints.Reset(points);
	}

	/// Moves each point to where the first point near it went.
	bool Weld()
	{
		for (std::size_t i = 0; i < m_points.size(); ++i)
		{
			std::size_t first = i;
			if (!ForEachNear({m_points[i], m_points[i]},
			                 [&first](std::size_t other) { first = std::min(first, other); }))
			{
				return false;
			}
			m_welded[i] = m_welded[first];
		}
		return true;
	}

	/// Appends the start of an edge, and then the points near it in their order along it.
	bool Follow(std::size_t from, std::size_t to, std::vector<Vec>& ring)
	{
		const Segment edge{m_welded[from], m_welded[to]};
		m_stops.assign(1, {0.0, from});
		const bool finished = ForEachNear(edge, [this, &edge](std::size_t other) {
			if (const double fraction = edge.Nearest(m_welded[other]); fraction > 0.0 && fraction < 1.0)
			{
				m_stops.emplace_back(fraction, other);
			}
		});
		std::sort(m_stops.begin(), m_stops.end());
		for (const auto& stop : m_stops)
		{
			ring.push_back(m_welded[stop.second]);
		}
		return finished;
	}

private:
	template <typename Visit>
	bool ForEachNear(const Segment& segment, Visit visit)
	{
		return m_nearPoints.All(segment, m_reach, [this, &segment, &visit](std::size_t i) {
			if (segment.DistanceSquared(m_points[i]) <= m_reach * m_reach)
			{
				visit(i);
			}
			return true;
		});
	}

	Span<Vec> m_points;
	double m_reach;
	NearPoints m_nearPoints;
	std::vector<Vec> m_welded;
	std::vector<std::pair<double, std::size_t>> m_stops;
};

} // namespace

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

bool SnapTogether(RingSet& rings, double reach)
{
	Snapper snapper(rings.points, reach);
	if (!snapper.Weld())
	{
		return false;
	}
	RingSet snapped;
	std::vector<Vec> points;
	for (const Range ring : rings.rings)
	{
		points.clear();
		for (std::size_t i = ring.first; i < ring.last; ++i)
		{
			if (!snapper.Follow(i, i + 1 < ring.last ? i + 1 : ring.first, points) ||
			    snapped.points.size() + points.size() > 4 * rings.points.size())
			{
				return false;
			}
		}
		CleanRing(points);
		snapped.points.insert(snapped.points.end(), points.begin(), points.end());
		snapped.Close();
	}
	rings = std::move(snapped);
	return true;
}

} // namespace b2cut
