#pragma once

#include <b2cut/engine.h>
#include <b2cut/status.h>

#include <vector>

namespace b2cut
{

/// A shape with holes, in metres. Rings may have either winding, repeat points, and touch or cross themselves and each
/// other. Each ring holds all that it winds round, and the holes are taken from the outer one wherever they lie.
struct Outline
{
	std::vector<b2Vec2> outer;
	std::vector<std::vector<b2Vec2>> holes;
};

/// Fills an outline in the body's frame with convex fixtures that have the settings in `def`, whose shape is ignored,
/// and updates the body's mass once. It takes n log n time. Corners that are all but in line are dropped, which moves
/// an edge by about a third of a slop at the most. Specks too small for Box2D to measure are left out.
///
/// It returns, and changes nothing:
/// - NoArea if there is nothing to fill;
/// - FarFromOrigin if a dynamic body's fixtures, old and new, would be so far from its origin that Box2D's floats could
///   lose their inertia. That is about 140 times their size for one fixture, 25 for a thousand, and 8 for ten thousand;
/// - OverLimit past maxOutlineCorners, maxCrossings or maxCoordinate, which also bounds the density, or if floats
///   cannot hold the mass;
/// - NullBody, WorldLocked, NotFinite or NegativeSize.
Status AddFixtures(BodyId body, const Outline& outline, const FixtureDef& def);

/// The same for the union of several outlines, such as the islands of a traced picture. Their corners count together
/// against the limit. An empty list is Ok, and adds nothing.
Status AddFixtures(BodyId body, const std::vector<Outline>& outlines, const FixtureDef& def);

struct NewBody
{
	Status status = Status::Ok;

	/// Null unless the status is Ok.
	BodyId body{};

	/// Its origin in the frame of the outlines, in m. TextureMap::Placed with the opposite of it moves a texture along.
	b2Vec2 offset{0.0f, 0.0f};
};

/// Makes a body and fills it as AddFixtures does. The outlines are in the frame that `bodyDef` places, and may lie
/// anywhere in it, as a level's do: the body's origin goes to their centroid.
NewBody CreateBody(WorldId world, const b2BodyDef& bodyDef, const std::vector<Outline>& outlines,
                   const FixtureDef& def);

/// Which points a set of rings holds, as in SVG.
enum class FillRule
{
	NonZero, ///< Holes run the other way than outer rings, as in fonts and from BuildOutline.
	EvenOdd, ///< Whatever is inside an odd number of rings.
};

/// Sorts loose rings, which may cross, into outlines and their holes. It replaces `outlines` with them, largest first,
/// unless it returns NotFinite or OverLimit.
Status SortRings(const std::vector<std::vector<b2Vec2>>& rings, std::vector<Outline>& outlines,
                 FillRule rule = FillRule::NonZero);

} // namespace b2cut
