#pragma once

#include "arena.h"
#include "engine.h"

#include <b2cut/options.h>

namespace b2cut::test
{

/// What any cutter must pay Box2D: two casts for a stroke or a box query for a crater, destroying the parents, and
/// creating the pieces that b2cut makes, from prebuilt shapes. No body of the job may be cut twice.
class Floor : public Arena
{
public:
	explicit Floor(const Job& job);

	void Apply(std::size_t index) override;
	void Rest(std::size_t next) override;

private:
	struct Outcome
	{
		std::vector<Tag> parents;
		std::vector<Prebuilt> pieces;
	};

	std::vector<Outcome> m_outcomes;
};

/// Box2D's own time to replace the fixtures that b2cut replaces, in a job of one static body that is reused.
/// No fixture may be under two of the cuts.
class ReplacementFloor : public Arena
{
public:
	ReplacementFloor(const Job& job, Options options);

	void Reset() override;
	void Apply(std::size_t index) override;

private:
	struct Replacement
	{
		/// Indices into m_fixtures.
		std::vector<std::size_t> removed;

		Prebuilt added;
	};

	std::vector<Replacement> m_replacements;
	std::vector<FixtureId> m_fixtures;
};

} // namespace b2cut::test
