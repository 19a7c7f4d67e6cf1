#pragma once

#include <b2cut/result.h>

#include <cstdint>
#include <memory>
#include <vector>

namespace b2cut
{

/// Keeps something about bodies across frames, and so must follow them when they are cut.
class Follower
{
public:
	Follower() = default;
	Follower(const Follower&) = delete;
	Follower& operator=(const Follower&) = delete;
	virtual ~Follower() = default;

	/// Called at the end of a cut, with the fingerprint that the parent had before it. The pieces exist.
	virtual void Follow(const Split& split, std::uint64_t fingerprint) = 0;
};

using Followers = std::vector<Follower*>;

/// The one list that all of a world's cutters share, for as long as any of them holds it.
std::shared_ptr<Followers> FollowersOf(WorldId world);

} // namespace b2cut
