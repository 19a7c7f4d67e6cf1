#pragma once

#include "plan/snapshot.h"

#include <b2cut/engine.h>

#include <array>
#include <b2cut/saved_body.h>
#include <b2cut/status.h>

namespace b2cut::engine
{

WorldId GetWorld(BodyId body);
BodyType GetType(BodyId body);
Pose GetPose(BodyId body);
Mass GetMass(BodyId body);
Motion GetMotion(BodyId body);
BodyUserData GetUserData(BodyId body);
bool IsEnabled(BodyId body);

/// Whether a dynamic body touched static ones at two contacts or more in the last step. False where polygons have no
/// skin.
bool MayBeWedged(BodyId body);

void Wake(BodyId body);

/// Of a definition that a game gave. Refuses one that would trip an assert.
Status CheckDef(const b2BodyDef& def);
Pose GetPose(const b2BodyDef& def);
BodyId CreateBody(WorldId world, b2BodyDef def, Vec position);

/// Sets the definition and the name.
void SaveState(BodyId body, SavedBody& saved);

/// A body without fixtures, which may take no part in the world until FinishRestoring has given it its mass and motion.
BodyId BeginRestoring(WorldId world, const SavedBody& saved);
void FinishRestoring(BodyId body, const SavedBody& saved);

/// What each piece takes from its parent.
struct PieceDef
{
	WorldId world{};
	b2BodyDef def;

	/// Box2D 3 holds this many bytes of a name, the final zero included.
	std::array<char, 32> name{};
};

PieceDef ReadPieceDef(BodyId parent);

/// A body without fixtures that has the parent's settings and angle, with its origin at a world point. It may take no
/// part in the world until FinishBody.
BodyId CreatePiece(PieceDef& piece, BodyType type, Vec position, bool mayBeBullet);

/// Gives a new or reused body its mass, if it is dynamic, and its motion, wakes it, and enables it if asked to.
void FinishBody(BodyId body, const Mass& mass, const Motion& motion, bool enabled);

/// Takes a parent out of the simulation and ends its contacts. An engine may leave a body that has joints as it is, so
/// call this again once they have moved.
void Disable(BodyId body);

/// Both take a disabled body without joints, and tell the game's destruction listener nothing.
void StripFixtures(BodyId body);
void Destroy(BodyId body);

} // namespace b2cut::engine
