#pragma once

#include <b2cut/outline.h>

#include <functional>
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

/// Which of a body's chains and edges ConvertChainsToTerrain takes for ground, besides its outward loops.
struct GroundDef
{
	/// If it is positive, open chains and runs of edges are the top of ground that reaches this many m below their
	/// lowest point, along gravity or else toward -y. Where one ends in a wall, that gets as thick.
	float depth = 0.0f;

	/// Loops that face inward and closed runs of edges are ground too, unless they are caves in other ground.
	bool allLoops = false;

	/// False for a chain or an edge that is to stay as it is, such as a ceiling or a loop round the level. It must only
	/// read the world. Empty takes them all.
	std::function<bool(FixtureId)> isGround;
};

/// Replaces the chains and edges of a static or kinematic body with smooth ground of the same settings. A loop that
/// faces outward is ground. One in ground that winds the other way is a cave, whose walls take the settings of that
/// ground. Sensors stay as they are, and so does all else unless `def` says otherwise. Edges and chains that meet end
/// to end are one run, whose ground has the settings that most of it has; the others reach 20 slops deep. Where unlike
/// grounds overlap, the smaller has the place. What is replaced is destroyed without a call to the destruction
/// listener. Returns Status::NoLoops if there is no ground.
Status ConvertChainsToTerrain(BodyId body, const GroundDef& def = {});

/// True for the polygons behind the edges of smooth ground, which a game's ray casts and debug drawing may skip.
bool IsTerrainFill(FixtureId fixture);

} // namespace b2cut
