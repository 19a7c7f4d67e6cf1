#include "world/pipeline.h"

#include "engine/convert.h"
#include "polygon/rings.h"
#include "world/callbacks.h"
#include "world/checks.h"

namespace b2cut
{
namespace
{

Status Check(const Options& options)
{
	return FirstFailure({CheckSize(options.kerf), CheckSize(options.separation), CheckSize(options.defaultDensity),
	                     CheckPoints(options.anchors, maxOutlineCorners)});
}

/// False if a callback has destroyed something that the plan counts on.
bool IsIntact(const Plan& plan)
{
	const auto allValid = [](const auto& items, auto idOf) {
		return std::all_of(items.begin(), items.end(),
		                   [idOf](const auto& item) { return engine::IsValid(idOf(item)); });
	};
	return allValid(plan.splits, [](const PlannedSplit& split) { return split.parent; }) &&
	       allValid(plan.fixtures, [](const PlannedFixture& fixture) { return fixture.source; }) &&
	       allValid(plan.removals, [](FixtureId fixture) { return fixture; }) &&
	       allValid(plan.jointEnds, [](const PlannedJointEnd& end) { return end.joint; }) &&
	       allValid(plan.ropes, [](const CutRope& rope) { return rope.joint; });
}

BodyPreview PreviewOf(const Registry::Entry& entry, const Workpiece& work, Span<PlannedPiece> pieces)
{
	BodyPreview preview;
	preview.body = entry.body;
	for (const Vec p : work.entries)
	{
		preview.entries.push_back(ToEngine(entry.pose.ToWorld(p)));
	}
	for (const Vec p : work.exits)
	{
		preview.exits.push_back(ToEngine(entry.pose.ToWorld(p)));
	}
	for (const PlannedPiece& piece : pieces)
	{
		preview.areas.push_back(static_cast<float>(piece.area));
		const bool comesLoose = piece.type != engine::GetType(entry.body);
		preview.looseArea += comesLoose ? preview.areas.back() : 0.0f;
	}
	std::sort(preview.areas.rbegin(), preview.areas.rend());
	return preview;
}

} // namespace

Pipeline::Pipeline(WorldId world, Options options)
    : m_world(world),
      m_options(std::move(options)),
      m_optionsStatus(Check(m_options)),
      m_tolerances(engine::GetTolerances()),
      m_followers(FollowersOf(world)),
      m_registry(world),
      m_splitter(world)
{
}

Status Pipeline::SetOptions(Options options)
{
	const Status status = CutInProgress::In(m_world) ? Status::InCallback : Check(options);
	if (status == Status::Ok)
	{
		m_options = std::move(options);
		m_optionsStatus = status;
	}
	return status;
}

void Pipeline::Retire()
{
	m_world = {};
}

void Pipeline::AddFollower(Follower& follower)
{
	m_followers->push_back(&follower);
}

void Pipeline::RemoveFollower(Follower& follower)
{
	m_followers->erase(std::remove(m_followers->begin(), m_followers->end(), &follower), m_followers->end());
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

Result Pipeline::Run(const Cut& cut)
{
	if (const Status status = FirstFailure({Admit(), Check(cut, m_world)}); status != Status::Ok)
	{
		return Refusal(status);
	}
	const CutInProgress inProgress(m_world);
	Find(cut);
	if (cut.kind == Cut::Kind::Slice && !cut.body && m_options.canCutJoint)
	{
		PlanRopes();
	}
	std::vector<Skipped> skipped = PlanEntries([](const Registry::Entry& /*entry*/, bool /*splits*/) {});
	return Finish(std::move(skipped));
}

Preview Pipeline::RunPreview(const Cut& cut)
{
	Preview preview;
	preview.status = FirstFailure({Admit(), Check(cut, m_world)});
	if (preview.status != Status::Ok)
	{
		return preview;
	}
	const CutInProgress inProgress(m_world);
	Find(cut);
	preview.skipped = PlanEntries([&](const Registry::Entry& entry, bool splits) {
		const Workpiece& work = m_planner.LastWork();
		if (splits || !work.entries.empty() || !work.exits.empty())
		{
			preview.bodies.push_back(
			    PreviewOf(entry, work, (splits ? m_plan.splits.back().pieces : Range{}).Of(m_plan.pieces)));
		}
	});
	return IsRefused() ? Preview{m_status, {}, {}} : std::move(preview);
}

Registry& Pipeline::Begin()
{
	m_status = Status::Ok;
	m_plan.Clear();
	m_askedRopes.Clear();
	m_registry.Reset(m_options.maskBits);
	return m_registry;
}

void Pipeline::Find(const Cut& cut)
{
	Begin();
	m_points.clear();
	for (const b2Vec2 p : cut.points)
	{
		m_points.push_back(ToVec(p));
	}
	switch (cut.kind)
	{
	case Cut::Kind::Slice:
		if (const Path* stroke = TakeStroke(m_points))
		{
			m_registry.FindAlong(*stroke, cut.body);
		}
		break;
	case Cut::Kind::CarvePolygon:
		CleanRing(m_points);
		if (m_points.size() >= 3 && CrossesItself(m_points))
		{
			m_status = Status::SelfCrossing;
			break;
		}
		if (Area(m_points) < 0.0)
		{
			std::reverse(m_points.begin(), m_points.end());
		}
		m_status = Area(m_points) > 0.0 ? Status::Ok : Status::NoArea;
		FindWithinRing(cut.body);
		break;
	case Cut::Kind::CarveCircle:
		m_points.clear();
		AppendCircle(ToVec(cut.points[0]), static_cast<double>(cut.radius), m_points);
		FindWithinRing(cut.body);
		break;
	case Cut::Kind::Shatter:
		m_shatterer.Assign(m_points[0], static_cast<std::size_t>(cut.count), cut.seed,
		                   static_cast<double>(m_options.kerf));
		m_tool = &m_shatterer;
		m_registry.FindWhole(cut.body.value_or(BodyId{}));
		break;
	}
}

void Pipeline::FindWithinRing(const std::optional<BodyId>& only)
{
	if (Area(m_points) > 0.0)
	{
		m_carver.Assign(m_points);
		m_tool = &m_carver;
		m_registry.FindWithin(m_carver.Rim(), only);
	}
}

const Path* Pipeline::TakeStroke(Span<Vec> points)
{
	m_tool = &m_slicer;
	if (!m_slicer.Assign(points, static_cast<double>(m_options.kerf), m_tolerances,
	                     static_cast<std::size_t>(maxFragments)))
	{
		m_status = Status::OverLimit;
	}
	return IsRefused() ? nullptr : &m_slicer.Stroke();
}

void Pipeline::PlanRopes()
{
	const Path& stroke = m_slicer.Stroke();
	m_ropes.clear();
	engine::ListRopes(m_world, stroke.Bounds(), m_ropes);
	for (const engine::Rope& rope : m_ropes)
	{
		stroke.Knives().tree.Cast(rope.line, 0.0, [&](std::size_t i) {
			if (const std::optional<Vec> point = FindCrossing(stroke.Knives().knives[i].line, rope.line))
			{
				PlanRope(rope.joint, *point);
			}
		});
	}
}

void Pipeline::PlanRope(JointId joint, Vec point)
{
	if (IsRefused() || !m_askedRopes.Add(engine::KeyOf(joint)))
	{
		return;
	}
	const std::optional<bool> allowed =
	    engine::IsValid(joint) ? Ask(m_world, m_options.canCutJoint, joint) : std::nullopt;
	if (!allowed || !engine::IsValid(joint))
	{
		m_status = Status::WorldChanged;
	}
	else if (*allowed)
	{
		m_plan.ropes.push_back({joint, engine::GetUserData(joint), ToEngine(point)});
	}
}

template <typename Visit>
std::vector<Skipped> Pipeline::PlanEntries(Visit visit)
{
	std::vector<Skipped> skipped;
	for (const Registry::Entry& entry : m_registry.Entries())
	{
		if (entry.hit == Hit::Nothing || !Confirm(entry.body))
		{
			continue;
		}
		std::optional<SkipReason> reason = Filter(entry.body, entry.hit);
		if (!reason && !IsRefused())
		{
			reason = PlanSplit(entry.body, entry.pose);
			visit(entry, !reason && !IsRefused());
		}
		if (reason)
		{
			skipped.push_back({entry.body, *reason});
		}
	}
	return skipped;
}

bool Pipeline::Confirm(BodyId body)
{
	if (!IsRefused() && !engine::IsValid(body))
	{
		m_status = Status::WorldChanged;
	}
	return !IsRefused();
}

bool Pipeline::AllowsType(BodyId body) const
{
	const engine::BodyType type = engine::GetType(body);
	return type == engine::BodyType::Dynamic ||
	       (type == engine::BodyType::Static ? m_options.cutStatic : m_options.cutKinematic);
}

std::optional<SkipReason> Pipeline::Filter(BodyId body, Hit hit)
{
	if (!Confirm(body))
	{
		return std::nullopt;
	}
	if (!AllowsType(body))
	{
		return SkipReason::Static;
	}
	if (hit != Hit::Material)
	{
		return hit == Hit::FilteredMaterial ? SkipReason::Filtered : SkipReason::NoArea;
	}
	const std::optional<bool> allowed = m_options.canCut ? Ask(m_world, m_options.canCut, body) : true;
	m_status = allowed && engine::IsValid(body) ? Status::Ok : Status::WorldChanged;
	return allowed.value_or(false) ? std::nullopt : std::optional<SkipReason>(SkipReason::Filtered);
}

std::optional<SkipReason> Pipeline::PlanSplit(BodyId body, const Pose& poseInToolFrame)
{
	if (IsRefused())
	{
		return std::nullopt;
	}
	const Planner::Outcome outcome = m_planner.AddSplit(body, *m_tool, poseInToolFrame, m_options, m_plan);
	m_status = outcome.status;
	return outcome.skip;
}

Result Pipeline::Finish(std::vector<Skipped> skipped)
{
	const bool hasAsked = m_options.canCut || m_options.canCutJoint || m_options.staysStatic;
	if (hasAsked && !IsRefused() && !engine::ReusesIds() && !IsIntact(m_plan))
	{
		m_status = Status::WorldChanged;
	}
	Result result;
	result.status = m_status;
	if (!IsRefused())
	{
		result.skipped = std::move(skipped);
		for (std::size_t i = 0; i < m_plan.splits.size() && !m_followers->empty(); ++i)
		{
			m_plan.splits[i].fingerprint = engine::Fingerprint(m_plan.splits[i].parent);
		}
		m_splitter.Build(m_plan, m_options, *m_followers, result);
	}
	return result;
}

} // namespace b2cut
