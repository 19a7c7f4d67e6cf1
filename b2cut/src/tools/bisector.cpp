#include "tools/bisector.h"

namespace b2cut
{

inline void Bisector::MakeHalves(Range whole, const Passage& entry, const Passage& exit)
{
	const Range right{m_used, m_used + CountPart(whole.Count(), entry, exit)};
	const Range left{right.last, right.last + CountPart(whole.Count(), exit, entry)};
	m_used = left.last;
	if (m_used > m_pool->size())
	{
		m_pool->resize(m_used + m_used / 2);
	}
	const Convex corners = whole.Of(*m_pool);
	m_result.halves[Bisection::right] = {right, CopyPart(corners, entry, exit, m_pool->data() + right.first)};
	m_result.halves[Bisection::left] = {left, CopyPart(corners, exit, entry, m_pool->data() + left.first)};
}

const Bisection& Bisector::Bisect(Range whole, const Leg& leg, double snap)
{
	B2CUT_ASSERT(whole.Count() >= 3 && whole.last <= m_used);
	const Convex corners = whole.Of(*m_pool);
	const Sides sides = FindSides(
	    corners, [&leg](Vec p) { return leg.Height(p); }, m_heights);
	m_result.kind = Bisection::Kind::Missed;
	if (AnyOf(sides.range.lower >= -snap, sides.range.upper < -snap))
	{
		return m_result;
	}
	if (sides.range.upper <= snap)
	{
		Interval onLine;
		for (std::size_t i = 0; i < corners.size(); ++i)
		{
			if (sides.heights[i] >= -snap)
			{
				onLine.Add(leg.ArcAt(corners[i]));
			}
		}
		m_result.arc = onLine.Within(leg.arc);
		m_result.kind = m_result.arc.Length() > snap ? Bisection::Kind::AlongEdge : Bisection::Kind::Missed;
		return m_result;
	}

	// Beyond the leg's ends only a very near corner counts, since snapping to it tilts the whole cut.
	const auto maySnap = [&](std::size_t i) {
		const double arc = leg.ArcAt(corners[i]);
		return std::abs(sides.heights[i]) <= 0.1 * snap || (arc >= leg.arc.lower - snap && arc <= leg.arc.upper + snap);
	};

	// Counter-clockwise, the edges dip under the line where the leg enters and rise where it leaves.
	const Passage entry = FindPassage(corners, sides, false, snap, maySnap);
	const Passage exit = FindPassage(corners, sides, true, snap, maySnap);
	const Interval chord = Between(leg.ArcAt(entry.point), leg.ArcAt(exit.point));
	const Interval arc = chord.Within(leg.arc);
	if (arc.Length() > 0.5 * std::min(std::min(snap, 0.5 * leg.arc.Length()), chord.Length()))
	{
		m_result.kind = Bisection::Kind::Split;
		m_result.arc = arc;
		m_result.chord = {entry.point, exit.point};
		MakeHalves(whole, entry, exit);
	}
	return m_result;
}

} // namespace b2cut
