#pragma once

#include <b2cut/outline.h>

#include <vector>

namespace b2cut
{

/// Adds smooth ground to a static or kinematic body. It collides only along its outline, through one-sided edges with
/// ghost vertices, so nothing catches on a seam. Behind the edges it is filled with polygons that collide with nothing.
///
/// Every cut keeps the edges in step, and loose chunks become ordinary solid bodies with the settings in `def`.
/// Call it once for each material: where two meet there is no edge. All must share maskBits and groupIndex.
/// The def's shape and isSensor are ignored. Nothing pushes out a body that is already behind the edges.
Status AddTerrain(BodyId body, const Outline& outline, const FixtureDef& def);
Status AddTerrain(BodyId body, const std::vector<Outline>& outlines, const FixtureDef& def);

/// Replaces the closed chain loops of a static or kinematic body with smooth ground of the same settings.
/// A loop that faces outward is ground, and one inside it that faces inward is a cave, whose walls take the
/// settings of that ground. Open chains and sensors stay as they are, as does an inward loop with no ground round it.
/// The loops are destroyed without a call to the destruction listener. Returns Status::NoLoops if there is no ground.
Status ConvertChainsToTerrain(BodyId body);

/// True for the polygons behind the edges of smooth ground, which a game's ray casts and debug drawing may skip.
bool IsTerrainFill(FixtureId fixture);

} // namespace b2cut
