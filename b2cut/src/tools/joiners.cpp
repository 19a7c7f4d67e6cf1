#include "tools/joiners.h"
#include "core/disjoint_sets.h"

namespace b2cut
{

bool Joiner::FillAround(RingSet& region, const RingSet& cells, const Tolerances& tolerances)
{
	region.Add(cells, true);
	if (!m_overlay.Resolve(region, Overlay::Rule::Positive))
	{
		return false;
	}
	RingSet parts;
	m_decomposer.Fill(region, 0.0, parts);
	m_parts.Clear();
	for (const Range range : parts.rings)
	{
		if (const Convex part = range.Of(parts.points); Width(part) > tolerances.Rounding(BoxAround(part).Magnitude()))
		{
			m_parts.Add(part);
		}
	}
	return m_parts.rings.size() <= mostFragments;
}

Status Filler::Assign(const OutlineSet& outline, bool replaces, const Tolerances& tolerances)
{
	m_replaces = replaces;
	m_rooms.Clear();
	if (!Overlay().Unite(outline, m_outline))
	{
		return Status::OverLimit;
	}
	m_bounds = BoxAround(m_outline.points).Grown(0.5 * tolerances.ReadMargin());
	return m_outline.rings.empty() ? Status::NoArea : Status::Ok;
}

void Filler::LeaveRoom(Convex shape, double gap)
{
	RingSet room;
	room.Add(shape);
	if (m_overlay.Resolve(room, Overlay::Rule::NonZero) && (gap == 0.0 || m_overlay.Offset(room, gap)))
	{
		m_rooms.Add(room, true);
	}
}

Effect Filler::Divide(Workpiece& work, const Pose& pose)
{
	RingSet region = m_outline;
	region.Add(m_rooms);
	if (!m_overlay.Resolve(region, Overlay::Rule::Positive))
	{
		return Effect::OverLimit;
	}
	if (m_replaces && !work.set.cells.empty() && m_carver.AssignRings(region) &&
	    m_carver.Divide(work, pose) == Effect::OverLimit)
	{
		return Effect::OverLimit;
	}

	const Box near = pose.Inverse().ToWorld(m_bounds);
	RingSet cells;
	for (const Cell& cell : work.set.cells)
	{
		if (cell.box.Overlaps(near))
		{
			cells.Add(work.set.Corners(cell));
		}
	}
	region.ToLocal(pose);
	RingSet rooms = m_rooms;
	rooms.ToLocal(pose);
	if (!CloseGaps(region, cells, work.tolerances))
	{
		return Effect::OverLimit;
	}
	region.Add(rooms);
	if (!FillAround(region, cells, work.tolerances))
	{
		return Effect::OverLimit;
	}

	CellSet added;
	double area = 0.0;
	for (const Range part : m_parts.rings)
	{
		added.cells.push_back(added.Make(part.Of(m_parts.points)));
		area += Area(part.Of(m_parts.points));
	}
	if (area < work.tolerances.slop * work.tolerances.slop)
	{
		return Effect::Unchanged;
	}
	std::vector<Cell>& old = work.set.cells;
	ForEachContact(work.set, added, work.tolerances, [&](const Cell& our, const Cell& /*their*/) {
		old[static_cast<std::size_t>(&our - old.data())].changed =
		    our.changed || (!our.curved && (*work.alike)(our.source, work.addedSource));
	});
	for (const Cell& cell : added.cells)
	{
		work.Gain(added.Corners(cell), work.addedSource, true);
	}
	work.bounds.Add(work.lostBox);
	work.Join();

	region = m_outline;
	region.ToLocal(pose);
	m_ring.AssignRings(region);
	work.filled = &m_ring.Legs();
	return Effect::Joined;
}

bool Filler::CloseGaps(RingSet& region, const RingSet& cells, const Tolerances& tolerances)
{
	RingSet closed = region;
	RingSet reach = region;
	closed.Add(cells);
	if (!m_overlay.Resolve(closed, Overlay::Rule::Positive) || !m_overlay.CloseGaps(closed, tolerances.FilledGap()) ||
	    !m_overlay.Offset(reach, tolerances.FilledGap()))
	{
		return false;
	}

	// A point is in two of these if it is in the region, or in a gap within reach of it.
	region.Add(closed);
	region.Add(reach);
	return m_overlay.Resolve(region, Overlay::Rule::Several);
}

Effect Welder::Divide(Workpiece& work, const Pose& /*pose*/)
{
	RingSet region;
	if (!FindGaps(work, region) || !AddBridges(work, region))
	{
		return Effect::OverLimit;
	}
	region.Clear();
	FindCorners(work, region);
	if (!AddBridges(work, region))
	{
		return Effect::OverLimit;
	}
	std::vector<Cell>& cells = work.set.cells;
	ForEachNearPair(work.set, work.set, work.tolerances.slop, [&](const Cell& one, const Cell& other) {
		const bool joins = !one.changed && one.shard != other.shard && !one.curved && !other.curved &&
		                   (*work.alike)(one.source, other.source);
		cells[static_cast<std::size_t>(&one - cells.data())].changed = one.changed || joins;
	});
	work.lostBox = work.bounds;
	work.Join();
	return Effect::Joined;
}

bool Welder::FindGaps(const Workpiece& work, RingSet& region)
{
	const CellSet& set = work.set;
	std::size_t last = none;
	ForEachNearPair(set, set, work.tolerances.WeldedGap(), [&](const Cell& one, const Cell& other) {
		if (one.shard != other.shard && std::exchange(last, one.source) != one.source)
		{
			region.Add(set.Corners(one));
		}
	});
	return m_overlay.Resolve(region, Overlay::Rule::Positive) &&
	       m_overlay.CloseGaps(region, work.tolerances.WeldedGap());
}

void Welder::FindCorners(const Workpiece& work, RingSet& region)
{
	const CellSet& set = work.set;
	const double gap = work.tolerances.WeldedGap();
	const auto indexOf = [&set](const Cell& cell) { return static_cast<std::size_t>(&cell - set.cells.data()); };
	DisjointSets joined;
	joined.Reset(set.cells.size());
	const auto join = [&](const Cell& one, const Cell& other) {
		joined.Unite(joined.Find(indexOf(one)), joined.Find(indexOf(other)));
	};
	ForEachContact(set, set, work.tolerances, join);
	// A circle reaches past the sides of its polygon.
	const auto bulgeOf = [&set](const Cell& cell) { return cell.curved ? 0.001 * Perimeter(set.Corners(cell)) : 0.0; };
	double mostBulge = 0.0;
	for (const Cell& cell : set.cells)
	{
		mostBulge = std::max(mostBulge, bulgeOf(cell));
	}
	ForEachNearPair(set, set, gap + 2.0 * mostBulge, [&](const Cell& one, const Cell& other) {
		const bool mayJoin = one.shard != other.shard && joined.Find(indexOf(one)) != joined.Find(indexOf(other));
		for (const Vec corner : mayJoin ? set.Corners(one) : Convex())
		{
			// Tiles that meet corner to corner stay as they are.
			const Convex face = set.Corners(other);
			const Vec nearest = NearestPoint(face, corner);
			const auto isAtEnd = [&](Vec p) {
				return !one.curved && !other.curved && Length(p - corner) < work.tolerances.Fine();
			};
			if (Length(nearest - corner) <= gap + bulgeOf(one) + bulgeOf(other) &&
			    std::none_of(face.begin(), face.end(), isAtEnd))
			{
				const Vec out =
				    work.tolerances.Slit() * (nearest != corner ? Normalized(corner - nearest) : Vec{0.0, 1.0});
				region.points.insert(region.points.end(), {nearest - out - Left(out), corner + 2.0 * out - Left(out),
				                                           corner + 2.0 * out + Left(out), nearest - out + Left(out)});
				region.Close();
				join(one, other);
			}
		}
	});
}

bool Welder::AddBridges(Workpiece& work, RingSet& region)
{
	if (region.rings.empty())
	{
		return true;
	}
	const CellSet& set = work.set;
	RingSet cells;
	for (const Cell& cell : set.cells)
	{
		cells.Add(set.Corners(cell));
	}
	if (!m_overlay.Resolve(region, Overlay::Rule::Positive) || !FillAround(region, cells, work.tolerances))
	{
		return false;
	}

	// A bridge is of no body, and of a material that it leads to. One that leads to none is left out.
	CellSet bridges;
	for (const Range part : m_parts.rings)
	{
		bridges.cells.push_back(bridges.Make(part.Of(m_parts.points)));
	}
	const auto indexOf = [&bridges](const Cell& bridge) {
		return static_cast<std::size_t>(&bridge - bridges.cells.data());
	};
	std::vector<std::size_t> sources(bridges.cells.size(), none);
	ForEachContact(set, bridges, work.tolerances, [&](const Cell& cell, const Cell& bridge) {
		sources[indexOf(bridge)] = std::min(sources[indexOf(bridge)], cell.source);
	});
	ForEachContact(bridges, bridges, work.tolerances, [&](const Cell& one, const Cell& other) {
		sources[indexOf(one)] = sources[indexOf(one)] != none ? sources[indexOf(one)] : sources[indexOf(other)];
	});
	for (const Cell& bridge : bridges.cells)
	{
		if (sources[indexOf(bridge)] != none)
		{
			work.Gain(bridges.Corners(bridge), sources[indexOf(bridge)], false);
			work.set.cells.back().shard = none;
		}
	}
	return true;
}

} // namespace b2cut
