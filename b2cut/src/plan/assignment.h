#pragma once

#include "plan/division.h"

namespace b2cut
{

/// Settles which bodies the pieces become, given their fates, and gives each island, attachment and joint to one.
void AssignPieces(Division& division, const PlanOptions& options);

/// Whether any lost material, or more than one piece whose fate is open, reaches the sides of the snapshot's window.
bool MayJoinOutsideWindow(const Division& division, const PlanOptions& options);

/// Whether the pieces are assigned as they would be on the whole body: only the main piece may go on beyond the window,
/// and nothing out there could be an anchor of it, or be nearer to a joint or an attachment.
bool IsConclusive(Division& division, const PlanOptions& options);

} // namespace b2cut
