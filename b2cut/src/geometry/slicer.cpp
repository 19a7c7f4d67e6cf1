#include "geometry/slicer.h"

namespace b2cut
{
namespace
{

/// In slops: how far a stroke that ends on the surface is carried on, to clear what little material is left.
constexpr double followThrough = 1.5;

/// The stretch of a knife's line that has part of the cell within `reach` of it.
Interval Shadow(Convex corners, const Knife& knife, double reach)
{
	Interval shadow;
	Vec from = corners.back();
	for (const Vec to : corners)
	{
		const double start = knife.Height(from);
		const double end = knife.Height(to);
		if (std::abs(end) <= reach)
		{
			shadow.Add(knife.ArcAt(to));
		}
		for (const double level : {-reach, reach})
		{
			if ((start < level) != (end < level))
			{
				shadow.Add(knife.ArcAt(Lerp(from, to, (start - level) / (start - end))));
			}
		}
		from = to;
	}
	return shadow;
}

bool IsJustInside(Convex corners, Vec p, double depth)
{
	bool isShallow = false;
	Vec from = corners.back();
	for (const Vec to : corners)
	{
		const double cross = Cross(to - from, p - from);
		if (cross < 0.0)
		{
			return false;
		}
		isShallow = isShallow || cross * cross <= depth * depth * LengthSquared(to - from);
		from = to;
	}
	return isShallow;
}

} // namespace

bool Slicer::Assign(Span<Vec> stroke, double kerf, const Tolerances& tolerances, std::size_t maxLoops)
{
	m_kerf = kerf;
	m_slitWidth = std::max(kerf, tolerances.Slit());
	return m_path.AssignStroke(stroke, tolerances, maxLoops);
}

Box Slicer::Reach() const
{
	return m_path.Bounds().Grown(m_slitWidth);
}

Verdict Slicer::Divide(Workpiece& work, const Pose& pose)
{
	m_path.Select(pose, work.bounds.Grown(m_slitWidth), m_near);
	if (m_near.empty())
	{
		return Verdict::Grazed;
	}
	SnapBends(work);
	TrimDeadEnds(work);
	m_uncut = work.set.cells;
	if (!m_divider.Split(work, m_live))
	{
		return Verdict::OverLimit;
	}
	work.links.Link(work.set, &m_live, work.tolerances);
	FindRuns(work);
	if (m_runs.empty())
	{
		return m_hasDeadEnd ? Verdict::EndsInside : Verdict::Grazed;
	}

	// Only now is it known where the stroke runs through material, and where it parts nothing.
	const bool leavesSlit = FindGaps(work);
	if (!m_gaps.empty() && !OpenGaps(work))
	{
		return Verdict::OverLimit;
	}
	return leavesSlit && !work.losses.empty() ? Verdict::Slit : Verdict::Parted;
}

void Slicer::SnapBends(const Workpiece& work)
{
	// A bend within a slop under the surface is on it. Only one that is that near an edge of its cell can be.
	if (m_near.size() < 2)
	{
		return;
	}
	const double slop = work.tolerances.slop;
	m_bends.Build(
	    m_near.size() - 1,
	    [this](std::size_t i) {
		    return Box{m_near[i].line.to, m_near[i].line.to};
	    },
	    BoxTree::Order::Chained);
	m_shallowBends.clear();
	Box range;
	for (const Cell& cell : work.set.cells)
	{
		m_bends.Query(cell.box, [&](std::size_t i) {
			const Vec bend = m_near[i].line.to;
			if (bend == m_near[i + 1].line.from && IsJustInside(work.set.Corners(cell), bend, slop))
			{
				m_shallowBends.push_back(i);
				range.Add(bend);
			}
		});
	}
	m_probe.Attach(work.set, range, work.tolerances);
	for (const std::size_t i : m_shallowBends)
	{
		const Vec bend = Surfaced(m_near[i].line.to, m_near[i].line.from);
		if (bend != m_near[i + 1].line.to)
		{
			m_near[i] = m_near[i].Bent({m_near[i].line.from, bend});
			m_near[i + 1] = m_near[i + 1].Bent({bend, m_near[i + 1].line.to});
		}
	}
}

Vec Slicer::Surfaced(Vec end, Vec otherEnd)
{
	const std::optional<Vec> surface = m_probe.FindSurface(end);
	return surface && *surface != otherEnd && m_probe.IsCovered(end, 0.0) ? *surface : end;
}

double Slicer::FindOpenFromStart(Workpiece& work)
{
	for (const Knife& knife : m_near)
	{
		if (const std::optional<double> fraction = m_probe.FindOpen(knife.line))
		{
			const double arc = knife.arc.lower + *fraction * knife.arc.Length();
			if (arc > 0.0)
			{
				work.exits.push_back(knife.line.At(*fraction));
			}
			return arc;
		}
	}
	return infinity;
}

double Slicer::FindOpenFromEnd()
{
	for (auto knife = m_near.rbegin(); knife != m_near.rend(); ++knife)
	{
		if (const std::optional<double> fraction = m_probe.FindOpen({knife->line.to, knife->line.from}))
		{
			return knife->arc.upper - *fraction * knife->arc.Length();
		}
	}
	return -infinity;
}

void Slicer::TrimDeadEnds(Workpiece& work)
{
	const double slop = work.tolerances.slop;
	const Box near = work.bounds.Grown(slop);
	const auto isInMaterial = [&](Vec p) { return near.Contains({p, p}) && m_probe.IsNearMaterial(p); };
	m_probe.Attach(work.set, everywhere, work.tolerances);
	Knife& first = m_near.front();
	Knife& last = m_near.back();
	const bool startsInMaterial = isInMaterial(first.line.from);
	const bool endsInMaterial = isInMaterial(last.line.to);
	const double start = startsInMaterial ? FindOpenFromStart(work) : -infinity;
	const double end = endsInMaterial ? FindOpenFromEnd() : infinity;

	m_through = {-infinity, infinity};
	if (start > first.arc.lower)
	{
		m_through.lower = start;
	}
	else if (startsInMaterial)
	{
		first = first.Bent({Surfaced(first.line.from, first.line.to), first.line.to});
		first = first.Over({first.arc.lower - followThrough * slop, first.arc.upper});
	}
	if (end < last.arc.upper)
	{
		m_through.upper = end;
	}
	else if (endsInMaterial)
	{
		last = last.Bent({last.line.from, Surfaced(last.line.to, last.line.from)});
		last = last.Over({last.arc.lower, last.arc.upper + followThrough * slop});
	}

	m_hasDeadEnd = m_through.lower > -infinity || m_through.upper < infinity;
	m_live.knives.clear();
	m_runs.clear();
	if (m_through.Length() > 0.0)
	{
		m_runs.push_back(m_through);
	}
	for (const Interval loop : m_hasDeadEnd ? Span<Interval>(m_path.Loops()) : Span<Interval>())
	{
		m_runs.push_back({loop.lower - work.tolerances.Fine(), loop.upper + work.tolerances.Fine()});
	}
	JoinIntervals(m_runs, 0.0);
	for (const Interval stretch : m_runs)
	{
		ForEachPart(m_near, stretch, [this](const Knife& part) { m_live.knives.push_back(part); });
	}
	m_live.Index();
}

void Slicer::FindRuns(Workpiece& work)
{
	m_runs.clear();
	for (const Parting& parting : work.links.Partings())
	{
		m_runs.push_back(parting.arc);
	}
	if (!m_runs.empty() && (m_kerf > 0.0 || !m_path.Loops().empty()))
	{
		AddChords(work);
	}
	JoinIntervals(m_runs, followThrough * work.tolerances.slop);
	for (const Interval run : m_runs)
	{
		const std::size_t first = work.cutEdges.size();
		ForEachPart(m_live.knives, run, [&work](const Knife& part) {
			work.cutEdges.push_back(part.line);
			work.direction = part.direction;
		});
		if (work.cutEdges.size() > first)
		{
			work.entries.push_back(work.cutEdges[first].from);
			work.exits.push_back(work.cutEdges.back().to);
		}
	}
	if (std::isfinite(m_through.upper))
	{
		const std::size_t count = work.entries.size();
		ForEachPart(m_near, {m_through.upper, infinity}, [&work, count](const Knife& part) {
			if (work.entries.size() == count)
			{
				work.entries.push_back(part.line.from);
			}
		});
	}
}

void Slicer::AddChords(const Workpiece& work)
{
	// Where strands cross or run close, a stretch may part no two cells. A gap must follow it all the same.
	for (const Cell& cell : m_uncut)
	{
		m_live.tree.Query(cell.box, [&](std::size_t i) {
			const Knife& knife = m_live.knives[i];
			if (Clip(work.set.Corners(cell), knife.line, -work.tolerances.slop).Length() > 0.0)
			{
				const Interval chord = Clip(work.set.Corners(cell), knife.line);
				m_runs.push_back({knife.ArcAt(knife.line.At(chord.lower)), knife.ArcAt(knife.line.At(chord.upper))});
			}
		});
	}
}

bool Slicer::FindGaps(const Workpiece& work)
{
	m_gaps.assign(m_runs.begin(), m_kerf > 0.0 ? m_runs.end() : m_runs.begin());
	bool leavesSlit = false;
	for (const Parting& parting : work.links.Partings())
	{
		const bool partsNothing = work.links.GroupOf(parting.cells.a) == work.links.GroupOf(parting.cells.b);
		leavesSlit = leavesSlit || partsNothing;
		if (partsNothing || m_kerf > 0.0)
		{
			m_gaps.push_back(GapAt(work, parting));
		}
	}

	// What a loop encloses could not move, and Box2D keeps flush bodies awake for ever.
	const double slack = work.tolerances.Slit();
	bool isLooped = false;
	for (const Interval loop : m_path.Loops())
	{
		const auto endsEarlier = [&](Interval run) { return run.upper < loop.upper - slack; };
		const auto run = std::partition_point(m_runs.begin(), m_runs.end(), endsEarlier);
		if (run != m_runs.end() && run->lower <= loop.lower + slack)
		{
			m_gaps.push_back(loop);
			isLooped = true;
		}
	}
	m_gapWidth = leavesSlit || isLooped ? m_slitWidth : m_kerf;
	JoinIntervals(m_gaps, slack);
	return leavesSlit;
}

Interval Slicer::GapAt(const Workpiece& work, const Parting& parting) const
{
	// Where the stroke meets the surface at a slant, the blade's edge is still in the cell after its middle has left.
	const Cell& a = work.set.cells[parting.cells.a];
	const Cell& b = work.set.cells[parting.cells.b];
	Interval gap = parting.arc;
	if (a.source == b.source)
	{
		const double reach = 0.5 * (m_kerf > 0.0 ? m_kerf : m_slitWidth);
		for (const Cell* cell : {&a, &b})
		{
			const Interval shadow = Shadow(work.set.Corners(*cell), *parting.knife, reach).Within(parting.knife->arc);
			gap = {std::min(gap.lower, shadow.lower), std::max(gap.upper, shadow.upper)};
		}
	}
	return gap;
}

bool Slicer::OpenGaps(Workpiece& work)
{
	const double snap = work.tolerances.SnapFor(m_gapWidth, work.bounds.Reach());
	m_gap.Assign(m_live.knives, m_gaps, m_gapWidth, work.tolerances);
	work.set.cells.swap(m_uncut);
	if (!m_divider.Remove(work, m_gap.Rim(), m_gap, snap, false) || !m_divider.Split(work, m_live))
	{
		return false;
	}
	work.links.Link(work.set, &m_live, work.tolerances);
	return true;
}

} // namespace b2cut
