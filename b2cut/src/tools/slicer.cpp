#include "tools/slicer.h"

namespace b2cut
{
namespace
{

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
	if (!m_fitter.Fit(m_path, pose, m_slitWidth, work))
	{
		return Verdict::Grazed;
	}
	if (!m_divider.Split(work, m_fitter.Knives()))
	{
		return Verdict::OverLimit;
	}
	work.Link(&m_fitter.Knives());
	FindRuns(work);
	if (m_runs.empty())
	{
		return m_fitter.HasDeadEnd() ? Verdict::EndsInside : Verdict::Grazed;
	}

	// Only now is it known where the stroke runs through material, and where it parts nothing.
	const bool leavesSlit = FindGaps(work);
	if (!m_gaps.empty() && !OpenGaps(work))
	{
		return Verdict::OverLimit;
	}
	return leavesSlit && !work.losses.empty() ? Verdict::Slit : Verdict::Parted;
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
	JoinIntervals(m_runs, work.tolerances.FollowThrough());
	if (const std::optional<Vec>& exit = m_fitter.FirstExit())
	{
		work.exits.push_back(*exit);
	}
	for (const Interval run : m_runs)
	{
		const std::size_t first = work.cutEdges.size();
		ForEachPart(m_fitter.Knives().knives, run, [&work](const Knife& part) {
			work.cutEdges.Add(part.line);
			work.direction = part.direction;
		});
		if (work.cutEdges.size() > first)
		{
			work.entries.push_back(work.cutEdges[first].from);
			work.exits.push_back(work.cutEdges.Items().back().to);
		}
	}
	if (const std::optional<Vec>& entry = m_fitter.LastEntry())
	{
		work.entries.push_back(*entry);
	}
}

void Slicer::AddChords(const Workpiece& work)
{
	// Where strands cross or run close, a stretch may part no two cells. A gap must follow it all the same.
	for (const Cell& cell : m_divider.Wholes())
	{
		m_fitter.Knives().tree.Query(cell.box, [&](std::size_t i) {
			const Knife& knife = m_fitter.Knives().knives[i];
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
	m_gap.Assign(m_fitter.Knives().knives, m_gaps, m_gapWidth, work.tolerances);
	work.set.cells = m_divider.Wholes();
	if (!m_divider.Remove(work, m_gap.Rim(), m_gap, snap, false) || !m_divider.Split(work, m_fitter.Knives()))
	{
		return false;
	}
	work.Link(&m_fitter.Knives());
	return true;
}

} // namespace b2cut
