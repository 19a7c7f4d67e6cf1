#pragma once

#include "geometry/divider.h"
#include "geometry/gap.h"
#include "geometry/path.h"
#include "geometry/probe.h"
#include "geometry/workpiece.h"

#include <vector>

namespace b2cut
{

/// Cuts along a stroke, wherever it goes through material from surface to surface.
class Slicer final : public Tool
{
public:
	/// Returns false if the stroke meets itself more than `maxLoops` times.
	bool Assign(Span<Vec> stroke, double kerf, const Tolerances& tolerances, std::size_t maxLoops);

	[[nodiscard]] const Path& Stroke() const
	{
		return m_path;
	}

	[[nodiscard]] Box Reach() const override;
	Verdict Divide(Workpiece& work, const Pose& pose) override;

private:
	/// The arc at which the stroke is first in the open, seen from one of its ends, or infinity if it never is.
	double FindOpenFromStart(Workpiece& work);
	double FindOpenFromEnd();

	/// The end of a knife, moved to the surface if it is just under it.
	Vec Surfaced(Vec end, Vec otherEnd);

	void SnapBends(const Workpiece& work);
	void TrimDeadEnds(Workpiece& work);
	void FindRuns(Workpiece& work);
	void AddChords(const Workpiece& work);
	bool FindGaps(const Workpiece& work);
	[[nodiscard]] Interval GapAt(const Workpiece& work, const Parting& parting) const;
	bool OpenGaps(Workpiece& work);

	Path m_path;
	double m_kerf = 0.0;
	double m_slitWidth = 0.0;

	/// The stroke near the body, and the parts of it that may cut.
	std::vector<Knife> m_near;
	KnifeSet m_live;

	/// The stretch between the dead ends, if there are any.
	Interval m_through;
	bool m_hasDeadEnd = false;

	BoxTree m_bends;
	std::vector<std::size_t> m_shallowBends;
	std::vector<Interval> m_runs;
	std::vector<Interval> m_gaps;
	double m_gapWidth = 0.0;
	std::vector<Cell> m_uncut;
	Probe m_probe;
	Divider m_divider;
	Gap m_gap;
};

} // namespace b2cut
