#pragma once

#include "core/hash.h"
#include "core/vec.h"

#include <b2cut/engine.h>

#include <cstdint>
#include <vector>

/// The one way to recognise a body after the game has had the chance to change the world. Box2D 2.4 gives a new body
/// the address of the last one that was destroyed, so an address alone proves nothing.
namespace b2cut::engine
{

/// What a body was like at one time.
struct BodyStamp
{
	BodyId body{};

	/// A hash of the shape of its newest solid fixture. Zero where there is nothing to go by, or no need.
	std::uint64_t fixture = 0;

	/// A hash of that, its user data, its type and its mass.
	std::uint64_t fingerprint = 0;

	/// A world point at that fixture, where a query can find the body again.
	Vec place{0.0, 0.0};

	/// Its place in the world's list of bodies. Zero for the newest, whose place a twin would take too.
	std::uint64_t rank = 0;
};

/// Later values are closer matches.
enum class Match
{
	Gone,   ///< It was destroyed, or has lost the stamp's fixture.
	Edited, ///< It still has that fixture, but another fingerprint.
	Same,
};

BodyStamp Stamp(BodyId body);

/// The world must have a body at the stamp's address.
Match Recognize(const BodyStamp& stamp);

/// Whether the body at the stamp's address has its rank. A twin has that only if the body before it was replaced too.
bool HasKeptRank(const BodyStamp& stamp);

/// These are safe to ask about what has been destroyed, and may take a pass over the world's bodies or joints.
std::vector<Match> Recognize(WorldId world, Span<BodyStamp> stamps);
std::vector<bool> WhichExist(WorldId world, Span<JointId> joints);

/// It changes when a body, fixture or joint is created or destroyed, but may miss a swap of one for another where
/// IsValid tells of that.
struct WorldStamp
{
	BodyStamp newest;
	int bodies = 0;
	int fixtures = 0;
	int joints = 0;

	bool operator==(const WorldStamp& other) const
	{
		// A body that has run away to NaN must still equal itself.
		return HashOf(newest.fingerprint, newest.place) == HashOf(other.newest.fingerprint, other.newest.place) &&
		       bodies == other.bodies && fixtures == other.fixtures && joints == other.joints;
	}
};

WorldStamp Stamp(WorldId world);

/// False if every body that the world had at the stamp is sure to be there still.
bool MayHaveLostBodies(WorldId world, const WorldStamp& stamp);

} // namespace b2cut::engine
