#pragma once

#include "polygon/path.h"
#include "tools/divider.h"
#include "tools/gap.h"
#include "tools/stroke_fitter.h"
#include "tools/tool.h"

#include <vector>

namespace b2cut
{

/// Cuts along a stroke, wherever it goes through material from surface to surface.
class Slicer final : public Tool
{
public:
	/// Returns false if the stroke meets itself more than maxFragments times.
	bool Assign(Span<Vec> stroke, double kerf, const Tolerances& tolerances);

	[[nodiscard]] const Path& Stroke() const
	{
		return m_path;
	}

	[[nodiscard]] Kind GetKind() const override
	{
		return Kind::Stroke;
	}

	[[nodiscard]] Box Bounds() const override;
	Effect Divide(Workpiece& work, const Pose& pose) override;

	/// Finds where the stroke has gone through material. For a kerf, or where that parted nothing, it starts again from
	/// the whole cells and opens a gap.
	Effect Settle(Workpiece& work, const Linker& links) override;

private:
	void FindRuns(Workpiece& work, const Linker& links);
	void AddChords(const Workpiece& work);
	bool FindGaps(const Workpiece& work, const Linker& links);
	Interval GapAt(const Workpiece& work, const Parting& parting);
	bool OpenGaps(Workpiece& work);

	Path m_path;
	double m_kerf = 0.0;

	/// The widest gap that it may leave.
	double m_widest = 0.0;

	StrokeFitter m_fitter;

	/// Stretches of the stroke: where it goes through material, and where it takes some away.
	std::vector<Interval> m_runs;
	std::vector<Interval> m_gaps;
	double m_gapWidth = 0.0;

	/// Each arc at which the stroke comes to a source, and that source.
	std::vector<std::pair<double, std::size_t>> m_entered;

	Divider m_divider;
	Gap m_gap;
	ClippedPolygon m_underBlade;
};

} // namespace b2cut
