#pragma once

#include <b2cut/engine.h>
#include <b2cut/status.h>

#include <vector>

namespace b2cut
{

/// A shape with holes, in a body's frame, in metres. Rings may have either winding, repeat points and touch each other.
struct Outline
{
	std::vector<b2Vec2> outer;
	std::vector<std::vector<b2Vec2>> holes;
};

/// Fills an outline with convex fixtures that have the settings in `def`, whose shape is ignored, and updates the
/// body's mass once. An outline that crosses itself is refused.
Status AddFixtures(BodyId body, const Outline& outline, const FixtureDef& def);

/// The same for several outlines, such as the islands of a traced picture. If one is refused, none is added.
Status AddFixtures(BodyId body, const std::vector<Outline>& outlines, const FixtureDef& def);

} // namespace b2cut
