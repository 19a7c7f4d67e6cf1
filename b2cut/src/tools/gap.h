#pragma once

#include "tools/divider.h"

#include <vector>

namespace b2cut
{

/// All that is within half a width of some stretches of a stroke: a kerf, or slits.
class Gap final : public Region
{
public:
	void Assign(Span<Leg> stroke, Span<Interval> stretches, double width, const Tolerances& tolerances);

	/// The gap is on the left of each leg. Some legs run through it.
	[[nodiscard]] const LegSet& Legs() const
	{
		return m_legs;
	}

	[[nodiscard]] bool Contains(Vec p) const override;

	[[nodiscard]] bool IsConvex() const override
	{
		return m_parts.size() == 1;
	}

private:
	void AddStrip(std::size_t part);
	[[nodiscard]] bool IsMitred(std::size_t before) const;
	void AddEnd(Vec center, Vec forward, const Leg* mitredWith, Vec direction);

	double m_halfWidth = 0.0;
	bool m_isWide = false;
	std::vector<Leg> m_parts;

	/// One convex strip for each part.
	CellSet m_strips;
	BoxTree m_tree;
	LegSet m_legs;
};

} // namespace b2cut
