#include "tools/shatterer.h"

namespace b2cut
{
void Shatterer::Assign(Vec impact, std::size_t count, std::uint32_t seed, double kerf)
{
	m_impact = impact;
	m_count = count;
	m_seed = seed;
	m_kerf = kerf;
}

Box Shatterer::Bounds() const
{
	return everywhere;
}

Effect Shatterer::Divide(Workpiece& work, const Pose& pose)
{
	work.kerf = std::max(m_kerf, work.leastKerf);
	SetAsideIndestructible(work);
	if (work.set.cells.empty())
	{
		return Effect::Resisted;
	}
	const double side = work.tolerances.ShardSide() + 2.0 * m_kerf;
	const std::vector<Vec>& sites = m_picker.Pick(work.set, pose.ToLocal(m_impact), m_count, side * side, m_seed);
	if (sites.size() < 2)
	{
		return Effect::Crumbled;
	}
	BuildWalls(sites, work.bounds);
	m_wholes.swap(work.set.cells);
	work.set.cells.clear();
	work.set.shardCount = sites.size();

	std::size_t shard = 0;
	for (std::size_t whole = 0; whole < m_wholes.size(); ++whole)
	{
		shard = FindShard(InnerPoint(work.set.Corners(m_wholes[whole])), shard);
		Spread(work, whole, shard);
		if (work.set.cells.size() > m_wholes.size() + mostFragments)
		{
			return Effect::OverLimit;
		}
	}

	// A shard of nothing but islands is parted from the rest too, by cracks that run through the air.
	for (Cell& cell : work.set.cells)
	{
		cell.onCut = AnyOf(cell.onCut, !m_shards[cell.shard].isOnCut);
	}
	if (work.kerf > 0.0)
	{
		LoseKerf(work);
	}
	work.set.cells.insert(work.set.cells.end(), m_spared.begin(), m_spared.end());
	return Effect::Parted;
}

void Shatterer::SetAsideIndestructible(Workpiece& work)
{
	m_spared.clear();
	std::vector<Cell>& cells = work.set.cells;
	std::size_t count = work.materials.IsPlain() ? cells.size() : 0;
	for (std::size_t i = count; i < cells.size(); ++i)
	{
		if (work.materials.IsIndestructible(cells[i].source))
		{
			m_spared.push_back(cells[i]);
			m_spared.back().isSpared = true;
			m_spared.back().onCut = true;
		}
		else
		{
			cells[count++] = cells[i];
		}
	}
	cells.resize(count);
}

void Shatterer::BuildWalls(Span<Vec> sites, const Box& bounds)
{
	m_delaunay.Assign(sites, bounds);
	m_shards.assign(sites.size(), {});
	m_walls.Clear();

	for (std::size_t site = 0; site < sites.size(); ++site)
	{
		const std::size_t first = m_walls.size();

		m_delaunay.ForEachNeighbor(site, [&](std::size_t other) {
			const bool isSite = other < sites.size();
			const Vec beyond = sites[std::min(other, sites.size() - 1)];
			const Vec normal = Normalized(beyond - sites[site]);
			m_walls.AddIf(isSite, {normal, 0.5 * Dot(normal, beyond + sites[site]), other});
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
		for (const Wall& wall : m_shards[last].walls.Of(m_walls.Items()))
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
	m_nearShards.Clear();
	ListIf(true, start, whole);
	for (std::size_t done = 0; done < m_nearShards.size();)
	{
		ClipToShard(work, whole, m_nearShards[done++]);
	}
}

void Shatterer::ClipToShard(Workpiece& work, std::size_t whole, std::size_t shard)
{
	// A wall that only brushes a corner is left out, so that a cell along a crack stays whole.
	const double tolerance = work.tolerances.Rounding(0.0);
	const double inset = 0.5 * work.kerf;
	const Convex cell = work.set.Corners(m_wholes[whole]);
	const Span<Wall> walls = m_shards[shard].walls.Of(m_walls.Items());
	if (FindNearWalls(cell, walls, tolerance + inset) > tolerance)
	{
		return;
	}

	bool changed = false;
	m_fragment.Assign(cell);
	for (const std::size_t i : m_nearWalls)
	{
		changed =
		    AnyOf(m_fragment.Clip(walls[i].normal, walls[i].offset - inset, tolerance, m_shards[shard].walls.first + i),
		          changed);
	}

	// A fragment's own walls lead to the next, unless a kerf or the tolerance has hidden some.
	if (m_fragment.Corners().empty() || work.kerf > 0.0)
	{
		for (const std::size_t wall : m_nearWalls)
		{
			ListIf(true, walls[wall].neighbor, whole);
		}
	}
	if (!m_fragment.Corners().empty())
	{
		AddFragment(work, whole, shard, changed);
	}
}

inline void Shatterer::ListIf(bool isNear, std::size_t shard, std::size_t whole)
{
	std::size_t& lastWhole = m_shards[shard].lastWhole;
	m_nearShards.AddIf(AllOf(isNear, lastWhole != whole), shard);
	lastWhole = Choose(isNear, whole, lastWhole);
}

double Shatterer::FindNearWalls(Convex corners, Span<Wall> walls, double margin)
{
	double clearance = -infinity;
	m_nearWalls.Clear();
	for (std::size_t i = 0; i < walls.size(); ++i)
	{
		Interval heights;
		for (const Vec p : corners)
		{
			heights.Add(Dot(walls[i].normal, p));
		}
		clearance = std::max(clearance, heights.lower - walls[i].offset);
		m_nearWalls.AddIf(heights.upper - walls[i].offset >= -margin, i);
	}
	return clearance;
}

void Shatterer::AddFragment(Workpiece& work, std::size_t whole, std::size_t shard, bool changed)
{
	const Convex corners = m_fragment.Corners();
	const std::size_t first = work.set.points.size();
	const Span<Wall> walls = m_walls.Items();
	const double inset = 0.5 * work.kerf;
	FreshEdge* edge = work.cutEdges.Extend(corners.size());
	Box box;
	std::size_t leastIndex = none;
	Vec last = corners.back();
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		const Vec point = corners[i];
		const std::size_t index = m_fragment.LabelOf(i);

		// Any wall serves for an edge without one, since both uses are then dropped.
		const Wall& wall = walls[std::min(index, walls.size() - 1)];
		*edge = {{last + inset * wall.normal, point + inset * wall.normal}, m_wholes[whole].source, true};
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
	cell.changed = cell.changed || changed;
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
