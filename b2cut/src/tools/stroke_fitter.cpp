#include "tools/stroke_fitter.h"

namespace b2cut
{
namespace
{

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

bool StrokeFitter::Fit(const Path& stroke, const Pose& pose, double margin, Workpiece& work)
{
	m_blocked.clear();
	stroke.Select(pose, work.bounds.Grown(margin), m_near);
	if (m_near.empty())
	{
		return false;
	}
	if (m_near.size() > 1)
	{
		SnapBends(work);
	}
	FindDeadEnds(work);
	if (!work.materials.IsPlain())
	{
		FindBlocks(work, margin);
	}
	KeepLiveParts(stroke.Loops(), work.tolerances);
	m_live.Index();
	return true;
}

std::optional<Vec> StrokeFitter::FirstExit() const
{
	return PointAt(m_through.lower);
}

std::optional<Vec> StrokeFitter::LastEntry() const
{
	return PointAt(m_through.upper);
}

void StrokeFitter::SnapBends(const Workpiece& work)
{
	// Only a bend that is near an edge of its cell can be near the surface.
	const auto boxOfBend = [this](std::size_t i) { return Around(m_near[i].line.to, 0.0); };
	m_bends.Build(m_near.size() - 1, boxOfBend, BoxTree::Order::Chained);
	m_shallowBends.clear();
	Box range;
	for (const Cell& cell : work.set.cells)
	{
		m_bends.Query(cell.box, [&](std::size_t i) {
			const Vec bend = m_near[i].line.to;
			if (bend == m_near[i + 1].line.from && IsJustInside(work.set.Corners(cell), bend, work.tolerances.slop))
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

void StrokeFitter::FindDeadEnds(const Workpiece& work)
{
	const Box near = work.bounds.Grown(work.tolerances.slop);
	const auto isInMaterial = [&](Vec p) { return near.Contains({p, p}) && m_probe.IsNearMaterial(p); };
	m_probe.Attach(work.set, everywhere, work.tolerances);
	Leg& first = m_near.front();
	Leg& last = m_near.back();
	const bool startsInMaterial = isInMaterial(first.line.from);
	const bool endsInMaterial = isInMaterial(last.line.to);
	const double start = startsInMaterial ? FindOpenAfter(-infinity) : -infinity;
	const double end = endsInMaterial ? FindOpenBefore(infinity) : infinity;

	m_through = {-infinity, infinity};
	if (start > first.arc.lower)
	{
		m_through.lower = start;
	}
	else if (startsInMaterial)
	{
		first = first.Bent({Surfaced(first.line.from, first.line.to), first.line.to});
		first = first.Over({first.arc.lower - work.tolerances.FollowThrough(), first.arc.upper});
	}
	if (end < last.arc.upper)
	{
		m_through.upper = end;
	}
	else if (endsInMaterial)
	{
		last = last.Bent({last.line.from, Surfaced(last.line.to, last.line.from)});
		last = last.Over({last.arc.lower, last.arc.upper + work.tolerances.FollowThrough()});
	}
}

void StrokeFitter::FindBlocks(Workpiece& work, double margin)
{
	m_live.legs = m_near;
	m_live.Index();
	const double slop = work.tolerances.slop;
	for (Cell& cell : work.set.cells)
	{
		const Convex corners = work.set.Corners(cell);
		cell.isSpared = ComesNear(m_live, corners, margin) && work.materials.IsIndestructible(cell.source);
		m_live.tree.Query(cell.isSpared ? cell.box.Grown(slop) : Box{}, [&](std::size_t i) {
			const Leg& leg = m_near[i];
			if (DistanceSquared(corners, leg.line) <= slop * slop)
			{
				const Interval chord = FindTouch(corners, true, leg.line, slop);
				m_blocked.push_back(Between(leg.ArcAt(leg.line.At(std::min(chord.lower, 1.0))),
				                            leg.ArcAt(leg.line.At(std::max(chord.upper, 0.0)))));
			}
		});
	}
	JoinIntervals(m_blocked, 0.0);
}

void StrokeFitter::KeepLiveParts(Span<Interval> loops, const Tolerances& tolerances)
{
	if (!HasDeadEnd() && !IsBlocked())
	{
		m_live.legs.swap(m_near);
		return;
	}
	m_stretches.clear();
	const auto keep = [this](Interval stretch) {
		if (stretch.lower < stretch.upper)
		{
			m_stretches.push_back(stretch);
		}
	};
	double start = m_through.lower;
	for (const Interval block : m_blocked)
	{
		if (block.upper > start)
		{
			keep({start, std::min(FindOpenBefore(block.lower), m_through.upper)});
			start = FindOpenAfter(block.upper);
		}
	}
	keep({start, m_through.upper});
	for (const Interval loop : loops)
	{
		const auto block = std::partition_point(m_blocked.begin(), m_blocked.end(),
		                                        [loop](Interval other) { return other.upper < loop.lower; });
		if (block == m_blocked.end() || block->lower > loop.upper)
		{
			keep({loop.lower - tolerances.Fine(), loop.upper + tolerances.Fine()});
		}
	}
	JoinIntervals(m_stretches, 0.0);
	m_live.legs.clear();
	for (const Interval stretch : m_stretches)
	{
		ForEachPart(m_near, stretch, [this](const Leg& part) { m_live.legs.push_back(part); });
	}
}

double StrokeFitter::FindOpenAfter(double arc)
{
	const auto isBefore = [arc](const Leg& leg) { return leg.arc.upper <= arc; };
	for (auto leg = std::partition_point(m_near.begin(), m_near.end(), isBefore); leg != m_near.end(); ++leg)
	{
		const Leg part = arc > leg->arc.lower ? leg->Over({arc, leg->arc.upper}) : *leg;
		if (const std::optional<double> fraction = m_probe.FindOpen(part.line))
		{
			return part.arc.lower + *fraction * part.arc.Length();
		}
	}
	return infinity;
}

double StrokeFitter::FindOpenBefore(double arc)
{
	const auto isAfter = [arc](const Leg& leg) { return leg.arc.lower >= arc; };
	for (auto leg = std::partition_point(m_near.rbegin(), m_near.rend(), isAfter); leg != m_near.rend(); ++leg)
	{
		const Leg part = arc < leg->arc.upper ? leg->Over({leg->arc.lower, arc}) : *leg;
		if (const std::optional<double> fraction = m_probe.FindOpen({part.line.to, part.line.from}))
		{
			return part.arc.upper - *fraction * part.arc.Length();
		}
	}
	return -infinity;
}

Vec StrokeFitter::Surfaced(Vec end, Vec otherEnd)
{
	const std::optional<Vec> surface = m_probe.FindSurface(end);
	return surface && *surface != otherEnd && m_probe.IsCovered(end, 0.0) ? *surface : end;
}

std::optional<Vec> StrokeFitter::PointAt(double arc) const
{
	if (!std::isfinite(arc))
	{
		return std::nullopt;
	}
	const auto endsBefore = [arc](const Leg& leg) { return leg.arc.upper < arc; };
	return std::partition_point(m_near.begin(), m_near.end() - 1, endsBefore)->PointAt(arc);
}

} // namespace b2cut
