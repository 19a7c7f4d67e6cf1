#pragma once

#include "polygon/arrangement.h"
#include "polygon/crossings.h"

#include <vector>

namespace b2cut
{

/// Rings in groups: each is an outer ring and then its holes.
struct OutlineSet
{
	RingSet rings;
	std::vector<Range> outlines;

	void Clear()
	{
		rings.Clear();
		outlines.clear();
	}

	/// Makes an outline of the rings that have been added since the last one.
	void Close()
	{
		outlines.push_back({outlines.empty() ? 0 : outlines.back().last, rings.rings.size()});
	}
};

/// Unions and differences of regions, in n log n time in corners and crossings. What it gives is *clean*: rings that
/// have the region on their left, and meet only at corners. Its calls return false past maxCrossings.
class Overlay
{
public:
	/// Which winding numbers are inside.
	enum class Rule
	{
		Positive,
		NonZero,
		Odd,
		Several,
	};

	/// The limit on crossings grows by this many for each corner.
	explicit Overlay(std::size_t crossingsPerCorner = 0) : m_crossingsPerCorner(crossingsPerCorner)
	{
	}

	/// Moves the edges of clean rings outward, or inward by a negative distance. Corners are mitred, or squared if
	/// acute.
	bool Offset(RingSet& rings, double distance);

	/// Fills the gaps in clean rings that are narrower than `width`. The rest ends up a hair inside where it was.
	bool CloseGaps(RingSet& rings, double width);

	/// Replaces any rings with clean ones.
	bool Resolve(RingSet& rings, Rule rule);

	/// Fills each ring alone by the non-zero rule, takes each outline's holes from it, and unites the outlines.
	bool Unite(const OutlineSet& outlines, RingSet& united);

private:
	/// An edge of the arrangement with the region on one side only.
	struct Border
	{
		Index from = noIndex;
		Index next = noIndex;
	};

	void Begin(const Box& bounds, std::size_t corners);
	bool Clean(RingSet& rings, Rule rule);
	void LinkBorders(Rule rule);

	std::size_t m_crossingsPerCorner;
	Arrangement m_arrangement;
	CrossingDivider m_divider;
	double m_grid = 0.0;
	std::size_t m_allowance = 0;

	std::vector<Border> m_borders;
	std::vector<Index> m_spokes;
	RingSet m_ring;
	RingSet m_outline;
};

} // namespace b2cut
