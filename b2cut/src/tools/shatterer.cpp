#include "tools/shatterer.h"
#include "polygon/round_shapes.h"

namespace b2cut
{

void Shatterer::Assign(const Fracture& fracture, double kerf)
{
	m_fracture = fracture;
	m_kerf = kerf;
}

Box Shatterer::Bounds() const
{
	return m_fracture.radius < infinity ? Around(m_fracture.impact, 1.02 * m_fracture.Reach()) : everywhere;
}

Effect Shatterer::Divide(Workpiece& work, const Pose& pose)
{
	work.kerf = std::max(m_kerf, work.leastKerf);
	Fracture fracture = m_fracture;
	fracture.impact = pose.ToLocal(fracture.impact);
	const auto isWithin = [&](const Cell& cell) {
		const Convex corners = work.set.Corners(cell);
		return std::all_of(corners.begin(), corners.end(),
		                   [&](Vec p) { return Length(p - fracture.impact) <= fracture.radius; });
	};
	if (fracture.radius < infinity && std::all_of(work.set.cells.begin(), work.set.cells.end(), isWithin))
	{
		fracture.radius = infinity;
	}
	work.blast = {fracture.impact, fracture.blast, fracture.seed};
	return fracture.radius < infinity ? BreakLocally(work, fracture) : BreakWhole(work, fracture);
}

Effect Shatterer::BreakWhole(Workpiece& work, const Fracture& fracture)
{
	SetAsideSpared(work);
	if (work.set.cells.empty())
	{
		return Effect::Resisted;
	}
	const SiteLayout& layout = Prepare(work, fracture, work.bounds);
	if (layout.shards < 2)
	{
		return Effect::Crumbled;
	}

	m_wholes.swap(work.set.cells);
	work.set.cells.clear();
	work.set.shardCount = layout.shards;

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
		const std::size_t firstLoss = work.losses.size();
		for (const Cell& whole : m_wholes)
		{
			work.losses.push_back({whole.source, work.MomentsOf(whole), false});
			work.lostBox.Add(whole.box);
		}
		LoseKerf(work, firstLoss, 0);
	}
	work.set.cells.insert(work.set.cells.end(), m_spared.begin(), m_spared.end());
	return Effect::Parted;
}

Effect Shatterer::BreakLocally(Workpiece& work, const Fracture& fracture)
{
	const Tolerances& tolerances = work.tolerances;
	std::vector<Cell>& cells = work.set.cells;
	bool resists = false;
	for (Cell& cell : cells)
	{
		cell.isSpared = cell.box.Overlaps(Around(fracture.impact, 1.02 * fracture.Reach())) &&
		                work.materials.Withstands(cell.source, fracture.speed);
		resists = resists || cell.isSpared;
	}
	const SiteLayout& layout = Prepare(work, fracture, Around(fracture.impact, fracture.Reach()));
	if (layout.shards == 0 || layout.area == 0.0)
	{
		return resists && layout.area == 0.0 ? Effect::Resisted : Effect::Crumbled;
	}

	// Shards that the rest goes nearly all round cannot move, like what a loop cuts out.
	work.kerf =
	    std::max(work.kerf, layout.area > 0.75 * pi * fracture.radius * fracture.radius ? tolerances.restingGap : 0.0);

	FindRim(layout.shards, fracture, work.kerf);

	// The rest is what a carve of all the shards would leave, and the shards are cut from the cells as they were.
	const std::size_t firstLoss = work.losses.size();
	if (!m_divider.Remove(work, m_rim, *this, tolerances.Bite(m_rim.tree.Bounds().Magnitude()), false))
	{
		return Effect::OverLimit;
	}
	work.restShard = layout.shards;
	work.set.shardCount = layout.shards + 1;
	std::for_each(cells.begin(), cells.end(), [&work](Cell& cell) { cell.shard = work.restShard; });
	const std::size_t first = cells.size();
	std::vector<bool> isBroken(m_divider.Wholes().back().source + 1);
	for (const Loss& loss : Range{firstLoss, work.losses.size()}.Of(work.losses))
	{
		isBroken[loss.source] = true;
	}
	m_wholes = m_divider.Wholes();
	for (std::size_t whole = 0; whole < m_wholes.size() && cells.size() <= first + mostFragments; ++whole)
	{
		m_nearShards.Clear();
		m_regionTree.Query(isBroken[m_wholes[whole].source] ? m_wholes[whole].box : Box{},
		                   [&](std::size_t region) { ClipToShard(work, whole, m_regions.cells[region].shard); });
	}
	std::for_each(cells.data() + first, cells.data() + cells.size(), [](Cell& cell) { cell.onCut = true; });
	LoseKerf(work, firstLoss, first);
	work.needsRefill = true;
	const bool isOverLimit = cells.size() > first + mostFragments;
	return isOverLimit ? Effect::OverLimit : cells.size() > first ? Effect::Parted : Effect::Grazed;
}

const SiteLayout& Shatterer::Prepare(const Workpiece& work, const Fracture& fracture, const Box& bounds)
{
	const double side = work.tolerances.ShardSide() + 2.0 * m_kerf;
	SiteLayout& layout = m_patterns.Make(fracture, work.set, side * side);
	const std::size_t fewest = fracture.radius < infinity ? 1 : 2;
	while (layout.shards >= fewest)
	{
		BuildWalls(layout, fracture, bounds);
		if (fracture.leastShard == 0.0)
		{
			break;
		}
		m_regions.Clear();
		for (std::size_t shard = 0; shard < layout.shards; ++shard)
		{
			ClipBoxToShard(bounds, shard);
			if (!m_fragment.Corners().empty())
			{
				m_regions.cells.emplace_back(m_regions.Make(m_fragment.Corners())).shard = shard;
			}
		}
		std::vector<double> areas(layout.sites.size());
		ForEachNearPair(work.set, m_regions, 0.0, [&](const Cell& cell, const Cell& region) {
			areas[region.shard] += SharedArea(work.set.Corners(cell), m_regions.Corners(region));
		});

		// The smaller half of the small ones go, since the others may then be large enough. Without the one at the
		// impact, a local break could be a closed hole.
		const auto isNearer = [&fracture](Vec a, Vec b) {
			return LengthSquared(a - fracture.impact) < LengthSquared(b - fracture.impact);
		};
		const Span<Vec> sites = Range{0, layout.shards}.Of(layout.sites);
		const std::size_t struck =
		    fracture.radius < infinity
		        ? static_cast<std::size_t>(std::min_element(sites.begin(), sites.end(), isNearer) - sites.begin())
		        : none;
		std::vector<std::size_t> small;
		std::size_t count = 0;
		for (std::size_t shard = 0; shard < layout.shards; ++shard)
		{
			small.resize(small.size() +
			                 (areas[shard] > 0.0 && areas[shard] < fracture.leastShard && shard != struck ? 1 : 0),
			             shard);
			count += areas[shard] > 0.0 ? 1U : 0U;
		}
		if (small.empty() || count <= fewest)
		{
			break;
		}
		std::stable_sort(small.begin(), small.end(),
		                 [&areas](std::size_t a, std::size_t b) { return areas[a] < areas[b]; });
		small.resize(std::min((small.size() + 1) / 2, count - fewest));
		std::sort(small.rbegin(), small.rend());
		for (const std::size_t shard : small)
		{
			layout.sites.erase(layout.sites.begin() + static_cast<std::ptrdiff_t>(shard));
		}
		layout.shards -= small.size();
	}
	return layout;
}

void Shatterer::ClipBoxToShard(const Box& box, std::size_t shard)
{
	const std::array<Vec, 4> square{box.lower, {box.upper.x, box.lower.y}, box.upper, {box.lower.x, box.upper.y}};
	m_fragment.Assign({square.data(), square.size()});
	for (std::size_t i = m_shards[shard].walls.first; i < m_shards[shard].walls.last; ++i)
	{
		m_fragment.Clip(m_walls[i].normal, m_walls[i].offset, 0.0, i);
	}
}

void Shatterer::FindRim(std::size_t shards, const Fracture& fracture, double kerf)
{
	m_regions.Clear();
	m_rim.legs.clear();
	for (std::size_t shard = 0; shard < shards; ++shard)
	{
		ClipBoxToShard(Around(fracture.impact, 2.0 * fracture.Reach()), shard);
		for (std::size_t i = m_shards[shard].walls.first; i < m_shards[shard].walls.last; ++i)
		{
			m_walls[i].offset -= m_walls[i].neighbor >= shards ? 0.5 * kerf : 0.0;
		}
		const Convex corners = m_fragment.Corners();
		for (std::size_t i = 0; i < corners.size(); ++i)
		{
			const Segment edge{corners[InRing(i + corners.size() - 1, corners.size())], corners[i]};
			if (m_walls[m_fragment.LabelOf(i)].neighbor >= shards &&
			    Length(edge.to - edge.from) > 1.0e-6 * fracture.radius)
			{
				m_rim.legs.push_back(Leg::Along(edge, 0.0));
			}
		}
		if (!corners.empty())
		{
			m_regions.cells.emplace_back(m_regions.Make(corners)).shard = shard;
		}
	}
	m_rim.Index();
	m_regionTree.Build(m_regions.cells.size(), [this](std::size_t i) { return m_regions.cells[i].box; });
}

bool Shatterer::Contains(Vec p) const
{
	// Two shards round their wall differently, which must leave no crack between them.
	const double margin = 1.0e-7 * m_fracture.radius;
	bool inside = false;
	m_regionTree.Query(Around(p, margin), [&](std::size_t i) {
		inside = inside || b2cut::Contains(m_regions.Corners(m_regions.cells[i]), p, margin);
	});
	return inside;
}

void Shatterer::SetAsideSpared(Workpiece& work)
{
	m_spared.clear();
	std::vector<Cell>& cells = work.set.cells;
	std::size_t count = work.materials.IsPlain() ? cells.size() : 0;
	for (std::size_t i = count; i < cells.size(); ++i)
	{
		if (work.materials.Withstands(cells[i].source, m_fracture.speed))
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

void Shatterer::BuildWalls(const SiteLayout& layout, const Fracture& fracture, Box bounds)
{
	// The diagram is made where the grain is squeezed, and its walls are stretched back.
	const Pose frame{{0.0, 0.0}, layout.stretch != 1.0 ? fracture.grain : Vec{1.0, 0.0}};
	const auto squeeze = [&](Vec p) { return Vec{p.x / layout.stretch, p.y}; };
	bounds = frame.Inverse().ToWorld(bounds);
	bounds = {squeeze(bounds.lower), squeeze(bounds.upper)};
	m_squeezed.clear();
	for (const Vec site : layout.sites)
	{
		bounds.Add(m_squeezed.emplace_back(squeeze(frame.TurnToLocal(site))));
	}
	const Span<Vec> sites = m_squeezed;
	m_delaunay.Assign(sites, bounds);
	m_shards.assign(sites.size() + 1, {});
	m_walls.Clear();
	std::vector<Vec> outward;
	if (fracture.radius < infinity)
	{
		AppendCircle({0.0, 0.0}, 1.0, outward);
	}

	for (std::size_t site = 0; site < layout.shards; ++site)
	{
		const std::size_t first = m_walls.size();
		m_delaunay.ForEachNeighbor(site, [&](std::size_t other) {
			const Vec beyond = sites[std::min(other, sites.size() - 1)];
			const Vec normal = Normalized(squeeze(beyond - sites[site]));
			const double offset = 0.5 * Dot({normal.x * layout.stretch, normal.y}, beyond + sites[site]);
			m_walls.AddIf(other < sites.size(), {Rotate(frame.turn, normal), offset, other});
		});
		for (const Vec spoke : outward)
		{
			m_walls.Add({Normalized(spoke), Dot(Normalized(spoke), fracture.impact) + fracture.Reach(), sites.size()});
		}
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

	// A fragment's own walls lead to the next, unless a kerf or the tolerance has hidden some, as it does
	// where a pattern has walls nearly in line.
	if (m_fragment.Corners().empty() || work.kerf > 0.0 || m_fracture.kind != Fracture::Kind::Voronoi)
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

void Shatterer::LoseKerf(Workpiece& work, std::size_t firstLoss, std::size_t first)
{
	std::vector<Loss>& losses = work.losses;
	KeyMap lossOfSource;
	std::size_t count = firstLoss;
	for (std::size_t i = firstLoss; i < losses.size(); ++i)
	{
		if (const std::size_t place = lossOfSource.Emplace(losses[i].source, count); place == count)
		{
			losses[count++] = losses[i];
		}
		else
		{
			losses[place].moments.Add(losses[i].moments);
		}
	}
	losses.resize(count);
	for (const Cell& fragment : Range{first, work.set.cells.size()}.Of(work.set.cells))
	{
		losses[lossOfSource.Find(fragment.source)].moments.Add(work.MomentsOf(fragment), -1.0);
	}
}

} // namespace b2cut
