#pragma once

#include "engine/joints.h"
#include "plan/planner.h"
#include "tools/carver.h"
#include "tools/shatterer.h"
#include "tools/slicer.h"
#include "world/cut.h"
#include "world/registry.h"
#include "world/splitter.h"

#include <b2cut/options.h>
#include <b2cut/result.h>

#include <optional>
#include <vector>

namespace b2cut
{

inline Result Refusal(Status status)
{
	Result result;
	result.status = status;
	return result;
}

/// The one way from a cut to new bodies, which a Cutter shares with its blades and queues: the Registry finds bodies,
/// the Planner reads, divides and groups each, and the Splitter builds the plan.
class Pipeline
{
public:
	Pipeline(WorldId world, Options options);

	[[nodiscard]] WorldId World() const
	{
		return m_world;
	}

	[[nodiscard]] const Options& GetOptions() const
	{
		return m_options;
	}

	Status SetOptions(Options options);

	/// Makes every later call return Status::NullWorld, for the blades and queues of a cutter that is gone.
	void Retire();

	void AddFollower(Follower& follower);
	void RemoveFollower(Follower& follower);

	/// Whether the world may be cut now.
	[[nodiscard]] Status Admit() const;

	Result Run(const Cut& cut);
	Preview RunPreview(const Cut& cut);

	/// The steps of Run, for a blade, whose stroke is different for each body. They need a CutInProgress. Filter and
	/// PlanSplit give the reason if they skip a body. Once a step has refused the whole cut, the later ones do nothing,
	/// and Finish returns the status.
	Registry& Begin();

	/// Refuses the cut if a callback has destroyed the body. Returns whether the cut goes on.
	bool Confirm(BodyId body);

	[[nodiscard]] bool AllowsType(BodyId body) const;
	std::optional<SkipReason> Filter(BodyId body, Hit hit);
	const Path* TakeStroke(Span<Vec> points);
	std::optional<SkipReason> PlanSplit(BodyId body, const Pose& poseInToolFrame);
	void PlanRope(JointId joint, Vec point);
	Result Finish(std::vector<Skipped> skipped);

	[[nodiscard]] bool IsRefused() const
	{
		return m_status != Status::Ok;
	}

	Probe& ProbeNear(BodyId body, const Box& box)
	{
		return m_planner.ProbeNear(body, box);
	}

private:
	void Find(const Cut& cut);
	void FindWithinRing(const std::optional<BodyId>& only);
	void PlanRopes();

	template <typename Visit>
	std::vector<Skipped> PlanEntries(Visit visit);

	WorldId m_world;
	Options m_options;
	Status m_optionsStatus;
	Tolerances m_tolerances;
	std::shared_ptr<Followers> m_followers;

	/// Of the cut in hand.
	Status m_status = Status::Ok;
	Tool* m_tool = nullptr;
	Plan m_plan;

	Slicer m_slicer;
	Carver m_carver;
	Shatterer m_shatterer;
	Registry m_registry;
	Planner m_planner;
	Splitter m_splitter;

	std::vector<Vec> m_points;
	std::vector<engine::Rope> m_ropes;
	KeyMap m_askedRopes;
};

} // namespace b2cut
