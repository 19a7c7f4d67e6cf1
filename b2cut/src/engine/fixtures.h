#pragma once

#include "plan/snapshot.h"
#include "polygon/round_shapes.h"

#include <b2cut/engine.h>
#include <b2cut/status.h>

#include <b2cut/saved_body.h>
#include <optional>
#include <vector>

namespace b2cut::engine
{

BodyId GetBody(FixtureId fixture);
Role GetRole(FixtureId fixture);
bool IsSensor(FixtureId fixture);
CategoryBits GetCategory(FixtureId fixture);
FixtureUserData GetUserData(FixtureId fixture);

/// Appends all of a body's fixtures and returns true, unless there are more than `limit`: then it may stop early.
bool ListFixtures(BodyId body, std::vector<FixtureId>& fixtures, std::size_t limit = none);

/// Appends the fixture's corners, in its body's frame.
FixtureInfo ReadFixture(FixtureId fixture, std::vector<Vec>& corners, std::size_t circleSides = leastCircleSides);

/// Of a Role::Surface fixture. The source is left for the caller.
SurfaceEdge ReadSurface(FixtureId fixture);

/// The area and first moment of all of a body's material, in one quick pass.
Moments MeasureMaterial(BodyId body);

/// True if the two have the same settings and user data, so that one could stand for both. An edge of smooth ground is
/// like the fill that it was made for.
bool Alike(FixtureId a, FixtureId b);

/// A fixture's settings, which outlive it. Those of smooth ground are given as for a solid fixture.
struct FixtureSettings
{
	FixtureDef def;

	/// The radius of the polygons made from it, where the engine has a skin.
	float skin = 0.0f;
};

FixtureSettings ReadSettings(FixtureId fixture);

/// From settings that a game gave. Refuses any that would trip an assert.
Status MakeSettings(const FixtureDef& def, FixtureSettings& settings);

/// Whether solid fixtures with these settings would be alike.
bool Alike(const FixtureSettings& a, const FixtureSettings& b);

/// That of the edges of a body's smooth ground, if it has any.
std::optional<b2Filter> FindTerrainFilter(BodyId body);

/// Sets all of `saved` but its definition, for a fixture that is not smooth ground.
void SaveShape(FixtureId fixture, SavedFixture& saved);

/// Whether the engine has this kind of shape, with such a radius and these settings for its links.
bool CanRestore(const SavedFixture& saved);

/// Makes a sound shape again, and leaves the body's mass as it was.
FixtureId RestoreShape(BodyId body, const FixtureSettings& settings, const SavedFixture& saved);

/// These leave the body's mass as it was. The corners are convex and counter-clockwise, as PolygonRounder gives them.
/// The role is Solid or Fill.
FixtureId AddPolygon(BodyId body, const FixtureSettings& settings, Role role, Convex corners);
FixtureId AddSurface(BodyId body, const FixtureSettings& settings, const SurfaceEdge& edge);

/// A copy of a polygon on a body whose origin is at `offset` in the fixture's frame. Null for any other shape.
FixtureId CopyPolygon(BodyId body, const FixtureSettings& settings, Role role, FixtureId fixture, Vec offset);

/// Recomputes a body's mass from its fixtures, as the engine does when a game adds one.
void ResetMass(BodyId body);

/// Ends the fixtures' contacts and destroys them, without a word to the game's destruction listener. A dynamic body is
/// left for FinishBody.
void RemoveFixtures(BodyId body, Span<FixtureId> fixtures);

} // namespace b2cut::engine
