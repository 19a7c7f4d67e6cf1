#include "geometry/divide/carver.h"

namespace b2cut
{

void Carver::Assign(Span<Vec> ring)
{
	m_rim.AssignRing(ring);
	const std::vector<Knife>& knives = m_rim.Knives().knives;
	m_width = knives.empty() ? 0.0 : 2.0 * Area(ring) / knives.back().arc.upper;
	m_isConvex = true;
	for (std::size_t i = 0; i < knives.size(); ++i)
	{
		m_isConvex =
		    AllOf(m_isConvex, Cross(knives[i].direction, knives[InRing(i + 1, knives.size())].direction) > 0.0);
	}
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
