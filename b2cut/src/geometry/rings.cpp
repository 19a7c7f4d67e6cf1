#include "geometry/rings.h"

#include "geometry/arrangement.h"
#include "geometry/box_tree.h"
#include "geometry/curve.h"
#include "geometry/orient.h"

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

/// The points of a ring set, for searches that together may take no more than linear time.
class NearPoints
{
public:
	NearPoints(Span<Vec> points, double reach) : m_points(points), m_reach(reach), m_budget(256 * points.size())
	{
		m_tree.Build(points.size(), [points](std::size_t i) { return Box{points[i], points[i]}; });
	}

	/// Calls `visit(i)` for each point within reach of the segment.
	template <typename Visit>
	void ForEach(const Segment& segment, Visit visit)
	{
		const auto enters = [this, &segment](const Box& box) {
			m_budget -= GaveUp() ? 0U : 1U;
			return !GaveUp() && segment.MayReach(box, m_reach);
		};
		m_tree.Search(enters, [this, &segment, &visit](std::size_t i) {
			if (segment.DistanceSquared(m_points[i]) <= m_reach * m_reach)
			{
				visit(i);
			}
		});
	}

	[[nodiscard]] bool GaveUp() const
	{
		return m_budget == 0;
	}

private:
	Span<Vec> m_points;
	double m_reach;
	std::size_t m_budget;
	BoxTree m_tree;
};

/// Each point, moved to where the first point near it went.
std::vector<Vec> Weld(Span<Vec> points, NearPoints& nearPoints)
{
	std::vector<Vec> welded(points.begin(), points.end());
	for (std::size_t i = 0; i < points.size(); ++i)
	{
		std::size_t first = i;
		nearPoints.ForEach({points[i], points[i]}, [&first](std::size_t other) { first = std::min(first, other); });
		welded[i] = welded[first];
	}
	return welded;
}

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
	NearPoints nearPoints(rings.points, reach);
	const std::vector<Vec> welded = Weld(rings.points, nearPoints);
	RingSet snapped;
	std::vector<std::pair<double, std::size_t>> stops;
	std::vector<Vec> points;
	for (const Range ring : rings.rings)
	{
		points.clear();
		for (std::size_t i = ring.first; i < ring.last; ++i)
		{
			const Segment edge{welded[i], welded[i + 1 < ring.last ? i + 1 : ring.first]};
			stops.assign(1, {0.0, i});
			nearPoints.ForEach(edge, [&](std::size_t other) {
				if (const double fraction = edge.Nearest(welded[other]); fraction > 0.0 && fraction < 1.0)
				{
					stops.emplace_back(fraction, other);
				}
			});
			std::sort(stops.begin(), stops.end());
			for (const auto& stop : stops)
			{
				points.push_back(welded[stop.second]);
			}
			if (nearPoints.GaveUp() || snapped.points.size() + points.size() > 4 * welded.size())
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
