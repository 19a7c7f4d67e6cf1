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

bool Carver::Shape::Assign()
{
	double area = 0.0;
	for (const Range range : outline.rings)
	{
		area += Area(range.Of(outline.points));
	}
	ring.AssignRings(outline);
	const std::vector<Leg>& legs = ring.Legs().legs;
	width = legs.empty() ? 0.0 : 2.0 * area / legs.back().arc.upper;
	isConvex = outline.rings.size() == 1 && IsConvexRing(legs);
	return area > 0.0;
}

bool Carver::Shape::AssignRound(const Segment& core, double radius, std::size_t sides)
{
	outline.Clear();
	std::vector<Vec>& corners = outline.points;
	AppendCircle(core.from, radius, corners, sides);
	cornerRadius = Length(corners[0] - core.from);
	if (core.from != core.to && radius > 0.0)
	{
		SweepConvex(corners, core.to - core.from);
	}
	outline.Close();
	return Assign();
}

bool Carver::Shape::Contains(Vec p) const
{
	return ring.Encloses(pose.ToWorld(p));
}

Status Carver::AssignOutline(const OutlineSet& outline)
{
	RingSet& rings = m_shape.outline;
	rings = outline.rings;
	CleanRing(rings.points);
	if (rings.rings.size() == 1 && (rings.points.size() < 3 || !CrossesItself(rings.points)))
	{
		rings.rings[0].last = rings.points.size();
		std::reverse(rings.points.begin(), Area(rings.points) < 0.0 ? rings.points.end() : rings.points.begin());
	}
	else if (!m_overlay.Unite(outline, rings))
	{
		return Status::OverLimit;
	}
	return AssignRings(rings) ? Status::Ok : Status::NoArea;
}

bool Carver::AssignRings(const RingSet& rings)
{
	m_shape.cornerRadius = 0.0;
	m_radius = 0.0;
	m_shape.outline = rings;
	return m_shape.Assign();
}

bool Carver::AssignRound(const Segment& core, double radius, std::size_t sides)
{
	m_core = core;
	m_radius = radius;
	m_sides = sides;
	return m_shape.AssignRound(core, radius, sides);
}

Box Carver::Bounds() const
{
	return m_shape.ring.Bounds();
}

Effect Carver::Divide(Workpiece& work, const Pose& pose)
{
	const Tolerances& tolerances = work.tolerances;
	if (m_shape.width < tolerances.Fine())
	{
		return Effect::Grazed;
	}
	m_shape.pose = pose;
	m_shape.ring.Select(pose, work.bounds.Grown(tolerances.Slit()), m_near.legs);
	m_near.Index();

	// Floats are as coarse as they are where the polygon meets the body, in the world's frame or in the body's.
	const double reach = work.bounds.Magnitude();
	const double bite =
	    tolerances.Bite(std::max(std::min(Bounds().Magnitude(), Length(pose.ToWorld(Vec{0.0, 0.0})) + reach),
	                             std::min(m_near.tree.Bounds().Magnitude(), reach)));
	const bool resists = !work.materials.IsPlain() && SpareHardCells(work);
	if (!Remove(work, m_shape, m_near, bite) || (resists && !RemoveHardMaterials(work, bite)))
	{
		return Effect::OverLimit;
	}
	if (work.losses.empty())
	{
		return resists ? Effect::Resisted : Effect::Grazed;
	}

	work.carved = &m_near;
	work.hardnessCounts = m_radius > 0.0;
	work.needsRefill = true;
	return Effect::Carved;
}

bool Carver::SpareHardCells(Workpiece& work)
{
	const Pose& pose = m_shape.pose;
	const Segment core{pose.ToLocal(m_core.from), pose.ToLocal(m_core.to)};
	const double slop = work.tolerances.slop;
	const Box near = pose.Inverse().ToWorld(Bounds()).Grown(slop);
	bool resists = false;
	m_distances.clear();
	for (Cell& cell : work.set.cells)
	{
		if (!cell.box.Overlaps(near))
		{
			continue;
		}
		const Convex corners = work.set.Corners(cell);
		const double distance = m_radius > 0.0 ? std::sqrt(DistanceSquared(corners, core)) : 0.0;
		if (m_radius > 0.0 ? distance > m_shape.cornerRadius + slop
		                   : !m_shape.Contains(corners[0]) && !ComesNear(m_near, corners, slop))
		{
			continue;
		}
		const float hardness = work.materials.Of(cell.source).hardness;
		cell.isSpared = hardness == endlessHardness || (hardness > 1.0f && m_radius > 0.0);
		resists = resists || cell.isSpared;
		if (cell.isSpared && hardness != endlessHardness)
		{
			double& least = m_distances.emplace(hardness, distance).first->second;
			least = std::min(least, distance);
		}
	}
	return resists;
}

bool Carver::RemoveHardMaterials(Workpiece& work, double bite)
{
	// The sides of a circle's polygon are this much nearer than its radius. Without that, a thin bite could miss for
	// ever.
	double scale = 1.0;
	for (const Leg& side : m_distances.empty() ? Span<Leg>() : m_shape.ring.Legs().legs)
	{
		scale = std::max(scale, m_radius / side.Height(m_core.from));
	}
	m_hardBites.clear();
	for (const auto [hardness, distance] : m_distances)
	{
		const double radius =
		    std::min(m_radius, scale * distance + (m_radius - distance) / static_cast<double>(hardness));
		if (!m_hardShape.AssignRound(m_core, radius, m_sides) || m_hardShape.width < work.tolerances.Fine())
		{
			continue;
		}
		m_hardShape.pose = m_shape.pose;
		LegSet& ring = m_hardBites.emplace_back(HardBite{hardness, {}}).ring;
		m_hardShape.ring.Select(m_shape.pose, work.bounds.Grown(work.tolerances.Slit()), ring.legs);
		ring.Index();
		for (Cell& cell : work.set.cells)
		{
			cell.isSpared = !work.materials.IsKnownAs(cell.source, hardness);
		}
		if (!Remove(work, m_hardShape, ring, bite))
		{
			return false;
		}
	}
	work.hardBites = m_hardBites;
	return true;
}

bool Carver::Remove(Workpiece& work, const Shape& shape, const LegSet& ring, double bite)
{
	// The corners of a circle's polygon would stick out between those of the crater's, and be left as slivers.
	const Segment core{shape.pose.ToLocal(m_core.from), shape.pose.ToLocal(m_core.to)};
	const double reach = shape.cornerRadius + bite;
	const auto isInside = [&](Vec p) { return core.DistanceSquared(p) <= reach * reach; };
	std::size_t count = 0;
	for (const Cell& cell : work.set.cells)
	{
		const Convex corners = work.set.Corners(cell);
		if (shape.cornerRadius > 0.0 && cell.curved && !cell.isSpared &&
		    std::all_of(corners.begin(), corners.end(), isInside))
		{
			work.Lose(cell, true);
		}
		else
		{
			work.set.cells[count++] = cell;
		}
	}
	work.set.cells.resize(count);

	const auto isTooLong = [&](const Cell& whole) {
		return whole.box.Overlaps(work.lostBox) && Length(whole.box.Size()) > work.tolerances.LongestCarved();
	};
	return m_divider.Remove(work, ring, shape, bite, true) &&
	       std::none_of(m_divider.Wholes().begin(), m_divider.Wholes().end(), isTooLong);
}

} // namespace b2cut
