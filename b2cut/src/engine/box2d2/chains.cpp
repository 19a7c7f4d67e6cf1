#include "engine/chains.h"

namespace b2cut::engine
{

std::vector<ChainLoop> ListChainLoops(BodyId body)
{
	std::vector<ChainLoop> loops;
	for (b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
	{
		if (fixture->GetType() != b2Shape::e_chain || fixture->IsSensor())
		{
			continue;
		}
		const auto& chain = *static_cast<const b2ChainShape*>(fixture->GetShape());
		const b2Vec2* const first = chain.m_vertices;
		const b2Vec2* const last = first + chain.m_count - 1;
		if (chain.m_count > 3 && *first == *last)
		{
			loops.push_back({fixture, {first, last}, ReadMaterial(fixture)});
		}
	}
	return loops;
}

void RemoveChainLoops(BodyId body, Span<FixtureId> loops)
{
	RemoveFixtures(body, loops);
}

} // namespace b2cut::engine
