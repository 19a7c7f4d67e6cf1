#pragma once

#include "tools/divider.h"

#include <vector>

namespace b2cut
{

/// All that is within half a width of some stretches of a stroke: a kerf, or slits.
class Gap final : public Region
{
public:
	void Assign(Span<Knife> stroke, Span<Interval> stretches, double width, const Tolerances& tolerances);

	/// The gap is on the left of each knife. Some knives run through it.
	[[nodiscard]] const KnifeSet& Rim() const
	{
		return m_rim;
	}

	[[nodiscard]] bool Contains(Vec p) const override;

	[[nodiscard]] bool IsConvex() const override
	{
		return m_parts.size() == 1;
	}

private:
	void AddStrip(std::size_t part);
	[[nodiscard]] bool IsMitred(std::size_t before) const;
	void AddEnd(Vec center, Vec forward, const Knife* mitredWith, Vec direction);

	double m_halfWidth = 0.0;
	bool m_isWide = false;
	std::vector<Knife> m_parts;

	/// One convex strip for each part.
	CellSet m_strips;
	BoxTree m_tree;
	KnifeSet m_rim;
};

} // namespace b2cut
