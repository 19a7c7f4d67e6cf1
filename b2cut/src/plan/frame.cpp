#include "plan/frame.h"

namespace b2cut
{
namespace
{

/// A line along an edge of a bar, and how far the nearest corner of a cell is outside it.
struct Face
{
	Vec outward{0.0, 0.0};
	double offset = 0.0;
	double clearance = -infinity;
};

Face FindFacingEdge(Convex bar, Convex cell)
{
	Face best;
	for (std::size_t i = 0; i < bar.size(); ++i)
	{
		const Vec outward = Normalized(Left(bar[i] - bar[InRing(i + 1, bar.size())]));
		Face face{outward, Dot(outward, bar[i]), infinity};
		for (const Vec p : cell)
		{
			face.clearance = std::min(face.clearance, Dot(outward, p) - face.offset);
		}
		best = face.clearance > best.clearance ? face : best;
	}
	return best;
}

} // namespace

bool PaneFrame::Find(const BodySnapshot& body, const Tolerances& tolerances)
{
	const double play = 2.0 * tolerances.restingGap;
	m_deepest = body.IsDynamic() ? tolerances.restingGap : tolerances.DeepestRebate();
	body.neighbors->Find(body.bounds.Grown(play), m_bars);
	const auto isBlocked = [&](Vec shift) {
		double pressure = 0.0;
		ForEachNearPair(body.material, m_bars, play, [&](const Cell& cell, const Cell& bar) {
			pressure += std::max(Pressure(body.material.Corners(cell), m_bars.Corners(bar), shift), 0.0);
		});
		return pressure > tolerances.slop * tolerances.slop;
	};
	const auto isHeld = [&](Vec shift) { return isBlocked(shift) && isBlocked(-shift); };
	if (m_bars.cells.size() < 2 || !(isHeld({play, 0.0}) || isHeld({0.0, play})))
	{
		Clear();
	}
	return !m_bars.cells.empty();
}

void PaneFrame::Trim(Workpiece& work)
{
	if (m_bars.cells.empty())
	{
		return;
	}
	const double gap = work.tolerances.restingGap;
	std::vector<Cell>& cells = work.set.cells;
	ForEachNearPair(work.set, m_bars, gap, [&](const Cell& found, const Cell& bar) {
		// A cell that is sunk deep into the frame is left as it is.
		Cell& cell = cells[static_cast<std::size_t>(&found - cells.data())];
		const Face face = FindFacingEdge(m_bars.Corners(bar), work.set.Corners(cell));
		m_clipped.Assign(work.set.Corners(cell));
		if (face.clearance > -m_deepest && !work.materials.IsIndestructible(cell.source) &&
		    m_clipped.Clip(-face.outward, -face.offset - gap, work.tolerances.slop) && !m_clipped.Corners().empty())
		{
			Moments lost = work.MomentsOf(cell);
			work.lostBox.Add(cell.box);
			work.lostCells.push_back(cell);
			cell = work.set.Make(m_clipped.Corners(), cell);
			cell.changed = true;
			lost.Add(work.MomentsOf(cell), -1.0);
			work.losses.push_back({cell.source, lost, false});
		}
	});
}

} // namespace b2cut
