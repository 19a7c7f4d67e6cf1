#pragma once

#include "terrain/level_lines.h"

#include <vector>

namespace b2cut
{

/// The ground that a body's chains and edges stand for.
struct LevelGround
{
	/// Material with the settings of one of them. No two overlap.
	struct Kind
	{
		FixtureId model{};

		/// Clean rings.
		RingSet region;
	};

	std::vector<Kind> kinds;

	/// The chains and edges that it replaces.
	std::vector<FixtureId> used;
};

/// Returns false past maxCrossings.
bool FindLevelGround(BodyId body, const GroundDef& def, LevelGround& ground);

} // namespace b2cut
