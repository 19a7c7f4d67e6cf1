#include "tools/gap.h"

namespace b2cut
{
namespace
{

/// The cosine of the sharpest bend at which two strips share a mitred edge. It is then 2% too long.
constexpr double mitreCosine = 0.92;

/// A round end is a half circle of turns by 22.5° if the gap is wide, and by 60° if it is only a slit.
constexpr Vec fineTurn{0.92387953251128675613, 0.38268343236508977173};
constexpr int fineTurns = 8;
constexpr Vec coarseTurn{0.5, 0.86602540378443864676};
constexpr int coarseTurns = 3;

} // namespace

void Gap::Assign(Span<Leg> stroke, Span<Interval> stretches, double width, const Tolerances& tolerances)
{
	B2CUT_ASSERT(width > 0.0);
	m_halfWidth = 0.5 * width;
	m_isWide = width > 2.0 * tolerances.Slit();
	m_parts.clear();
	for (const Interval stretch : stretches)
	{
		ForEachPart(stroke, stretch, [this](const Leg& part) { m_parts.push_back(part); });
	}

	m_strips.Clear();
	m_legs.legs.clear();
	for (std::size_t part = 0; part < m_parts.size(); ++part)
	{
		AddStrip(part);
	}
	m_legs.Index();
	m_tree.Build(m_strips.cells.size(), [this](std::size_t i) { return m_strips.cells[i].box; });
}

bool Gap::Contains(Vec p) const
{
	// Two strips round their mitre differently, which must leave no crack between them.
	const double margin = 1.0e-6 * m_halfWidth;
	bool inside = false;
	m_tree.Query(Around(p, margin), [&](std::size_t i) {
		inside = inside || b2cut::Contains(m_strips.Corners(m_strips.cells[i]), p, margin);
	});
	return inside;
}

void Gap::AddStrip(std::size_t part)
{
	const Leg& leg = m_parts[part];
	const Leg* next = IsMitred(part) ? &m_parts[part + 1] : nullptr;
	const Leg* last = part > 0 && IsMitred(part - 1) ? &m_parts[part - 1] : nullptr;
	std::vector<Vec>& points = m_strips.points;
	const std::size_t first = points.size();
	AddEnd(leg.line.to, leg.direction, next, leg.direction);
	const std::size_t second = points.size();
	AddEnd(leg.line.from, -leg.direction, last, leg.direction);
	m_strips.cells.push_back(m_strips.Close(first));

	for (std::size_t i = first; i < points.size(); ++i)
	{
		const Segment edge{points[i], points[i + 1 < points.size() ? i + 1 : first]};
		const bool isMitre = (next != nullptr && i == first) || (last != nullptr && i == second);
		if (!isMitre && LengthSquared(edge.to - edge.from) > 0.0)
		{
			m_legs.legs.push_back(Leg::Along(edge, 0.0));
		}
	}
}

bool Gap::IsMitred(std::size_t before) const
{
	if (before + 1 >= m_parts.size() || m_parts[before].arc.upper != m_parts[before + 1].arc.lower)
	{
		return false;
	}
	const Leg& a = m_parts[before];
	const Leg& b = m_parts[before + 1];
	const double cosine = Dot(a.direction, b.direction);

	// The mitre must leave each strip some of its inner side.
	return cosine >= mitreCosine && m_halfWidth * std::abs(Cross(a.direction, b.direction)) <
	                                    0.45 * (1.0 + cosine) * std::min(a.arc.Length(), b.arc.Length());
}

void Gap::AddEnd(Vec center, Vec forward, const Leg* mitredWith, Vec direction)
{
	std::vector<Vec>& points = m_strips.points;
	if (mitredWith != nullptr)
	{
		const Vec sum = direction + mitredWith->direction;
		const Vec toLeft = (m_halfWidth / Dot(sum, forward)) * Left(sum);
		points.push_back(center - toLeft);
		points.push_back(center + toLeft);
		return;
	}
	Vec spoke = -m_halfWidth * Left(forward);
	for (int i = 0; i <= (m_isWide ? fineTurns : coarseTurns); ++i)
	{
		points.push_back(center + spoke);
		spoke = Rotate(m_isWide ? fineTurn : coarseTurn, spoke);
	}
}

} // namespace b2cut
