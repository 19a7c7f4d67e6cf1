#include "tools/slicer.h"

#include "polygon/clip.h"

namespace b2cut
{
bool Slicer::Assign(Span<Vec> stroke, double kerf, const Tolerances& tolerances)
{
	m_kerf = kerf;
	m_widest = std::max({kerf, tolerances.Slit(), tolerances.restingGap});
	return m_path.AssignStroke(stroke, tolerances, mostFragments);
}

Box Slicer::Bounds() const
{
	return m_path.Bounds().Grown(m_widest);
}

Effect Slicer::Divide(Workpiece& work, const Pose& pose)
{
	work.kerf = std::max(m_kerf, work.leastKerf);
	if (!m_fitter.Fit(m_path, pose, m_widest, work))
	{
		return Effect::Grazed;
	}
	work.stroke = &m_fitter.Legs();
	work.needsRefill = work.stroke->legs.size() > 1;
	return m_divider.Split(work, m_fitter.Legs()) ? Effect::Unsettled : Effect::OverLimit;
}

Effect Slicer::Settle(Workpiece& work, const Linker& links)
{
	FindRuns(work, links);
	if (m_runs.empty())
	{
		const Effect missed = m_fitter.HasDeadEnd() ? Effect::EndsInside : Effect::Grazed;
		return m_fitter.IsBlocked() ? Effect::Resisted : missed;
	}

	const bool leavesSlit = FindGaps(work, links);
	if (!m_gaps.empty() && !OpenGaps(work))
	{
		return Effect::OverLimit;
	}
	return leavesSlit && !work.losses.empty() ? Effect::Slit : Effect::Parted;
}

void Slicer::FindRuns(Workpiece& work, const Linker& links)
{
	m_runs.clear();
	m_entered.clear();
	for (const Parting& parting : links.Partings())
	{
		m_runs.push_back(parting.arc);
		m_entered.emplace_back(parting.arc.lower, work.set.cells[parting.cells.a].source);
	}
	if (!m_runs.empty() && (work.kerf > 0.0 || !m_path.Loops().empty()))
	{
		AddChords(work);
	}
	JoinIntervals(m_runs, work.tolerances.FollowThrough());
	if (const std::optional<Vec>& exit = m_fitter.FirstExit())
	{
		work.exits.push_back(*exit);
	}
	std::sort(m_entered.begin(), m_entered.end());
	auto entered = m_entered.begin();
	for (const Interval run : m_runs)
	{
		// A run is divided where it goes on into an unlike fixture.
		const std::size_t first = work.cutEdges.size();
		for (Interval stretch{run.lower, run.lower}; entered != m_entered.end() && entered->first <= run.upper;
		     stretch.lower = stretch.upper)
		{
			const std::size_t source = entered->second;
			const auto leaves = [&](const auto& next) {
				return next.first > run.upper ||
				       (next.second != source && next.first > stretch.lower + work.tolerances.Fine() &&
				        !(*work.alike)(source, next.second));
			};
			entered = std::find_if(entered, m_entered.end(), leaves);
			stretch.upper = entered != m_entered.end() ? std::min(entered->first, run.upper) : run.upper;
			ForEachPart(m_fitter.Legs().legs, stretch, [&](const Leg& part) {
				work.cutEdges.AddIf(part.arc.Length() > 0.0, {part.line, source, true});
				work.direction = part.direction;
			});
		}
		if (work.cutEdges.size() > first)
		{
			work.entries.push_back(work.cutEdges[first].line.from);
			work.exits.push_back(work.cutEdges.Items().back().line.to);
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
		m_fitter.Legs().tree.Query(cell.box, [&](std::size_t i) {
			const Leg& leg = m_fitter.Legs().legs[i];
			if (Clip(work.set.Corners(cell), leg.line, -work.tolerances.slop).Length() > 0.0)
			{
				const Interval chord = Clip(work.set.Corners(cell), leg.line);
				m_runs.push_back({leg.ArcAt(leg.line.At(chord.lower)), leg.ArcAt(leg.line.At(chord.upper))});
				m_entered.emplace_back(m_runs.back().lower, cell.source);
			}
		});
	}
}

bool Slicer::FindGaps(const Workpiece& work, const Linker& links)
{
	m_gaps.assign(m_runs.begin(), work.kerf > 0.0 ? m_runs.end() : m_runs.begin());
	bool leavesSlit = false;
	for (const Parting& parting : links.Partings())
	{
		const bool partsNothing = work.set.cells[parting.cells.a].group == work.set.cells[parting.cells.b].group;
		leavesSlit = leavesSlit || partsNothing;
		if (partsNothing || work.kerf > 0.0)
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
	m_gapWidth = std::max({work.kerf, leavesSlit ? work.tolerances.Slit() : 0.0, isLooped ? m_widest : 0.0});
	JoinIntervals(m_gaps, slack);
	return leavesSlit;
}

Interval Slicer::GapAt(const Workpiece& work, const Parting& parting)
{
	// Where the stroke meets the surface at a slant, the blade's edge is still in the cell after its middle has left.
	const Cell& a = work.set.cells[parting.cells.a];
	const Cell& b = work.set.cells[parting.cells.b];
	Interval gap = parting.arc;
	if (a.source == b.source)
	{
		const double halfWidth = 0.5 * (work.kerf > 0.0 ? work.kerf : work.tolerances.Slit());
		const Leg& leg = *parting.leg;
		for (const Cell* cell : {&a, &b})
		{
			m_underBlade.Assign(work.set.Corners(*cell));
			for (const Vec normal : {Left(leg.direction), -Left(leg.direction)})
			{
				m_underBlade.Clip(normal, Dot(normal, leg.line.from) + halfWidth);
			}
			Interval arc;
			for (const Vec p : m_underBlade.Corners())
			{
				arc.Add(leg.ArcAt(p));
			}
			arc = arc.Within(leg.arc);
			gap = {std::min(gap.lower, arc.lower), std::max(gap.upper, arc.upper)};
		}
	}
	return gap;
}

bool Slicer::OpenGaps(Workpiece& work)
{
	const double snap = work.tolerances.SnapFor(m_gapWidth, work.bounds.Magnitude());
	m_gap.Assign(m_fitter.Legs().legs, m_gaps, m_gapWidth, work.tolerances);
	work.set.cells = m_divider.Wholes();
	work.needsRefill = true;
	return m_divider.Remove(work, m_gap.Legs(), m_gap, snap, false) && m_divider.Split(work, m_fitter.Legs());
}

} // namespace b2cut
