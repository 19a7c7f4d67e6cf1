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
	m_whole.swap(work.set.cells);
	work.set.cells.clear();
	m_cellTree.Build(m_whole.size(), [this](std::size_t i) { return m_whole[i].box; });
	m_delaunay.Assign(sites, work.bounds);

	for (std::size_t site = 0; site < sites.size(); ++site)
	{
		std::vector<Cell>& cells = work.set.cells;
		const auto first = static_cast<std::ptrdiff_t>(cells.size());
		FindWalls(sites, site);
		m_cellTree.Search([this](const Box& box) { return MayReach(box); },
		                  [&](std::size_t i) { AddFragment(work, m_whole[i], site); });

		// A shard of nothing but islands is parted from the rest too, by cracks that run through the air.
		if (std::none_of(cells.begin() + first, cells.end(), [](const Cell& cell) { return cell.onCut; }))
		{
			std::for_each(cells.begin() + first, cells.end(), [](Cell& cell) { cell.onCut = true; });
		}
		if (work.set.cells.size() > m_whole.size() + work.maxFragments)
		{
			return Verdict::OverLimit;
		}
	}
	if (m_kerf > 0.0)
	{
		LoseKerf(work);
	}
	work.Link(nullptr);
	return Verdict::Parted;
}

void Shatterer::FindWalls(Span<Vec> sites, std::size_t site)
{
	m_walls.clear();
	m_delaunay.ForEachNeighbor(site, [&](std::size_t other) {
		const Vec normal = Normalized(sites[other] - sites[site]);
		m_walls.push_back({normal, 0.5 * (Dot(normal, sites[other] + sites[site]) - m_kerf), other});
	});
}

bool Shatterer::MayReach(const Box& box) const
{
	double clearance = -infinity;
	for (const Wall& wall : m_walls)
	{
		const double least = std::min(wall.normal.x * box.lower.x, wall.normal.x * box.upper.x) +
		                     std::min(wall.normal.y * box.lower.y, wall.normal.y * box.upper.y);
		clearance = std::max(clearance, least - wall.offset);
	}
	return clearance < 0.0;
}

bool Shatterer::FindNearWalls(Convex corners, double tolerance)
{
	double clearance = -infinity;
	m_nearWalls.Clear();
	for (std::size_t i = 0; i < m_walls.size(); ++i)
	{
		Interval heights;
		for (const Vec p : corners)
		{
			heights.Add(Dot(m_walls[i].normal, p));
		}
		clearance = std::max(clearance, heights.lower - m_walls[i].offset);
		m_nearWalls.AddIf(heights.upper - m_walls[i].offset >= -tolerance, i);
	}
	return clearance < -tolerance;
}

void Shatterer::AddFragment(Workpiece& work, const Cell& whole, std::size_t site)
{
	// A wall that only brushes a corner is left out, so that a cell along a crack stays whole.
	const double tolerance = work.tolerances.Rounding(0.0);
	if (!FindNearWalls(work.set.Corners(whole), tolerance))
	{
		return;
	}
	Cell cell = whole;
	cell.shard = site;
	m_fragment.Assign(work.set.Corners(whole));
	for (const std::size_t i : m_nearWalls)
	{
		cell.changed = AnyOf(m_fragment.Trim(m_walls[i].normal, m_walls[i].offset, tolerance, i), cell.changed);
		if (m_fragment.Corners().empty())
		{
			return;
		}
	}

	const std::size_t first = work.set.points.size();
	Vec last = m_fragment.Corners().back().point;
	for (const WalledPolygon::Corner& corner : m_fragment.Corners())
	{
		cell.onCut = cell.onCut || corner.wall != none;
		if (corner.wall != none && m_walls[corner.wall].neighbor > site)
		{
			const Vec toMiddle = 0.5 * m_kerf * m_walls[corner.wall].normal;
			work.cutEdges.push_back({last + toMiddle, corner.point + toMiddle});
		}
		last = corner.point;
		work.set.points.push_back(last);
	}
	work.set.cells.push_back(work.set.Close(first, cell));
}

void Shatterer::LoseKerf(Workpiece& work)
{
	// Each fixture has one cell, and loses what its fragments lack.
	std::vector<std::size_t> lossOfSource(m_whole.back().source + 1, none);
	for (const Cell& whole : m_whole)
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
