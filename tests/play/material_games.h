#pragma once

#include "games.h"

/// Games with materials. Each throws BrokenRule if what follows a cut is wrong.
namespace b2cut::test
{

/// A drill wanders through dirt and rock over bedrock, and keeps its debris. Returns the ground's fixtures, less four,
/// over those of a twin with each material filled in one go.
double PlayMine(const Match& match);

/// Two turning ships with armour and a steel core burn each other in every frame.
void PlayDuel(int frames, std::uint64_t seed);

/// A drill and a dirt gun work on the same ground. Half way it is saved and restored in a second world, where the same
/// later cuts must give the same pieces. Returns the ground's fixtures, less four, over those of its twin.
double PlayDigAndFill(const Match& match);

} // namespace b2cut::test
