#pragma once

#include "cells/probe.h"
#include "plan/division.h"
#include "plan/fixtures.h"
#include "plan/masses.h"
#include "plan/plan.h"

#include <b2cut/options.h>

#include <optional>

namespace b2cut
{

/// Steps 2 to 4, Read, Divide and Group: what one tool would do to one body. It changes nothing in the world.
class Planner
{
public:
	struct Outcome
	{
		/// Anything but Ok refuses the whole cut.
		Status status = Status::Ok;

		/// Why the body stays as it is, if it does.
		std::optional<SkipReason> skip;
	};

	Planner();

	/// Adds the body's split to the plan, if it has one. `pose` places the body in the tool's frame.
	Outcome AddSplit(BodyId body, Tool& tool, const Pose& pose, const Options& options, Plan& plan);

	/// What the tool made of the last body.
	[[nodiscard]] const Workpiece& LastWork() const
	{
		return m_division.work;
	}

	/// A probe of the body's material round a box of its frame, valid until the next call.
	Probe& ProbeNear(BodyId body, const Box& box);

private:
	Status Begin(BodyId body);

	/// Nothing if more of the body must be read.
	std::optional<Outcome> Divide(const Box& window, Tool& tool, const Pose& pose, const Options& options);

	void Record(const Options& options, Plan& plan);

	Division m_division;
	PiecePlanner m_pieces;
	FixturePlanner m_fixtures;
	Probe m_probe;
};

} // namespace b2cut
