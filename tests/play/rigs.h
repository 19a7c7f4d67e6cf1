#pragma once

#include <cstdint>

namespace b2cut::test
{

/// Builds a chain, car, ragdoll, crank, bridge, hoist or pendulum, cuts it up to five times, and steps it for three
/// seconds after the last cut. Returns how many cuts changed it. Throws BrokenRule if a body runs away.
int PlayRig(std::uint64_t seed);

} // namespace b2cut::test
