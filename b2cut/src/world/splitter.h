#pragma once

#include "core/key_map.h"
#include "engine/joints.h"
#include "plan/plan.h"
#include "world/report.h"

#include <b2cut/options.h>
#include <b2cut/result.h>

#include <optional>
#include <vector>

namespace b2cut
{

/// Step 5, Build: carries out a plan. It is the only step that changes the world.
class Splitter
{
public:
	explicit Splitter(WorldId world);

	void Build(const Plan& plan, const Options& options, const Followers& followers, Result& result);

private:
	/// A new fixture of a reused body, which waits until the old ones have gone, with settings that outlive those.
	struct Waiting
	{
		std::size_t split;
		const PlannedFixture* fixture;

		/// Nothing if its source is to shrink into it.
		std::optional<engine::Material> material;
	};

	void CreatePieces(const Plan& plan, const PlannedSplit& planned, Split& split);
	void AddFixtures(const Plan& plan, std::size_t split, std::vector<NewFixture>* list);
	void RetireParent(const Plan& plan, const PlannedSplit& planned, bool listsFixtures, Split& split);
	FixtureId AddFixture(const Plan& plan, const PlannedFixture& fixture, const engine::Material& material);
	FixtureId AddWaiting(const Plan& plan, const Waiting& waiting);
	void MoveJoints(const Plan& plan, Result& result);
	void ReportJoints(std::vector<JointChange>& changes);
	void WakeNear(const Box& box);

	WorldId m_world;

	/// One for each of the plan's pieces.
	std::vector<BodyId> m_bodies;

	std::vector<Waiting> m_waiting;

	/// The fixtures of the parent in hand that are to shrink.
	KeyMap m_shrinking;

	std::vector<engine::JointMove> m_moves;
	std::vector<engine::GearMove> m_gears;
	KeyMap m_moveOfJoint;
	KeyMap m_reportedGears;
	std::vector<FixtureId> m_fixtures;
};

} // namespace b2cut
