#pragma once

#include "cells/surface/surface.h"
#include "polygon/convex.h"

#include <b2cut/engine.h>
#include <b2cut/status.h>

#include <vector>

namespace b2cut::engine
{

/// What a fixture is to a cut.
enum class Role
{
	Solid,      ///< Material.
	Fill,       ///< Material of smooth ground, which collides with nothing.
	Surface,    ///< An edge of smooth ground.
	Attachment, ///< A sensor, or the game's own edge or chain: it moves whole.
};

inline bool IsMaterial(Role role)
{
	return role == Role::Solid || role == Role::Fill;
}

struct FixtureInfo
{
	FixtureId id{};
	Role role = Role::Solid;

	/// Its corners only approximate it.
	bool curved = false;

	/// Its corners enclose a convex area. Otherwise they are a polyline.
	bool hasArea = false;

	double density = 0.0;
};

BodyId GetBody(FixtureId fixture);
Role GetRole(FixtureId fixture);
CategoryBits GetCategory(FixtureId fixture);
FixtureUserData GetUserData(FixtureId fixture);

/// Appends all of a body's fixtures and returns true, unless there are more than `limit`: then it may stop early.
bool ListFixtures(BodyId body, std::vector<FixtureId>& fixtures, std::size_t limit = none);

/// Appends the fixture's corners, in its body's frame.
FixtureInfo ReadFixture(FixtureId fixture, std::vector<Vec>& corners);

/// Of a Role::Surface fixture. The source is left for the caller.
SurfaceEdge ReadSurface(FixtureId fixture);

/// The area and first moment of all of a body's material, in one quick pass.
Moments MeasureMaterial(BodyId body);

/// True if the two have the same settings and user data, so that one could stand for both. An edge of smooth ground is
/// like the fill that it was made for.
bool Alike(FixtureId a, FixtureId b);

/// A fixture's settings, which outlive it. Those of smooth ground are given as for a solid fixture.
struct Material
{
	FixtureDef def;

	/// The radius of the polygons made from it, where the engine has a skin.
	float skin = 0.0f;
};

Material ReadMaterial(FixtureId fixture);

/// From settings that a game gave. Refuses any that would trip an assert.
Status MakeMaterial(const FixtureDef& def, Material& material);

/// False if the body has smooth ground whose filter this material cannot share.
bool FitsTerrain(BodyId body, const Material& material);

/// These leave the body's mass as it was. The corners are convex and counter-clockwise, as Polisher gives them.
/// The role is Solid or Fill.
FixtureId AddPolygon(BodyId body, const Material& material, Role role, Convex corners);
FixtureId AddSurface(BodyId body, const Material& material, const SurfaceEdge& edge);

/// Whether a fixture of a dynamic body that loses this many can take on new corners, in place of a new fixture at its
/// address. That spares the broad phase, whose loose box round it stays until a step finds it far too large.
bool CanShrink(FixtureId fixture, std::size_t removals);

/// The corners must lie within the fixture. Call it only once all removals are done. The body is left for FinishBody.
void Shrink(FixtureId fixture, Convex corners);

/// A copy of any fixture's shape on an unfinished piece, whose origin is at `offset` in the fixture's frame.
FixtureId AddCopy(BodyId body, const Material& material, Role role, FixtureId fixture, Vec offset);

/// Recomputes a body's mass from its fixtures, as the engine does when a game adds one.
void ResetMass(BodyId body);

/// Ends the fixtures' contacts and destroys them, without a word to the game's destruction listener. A dynamic body is
/// left for FinishBody.
void RemoveFixtures(BodyId body, Span<FixtureId> fixtures);

} // namespace b2cut::engine
