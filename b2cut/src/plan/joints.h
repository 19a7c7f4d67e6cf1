#pragma once

#include "plan/division.h"
#include "plan/plan.h"

namespace b2cut
{

/// Gives each joint to the piece that holds its anchor, and ends those whose anchor has been carved out. One that has
/// no anchor on the body goes to `fallback`.
void AssignJoints(Division& division, std::size_t fallback);

/// Adds the piece that each joint moves to, and ends the joints that their piece could not bear. Masses must be final.
void PlanJoints(const Division& division, Plan& plan, PlannedSplit& split);

} // namespace b2cut
