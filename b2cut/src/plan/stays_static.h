#pragma once

#include "plan/division.h"

#include <b2cut/options.h>

namespace b2cut
{

/// Asks Options::staysStatic about each piece. Division::keepsType comes in saying which hold an anchor, and goes out
/// with the answers. Returns Status::WorldChanged if the callback changed the world.
Status AskWhichStay(Division& division, const Options& options, std::size_t largest);

} // namespace b2cut
