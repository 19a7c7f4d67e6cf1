#include "tools/shatterer.h"

namespace b2cut
{
namespace
{

/// Against the cell, the largest shard that is trimmed by its edges.
constexpr double largestTrimmedShard = 2.0;

} // namespace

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
	const double side = work.tolerances.ShardSide() + 2.0 * m_kerf;
	const std::vector<Vec>& sites = m_picker.Pick(work.set, pose.ToLocal(m_impact), m_count, side * side, m_seed);
	if (sites.size() < 2)
	{
		return Effect::Grazed;
	}
	BuildWalls(sites, work.bounds);
	m_wholes.swap(work.set.cells);
	work.set.cells.clear();
	work.set.shardCount = sites.size();

	// In the tree's order each cell is near the last, which keeps the walks short.
	const std::size_t most = m_wholes.size() + mostFragments;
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
		return Effect::OverLimit;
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

	return Effect::Parted;
}

void Shatterer::BuildWalls(Span<Vec> sites, const Box& bounds)
{
	m_delaunay.Assign(sites, bounds);
	m_shards.assign(sites.size(), {});
	m_walls.Clear();
	m_wallEnds.Clear();
	for (std::size_t site = 0; site < sites.size(); ++site)
	{
		const std::size_t first = m_walls.size();
		Box box;
		bool isClosed = true;
		m_delaunay.ForEachNeighbor(site, [&](std::size_t other, Vec end) {
			const bool isSite = other < sites.size();
			const Vec beyond = sites[std::min(other, sites.size() - 1)];
			const Vec normal = Normalized(beyond - sites[site]);
			m_walls.AddIf(isSite, {normal, 0.5 * Dot(normal, beyond + sites[site]), other});
			m_wallEnds.AddIf(isSite, end);
			isClosed = AllOf(isClosed, isSite);
			box.Add(end);
		});
		m_shards[site] = {{first, m_walls.size()}, isClosed ? box.HalfPerimeter() : infinity};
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
	// A wall that only brushes a corner is left out, so that a cell along a crack stays whole.
	const double tolerance = work.tolerances.Rounding(0.0);
	const Cell& cell = m_wholes[whole];
	const double span = m_kerf > 0.0 ? 0.0 : largestTrimmedShard * cell.box.HalfPerimeter();
	m_edges.Clear();
	m_nearShards.Clear();
	ListIf(true, start, whole);
	for (std::size_t done = 0; done < m_nearShards.size();)
	{
		const std::size_t shard = m_nearShards[done++];
		const Convex corners = work.set.Corners(cell);
		Overlap overlap = m_shards[shard].span < span ? TrimShard(m_shards[shard], corners, tolerance) : Overlap::None;
		if (overlap == Overlap::None)
		{
			overlap = TrimCell(whole, corners, m_shards[shard], tolerance);
		}
		if (overlap != Overlap::None)
		{
			AddFragment(work, whole, shard, overlap == Overlap::Part);
		}
	}
}

Shatterer::Overlap Shatterer::TrimShard(const Shard& shard, Convex cell, double tolerance)
{
	if (m_edges.empty())
	{
		// The line of an edge that is too short to have a direction could go through the cell.
		if (!IsStrictlyConvex(cell, tolerance))
		{
			return Overlap::None;
		}
		Vec from = cell.back();
		for (const Vec to : cell)
		{
			m_edges.Add({Left(from - to), Dot(Left(from - to), from), none});
			from = to;
		}
	}
	const Convex corners = shard.walls.Of(m_wallEnds.Items());
	FindNearWalls(corners, m_edges.Items(), 0.0);
	if (m_nearWalls.size() == m_edges.size())
	{
		// The cell may lie wholly within the shard, and must then stay as it is.
		return Overlap::None;
	}
	m_fragment.Assign(corners, shard.walls.first);
	for (std::size_t i = 0; i < m_nearWalls.size() && !m_fragment.Corners().empty(); ++i)
	{
		m_fragment.Clip(m_edges[m_nearWalls[i]].normal, m_edges[m_nearWalls[i]].offset);
	}
	return m_fragment.Corners().empty() ? Overlap::None : Overlap::Part;
}

Shatterer::Overlap Shatterer::TrimCell(std::size_t whole, Convex cell, const Shard& shard, double tolerance)
{
	const double inset = 0.5 * m_kerf;
	const Span<Wall> walls = shard.walls.Of(m_walls.Items());
	if (FindNearWalls(cell, walls, tolerance + inset) > tolerance)
	{
		return Overlap::None;
	}
	bool changed = false;
	m_fragment.Assign(cell);
	for (std::size_t i = 0; i < m_nearWalls.size() && !m_fragment.Corners().empty(); ++i)
	{
		const Wall& wall = walls[m_nearWalls[i]];
		changed = AnyOf(
		    m_fragment.Clip(wall.normal, wall.offset - inset, tolerance, shard.walls.first + m_nearWalls[i]), changed);
	}

	// A fragment's own walls lead to the next, unless a kerf or the tolerance has hidden some.
	if (m_fragment.Corners().empty() || m_kerf > 0.0)
	{
		for (const std::size_t wall : m_nearWalls)
		{
			ListIf(true, walls[wall].neighbor, whole);
		}
	}
	if (m_fragment.Corners().empty())
	{
		return Overlap::None;
	}
	return changed ? Overlap::Part : Overlap::Whole;
}

inline void Shatterer::ListIf(bool isNear, std::size_t shard, std::size_t whole)
{
	std::size_t& lastWhole = m_shards[shard].lastWhole;
	m_nearShards.AddIf(AllOf(isNear, lastWhole != whole), shard);
	lastWhole = Choose(isNear, whole, lastWhole);
}

double Shatterer::FindNearWalls(Convex corners, Span<Wall> walls, double reach)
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
		m_nearWalls.AddIf(heights.upper - walls[i].offset >= -reach, i);
	}
	return clearance;
}

void Shatterer::AddFragment(Workpiece& work, std::size_t whole, std::size_t shard, bool changed)
{
	const Convex corners = m_fragment.Corners();
	const std::size_t first = work.set.points.size();
	const Span<Wall> walls = m_walls.Items();
	const double inset = 0.5 * m_kerf;
	Segment* edge = work.cutEdges.Extend(corners.size());
	Box box;
	std::size_t leastIndex = none;
	Vec last = corners.back();
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		const Vec point = corners[i];
		const std::size_t index = m_fragment.LabelOf(i);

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
