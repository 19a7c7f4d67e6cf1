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
	m_cornerRadius = 0.0;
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

bool Carver::AssignCircle(Vec center, double radius, std::size_t sides)
{
	m_corners.clear();
	AppendCircle(center, radius, m_corners, sides);
	m_center = center;
	m_cornerRadius = Length(m_corners[0] - center);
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

	// Floats are as coarse as they are where the polygon meets the body, in the world's frame or in the body's.
	const double reach = work.bounds.Magnitude();
	const double bite =
	    tolerances.Bite(std::max(std::min(m_ring.Bounds().Magnitude(), Length(pose.ToWorld(Vec{0.0, 0.0})) + reach),
	                             std::min(m_near.tree.Bounds().Magnitude(), reach)));
	RemoveEnclosedCircles(work, bite);
	if (!m_divider.Remove(work, m_near, *this, bite, true))
	{
		return Effect::OverLimit;
	}
	const auto isTooLong = [&](const Cell& whole) {
		return whole.box.Overlaps(work.lostBox) && Length(whole.box.Size()) > tolerances.LongestCarved();
	};
	if (std::any_of(m_divider.Wholes().begin(), m_divider.Wholes().end(), isTooLong))
	{
		return Effect::OverLimit;
	}
	if (work.losses.empty())
	{
		return Effect::Grazed;
	}

	work.carved = &m_near;
	work.needsRefill = true;
	return Effect::Carved;
}

void Carver::RemoveEnclosedCircles(Workpiece& work, double margin) const
{
	// The corners of a circle's polygon would stick out between those of the crater's, and be left as slivers.
	const Vec center = m_pose.ToLocal(m_center);
	const auto isInside = [&](Vec p) { return Length(p - center) <= m_cornerRadius + margin; };
	std::size_t count = 0;
	for (const Cell& cell : work.set.cells)
	{
		const Convex corners = work.set.Corners(cell);
		if (m_cornerRadius > 0.0 && cell.curved && std::all_of(corners.begin(), corners.end(), isInside))
		{
			work.Lose(cell, true);
		}
		else
		{
			work.set.cells[count++] = cell;
		}
	}
	work.set.cells.resize(count);
}

bool Carver::Contains(Vec p) const
{
	return m_ring.Encloses(m_pose.ToWorld(p));
}

} // namespace b2cut
