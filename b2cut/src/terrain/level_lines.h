#pragma once

#include <b2cut/terrain.h>

#include <vector>

namespace b2cut
{

/// The ground that a body's chains and edges stand for.
struct LevelGround
{
	/// Outlines whose lines had the same settings.
	struct Kind
	{
		FixtureId model{};
		std::vector<Outline> outlines;
	};

	std::vector<Kind> kinds;

	/// The chains and edges that it replaces.
	std::vector<FixtureId> used;
};

LevelGround FindLevelGround(BodyId body, const GroundDef& def);

} // namespace b2cut
