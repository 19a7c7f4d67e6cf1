#include "plan/planner.h"

#include "plan/joints.h"
#include "plan/support.h"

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
		return 1;
	case Effect::Parted:
		return 2;
	default:
		return none;
	}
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
}

Planner::Outcome Planner::Divide(const BodySnapshot& body, Tool& tool, const Pose& pose, const PlanOptions& options)
{
	constexpr Outcome needsMore{Status::Ok, {}, true};
	m_division.body = &body;
	m_division.work.Reset(body.material, body.bounds, body.alike);
	if (body.material.cells.empty())
	{
		return {Status::Ok, SkipReason::NoArea};
	}

	const Effect effect = DivideAndLink(tool, pose);
	if (effect == Effect::OverLimit)
	{
		return {Status::OverLimit};
	}
	if (LeastPieces(effect) == none)
	{
		return {Status::Ok, effect == Effect::Grazed ? SkipReason::OnlyDust : SkipReason::EndsInside};
	}
	B2CUT_VALIDATE(IsValid(m_division.work, body.material));

	m_division.grouping.Form(m_division.work);
	if (!body.IsWhole() && MayJoinOutsideWindow(m_division))
	{
		return needsMore;
	}
	if (m_division.grouping.Pieces().size() < LeastPieces(effect))
	{
		return {Status::Ok, SkipReason::OnlyDust};
	}

	const Status status = AssignPieces(m_division, options);
	return body.IsWhole() || IsConclusive(m_division) ? Outcome{status} : needsMore;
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

	// Only linking tells the two sides of a stroke apart. A carve has none, so it links the fewer cells that refilling
	// leaves.
	if (work.stroke != nullptr && !work.isLinked)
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

void Planner::Record(const PlanOptions& options, Plan& plan)
{
	const Division& division = m_division;
	const BodySnapshot& body = *division.body;
	const std::size_t firstSource = plan.splits.empty() ? 0 : plan.splits.back().sources.last;
	PlannedSplit& split = plan.splits.emplace_back();
	split.pose = body.pose;
	split.sources = {firstSource, firstSource + body.sources.size()};
	split.direction = division.work.direction;
	if (const Box changed = body.IsDynamic() ? Box{} : division.ChangedBox(); !changed.IsEmpty())
	{
		split.disturbed = body.pose.ToWorld(changed);
	}
	split.removedArea = division.work.CarvedArea();
	split.cutEdges = {plan.cutEdges.size(), plan.cutEdges.size() + division.work.cutEdges.size()};
	for (const FreshEdge& edge : division.work.cutEdges)
	{
		plan.cutEdges.push_back({{body.pose.ToWorld(edge.line.from), body.pose.ToWorld(edge.line.to)},
		                         firstSource + edge.source,
		                         edge.isSolidOnLeft});
	}

	// Fixtures are rounded in their piece's frame, and what the rounding loses comes off its mass.
	m_merger.Merge(m_division.work, division.work.needsRefill ? Span<CornerSeam>() : m_links.FreshSeams(), body.alike);
	m_masses.PlanFrames(division, options, plan, split);
	m_fixtures.PlanFixtures(division, m_merger, plan, split);
	m_masses.PlanMasses(division, m_fixtures.Offcuts(), options, plan, split);
	PlanJoints(division, plan, split);
	B2CUT_VALIDATE(IsValid(plan, split, division.work.tolerances));
}

} // namespace b2cut
