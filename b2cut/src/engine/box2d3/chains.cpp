#include "engine/chains.h"

#include "engine/box2d3/shapes.h"

namespace b2cut::engine
{

std::vector<ChainLoop> ListChainLoops(BodyId body)
{
	std::vector<FixtureId> fixtures;
	ListFixtures(body, fixtures);
	std::vector<ChainLoop> loops;
	for (const FixtureId fixture : fixtures)
	{
		const Span<b2ShapeId> segments = IsInChain(fixture) ? SegmentsOf(fixture) : Span<b2ShapeId>();
		std::vector<b2Vec2> points;
		for (const b2ShapeId segment : segments)
		{
			points.push_back(b2Shape_GetChainSegment(segment).segment.point1);
		}
		if (points.size() >= 3 && b2Shape_GetChainSegment(segments.back()).segment.point2 == points.front())
		{
			loops.push_back({fixture, std::move(points), ReadMaterial(fixture)});
		}
	}
	return loops;
}

void RemoveChainLoops(BodyId body, Span<FixtureId> loops)
{
	RemoveFixtures(body, loops);
}

} // namespace b2cut::engine
