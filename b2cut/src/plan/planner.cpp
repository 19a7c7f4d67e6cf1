#include "plan/planner.h"

#include "engine/convert.h"
#include "engine/world.h"
#include "plan/separation.h"
#include "plan/support.h"

#include <b2cut/limits.h>

namespace b2cut
{
namespace
{

/// How often a large body is read ever wider before it is read whole.
constexpr int maxWidenings = 8;

/// In a body's sizes. From about twice this, a weld throws the body about, and from three times it makes NaN.
constexpr double longestArm = 15.0;

/// Below this product of its mass, its mass and its inertia, the determinant of a weld's matrix overflows.
constexpr double leastWeight = 1.0e-30;

/// Zero for a body that does not turn.
double ArmInSizes(Vec anchor, const engine::Mass& mass)
{
	return mass.inertia > 0.0 ? Length(anchor - mass.center) / std::sqrt(6.0 * mass.inertia / mass.mass) : 0.0;
}

/// False if a crumb is all that is left of a body, far from a joint that cannot bear that.
bool CanHold(const engine::JointEnd& end, const PlannedPiece& piece, const engine::Mass& parent)
{
	const double weight = piece.mass.mass * piece.mass.mass * piece.mass.inertia;
	if (end.needsShortArm && weight > 0.0 && weight < leastWeight)
	{
		return false;
	}
	return !end.needsShortArm || !end.anchor ||
	       ArmInSizes(*end.anchor - piece.offset, piece.mass) <= std::max(longestArm, ArmInSizes(*end.anchor, parent));
}

std::size_t LeastPieces(Verdict verdict)
{
	if (verdict == Verdict::Carved)
	{
		return 0;
	}
	return verdict == Verdict::Slit ? 1 : 2;
}

} // namespace

Planner::Planner()
{
	m_division.work.tolerances = engine::GetTolerances();
	m_division.work.maxFragments = static_cast<std::size_t>(maxFragments);
}

Planner::Outcome Planner::AddSplit(BodyId body, Tool& tool, const Pose& pose, const Options& options, Plan& plan)
{
	if (const Status status = Begin(body); status != Status::Ok)
	{
		return {status, {}};
	}

	// A dynamic body's mass needs every fixture, and staysStatic is shown whole pieces.
	const bool readsNearCut =
	    options.reuseBody && !m_division.IsDynamic() && !options.staysStatic && !tool.Reach().Contains(everywhere);
	const Box reach = readsNearCut ? pose.Inverse().ToWorld(tool.Reach()) : everywhere;
	double margin = m_division.work.tolerances.ReadMargin();
	for (int widenings = 0;; ++widenings)
	{
		const Box window = widenings < maxWidenings ? reach.Grown(margin) : everywhere;
		if (const std::optional<Outcome> outcome = Divide(window, tool, pose, options))
		{
			if (outcome->status == Status::Ok && !outcome->skip)
			{
				Record(options, plan);
			}
			return *outcome;
		}
		margin = std::max(4.0 * margin, 0.5 * std::min(window.Size().x, window.Size().y));
	}
}

Probe& Planner::ProbeNear(BodyId body, const Box& box)
{
	Workpiece& work = m_division.work;
	m_division.reader.Read(body, box.Grown(2.0 * work.tolerances.ReadMargin()), work);
	m_probe.Attach(work.set, box, work.tolerances);
	return m_probe;
}

Status Planner::Begin(BodyId body)
{
	Division& division = m_division;
	division.body = body;
	division.type = engine::GetType(body);
	division.pose = engine::GetPose(body);
	division.mass = engine::GetMass(body);
	division.motion = engine::GetMotion(body);
	division.jointEnds.clear();
	engine::ListJointEnds(body, division.jointEnds);
	const double sum = LengthSquared(division.pose.position) + LengthSquared(division.pose.turn) +
	                   LengthSquared(division.motion.velocity) + division.motion.spin + division.mass.inertia;
	return std::isfinite(sum) ? Status::Ok : Status::NotFinite;
}

std::optional<Planner::Outcome> Planner::Divide(const Box& window, Tool& tool, const Pose& pose, const Options& options)
{
	Division& division = m_division;
	division.reader.Read(division.body, window, division.work);
	if (division.work.set.cells.empty())
	{
		return Outcome{Status::Ok, SkipReason::NoArea};
	}
	if (const double reach = engine::GetWorldReach();
	    reach < infinity && division.pose.ToWorld(division.work.bounds).Reach() > reach)
	{
		return Outcome{Status::OverLimit, {}};
	}

	const Verdict verdict = tool.Divide(division.work, pose);
	if (verdict == Verdict::OverLimit)
	{
		return Outcome{Status::OverLimit, {}};
	}
	if (verdict == Verdict::Grazed || verdict == Verdict::EndsInside)
	{
		return Outcome{Status::Ok, verdict == Verdict::Grazed ? SkipReason::OnlyDust : SkipReason::EndsInside};
	}

	division.grouping.Form(division.work);
	const bool readAll = division.reader.ReadAll();
	if (!readAll && HasSeveralFronts(division))
	{
		return std::nullopt;
	}
	if (division.grouping.Pieces().size() < LeastPieces(verdict))
	{
		return Outcome{Status::Ok, SkipReason::OnlyDust};
	}
	const Status status = DecideFates(division, options);
	return readAll || IsConclusive(division) ? std::optional<Outcome>({status, {}}) : std::nullopt;
}

void Planner::Record(const Options& options, Plan& plan)
{
	Division& division = m_division;
	PlannedSplit split;
	split.parent = division.body;
	split.pose = division.pose;
	split.enabled = engine::IsEnabled(division.body);
	split.direction = division.work.direction;
	if (const Box changed = division.IsDynamic() ? Box{} : ChangedBox(division); !changed.IsEmpty())
	{
		split.disturbed = division.pose.ToWorld(changed);
	}

	m_pieces.AddPieces(division, options, plan, split);
	m_fixtures.AddFixtures(division, m_pieces.MassScale(), plan, split);
	if (options.separation > 0.0f)
	{
		Separate(division, static_cast<double>(options.separation), plan.pieces.data() + split.pieces.first,
		         split.pieces.Count());
	}

	split.jointEnds.first = plan.jointEnds.size();
	for (std::size_t i = 0; i < division.jointEnds.size(); ++i)
	{
		const engine::JointEnd& end = division.jointEnds[i];
		const std::size_t piece = division.jointPieces[i];
		const bool holds = piece != none && CanHold(end, plan.pieces[split.pieces.first + piece], division.mass);
		plan.jointEnds.push_back({end.joint, end.side, holds ? split.pieces.first + piece : none});
	}
	split.jointEnds.last = plan.jointEnds.size();

	split.cutEdges.first = plan.cutEdges.size();
	for (const Segment& edge : division.work.cutEdges)
	{
		plan.cutEdges.push_back({ToEngine(division.pose.ToWorld(edge.from)), ToEngine(division.pose.ToWorld(edge.to))});
	}
	split.cutEdges.last = plan.cutEdges.size();
	plan.splits.push_back(split);
}

} // namespace b2cut
