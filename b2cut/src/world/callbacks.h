#pragma once

#include "engine/stamps.h"
#include "engine/world.h"

#include <cstdint>
#include <optional>

/// What keeps a game's callbacks from pulling the world from under a cut.
namespace b2cut
{

/// Marks a world as being cut on this thread, by any cutter, for as long as it lives.
class CutInProgress
{
public:
	explicit CutInProgress(WorldId world);
	CutInProgress(const CutInProgress&) = delete;
	CutInProgress& operator=(const CutInProgress&) = delete;
	~CutInProgress();

	static bool In(WorldId world);

private:
	std::uint64_t m_world;
	const CutInProgress* m_outer;
};

/// The answer of a callback that should only read the world, or nothing if it created or destroyed something.
template <typename Question, typename Subject>
std::optional<bool> Ask(WorldId world, const Question& question, const Subject& subject)
{
	const engine::WorldStamp before = engine::Stamp(world);
	const bool answer = question(subject);
	return engine::Stamp(world) == before ? std::optional<bool>(answer) : std::nullopt;
}

} // namespace b2cut
