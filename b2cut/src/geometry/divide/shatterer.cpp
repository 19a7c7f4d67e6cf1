#include "geometry/divide/shatterer.h"

namespace b2cut
{

void Shatterer::Assign(Vec impact, std::size_t count, std::uint32_t seed, double kerf)
{
	m_impact = impact;
	m_count = count;
	m_seed = seed;
	m_kerf = kerf;
}

Box Shatterer::Reach() const
{
	return everywhere;
}

Verdict Shatterer::Divide(Workpiece& work, const Pose& pose)
{
	const double side = work.tolerances.ShardSide() + 2.0 * m_kerf;
	const std::vector<Vec>& sites = m_picker.Pick(work.set, pose.ToLocal(m_impact), m_count, side * side, m_seed);
	if (sites.size() < 2)
	{
		return Verdict::Grazed;
	}
	BuildWalls(sites, work.bounds);
	m_wholes.swap(work.set.cells);
	work.set.cells.clear();
	work.set.shardCount = sites.size();

	// In the tree's order each cell is near the last, which keeps the walks short.
	const std::size_t most = m_wholes.size() + work.maxFragments;
	std::size_t shard = 0;
	m_order.Build(m_wholes.size(), [this](std::size_t i) { return m_wholes[i].box; });
	m_order.Query(everywhere, [&](std::size_t whole) {
		if (work.set.cells.size() <= most)
		{
			shard = FindShard(InnerPoint(work.set.Corners(m_wholes[whole])), shard);
			Spread(work, whole, shard);
		}
	});
	if (work.set.cells.size() > most)
	{
		return Verdict::OverLimit;
	}

	// A shard of nothing but islands is parted from the rest too, by cracks that run through the air.
	for (Cell& cell : work.set.cells)
	{
		cell.onCut = AnyOf(cell.onCut, !m_shards[cell.shard].isOnCut);
	}
	if (m_kerf > 0.0)
	{
		LoseKerf(work);
	}
	work.Link(nullptr);
	return Verdict::Parted;
}

void Shatterer::BuildWalls(Span<Vec> sites, const Box& bounds)
{
	m_delaunay.Assign(sites, bounds);
	m_shards.assign(sites.size(), {});
	m_walls.clear();
	for (std::size_t site = 0; site < sites.size(); ++site)
	{
		const std::size_t first = m_walls.size();
		m_delaunay.ForEachNeighbor(site, [&](std::size_t other) {
			const Vec normal = Normalized(sites[other] - sites[site]);
			m_walls.push_back({normal, 0.5 * Dot(normal, sites[other] + sites[site]), other});
		});
		m_shards[site].walls = {first, m_walls.size()};
	}
}

std::size_t Shatterer::FindShard(Vec p, std::size_t start) const
{
	// Each step is to a nearer site, but for rounding where many are equally near.
	std::size_t shard = start;
	for (std::size_t last = none, steps = 0; shard != last && steps < m_shards.size(); ++steps)
	{
		last = shard;
		double farthest = 0.0;
		for (const Wall& wall : m_shards[last].walls.Of(m_walls))
		{
			const double height = Dot(wall.normal, p) - wall.offset;
			shard = Choose(height > farthest, wall.neighbor, shard);
			farthest = std::max(farthest, height);
		}
	}
	return shard;
}

void Shatterer::Spread(Workpiece& work, std::size_t whole, std::size_t start)
{
	// A wall that only brushes a corner is left out, so that a cell along a crack stays whole.
	const double tolerance = work.tolerances.Rounding(0.0);
	m_nearShards.Clear();
	ListIf(true, start, whole);
	for (std::size_t done = 0; done < m_nearShards.size();)
	{
		const std::size_t shard = m_nearShards[done++];
		const Convex corners = work.set.Corners(m_wholes[whole]);
		if (FindNearWalls(corners, m_shards[shard].walls, tolerance) > tolerance)
		{
			continue;
		}
		m_fragment.Assign(corners);
		const bool changed = Trim(tolerance);
		if (!m_fragment.Corners().empty())
		{
			AddFragment(work, whole, shard, changed);
		}

		// A fragment's own walls lead to the next, unless a kerf or the tolerance has hidden some.
		if (m_fragment.Corners().empty() || m_kerf > 0.0)
		{
			for (const std::size_t wall : m_nearWalls)
			{
				ListIf(true, m_walls[wall].neighbor, whole);
			}
		}
	}
}

inline void Shatterer::ListIf(bool isNear, std::size_t shard, std::size_t whole)
{
	std::size_t& lastWhole = m_shards[shard].lastWhole;
	m_nearShards.AddIf(AllOf(isNear, lastWhole != whole), shard);
	lastWhole = Choose(isNear, whole, lastWhole);
}

double Shatterer::FindNearWalls(Convex corners, Range walls, double tolerance)
{
	double clearance = -infinity;
	m_nearWalls.Clear();
	for (std::size_t i = walls.first; i < walls.last; ++i)
	{
		const Wall& wall = m_walls[i];
		Interval heights;
		for (const Vec p : corners)
		{
			heights.Add(Dot(wall.normal, p));
		}
		clearance = std::max(clearance, heights.lower - wall.offset);
		m_nearWalls.AddIf(heights.upper - wall.offset >= -tolerance - 0.5 * m_kerf, i);
	}
	return clearance;
}

bool Shatterer::Trim(double tolerance)
{
	bool changed = false;
	for (std::size_t i = 0; i < m_nearWalls.size() && !m_fragment.Corners().empty(); ++i)
	{
		const Wall& wall = m_walls[m_nearWalls[i]];
		changed = AnyOf(m_fragment.Trim(wall.normal, wall.offset - 0.5 * m_kerf, tolerance, m_nearWalls[i]), changed);
	}
	return changed;
}

void Shatterer::AddFragment(Workpiece& work, std::size_t whole, std::size_t shard, bool changed)
{
	const Span<WalledPolygon::Corner> corners = m_fragment.Corners();
	const std::size_t first = work.set.points.size();
	const Span<Wall> walls = m_walls;
	const double inset = 0.5 * m_kerf;
	Segment* edge = work.cutEdges.Extend(corners.size());
	Box box;
	std::size_t leastIndex = none;
	Vec last = corners.back().point;
	for (const auto& [point, index] : corners)
	{
		// Any wall serves for an edge without one, since both uses are then dropped.
		const Wall& wall = walls[std::min(index, walls.size() - 1)];
		*edge = {last + inset * wall.normal, point + inset * wall.normal};
		edge += static_cast<std::size_t>(AllOf(index != none, wall.neighbor > shard));
		ListIf(index != none, wall.neighbor, whole);
		leastIndex = std::min(leastIndex, index);
		box.Add(point);
		work.set.points.push_back(point);
		last = point;
	}
	work.cutEdges.Truncate(static_cast<std::size_t>(edge - work.cutEdges.begin()));

	const bool onCut = leastIndex != none;
	Cell& cell = work.set.cells.emplace_back(m_wholes[whole]);
	cell.corners = {first, work.set.points.size()};
	cell.box = box;
	cell.shard = shard;
	cell.changed = changed;
	cell.onCut = onCut;
	m_shards[shard].isOnCut = AnyOf(m_shards[shard].isOnCut, onCut);
}

void Shatterer::LoseKerf(Workpiece& work)
{
	// Each fixture has one cell, and loses what its fragments lack.
	std::vector<std::size_t> lossOfSource(m_wholes.back().source + 1, none);
	for (const Cell& whole : m_wholes)
	{
		lossOfSource[whole.source] = work.losses.size();
		work.losses.push_back({whole.source, work.MomentsOf(whole), false});
		work.lostBox.Add(whole.box);
	}
	for (const Cell& fragment : work.set.cells)
	{
		work.losses[lossOfSource[fragment.source]].moments.Add(work.MomentsOf(fragment), -1.0);
	}
}

} // namespace b2cut
