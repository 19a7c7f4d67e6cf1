#include "tools/carver.h"

#include "polygon/rings.h"
#include "polygon/round_shapes.h"

namespace b2cut
{
namespace
{

/// A ring that retraces an edge may turn only left, but then it turns round more than once.
bool IsConvexRing(Span<Leg> legs)
{
	bool turnsLeft = true;
	std::size_t laps = 0;
	for (std::size_t i = 0; i < legs.size(); ++i)
	{
		const Vec before = legs[i].direction;
		const Vec after = legs[InRing(i + 1, legs.size())].direction;
		turnsLeft = AllOf(turnsLeft, Cross(before, after) > 0.0);
		laps += static_cast<std::size_t>(AllOf(before.y < 0.0, after.y >= 0.0));
	}
	return turnsLeft && laps == 1;
}

} // namespace

Status Carver::AssignPolygon(Span<Vec> corners)
{
	m_corners.assign(corners.begin(), corners.end());
	CleanRing(m_corners);
	if (m_corners.size() >= 3 && CrossesItself(m_corners))
	{
		return Status::SelfCrossing;
	}
	if (Area(m_corners) < 0.0)
	{
		std::reverse(m_corners.begin(), m_corners.end());
	}
	return AssignCorners() ? Status::Ok : Status::NoArea;
}

bool Carver::AssignCircle(Vec center, double radius)
{
	m_corners.clear();
	AppendCircle(center, radius, m_corners);
	return AssignCorners();
}

bool Carver::AssignCorners()
{
	const double area = Area(m_corners);
	m_ring.AssignRing(m_corners);
	const std::vector<Leg>& legs = m_ring.Legs().legs;
	m_width = legs.empty() ? 0.0 : 2.0 * area / legs.back().arc.upper;
	m_isConvex = IsConvexRing(legs);
	return area > 0.0;
}

Box Carver::Bounds() const
{
	return m_ring.Bounds();
}

Effect Carver::Divide(Workpiece& work, const Pose& pose)
{
	const Tolerances& tolerances = work.tolerances;
	if (m_width < tolerances.Fine())
	{
		return Effect::Grazed;
	}
	m_pose = pose;
	m_ring.Select(pose, work.bounds.Grown(tolerances.Slit()), m_near.legs);
	m_near.Index();
	if (!m_divider.Remove(work, m_near, *this, tolerances.SnapFor(m_width, work.bounds.Magnitude()), true))
	{
		return Effect::OverLimit;
	}
	if (work.losses.empty())
	{
		return Effect::Grazed;
	}

	JoinIntervals(m_divider.FreshStretches(), tolerances.slop);
	for (const Interval stretch : m_divider.FreshStretches())
	{
		ForEachPart(m_near.legs, stretch, [&work](const Leg& part) { work.cutEdges.Add(part.line); });
	}

	return Effect::Carved;
}

bool Carver::Contains(Vec p) const
{
	return m_ring.Encloses(m_pose.ToWorld(p));
}

} // namespace b2cut
