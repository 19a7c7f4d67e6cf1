#include "plan/fixtures.h"

namespace b2cut
{
namespace
{

/// A change of this share of a piece's area is not worth booking as dust.
constexpr double noiseShare = 1.0e-6;

/// Whether floats are so coarse in a box, once it is moved by `offset`, that a polygon there needs new normals.
bool IsFar(const Box& box, Vec offset, const Tolerances& tolerances)
{
	return offset != Vec{0.0, 0.0} && tolerances.Rounding(Box{box.lower - offset, box.upper - offset}.Magnitude()) >
	                                      3.0 * tolerances.Rounding(0.0);
}

/// Whether an untouched fixture is sure to keep its edges, their normals, and an area that Box2D can measure, once it
/// is moved by `offset`.
bool SurvivesCopying(const Cell& cell, const Measures& measure, Vec offset, const Tolerances& tolerances)
{
	const Vec size = cell.box.Size();
	const double rounding = tolerances.Rounding(Box{cell.box.lower - offset, cell.box.upper - offset}.Magnitude());
	return !IsFar(cell.box, offset, tolerances) && measure.shortestEdgeSquared > 100.0 * rounding * rounding &&
	       measure.area.mass > Tolerances::LeastArea(LengthSquared(size)) + 2.0 * rounding * (size.x + size.y);
}

/// Adds a fixture like this one for each polygon from its own on.
void AddPolygons(PlannedFixture fixture, Plan& plan)
{
	for (; fixture.index < plan.polygons.rings.size(); ++fixture.index)
	{
		plan.fixtures.push_back(fixture);
	}
}

} // namespace

void FixturePlanner::PlanFixtures(const Division& division, const Merger& merger, Plan& plan, PlannedSplit& split)
{
	m_firstPiece = split.pieces.first;
	m_firstSource = split.sources.first;
	m_offcuts.assign(split.pieces.Count(), {});
	m_stays.assign(split.reused ? split.sources.Count() : 0, false);
	if (split.reused && division.body->addedSource != none)
	{
		m_stays.back() = true;
	}
	m_groundCells.clear();

	split.fixtures.first = plan.fixtures.size();
	for (std::size_t i = 0; i < division.work.set.cells.size(); ++i)
	{
		AddCell(division, i, merger.LostArea(i), plan);
	}
	AddAttachments(division, plan);
	AddSurfaces(division, plan);
	split.fixtures.last = plan.fixtures.size();

	split.removals.first = plan.removals.size();
	for (std::size_t i = 0; i < m_stays.size(); ++i)
	{
		if (!m_stays[i] && !division.body->sources[i].isForeign)
		{
			plan.removals.push_back(m_firstSource + i);
		}
	}
	split.removals.last = plan.removals.size();
}

void FixturePlanner::AddCell(const Division& division, std::size_t index, double straightened, Plan& plan)
{
	const Workpiece& work = division.work;
	const Cell& cell = work.set.cells[index];
	const std::size_t group = division.grouping.PieceOf(index);
	if (group == none || cell.corners.Count() == 0)
	{
		return;
	}
	const std::size_t planned = m_firstPiece + group;
	const PlannedPiece& piece = plan.pieces[planned];
	const Source& source = division.body->sources[cell.source];
	const bool staysGround = piece.type != BodyType::Dynamic;
	const Role role = staysGround ? source.role : Role::Solid;
	if (role == Role::Fill)
	{
		m_groundCells.emplace_back(planned, index);
	}

	if (!cell.changed && piece.reused && role == source.role && !source.isForeign)
	{
		m_stays[cell.source] = true;
	}
	else if (!cell.changed && (source.isForeign ? cell.curved
	                                            : !piece.reused && (staysGround || cell.curved ||
	                                                                SurvivesCopying(cell, work.measures[index],
	                                                                                piece.offset, work.tolerances))))
	{
		plan.fixtures.push_back({planned, m_firstSource + cell.source, role, PlannedFixture::Shape::Copy, 0});
	}
	else
	{
		const std::size_t first = plan.polygons.rings.size();
		const bool isNoise = std::abs(straightened) <= noiseShare * division.grouping.Pieces()[group].area.mass;
		const double lost =
		    (isNoise ? 0.0 : straightened) + m_rounder.Round(work.set.Corners(cell), cell.box, piece.offset,
		                                                     work.needsRefill, work.tolerances, plan.polygons);
		AddPolygons({planned, m_firstSource + cell.source, role, PlannedFixture::Shape::Polygon, first}, plan);
		m_offcuts[group].area += lost;
		m_offcuts[group].mass +=
		    lost * (source.density > 0.0 ? source.density : static_cast<double>(piece.defaultDensity));
	}
}

void FixturePlanner::AddAttachments(const Division& division, Plan& plan)
{
	for (std::size_t i = 0; i < division.attachedTo.size(); ++i)
	{
		const Source& source = division.body->sources[i];
		if (source.role != Role::Attachment || division.attachedTo[i] == none)
		{
			continue;
		}
		const std::size_t planned = m_firstPiece + division.attachedTo[i];
		if (plan.pieces[planned].reused && !source.isForeign)
		{
			m_stays[i] = true;
		}
		else if (source.hasArea && !source.curved &&
		         (source.isForeign || IsFar(BoxAround(source.corners.Of(division.work.set.points)),
		                                    plan.pieces[planned].offset, division.work.tolerances)))
		{

			const Convex corners = source.corners.Of(division.work.set.points);
			const std::size_t first = plan.polygons.rings.size();
			m_rounder.Round(corners, BoxAround(corners), plan.pieces[planned].offset, true, division.work.tolerances,
			                plan.polygons);
			AddPolygons({planned, m_firstSource + i, source.role, PlannedFixture::Shape::Polygon, first}, plan);
		}
		else
		{
			plan.fixtures.push_back({planned, m_firstSource + i, source.role, PlannedFixture::Shape::Copy, 0});
		}
	}
}

void FixturePlanner::AddSurfaces(const Division& division, Plan& plan)
{
	std::sort(m_groundCells.begin(), m_groundCells.end());
	for (std::size_t i = 0; i < m_groundCells.size();)
	{
		const std::size_t piece = m_groundCells[i].first;
		m_cells.clear();
		for (; i < m_groundCells.size() && m_groundCells[i].first == piece; ++i)
		{
			m_cells.push_back(division.work.set.cells[m_groundCells[i].second]);
		}
		AddSurface(division, piece, plan);
	}
}

void FixturePlanner::AddSurface(const Division& division, std::size_t piece, Plan& plan)
{
	const bool reused = plan.pieces[piece].reused;
	const Span<SurfaceEdge> oldEdges = reused ? division.body->surface : Span<SurfaceEdge>();
	UpdateSurface(division.work.set.points, m_cells, oldEdges, reused ? division.ChangedBox() : everywhere,
	              division.body->alike, division.work.tolerances, m_change);
	for (const SurfaceEdge& edge : oldEdges)
	{
		m_stays[edge.source] = true;
	}
	for (const std::size_t edge : m_change.removed)
	{
		m_stays[oldEdges[edge].source] = false;
	}
	for (const SurfaceEdge& edge : m_change.added)
	{
		plan.fixtures.push_back(
		    {piece, m_firstSource + edge.source, Role::Surface, PlannedFixture::Shape::Surface, plan.surfaces.size()});
		plan.surfaces.push_back(edge);
	}
}

} // namespace b2cut
