#include "geometry/shatterer.h"

namespace b2cut
{
namespace
{

/// The polygon's edge on a line, if it has one.
bool FindEdgeOn(Convex polygon, Vec normal, double offset, double tolerance, Segment& edge)
{
	Vec from = polygon.back();
	bool fromIsOn = Dot(normal, from) >= offset - tolerance;
	for (const Vec to : polygon)
	{
		const bool toIsOn = Dot(normal, to) >= offset - tolerance;
		if (fromIsOn && toIsOn)
		{
			edge = {from, to};
			return true;
		}
		from = to;
		fromIsOn = toIsOn;
	}
	return false;
}

} // namespace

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
	m_siteTree.Build(sites.size(), [&sites](std::size_t i) { return Box{sites[i], sites[i]}; });

	for (std::size_t site = 0; site < sites.size(); ++site)
	{
		FindWalls(sites, site, work);
		Box box;
		for (const Vec p : m_region)
		{
			box.Add(p);
		}
		m_cellTree.Query(box, [&](std::size_t i) { AddFragment(work, m_whole[i], site); });
		if (work.set.cells.size() > m_whole.size() + work.maxFragments)
		{
			return Verdict::OverLimit;
		}
	}
	if (m_kerf > 0.0)
	{
		LoseKerf(work);
	}
	work.links.Link(work.set, nullptr, work.tolerances);
	return Verdict::Parted;
}

void Shatterer::FindWalls(const std::vector<Vec>& sites, std::size_t site, const Workpiece& work)
{
	const Box bounds = work.bounds.Grown(work.tolerances.slop + m_kerf);
	const Vec center = sites[site];
	m_region.assign({bounds.lower, {bounds.upper.x, bounds.lower.y}, bounds.upper, {bounds.lower.x, bounds.upper.y}});
	m_walls.clear();

	// Near sites first, in ever wider rings: the smaller the region, the fewer sites can still trim it.
	double innerSquared = 0.0;
	double outerSquared = m_picker.TotalArea() / static_cast<double>(sites.size());
	for (double reachSquared = infinity; innerSquared < 4.0 * reachSquared; outerSquared *= 8.0)
	{
		const auto mayTrim = [&](const Box& box) {
			return box.DistanceSquared(center) <= outerSquared && MayTrimRegion(box, center);
		};
		m_siteTree.Search(mayTrim, [&](std::size_t other) {
			const Vec away = sites[other] - center;
			if (LengthSquared(away) > innerSquared)
			{
				const Vec normal = Normalized(away);
				m_walls.push_back({normal, Dot(normal, 0.5 * (sites[other] + center)), other});
				ClipToHalfPlane(m_region, normal, m_walls.back().offset, m_spare);
				m_region.swap(m_spare);
			}
		});
		innerSquared = outerSquared;
		reachSquared = 0.0;
		for (const Vec p : m_region)
		{
			reachSquared = std::max(reachSquared, LengthSquared(p - center));
		}
	}

	const double tolerance = work.tolerances.Rounding(0.0);
	const auto isHidden = [&](const Wall& wall) {
		Segment edge{};
		return m_region.empty() || !FindEdgeOn(m_region, wall.normal, wall.offset, tolerance, edge);
	};
	m_walls.erase(std::remove_if(m_walls.begin(), m_walls.end(), isHidden), m_walls.end());
}

bool Shatterer::MayTrimRegion(const Box& box, Vec site) const
{
	return std::any_of(m_region.begin(), m_region.end(),
	                   [&](Vec corner) { return box.DistanceSquared(corner) < LengthSquared(corner - site); });
}

void Shatterer::AddFragment(Workpiece& work, const Cell& whole, std::size_t site)
{
	// A wall that only brushes a corner is left out, so that a cell along a crack stays whole.
	const double tolerance = work.tolerances.Rounding(0.0);
	Convex fragment = work.set.Corners(whole);
	Cell cell = whole;
	cell.shard = site;
	for (const Wall& wall : m_walls)
	{
		const double offset = wall.offset - 0.5 * m_kerf;
		Interval heights;
		for (const Vec p : fragment)
		{
			heights.Add(Dot(wall.normal, p) - offset);
		}
		if (heights.lower >= -tolerance)
		{
			return;
		}
		if (heights.upper > tolerance)
		{
			ClipToHalfPlane(fragment, wall.normal, offset, m_spare);
			m_fragment.swap(m_spare);
			fragment = m_fragment;
			cell.changed = true;
		}
	}
	for (const Wall& wall : m_walls)
	{
		Segment edge{};
		if (FindEdgeOn(fragment, wall.normal, wall.offset - 0.5 * m_kerf, tolerance, edge))
		{
			cell.onCut = true;
			if (wall.neighbor > site)
			{
				const Vec toMiddle = 0.5 * m_kerf * wall.normal;
				work.cutEdges.push_back({edge.from + toMiddle, edge.to + toMiddle});
			}
		}
	}
	work.set.cells.push_back(cell.changed ? work.set.Make(fragment, cell) : cell);
}

void Shatterer::LoseKerf(Workpiece& work)
{
	// Each fixture has one cell, and loses what its fragments lack.
	std::vector<std::size_t> lossOfSource(m_whole.back().source + 1, none);
	for (const Cell& whole : m_whole)
	{
		lossOfSource[whole.source] = work.losses.size();
		work.Lose(whole, false);
	}
	for (const Cell& fragment : work.set.cells)
	{
		work.losses[lossOfSource[fragment.source]].moments.Add(work.MomentsOf(fragment), -1.0);
	}
}

} // namespace b2cut
