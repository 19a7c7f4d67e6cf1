#pragma once

#include "polygon/point_index.h"
#include "polygon/rings.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// Of some places along a line, the one whose point `at(place)` is farthest from a chord.
template <typename At>
std::size_t FindFarthest(const Segment& chord, Range places, const At& at)
{
	std::size_t farthest = places.first;
	double most = 0.0;
	for (std::size_t place = places.first; place < places.last; ++place)
	{
		if (const double distance = chord.DistanceSquared(at(place)); distance > most)
		{
			most = distance;
			farthest = place;
		}
	}
	return farthest;
}

/// Whether all the points between two places are within `tolerance` of their chord.
template <typename At>
bool IsNearChord(std::size_t from, std::size_t to, const At& at, double tolerance)
{
	const Segment chord{at(from), at(to)};
	std::size_t place = from + 1;
	while (place < to && chord.DistanceSquared(at(place)) <= tolerance * tolerance)
	{
		++place;
	}
	return place == to;
}

/// Keeps Douglas-Peucker from taking quadratic time: after `greedyLevels` of splits, each side of a split gets at least
/// one in `leastShare` of the points.
struct SplitBalance
{
	int greedyLevels;
	std::size_t leastShare;
};

/// Douglas-Peucker: splits a stretch at the point that is farthest from its chord, until `canSkip(from, to)` holds for
/// each part. Calls `keep(place)` for each split, in order.
template <typename At, typename CanSkip, typename Keep>
void DouglasPeucker(std::size_t from, std::size_t to, SplitBalance balance, const At& at, const CanSkip& canSkip,
                    const Keep& keep)
{
	if (to - from < 2 || canSkip(from, to))
	{
		return;
	}
	const std::size_t margin =
	    balance.greedyLevels-- > 0 ? 0 : std::min((to - from) / balance.leastShare, (to - from - 1) / 2);
	const std::size_t middle = FindFarthest({at(from), at(to)}, {from + 1 + margin, to - margin}, at);
	DouglasPeucker(from, middle, balance, at, canSkip, keep);
	keep(middle);
	DouglasPeucker(middle, to, balance, at, canSkip, keep);
}

/// Douglas-Peucker on rings, without a change to which of them cross, touch at corners or hold one another.
class Simplifier
{
public:
	/// Every dropped point stays within `tolerance` of its ring, and within `share` of the ring's area over its length.
	/// The second limit keeps small and thin rings in shape: their area changes by no more than about that share.
	/// A dense tangle of long edges may keep points that it could spare.
	/// The rings must not repeat a point at once. Each keeps at least three, or none if it had fewer.
	void Simplify(RingSet& rings, double tolerance, double share);

	/// For rings on a grid of pixels: it keeps the pinned points, and treats a stretch alike whichever way it runs, so
	/// symmetry is kept. No stretch moves by more than its ring's `drift` on average. A point that two rings share
	/// stays in both or in neither.
	void SimplifyBorders(RingSet& rings, std::vector<std::uint8_t> isPinned, double tolerance, Span<double> drifts);

private:
	/// Places in the current ring count on past its end, so that a stretch can pass its first point.
	[[nodiscard]] std::size_t Wrap(std::size_t place) const;
	[[nodiscard]] Vec At(std::size_t place) const;

	[[nodiscard]] bool MustStay(std::size_t place) const;
	[[nodiscard]] bool IsInHull(Vec p, std::size_t from, std::size_t to) const;

	void DropUnkept(RingSet& rings) const;
	void FindTwins();
	void KeepExtremes();
	void DivideEvenly(std::size_t from, std::size_t to, int greedyLevels);

	void SimplifyRing();
	void Keep(std::size_t place);
	void ListKept();
	void KeepTriangle();

	bool DropNeedless();
	bool CanSkip(std::size_t from, std::size_t to);
	bool IsClear(std::size_t from, std::size_t to, Interval heights);

	/// All the points, and whether each is kept.
	Span<Vec> m_points;
	std::vector<std::uint8_t> m_isKept;
	PointIndex m_pointIndex;

	/// For each point of borders, the one at the same place in another ring, or itself.
	std::vector<std::size_t> m_twins;

	Range m_ring;
	double m_drift = infinity;
	double m_tolerance = 0.0;
	std::vector<std::size_t> m_kept;
};

} // namespace b2cut
