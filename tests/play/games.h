#pragma once

#include "dig.h"

/// Seeded games that step the world between cuts, and compare what follows with a twin that was not cut or was filled
/// in one go. Each throws BrokenRule if it goes wrong.
namespace b2cut::test
{

struct Match
{
	Ground ground = Ground::Plain;
	bool reuseBody = true;
	int frames = 0;
	std::uint64_t seed = 0;
};

/// These return Dig::Clutter.
double PlayStraightDrill(const Match& match);
double PlayWanderingDrill(const Match& match);
double PlayBullets(const Match& match);
double PlaySquareDigs(const Match& match);

/// A drill frees a half disc, which lands in the pit. The ground must be static.
void PlayLandslide(const Match& match);

/// A beam bites a little deeper each frame into a ship that turns, until that parts.
void PlayLaser(std::uint64_t seed);

/// The lowest box of a tall stack gets a nick in its side.
void PlayNickedStack(int boxes, std::uint64_t seed);

/// A box slides over a platform that has a crater in its underside.
void PlayWalker(std::uint64_t seed);

} // namespace b2cut::test
