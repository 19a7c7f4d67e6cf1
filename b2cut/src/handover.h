#pragma once

#include "plan.h"

#include <b2cut/options.h>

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

/// Ends a cut: calls onSplit for each split, disposes of the parents and tells the followers, whatever the game does to
/// the world meanwhile. Pieces that the game destroys leave their splits.
void HandOver(WorldId world, Span<PlannedSplit> planned, const Options& options,
              const std::vector<Follower*>& followers, std::vector<Split>& splits);

} // namespace b2cut
