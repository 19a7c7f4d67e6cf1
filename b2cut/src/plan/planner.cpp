#include "plan/planner.h"

#include "plan/assignment.h"
#include "plan/joints.h"

namespace b2cut
{
namespace
{

/// How many pieces a cut must leave to count, or `none` if it does not count at all.
std::size_t LeastPieces(Effect effect)
{
	switch (effect)
	{
	case Effect::Carved:
		return 0;
	case Effect::Slit:
	case Effect::Joined:
		return 1;
	case Effect::Parted:
		return 2;
	default:
		return none;
	}
}

/// For an effect that does not count.
SkipReason ReasonFor(Effect effect)
{
	switch (effect)
	{
	case Effect::EndsInside:
		return SkipReason::EndsInside;
	case Effect::Crumbled:
		return SkipReason::OnlyDust;
	case Effect::Unchanged:
		return SkipReason::Unchanged;
	case Effect::Resisted:
		return SkipReason::Resisted;
	default:
		return SkipReason::Grazed;
	}
}

/// Whether a frame round the body is worth looking for. A slice is too quick to pay for that without a sign of one.
bool MayNeedRoom(const BodySnapshot& body, const Tool& tool, const PlanOptions& options)
{
	const bool mayMove = body.IsDynamic() || !(options.keepsLooseGround || options.removesLooseGround);
	return body.neighbors != nullptr && mayMove &&
	       ((tool.GetKind() == Tool::Kind::Cracks && tool.Bounds().Contains(everywhere)) ||
	        (tool.GetKind() == Tool::Kind::Stroke && body.mayBeWedged));
}

/// The width of the gap that the pieces of a static or kinematic body need between them.
double GapNeeded(const Division& division, const PlanOptions& options)
{
	const auto falling =
	    static_cast<std::size_t>(std::count(division.fates.begin(), division.fates.end(), Fate::Falls));
	const bool mayWedge = falling > 0 && falling < division.fates.size() && !options.removesLooseGround;
	const Tolerances& tolerances = division.work.tolerances;
	return std::max(mayWedge ? tolerances.restingGap : 0.0, division.needsSlit ? tolerances.Slit() : 0.0);
}

/// Adds up what was carved from each source.
void RecordRemovals(const Workpiece& work, Plan& plan, PlannedSplit& split)
{
	std::vector<std::pair<std::size_t, double>>& areas = plan.removedAreas;
	const std::size_t first = areas.size();
	for (const Loss& loss : work.losses)
	{
		if (loss.source == work.addedSource)
		{
			split.addedArea -= loss.moments.mass;
		}
		else if (loss.carved)
		{
			areas.emplace_back(split.sources.first + loss.source, loss.moments.mass);
			split.removedArea += loss.moments.mass;
		}
	}
	std::sort(areas.data() + first, areas.data() + areas.size());
	std::size_t count = first;
	for (std::size_t i = first; i < areas.size(); ++i)
	{
		if (count > first && areas[count - 1].first == areas[i].first)
		{
			areas[count - 1].second += areas[i].second;
		}
		else
		{
			areas[count++] = areas[i];
		}
	}
	areas.resize(count);
	split.removedAreas = {first, count};
}

/// Whether each cell has corners that its box holds, and the cells and losses add up to the material that it began
/// with.
bool IsValid(const Workpiece& work, const CellSet& material)
{
	double missing = 0.0;
	double edgeLength = 0.0;
	for (const Cell& cell : material.cells)
	{
		missing += Area(material.Corners(cell));
	}
	for (const Loss& loss : work.losses)
	{
		missing -= loss.moments.mass;
	}
	for (const Cell& cell : work.set.cells)
	{
		if (cell.corners.Count() < 3 || cell.shard >= work.set.shardCount ||
		    !cell.box.Contains(BoxAround(work.set.Corners(cell))))
		{
			return false;
		}
		missing -= Area(work.set.Corners(cell));
		edgeLength += 2.0 * cell.box.HalfPerimeter();
	}
	return std::abs(missing) <=
	       work.tolerances.Rounding(work.bounds.Magnitude()) * (edgeLength + work.bounds.HalfPerimeter());
}

/// Whether the engine can take all of a split without an assert.
bool IsValid(const Plan& plan, const PlannedSplit& split, const Tolerances& tolerances)
{
	const auto holds = [](Range range, std::size_t i) { return range.first <= i && i < range.last; };
	const auto isSoundPiece = [](const PlannedPiece& piece) {
		return piece.area >= 0.0 && piece.mass.mass >= 0.0 &&
		       std::isfinite(LengthSquared(piece.offset) + LengthSquared(piece.motion.velocity));
	};
	const auto isSoundFixture = [&](const PlannedFixture& fixture) {
		return holds(split.pieces, fixture.piece) && holds(split.sources, fixture.source) &&
		       (fixture.shape != PlannedFixture::Shape::Polygon ||
		        IsSoundPolygon(plan.polygons[fixture.index], tolerances));
	};
	const Span<PlannedPiece> pieces = split.pieces.Of(plan.pieces);
	const Span<PlannedFixture> fixtures = split.fixtures.Of(plan.fixtures);
	return std::all_of(pieces.begin(), pieces.end(), isSoundPiece) &&
	       std::all_of(fixtures.begin(), fixtures.end(), isSoundFixture);
}

} // namespace

Planner::Planner(const Tolerances& tolerances)
{
	m_division.work.tolerances = tolerances;
	m_alikeInMaterial = [this](std::size_t a, std::size_t b) {
		return m_division.work.materials.AreSame(a, b) && m_division.body->alike(a, b);
	};
}

Planner::Outcome Planner::Divide(const BodySnapshot& body, Tool& tool, const Pose& pose, const PlanOptions& options)
{
	const Tolerances& tolerances = m_division.work.tolerances;
	m_division.body = &body;
	m_division.work.materials.Reset(options.materialOf, body.sources.size());
	m_division.work.addedSource = body.addedSource;
	m_frame.Clear();
	const bool isFramed =
	    tolerances.restingGap > 0.0 && MayNeedRoom(body, tool, options) && m_frame.Find(body, tolerances);
	Outcome outcome = FormPieces(tool, pose, options, isFramed ? tolerances.restingGap : 0.0, false);
	if (outcome.Splits() && !body.IsDynamic() && tool.GetKind() == Tool::Kind::Join)
	{
		m_division.fates.assign(1, Fate::Stays);
		m_division.needsSlit = false;
	}
	else if (outcome.Splits() && !body.IsDynamic())
	{
		// Which gap is needed shows only once the fates are known, so the body is then divided again.
		outcome.status = m_support.Judge(m_division, options);
		if (const double gap = GapNeeded(m_division, options); outcome.Splits() && gap > m_division.work.kerf)
		{
			m_support.Remember(m_division, options);
			if (outcome = FormPieces(tool, pose, options, gap, true); outcome.Splits())
			{
				outcome.status = m_support.JudgeAgain(m_division, options);
			}
		}
	}
	if (outcome.Splits())
	{
		AssignPieces(m_division, options);
		outcome.needsMore = !body.IsWhole() && !IsConclusive(m_division, options);
	}
	if (tool.GetKind() == Tool::Kind::Separate &&
	    (outcome.Splits() ? m_division.keepsType == std::vector<bool>{true} && m_division.work.losses.empty()
	                      : outcome.skip == SkipReason::OnlyDust))
	{
		outcome.skip = SkipReason::Unchanged;
	}
	return outcome;
}

Planner::Outcome Planner::FormPieces(Tool& tool, const Pose& pose, const PlanOptions& options, double gap,
                                     bool hasParted)
{
	const BodySnapshot& body = *m_division.body;
	m_division.work.Reset(body.material, body.bounds, options.materialOf ? m_alikeInMaterial : body.alike, gap);
	if (body.material.cells.empty() && body.addedSource == none)
	{
		return {Status::Ok, SkipReason::NoArea};
	}

	m_frame.Trim(m_division.work);
	const Effect effect = DivideAndLink(tool, pose);
	if (const Status status = m_division.work.materials.GetStatus();
	    status != Status::Ok || effect == Effect::OverLimit)
	{
		return {status != Status::Ok ? status : Status::OverLimit};
	}
	if (LeastPieces(effect) == none)
	{
		return {Status::Ok, ReasonFor(effect)};
	}
	B2CUT_VALIDATE(IsValid(m_division.work, body.material));

	m_division.grouping.Form(m_division.work);
	if (!body.IsWhole() && MayJoinOutsideWindow(m_division, options))
	{
		return {Status::Ok, {}, true};
	}
	const bool counts = hasParted || m_division.grouping.Pieces().size() >= LeastPieces(effect);
	const std::vector<Cell>& cells = m_division.work.set.cells;
	const bool isHeld =
	    !counts && std::any_of(cells.begin(), cells.end(), [](const Cell& cell) { return cell.isSpared; });
	return counts ? Outcome{} : Outcome{Status::Ok, isHeld ? SkipReason::Resisted : SkipReason::OnlyDust};
}

Effect Planner::DivideAndLink(Tool& tool, const Pose& pose)
{
	Workpiece& work = m_division.work;
	Effect effect = tool.Divide(work, pose);
	if (effect == Effect::Unsettled)
	{
		m_links.Link(work);
		effect = tool.Settle(work, m_links);
	}
	B2CUT_ASSERT(effect != Effect::Unsettled);
	if (LeastPieces(effect) == none)
	{
		return effect;
	}

	// Only linking tells the two sides of a stroke or a crack apart. A carve has none, so it links the fewer cells that
	// refilling leaves.
	if ((work.stroke != nullptr || work.set.shardCount > 1) && !work.isLinked)
	{
		m_links.Link(work);
	}
	if (work.needsRefill)
	{
		m_refiller.Refill(work, m_division.body->material);
	}
	if (!work.isLinked)
	{
		m_links.Link(work);
	}
	return effect;
}

Status Planner::Record(const PlanOptions& options, Plan& plan)
{
	const Division& division = m_division;
	const BodySnapshot& body = *division.body;
	const std::size_t firstSource = plan.splits.empty() ? 0 : plan.splits.back().sources.last;
	PlannedSplit& split = plan.splits.emplace_back();
	split.pose = body.pose;
	split.sources = {firstSource, firstSource + body.sources.size()};
	split.direction = division.work.direction;
	split.changed = division.ChangedBox();
	if ((!body.IsDynamic() || division.work.isJoined) && !split.changed.IsEmpty())
	{
		split.disturbed = body.pose.ToWorld(split.changed);
	}
	RecordRemovals(division.work, plan, split);
	split.cutEdges = {plan.cutEdges.size(), plan.cutEdges.size() + division.work.cutEdges.size()};
	for (const FreshEdge& edge : division.work.cutEdges)
	{
		plan.cutEdges.push_back({{body.pose.ToWorld(edge.line.from), body.pose.ToWorld(edge.line.to)},
		                         firstSource + edge.source,
		                         edge.isSolidOnLeft});
	}

	// Fixtures are rounded in their piece's frame, and what the rounding loses comes off its mass.
	m_merger.Merge(m_division.work, division.work.needsRefill ? Span<CornerSeam>() : m_links.FreshSeams(),
	               *division.work.alike);
	if (const Status status = division.work.materials.GetStatus(); status != Status::Ok)
	{
		return status;
	}
	m_masses.PlanFrames(division, options, plan, split);
	m_fixtures.PlanFixtures(division, m_merger, plan, split);
	split.debris = {plan.debris.size(), plan.debris.size() + division.debris.size()};
	m_masses.PlanMasses(division, m_fixtures.Offcuts(), options, plan, split);
	PlanJoints(division, plan, split);
	B2CUT_VALIDATE(IsValid(plan, split, division.work.tolerances));
	return Status::Ok;
}

} // namespace b2cut
