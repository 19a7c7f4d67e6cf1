#pragma once

#include "polygon/rings.h"

#include <b2cut/terrain.h>

#include <vector>

namespace b2cut
{

/// A chain or an edge, or several that meet end to end.
struct Run
{
	struct Line
	{
		FixtureId fixture;
		std::vector<Vec> points;
	};

	std::vector<Vec> points;
	std::vector<Line> lines;

	/// It is a ring whose winding tells its outside: a chain loop, or a run that has been closed below.
	bool isSided = false;
};

/// The rings that a body's chains and edges stand for. Those that the definition does not take for ground are left out.
std::vector<Run> FindRings(BodyId body, const GroundDef& def);

} // namespace b2cut
