#pragma once

#include "plan/planner.h"
#include "world/finder.h"
#include "world/listeners.h"
#include "world/reader.h"
#include "world/splitter.h"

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

/// The one way from a cut to new bodies, which a Cutter shares with its blades and queues. The Finder makes a job of
/// the cut. Each of its bodies is filtered, read by the Reader and planned by the Planner. Only then does the Splitter
/// change the world, and Report tell the game.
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

	/// Whether the world may be cut now.
	[[nodiscard]] Status Admit() const;

	/// These take a cut with its points beside it.
	Result Run(const Cut& cut, Span<b2Vec2> points);
	Preview RunPreview(const Cut& cut, Span<b2Vec2> points);

	/// For a caller that finds its own bodies. Admit must allow it.
	Result Run(const Job& job);

private:
	void Configure(Options options);
	Status Find(const Cut& cut, Span<b2Vec2> points);

	/// Fills m_plan. `previews` may be null.
	Status PlanJob(const Job& job, std::vector<Skipped>& skipped, std::vector<BodyPreview>* previews);

	void AddPreview(const Job& job, bool splits, std::vector<BodyPreview>& previews) const;
	Status PlanRopes(Span<RopeHit> ropes);
	[[nodiscard]] Planner::Outcome Filter(const Target& target) const;
	Planner::Outcome PlanTarget(const Job& job, const Target& target);

	/// Fills m_absorbed with the later targets that pass the filters.
	Status ChooseAbsorbed(const Job& job, std::vector<Skipped>& skipped);

	Planner::Outcome Divide(const Job& job, const Target& target);
	Status Read(const Job& job, const Box& window);
	Status AskMaterialOf(std::size_t source, Makeup& makeup) const;
	[[nodiscard]] std::optional<bool> AskIfStays(const PieceSummary& piece) const;

	WorldId m_world;
	Tolerances m_tolerances;
	Options m_options;
	Status m_optionsStatus;
	PlanOptions m_planOptions;
	std::shared_ptr<SplitListeners> m_listeners;

	Reader m_reader;
	Finder m_finder;
	Job m_job;
	KeyMap m_askedRopes;
	std::vector<BodyId> m_absorbed;

	/// For a job without a tool, and where in the job's points the stroke starts that it holds.
	Slicer m_bladeSlicer;
	std::size_t m_bladeStroke = none;

	Planner m_planner;
	WorldPlan m_plan;
	Splitter m_splitter;
};

} // namespace b2cut
