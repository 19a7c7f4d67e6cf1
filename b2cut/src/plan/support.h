#pragma once

#include "plan/division.h"

#include <b2cut/options.h>

namespace b2cut
{

/// Decides which pieces keep the parent's type, and gives each island, attachment and joint to a piece.
/// Returns Status::WorldChanged if Options::staysStatic changed the world.
Status DecideFates(Division& division, const Options& options);

/// Whether a division of part of a body came out as one of the whole body would: the heir is the only piece that may go
/// on beyond what was read, and nothing out there could be nearer to a joint or to an attachment that was read.
bool IsConclusive(Division& division);

/// Whether more than one piece, or any lost material, reaches the rim of what was read.
bool HasSeveralFronts(const Division& division);

/// Round all that the heir no longer has, and every fresh edge.
Box ChangedBox(const Division& division);

} // namespace b2cut
