#pragma once

#include "plan/division.h"

#include <b2cut/status.h>

namespace b2cut
{

/// Decides which pieces keep the parent's type, and gives each island, attachment and joint to a piece. Returns
/// Status::WorldChanged if PlanOptions::staysStatic gave no answer.
Status AssignPieces(Division& division, const PlanOptions& options);

/// Whether more than one piece, or any lost material, reaches the sides of the snapshot's window.
bool MayJoinOutsideWindow(const Division& division);

/// Whether the pieces are assigned as they would be on the whole body: only the main piece may go on beyond the window,
/// and nothing out there could be nearer to a joint or an attachment.
bool IsConclusive(Division& division);

} // namespace b2cut
