#pragma once

#include "engine/stamps.h"
#include "engine/world.h"

#include <cstdint>
#include <functional>
#include <optional>

#include <b2cut/options.h>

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
template <typename Answer, typename Parameter, typename Subject>
std::optional<Answer> Ask(WorldId world, const std::function<Answer(Parameter)>& question, const Subject& subject)
{
	const engine::WorldStamp before = engine::Stamp(world);
	const Answer answer = question(subject);
	return engine::Stamp(world) == before ? std::optional<Answer>(answer) : std::nullopt;
}

/// Sets a fixture's material, or returns why the cut must be refused.
Status AskMaterial(WorldId world, const Options& options, FixtureId fixture, Material& material);

/// Whether the options let bodies of this one's type be cut.
bool AllowsType(const Options& options, BodyId body);

} // namespace b2cut
