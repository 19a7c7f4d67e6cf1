#include "world/pipeline.h"

#include "engine/bodies.h"
#include "engine/convert.h"
#include "world/callbacks.h"
#include "world/checks.h"
#include "world/report.h"

namespace b2cut
{
namespace
{

/// How often a large body is read ever wider before it is read whole.
constexpr int maxWidenings = 8;

Status Check(const Options& options)
{
	return FirstFailure({CheckSize(options.kerf), CheckSize(options.separation), CheckSize(options.defaultDensity),
	                     CheckSize(options.minPieceArea), CheckCount(options.circleSides, maxCarveCorners),
	                     CheckPoints(options.anchors, maxOutlineCorners)});
}

template <typename Ids>
bool AllValid(const Ids& ids)
{
	return std::all_of(ids.begin(), ids.end(), [](auto id) { return engine::IsValid(id); });
}

/// False if a callback has destroyed something that the plan counts on.
bool IsIntact(const WorldPlan& plan)
{
	return std::all_of(plan.parents.begin(), plan.parents.end(),
	                   [](const Parent& parent) { return engine::IsValid(parent.body); }) &&
	       std::all_of(plan.joints.begin(), plan.joints.end(),
	                   [](const engine::JointEnd& end) { return engine::IsValid(end.joint); }) &&
	       std::all_of(plan.ropes.begin(), plan.ropes.end(),
	                   [](const CutRope& rope) { return engine::IsValid(rope.joint); }) &&
	       AllValid(plan.sources);
}

/// `split` may be null.
BodyPreview PreviewOf(const Reader& reader, const Workpiece& work, const WorldPlan& plan, const PlannedSplit* split)
{
	const BodySnapshot& body = reader.Snapshot();
	BodyPreview preview;
	preview.body = reader.Body();
	for (const Vec p : work.entries)
	{
		preview.entries.push_back(ToEngine(body.pose.ToWorld(p)));
	}
	for (const Vec p : work.exits)
	{
		preview.exits.push_back(ToEngine(body.pose.ToWorld(p)));
	}
	for (const auto& [line, load] : work.loadedLines)
	{
		preview.sections.push_back(
		    {ToEngine(body.pose.ToWorld(line.from)), ToEngine(body.pose.ToWorld(line.to)), static_cast<float>(load)});
	}
	if (split == nullptr)
	{
		return preview;
	}

	for (const PlannedPiece& piece : split->pieces.Of(plan.pieces))
	{
		preview.areas.push_back(static_cast<float>(piece.area));
		preview.looseArea += piece.type != body.type ? preview.areas.back() : 0.0f;
	}
	std::sort(preview.areas.rbegin(), preview.areas.rend());
	preview.splits = true;
	preview.cutEdges = ListCutEdges(plan, *split);
	preview.removed = ListRemovals(plan, *split);
	preview.removedArea = static_cast<float>(split->removedArea);
	preview.addedArea = static_cast<float>(split->addedArea);
	return preview;
}

} // namespace

Pipeline::Pipeline(WorldId world, Options options)
    : m_world(world),
      m_tolerances(engine::GetTolerances()),
      m_optionsStatus(Check(options)),
      m_listeners(ListenersOf(world)),
      m_finder(world, m_tolerances, m_reader.Snapshot()),
      m_planner(m_tolerances),
      m_splitter(world)
{
	Configure(std::move(options));
}

Status Pipeline::SetOptions(Options options)
{
	const Status status = CutInProgress::In(m_world) ? Status::InCallback : Check(options);
	if (status == Status::Ok)
	{
		Configure(std::move(options));
		m_optionsStatus = status;
	}
	return status;
}

void Pipeline::Configure(Options options)
{
	PlanOptions planOptions;

	planOptions.defaultDensity = options.defaultDensity;
	planOptions.minPieceArea = static_cast<double>(options.minPieceArea);
	AppendPoints(options.anchors, planOptions.anchors);
	planOptions.keepsLooseGround = options.looseGround == LooseGround::Stays;
	planOptions.removesLooseGround = options.looseGround == LooseGround::Vanishes;
	if (options.staysStatic && !planOptions.keepsLooseGround)
	{
		planOptions.staysStatic = [this](const PieceSummary& piece) { return AskIfStays(piece); };
	}
	if (options.materialOf)
	{
		planOptions.materialOf = [this](std::size_t source, Makeup& makeup) { return AskMaterialOf(source, makeup); };
	}
	m_planOptions = std::move(planOptions);
	m_options = std::move(options);
}

void Pipeline::Retire()
{
	m_world = {};
}

Status Pipeline::Admit() const
{
	if (!engine::IsValid(m_world))
	{
		return Status::NullWorld;
	}
	if (CutInProgress::In(m_world))
	{
		return Status::InCallback;
	}
	return engine::IsLocked(m_world) ? Status::WorldLocked : m_optionsStatus;
}

Result Pipeline::Run(const Cut& cut, Span<b2Vec2> points)
{
	const Status status = Find(cut, points);
	return status == Status::Ok ? Run(m_job) : Refusal(status);
}

Result Pipeline::Run(const Job& job)
{
	B2CUT_ASSERT(!CutInProgress::In(m_world));
	const CutInProgress inProgress(m_world);
	Result result;
	result.status = PlanJob(job, result.skipped, nullptr);
	if (result.status != Status::Ok)
	{
		result.skipped.clear();
		return result;
	}
	for (std::size_t i = 0; i < m_plan.parents.size() && !m_listeners->empty(); ++i)
	{
		m_plan.parents[i].stamp = engine::Stamp(m_plan.parents[i].body);
		for (SplitListener* listener : *m_listeners)
		{
			listener->BeforeSplit(m_plan.parents[i].stamp);
		}
	}
	result.beamEnd = ToEngine(job.beamEnd);
	m_splitter.Build(m_plan, static_cast<bool>(m_options.onSplit), result);
	Report(m_world, m_plan, m_options, *m_listeners, result.splits);
	return result;
}

Preview Pipeline::RunPreview(const Cut& cut, Span<b2Vec2> points)
{
	Preview preview;
	if (preview.status = Find(cut, points); preview.status == Status::Ok)
	{
		const CutInProgress inProgress(m_world);
		m_job.ropes.clear();
		preview.beamEnd = ToEngine(m_job.beamEnd);
		preview.status = PlanJob(m_job, preview.skipped, &preview.bodies);
	}
	return preview.status == Status::Ok ? std::move(preview) : Preview{preview.status, {}, {}, {0.0f, 0.0f}};
}

Status Pipeline::Find(const Cut& cut, Span<b2Vec2> points)
{
	const Status status = FirstFailure({Admit(), CheckCut(cut, points, m_world)});
	return status == Status::Ok ? m_finder.Find(cut, points, m_options, m_job) : status;
}

Status Pipeline::PlanJob(const Job& job, std::vector<Skipped>& skipped, std::vector<BodyPreview>* previews)
{
	m_plan.Clear();
	m_bladeStroke = none;
	m_planOptions.separation = job.separation;
	m_planOptions.reuseBody = m_options.reuseBody || ((job.added || job.merges) && !m_options.keepParent);
	m_plan.added = job.added;
	if (const Status status = job.merges ? ChooseAbsorbed(job, skipped) : PlanRopes(job.ropes); status != Status::Ok)
	{
		return status;
	}
	for (const Target& target : Range{0, job.merges ? 1 : job.targets.size()}.Of(job.targets))
	{
		Planner::Outcome outcome = Filter(target);
		const bool isPlanned = outcome.Splits();
		outcome = isPlanned ? PlanTarget(job, target) : outcome;
		if (outcome.status != Status::Ok)
		{
			return outcome.status;
		}
		if (outcome.skip && target.reportsSkip)
		{
			skipped.push_back({target.body, *outcome.skip});
		}
		if (previews != nullptr && isPlanned && !(job.merges && outcome.skip))
		{
			AddPreview(job, outcome.Splits(), *previews);
		}
	}

	const bool hasAsked = m_options.canCut || m_options.canCutJoint || m_options.canCutHinge || m_options.staysStatic ||
	                      m_options.materialOf;
	return !hasAsked || engine::ReusesIds() || IsIntact(m_plan) ? Status::Ok : Status::WorldChanged;
}

void Pipeline::AddPreview(const Job& job, bool splits, std::vector<BodyPreview>& previews) const
{
	const Workpiece& work = m_planner.LastWork();
	if (splits || !work.entries.empty() || !work.exits.empty() || !work.loadedLines.empty())
	{
		const PlannedSplit* split = splits ? &m_plan.splits[job.merges ? 0 : m_plan.splits.size() - 1] : nullptr;
		previews.push_back(PreviewOf(m_reader, work, m_plan, split));
	}
}

Status Pipeline::PlanRopes(Span<RopeHit> ropes)
{
	m_askedRopes.Clear();
	for (const auto& [joint, point, isHinge] : ropes)
	{
		if (!m_askedRopes.Add(engine::KeyOf(joint)))
		{
			continue;
		}
		const std::optional<bool> allowed =
		    engine::IsValid(joint) ? Ask(m_world, isHinge ? m_options.canCutHinge : m_options.canCutJoint, joint)
		                           : std::nullopt;
		if (!allowed || !engine::IsValid(joint))
		{
			return Status::WorldChanged;
		}
		if (*allowed)
		{
			m_plan.ropes.push_back({joint, engine::GetUserData(joint), ToEngine(point)});
		}
	}
	return Status::Ok;
}

Planner::Outcome Pipeline::Filter(const Target& target) const
{
	B2CUT_ASSERT(target.hit != Hit::Nothing);
	if (!engine::IsValid(target.body))
	{
		return {Status::WorldChanged};
	}
	if (!AllowsType(m_options, target.body))
	{
		return {Status::Ok, SkipReason::Static};
	}
	if (target.hit != Hit::Material)
	{
		return {Status::Ok, target.hit == Hit::FilteredMaterial ? SkipReason::Filtered : SkipReason::NoArea};
	}
	const std::optional<bool> allowed = target.isAllowed || !m_options.canCut
	                                        ? target.isAllowed.value_or(true)
	                                        : Ask(m_world, m_options.canCut, target.body);
	if (!allowed || !engine::IsValid(target.body))
	{
		return {Status::WorldChanged};
	}
	return *allowed ? Planner::Outcome{} : Planner::Outcome{Status::Ok, SkipReason::Filtered};
}

Planner::Outcome Pipeline::PlanTarget(const Job& job, const Target& target)
{
	// All that a lingering path cuts shares one stroke.
	if (job.tool == nullptr && std::exchange(m_bladeStroke, target.stroke.first) != target.stroke.first &&
	    !m_bladeSlicer.Assign(target.stroke.Of(job.points), job.kerf, m_tolerances))
	{
		return {Status::OverLimit};
	}
	const Planner::Outcome outcome = Divide(job, target);
	if (!outcome.Splits())
	{
		return outcome;
	}
	if ((m_options.staysStatic || m_options.materialOf) && !AllValid(m_reader.Fixtures()))
	{
		return {Status::WorldChanged};
	}

	if (m_options.measureReused)
	{
		m_reader.MeasureWhole();
	}
	if (const Status status = m_planner.Record(m_planOptions, m_plan); status != Status::Ok)
	{
		return {status};
	}
	m_plan.parents.push_back({target.body, engine::IsEnabled(target.body)});
	m_plan.sources.insert(m_plan.sources.end(), m_reader.Fixtures().begin(), m_reader.Fixtures().end());
	m_plan.joints.insert(m_plan.joints.end(), m_reader.Joints().begin(), m_reader.Joints().end());
	for (const BodyId body : job.merges ? m_absorbed : Span<BodyId>())
	{
		PlannedSplit& split = m_plan.splits.emplace_back();
		split.pose = engine::GetPose(body);
		split.pieces = {m_plan.pieces.size(), m_plan.pieces.size()};
		split.isMergedAway = true;
		m_plan.parents.push_back({body});
	}
	return outcome;
}

Status Pipeline::ChooseAbsorbed(const Job& job, std::vector<Skipped>& skipped)
{
	m_absorbed.clear();
	for (const Target& target : Range{1, job.targets.size()}.Of(job.targets))
	{
		const Planner::Outcome outcome = Filter(target);
		if (outcome.status != Status::Ok)
		{
			return outcome.status;
		}
		if (outcome.skip)
		{
			skipped.push_back({target.body, *outcome.skip});
		}
		else
		{
			m_absorbed.push_back(target.body);
		}
	}
	return Status::Ok;
}

Planner::Outcome Pipeline::Divide(const Job& job, const Target& target)
{
	Tool& tool = job.tool != nullptr ? *job.tool : m_bladeSlicer;
	const Pose& pose = target.pose;
	if (job.merges && m_absorbed.empty() && !job.smooths)
	{
		return {Status::Ok, SkipReason::Unchanged};
	}
	if (const Status status = m_reader.ReadState(target.body); status != Status::Ok)
	{
		return {status};
	}

	// A dynamic body's mass needs every fixture, and staysStatic is shown whole pieces.
	const BodySnapshot& snapshot = m_reader.Snapshot();
	const bool readsNearCut = m_planOptions.reuseBody && !snapshot.IsDynamic() && !m_planOptions.staysStatic &&
	                          !tool.Bounds().Contains(everywhere);
	const Box nearCut = readsNearCut ? pose.Inverse().ToWorld(tool.Bounds()) : everywhere;
	double margin = m_tolerances.ReadMargin();
	for (int widenings = 0;; ++widenings)
	{
		const Box window = widenings < maxWidenings ? nearCut.Grown(margin) : everywhere;
		if (const Status status = Read(job, window); status != Status::Ok)
		{
			return {status};
		}
		if (const Planner::Outcome outcome = m_planner.Divide(snapshot, tool, pose, m_planOptions); !outcome.needsMore)
		{
			return outcome;
		}
		margin = std::max(4.0 * margin, 0.5 * std::min(window.Size().x, window.Size().y));
	}
}

Status Pipeline::Read(const Job& job, const Box& window)
{
	const auto sides = static_cast<std::size_t>(m_options.circleSides);
	m_reader.ReadFixtures(m_reader.Body(), window, sides);
	Status status = job.added ? m_reader.AddNewSource(*job.added) : Status::Ok;
	if (job.merges)
	{
		status = AllValid(m_absorbed) ? m_reader.Absorb(m_absorbed, job.smooths, sides) : Status::WorldChanged;
	}
	const BodySnapshot& body = m_reader.Snapshot();
	const double limit = engine::GetWorldLimit();
	return limit < infinity && !body.bounds.IsEmpty() && body.pose.ToWorld(body.bounds).Magnitude() > limit
	           ? Status::OverLimit
	           : status;
}

Status Pipeline::AskMaterialOf(std::size_t source, Makeup& makeup) const
{
	Material material;
	const std::optional<FixtureId> fixture = m_reader.ModelOf(source);
	const Status status = fixture ? AskMaterial(m_world, m_options, *fixture, material) : Status::Ok;
	makeup = {material.hardness, material.isAnchor, material.breakingSpeed, material.strength};
	return engine::IsValid(m_reader.Body()) ? status : Status::WorldChanged;
}

std::optional<bool> Pipeline::AskIfStays(const PieceSummary& piece) const
{
	const PieceInfo info{m_reader.Body(),          static_cast<float>(piece.area),
	                     ToEngine(piece.centroid), ToEngineBox(piece.bounds),
	                     piece.isLargest,          piece.holdsAnchor};
	const std::optional<bool> stays = Ask(m_world, m_options.staysStatic, info);
	return engine::IsValid(info.parent) ? stays : std::nullopt;
}

} // namespace b2cut
