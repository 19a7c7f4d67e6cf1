#pragma once

#include "cells/refiller.h"
#include "plan/fixtures.h"
#include "plan/frame.h"
#include "plan/masses.h"
#include "plan/support.h"
#include "tools/tool.h"

#include <b2cut/status.h>

#include <optional>

namespace b2cut
{

/// Works out what one tool would do to one body, from a snapshot of it.
class Planner
{
public:
	struct Outcome
	{
		/// Anything but Ok refuses the whole cut.
		Status status = Status::Ok;

		/// Why the body stays as it is, if it does.
		std::optional<SkipReason> skip{};

		/// The answer depends on what lies outside the snapshot's window.
		bool needsMore = false;

		[[nodiscard]] bool Splits() const
		{
			return status == Status::Ok && !skip && !needsMore;
		}
	};

	explicit Planner(const Tolerances& tolerances);
	Planner(const Planner&) = delete;
	Planner& operator=(const Planner&) = delete;

	/// Divides the body's cells, links them, and groups them into pieces. `pose` places the body in the tool's frame.
	Outcome Divide(const BodySnapshot& body, Tool& tool, const Pose& pose, const PlanOptions& options);

	/// Adds the split that Divide has just found to the plan. The snapshot must still be there. Anything but Ok refuses
	/// the whole cut.
	Status Record(const PlanOptions& options, Plan& plan);

	/// What the tool made of the last body.
	[[nodiscard]] const Workpiece& LastWork() const
	{
		return m_division.work;
	}

private:
	/// Cuts at least `gap` wide. If the cut `hasParted` the body without that, it counts whatever the gap leaves.
	Outcome FormPieces(Tool& tool, const Pose& pose, const PlanOptions& options, double gap, bool hasParted);

	Effect DivideAndLink(Tool& tool, const Pose& pose);

	Division m_division;

	/// Like fixtures that the game gives different materials must not merge.
	SourcesAlike m_alikeInMaterial;

	Linker m_links;
	Refiller m_refiller;
	PaneFrame m_frame;
	SupportJudge m_support;
	Merger m_merger;
	MassPlanner m_masses;
	FixturePlanner m_fixtures;
};

} // namespace b2cut
