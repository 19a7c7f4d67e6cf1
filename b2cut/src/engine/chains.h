#pragma once

#include "engine/fixtures.h"

#include <vector>

namespace b2cut::engine
{

/// A closed chain that is not a sensor.
struct ChainLoop
{
	/// The chain's fixture, or one of its segments where the engine has a shape for each.
	FixtureId fixture{};

	/// In the body's frame, without a repeat of the first. The chain collides on their right.
	std::vector<b2Vec2> points;

	Material material;
};

std::vector<ChainLoop> ListChainLoops(BodyId body);

/// Destroys the whole of each chain, given by its ChainLoop::fixture, as RemoveFixtures does.
void RemoveChainLoops(BodyId body, Span<FixtureId> loops);

} // namespace b2cut::engine
