#pragma once

#include "engine/fixtures.h"
#include "engine/joints.h"
#include "engine/stamps.h"
#include "plan/plan.h"

#include <b2cut/result.h>

#include <vector>

namespace b2cut
{

struct Parent
{
	BodyId body{};
	bool enabled = true;

	/// From just before the cut, if the world has any SplitListener.
	engine::BodyStamp stamp{};
};

/// A plan, with the ids of what it names.
struct WorldPlan : Plan
{
	/// One for each split, each source and each of Plan::jointPieces.
	std::vector<Parent> parents;
	std::vector<FixtureId> sources;
	std::vector<engine::JointEnd> joints;

	std::vector<CutRope> ropes;

	/// Of a fill's new material, whose source comes after the last one.
	std::optional<engine::FixtureSettings> added;

	void Clear()
	{
		Plan::Clear();
		parents.clear();
		sources.clear();
		joints.clear();
		ropes.clear();
	}
};

/// Carries out a plan: makes the pieces, moves the joints to them, and disables the parents.
class Splitter
{
public:
	explicit Splitter(WorldId world);

	void Build(const WorldPlan& plan, bool listsFixtures, Result& result);

private:
	/// A new fixture of a reused body, which waits until the old ones have gone, with settings that outlive those.
	struct Waiting
	{
		std::size_t split;
		const PlannedFixture* fixture;
		engine::FixtureSettings settings;
	};

	void CreatePieces(const WorldPlan& plan, std::size_t index, Split& split);
	void AddFixtures(const WorldPlan& plan, std::size_t index, Split& split);
	void AddFixture(const WorldPlan& plan, const PlannedFixture& fixture, const engine::FixtureSettings& settings,
	                Split& split);
	FixtureId AddCopy(const WorldPlan& plan, const PlannedFixture& fixture, const engine::FixtureSettings& settings,
	                  BodyId parent);
	void RetireParent(const WorldPlan& plan, const PlannedSplit& planned, Split& split);
	void MoveJoints(const WorldPlan& plan, Result& result);
	void ReportJoints(std::vector<JointChange>& changes);
	void WakeNear(const Box& box);

	WorldId m_world;
	bool m_listsFixtures = false;

	/// One for each of the plan's pieces.
	std::vector<BodyId> m_bodies;

	SavedFixture m_shape;
	std::vector<Waiting> m_waiting;
	std::vector<engine::JointMove> m_moves;
	std::vector<engine::GearMove> m_gears;
	KeyMap m_moveOfJoint;
	KeyMap m_reportedGears;
	std::vector<FixtureId> m_fixtures;
};

} // namespace b2cut
