#pragma once

#include "engine/joints.h"
#include "handover.h"
#include "key_map.h"
#include "plan.h"

#include <b2cut/options.h>
#include <b2cut/result.h>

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
	void CreatePieces(const Plan& plan, const PlannedSplit& planned, Split& split);
	void AddFixtures(const Plan& plan, std::size_t split, std::vector<NewFixture>* list);
	void RetireParent(const Plan& plan, const PlannedSplit& planned, bool listsFixtures, Split& split);
	void AddFixture(const Plan& plan, const PlannedFixture& fixture, const engine::Material& material,
	                std::vector<NewFixture>* list);
	void MoveJoints(const Plan& plan, Result& result);
	void ReportJoints(std::vector<JointChange>& changes);
	void WakeNear(const Box& box);

	WorldId m_world;

	/// One for each of the plan's pieces.
	std::vector<BodyId> m_bodies;

	/// The reused bodies' new fixtures, which wait until the old ones have gone, with settings that outlive those.
	struct Waiting
	{
		std::size_t split;
		const PlannedFixture* fixture;
		engine::Material material;
	};
	std::vector<Waiting> m_waiting;

	/// The fixtures of the parent in hand that have become their own replacements.
	KeyMap m_shrunk;

	std::vector<engine::JointMove> m_moves;
	std::vector<engine::GearMove> m_gears;
	KeyMap m_moveOfJoint;
	KeyMap m_reportedGears;
	std::vector<FixtureId> m_fixtures;
};

} // namespace b2cut
