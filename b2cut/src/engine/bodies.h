#pragma once

#include "core/vec.h"

#include <b2cut/engine.h>

#include <array>
#include <cstdint>
#include <vector>

namespace b2cut::engine
{

enum class BodyType
{
	Static,
	Kinematic,
	Dynamic,
};

/// In kg and kg m², with the centre in the body's frame and the inertia about that centre.
struct Mass
{
	double mass = 0.0;
	Vec center{0.0, 0.0};
	double inertia = 0.0;
};

struct Motion
{
	/// Of the centre of mass, in world coordinates.
	Vec velocity{0.0, 0.0};
	double spin = 0.0;
};

WorldId GetWorld(BodyId body);
BodyType GetType(BodyId body);
Pose GetPose(BodyId body);
Mass GetMass(BodyId body);
Motion GetMotion(BodyId body);
BodyUserData GetUserData(BodyId body);
bool IsEnabled(BodyId body);

void Wake(BodyId body);

/// A body that may have been destroyed since, and what it looked like.
struct BodyMemo
{
	BodyId body{};
	std::uint64_t fingerprint = 0;

	/// A world point at one of its fixtures, which makes it quick to find again.
	Vec place{0.0, 0.0};
};

/// A number from the body's newest fixture, and whether it still has that fixture. Unlike a fingerprint, that holds
/// when the game changes its user data or adds to it. It is zero where there is nothing to go by, or no need.
std::uint64_t Birthmark(BodyId body);
bool HasBirthmark(BodyId body, std::uint64_t birthmark);

std::uint64_t Fingerprint(BodyId body);
BodyMemo Remember(BodyId body);

/// For each body, whether the world has one at that address or id. It is safe to ask about destroyed bodies, and may
/// take a pass over all.
std::vector<bool> WhichExist(WorldId world, const std::vector<BodyId>& bodies);

/// True if the world still has that body, with that fingerprint. It is safe to ask about a destroyed body.
bool StillExists(WorldId world, const BodyMemo& memo);

/// What each piece takes from its parent.
struct Heritage
{
	WorldId world{};
	b2BodyDef def;

	/// Box2D 3 holds this many bytes of a name, the final zero included.
	std::array<char, 32> name{};
};

Heritage ReadHeritage(BodyId parent);

/// A body without fixtures that has the parent's settings and angle, with its origin at a world point. It may take no
/// part in the world until FinishBody.
BodyId CreatePiece(Heritage& heritage, BodyType type, Vec position);

/// Gives a new or reused body its mass, if it is dynamic, and its motion, wakes it, and enables it if asked to.
void FinishBody(BodyId body, const Mass& mass, const Motion& motion, bool enabled);

/// Takes a parent out of the simulation and ends its contacts. An engine may leave a body that has joints as it is, so
/// call this again once they have moved.
void Disable(BodyId body);

/// Both take a disabled body without joints, and tell the game's destruction listener nothing.
void StripFixtures(BodyId body);
void Destroy(BodyId body);

} // namespace b2cut::engine
