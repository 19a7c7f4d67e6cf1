#pragma once

#include "engine/joints.h"

#include <b2cut/options.h>

#include <vector>

namespace b2cut
{

/// Finds the joints that a stroke could end, each as a line to cross.
class RopeFinder
{
public:
	/// Appends those of the kinds that the options ask about, whose lines may overlap the box. A hinge's line runs from
	/// just inside one of its bodies to just inside the other.
	void Find(WorldId world, const Box& box, const Options& options, std::vector<engine::Rope>& ropes);

private:
	/// A world point just inside the body's material, if it has any within `reach` of the anchor.
	Vec FindGrip(BodyId body, Vec anchor, double reach);

	std::vector<engine::Rope> m_found;
	std::vector<FixtureId> m_fixtures;
	std::vector<Vec> m_corners;
};

/// The m² of a dynamic body's material. Infinite for any other, and for one without material.
double MovingArea(BodyId body);

} // namespace b2cut
