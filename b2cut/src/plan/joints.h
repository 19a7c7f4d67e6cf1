#pragma once

#include "plan/division.h"
#include "plan/plan.h"

namespace b2cut
{

/// Adds the piece that each joint moves to, and ends the joints that their piece could not bear. Masses must be final.
void PlanJoints(const Division& division, Plan& plan, PlannedSplit& split);

} // namespace b2cut
