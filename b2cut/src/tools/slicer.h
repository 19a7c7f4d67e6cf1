#pragma once

#include "cells/workpiece.h"
#include "polygon/path.h"
#include "tools/divider.h"
#include "tools/gap.h"
#include "tools/stroke_fitter.h"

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
	void FindRuns(Workpiece& work);
	void AddChords(const Workpiece& work);
	bool FindGaps(const Workpiece& work);
	[[nodiscard]] Interval GapAt(const Workpiece& work, const Parting& parting) const;
	bool OpenGaps(Workpiece& work);

	Path m_path;
	double m_kerf = 0.0;
	double m_slitWidth = 0.0;

	StrokeFitter m_fitter;

	/// Stretches of the stroke: where it goes through material, and where it takes some away.
	std::vector<Interval> m_runs;
	std::vector<Interval> m_gaps;
	double m_gapWidth = 0.0;

	Divider m_divider;
	Gap m_gap;
};

} // namespace b2cut
