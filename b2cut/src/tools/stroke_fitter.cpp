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

bool StrokeFitter::Fit(const Path& stroke, const Pose& pose, double margin, const Workpiece& work)
{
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
	const double start = startsInMaterial ? FindOpenFromStart() : -infinity;
	const double end = endsInMaterial ? FindOpenFromEnd() : infinity;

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

void StrokeFitter::KeepLiveParts(Span<Interval> loops, const Tolerances& tolerances)
{
	if (!HasDeadEnd())
	{
		m_live.legs.swap(m_near);
		return;
	}
	m_stretches.assign(m_through.Length() > 0.0 ? 1 : 0, m_through);
	for (const Interval loop : loops)
	{
		m_stretches.push_back({loop.lower - tolerances.Fine(), loop.upper + tolerances.Fine()});
	}
	JoinIntervals(m_stretches, 0.0);
	m_live.legs.clear();
	for (const Interval stretch : m_stretches)
	{
		ForEachPart(m_near, stretch, [this](const Leg& part) { m_live.legs.push_back(part); });
	}
}

double StrokeFitter::FindOpenFromStart()
{
	for (const Leg& leg : m_near)
	{
		if (const std::optional<double> fraction = m_probe.FindOpen(leg.line))
		{
			return leg.arc.lower + *fraction * leg.arc.Length();
		}
	}
	return infinity;
}

double StrokeFitter::FindOpenFromEnd()
{
	for (auto leg = m_near.rbegin(); leg != m_near.rend(); ++leg)
	{
		if (const std::optional<double> fraction = m_probe.FindOpen({leg->line.to, leg->line.from}))
		{
			return leg->arc.upper - *fraction * leg->arc.Length();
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
