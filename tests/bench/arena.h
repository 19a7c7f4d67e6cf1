#pragma once

#include "job.h"
#include "race.h"

namespace b2cut::test
{

/// One contender's world. It lasts through all rounds, so its memory is warm, as it is in a running game.
class Arena
{
public:
	/// The job must outlive the arena.
	explicit Arena(const Job& job, Point gravity = {});

	Arena(const Arena&) = delete;
	Arena& operator=(const Arena&) = delete;
	Arena(Arena&&) = delete;
	Arena& operator=(Arena&&) = delete;
	virtual ~Arena() = default;

	/// Replaces all bodies with the job's, each tagged with its index.
	virtual void Reset();

	/// Makes one of the job's cuts.
	virtual void Apply(std::size_t index) = 0;

	/// Steps the world. Until a step has seen them, new fixtures make every destruction dearer.
	virtual void Rest(std::size_t next);

	/// Makes all the cuts, with a rest before each lap.
	Contender Enter(const std::string& name);

	/// Sets the scene and makes all the cuts, with no step between them.
	void Play();

	[[nodiscard]] World& GetWorld();
	[[nodiscard]] std::size_t CountFixtures() const;

protected:
	const Job& m_job;
	World m_world;

	/// By index, for as long as they are not cut.
	std::vector<BodyId> m_bodies;
};

} // namespace b2cut::test
