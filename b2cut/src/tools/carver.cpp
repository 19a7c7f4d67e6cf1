#include "tools/carver.h"

namespace b2cut
{
namespace
{

/// A ring that retraces an edge may turn only left, but then it turns round more than once.
bool IsConvexRing(Span<Knife> knives)
{
	bool turnsLeft = true;
	std::size_t laps = 0;
	for (std::size_t i = 0; i < knives.size(); ++i)
	{
		const Vec before = knives[i].direction;
		const Vec after = knives[InRing(i + 1, knives.size())].direction;
		turnsLeft = AllOf(turnsLeft, Cross(before, after) > 0.0);
		laps += static_cast<std::size_t>(AllOf(before.y < 0.0, after.y >= 0.0));
	}
	return turnsLeft && laps == 1;
}

} // namespace

void Carver::Assign(Span<Vec> ring)
{
	m_rim.AssignRing(ring);
	const std::vector<Knife>& knives = m_rim.Knives().knives;
	m_width = knives.empty() ? 0.0 : 2.0 * Area(ring) / knives.back().arc.upper;
	m_isConvex = IsConvexRing(knives);
}

Box Carver::Reach() const
{
	return m_rim.Bounds();
}

Verdict Carver::Divide(Workpiece& work, const Pose& pose)
{
	const Tolerances& tolerances = work.tolerances;
	if (m_width < tolerances.Fine())
	{
		return Verdict::Grazed;
	}
	m_pose = pose;
	m_rim.Select(pose, work.bounds.Grown(tolerances.Slit()), m_near.knives);
	m_near.Index();
	if (!m_divider.Remove(work, m_near, *this, tolerances.SnapFor(m_width, work.bounds.Reach()), true))
	{
		return Verdict::OverLimit;
	}
	if (work.losses.empty())
	{
		return Verdict::Grazed;
	}

	JoinIntervals(m_divider.Borders(), tolerances.slop);
	for (const Interval border : m_divider.Borders())
	{
		ForEachPart(m_near.knives, border, [&work](const Knife& part) { work.cutEdges.Add(part.line); });
	}
	work.Link(nullptr);
	return Verdict::Carved;
}

bool Carver::Contains(Vec p) const
{
	return m_rim.Encloses(m_pose.ToWorld(p));
}

} // namespace b2cut
