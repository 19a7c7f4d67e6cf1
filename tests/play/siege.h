#pragma once

#include "support/world.h"

#include <b2cut/breaker.h>

#include <memory>

namespace b2cut::test
{

/// The tags of what can break. Anything else cannot.
constexpr Tag glass = 1;
constexpr Tag wood = 2;
constexpr Tag stone = 3;

/// They break at 3, 6 and 9 m/s.
Material BreakableByTag(FixtureId fixture);

/// A world with a breaker, which hears of its contacts.
struct Siege
{
	explicit Siege(Point gravity = {}, const BreakerDef& def = {});

	/// Steps the world, and runs the breaker after each step. Returns how many bodies broke.
	std::size_t Play(int frames);

	/// Adds ground, 300 blocks of the three materials, and a heavy ball on its way to them.
	void AddTower();

	World world;
	Cutter cutter;
	std::unique_ptr<Breaker> breaker;
};

/// Knocks the tower down, and throws BrokenRule unless the cascade ends and all comes to rest. Returns how many bodies
/// there are then.
std::size_t PlayTower(std::uint32_t seed);

} // namespace b2cut::test
