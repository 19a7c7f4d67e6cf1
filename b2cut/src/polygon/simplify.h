#pragma once

#include "polygon/point_index.h"
#include "polygon/rings.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// Drops points from rings as Douglas and Peucker do, but in n log n time, and without a change to which rings cross,
/// touch at corners or hold one another.
class Simplifier
{
public:
	/// Every dropped point stays within `tolerance` of its ring, and within `share` of the ring's area over its length.
	/// The second limit keeps small and thin rings in shape: their area changes by no more than about that share.
	/// A dense tangle of long edges may keep points that it could spare.
	/// The rings must not repeat a point at once. Each keeps at least three, or none if it had fewer.
	void Simplify(RingSet& rings, double tolerance, double share);

private:
	/// Places in the current ring count on past its end, so that a stretch can pass its first point.
	[[nodiscard]] std::size_t Wrap(std::size_t place) const;
	[[nodiscard]] Vec At(std::size_t place) const;
	[[nodiscard]] std::size_t Farthest(const Segment& chord, Range places) const;
	[[nodiscard]] bool MustStay(std::size_t place) const;
	[[nodiscard]] bool IsInHull(Vec p, std::size_t from, std::size_t to) const;

	void SimplifyRing();
	void Keep(std::size_t place);
	void ListKept();
	void KeepTriangle();
	void Divide(std::size_t from, std::size_t to);
	bool DropNeedless();
	bool CanSkip(std::size_t from, std::size_t to);
	bool IsClear(std::size_t from, std::size_t to, Interval heights);

	/// All the points, and whether each is kept.
	Span<Vec> m_points;
	std::vector<std::uint8_t> m_isKept;
	NearPoints m_nearPoints;

	Range m_ring;
	double m_tolerance = 0.0;
	std::vector<std::size_t> m_kept;
};

} // namespace b2cut
