#pragma once

#include <b2cut/engine.h>
#include <b2cut/status.h>

#include <vector>

namespace b2cut
{

/// A shape with holes, in a body's frame, in metres. Rings may have either winding, repeat points, and touch
/// themselves and each other at points or along edges. A hole without area is ignored.
struct Outline
{
	std::vector<b2Vec2> outer;
	std::vector<std::vector<b2Vec2>> holes;
};

/// Fills an outline with convex fixtures that have the settings in `def`, whose shape is ignored, and updates the
/// body's mass once. It takes n log n time. Corners that are all but in line are dropped, which moves an edge by about
/// a third of a slop at the most. Specks too small for Box2D to measure are left out.
///
/// It returns, and changes nothing:
/// - SelfCrossing if rings cross by more than floats round, or a hole is outside the outline or in another hole;
/// - NoArea if there is nothing to fill;
/// - FarFromOrigin if a dynamic body's fixtures, old and new, would be so far from its origin that Box2D's floats could
///   lose their inertia. That is about 140 times their size for one fixture, 25 for a thousand, and 8 for ten thousand;
/// - OverLimit past maxOutlineCorners or maxCoordinate, which also bounds the density, or if floats cannot hold the
/// mass;
/// - NullBody, WorldLocked, NotFinite or NegativeSize.
Status AddFixtures(BodyId body, const Outline& outline, const FixtureDef& def);

/// The same for several outlines, such as the islands of a traced picture. If one is refused, none is added.
/// They may overlap, and their corners count together against the limit. An empty list is Ok, and adds nothing.
Status AddFixtures(BodyId body, const std::vector<Outline>& outlines, const FixtureDef& def);

} // namespace b2cut
