#include "plan/fixtures.h"

#include "plan/support.h"

namespace b2cut
{
namespace
{

/// A change of this share of a piece's area is not worth booking as dust.
constexpr double noiseShare = 1.0e-6;

auto AlikeIn(const Division& division)
{
	return [&sources = division.reader.Sources()](std::size_t a, std::size_t b) {
		return engine::Alike(sources[a].info.id, sources[b].info.id);
	};
}

/// Whether an untouched fixture is sure to keep its edges, and an area that Box2D can measure, once it is moved by
/// `offset`.
bool SurvivesCopying(const Cell& cell, const Measures& measure, Vec offset, const Tolerances& tolerances)
{
	const Vec size = cell.box.Size();
	const double rounding = tolerances.Rounding(Box{cell.box.lower - offset, cell.box.upper - offset}.Reach());
	return measure.shortestEdgeSquared > 100.0 * rounding * rounding &&
	       measure.area.mass > Tolerances::LeastArea(LengthSquared(size)) + 2.0 * rounding * (size.x + size.y);
}

} // namespace

void FixturePlanner::AddFixtures(Division& division, double massScale, Plan& plan, PlannedSplit& split)
{
	const std::vector<Source>& sources = division.reader.Sources();
	m_merger.Merge(division.work, AlikeIn(division));
	m_fates.assign(split.reused ? sources.size() : 0, Fate::Goes);
	m_groundCells.clear();
	m_firstPiece = split.pieces.first;

	split.fixtures.first = plan.fixtures.size();
	for (std::size_t i = 0; i < division.work.set.cells.size(); ++i)
	{
		AddCell(division, i, massScale, plan);
	}
	AddAttachments(division, plan);
	AddSurfaces(division, plan);
	split.fixtures.last = plan.fixtures.size();

	split.removals.first = plan.removals.size();
	for (std::size_t i = 0; i < m_fates.size(); ++i)
	{
		if (m_fates[i] != Fate::Stays)
		{
			plan.removals.push_back(sources[i].info.id);
		}
	}
	split.removals.last = plan.removals.size();
}

void FixturePlanner::AddCell(const Division& division, std::size_t index, double massScale, Plan& plan)
{
	const Workpiece& work = division.work;
	const Cell& cell = work.set.cells[index];
	const std::size_t group = division.grouping.PieceOf(index);
	if (group == none || cell.corners.Count() == 0)
	{
		return;
	}
	const std::size_t planned = m_firstPiece + group;
	PlannedPiece& piece = plan.pieces[planned];
	const engine::FixtureInfo& source = division.reader.Sources()[cell.source].info;
	const bool staysGround = piece.type != engine::BodyType::Dynamic;
	const engine::Role role = staysGround ? source.role : engine::Role::Solid;
	if (role == engine::Role::Fill)
	{
		m_groundCells.emplace_back(planned, index);
	}

	if (!cell.changed && piece.reused && role == source.role)
	{
		m_fates[cell.source] = Fate::Stays;
	}
	else if (!cell.changed && !piece.reused &&
	         (staysGround || cell.curved || SurvivesCopying(cell, work.measures[index], piece.offset, work.tolerances)))
	{
		plan.fixtures.push_back({planned, source.id, role, PlannedFixture::Shape::Copy, 0});
	}
	else
	{
		const std::size_t first = plan.polygons.size();
		const double straightened = m_merger.LostArea(index);
		const bool isNoise = std::abs(straightened) <= noiseShare * piece.area;
		const double lost =
		    (isNoise ? 0.0 : straightened) +
		    m_polisher.Polish(work.set, cell, piece.offset, work.tolerances, plan.points, plan.polygons);
		for (std::size_t polygon = first; polygon < plan.polygons.size(); ++polygon)
		{
			plan.fixtures.push_back({planned, source.id, role, PlannedFixture::Shape::Polygon, polygon});
		}
		if (piece.reused && !staysGround && plan.polygons.size() > first && source.role == role &&
		    m_fates[cell.source] == Fate::Goes && !m_merger.IsMixed(index))
		{
			m_fates[cell.source] = Fate::MayShrink;
			plan.fixtures.back().mayShrinkSource = true;
		}
		const double density = source.density > 0.0 ? source.density : static_cast<double>(piece.defaultDensity);
		const double lostMass =
		    std::min(lost * density * (division.IsDynamic() ? massScale : 1.0), 0.999 * piece.mass.mass);
		piece.area = std::max(piece.area - lost, 0.0);
		piece.mass.mass -= lostMass;
		plan.dustMass += division.IsDynamic() ? lostMass : 0.0;
	}
}

void FixturePlanner::AddAttachments(const Division& division, Plan& plan)
{
	for (std::size_t i = 0; i < division.attachedTo.size(); ++i)
	{
		const engine::FixtureInfo& source = division.reader.Sources()[i].info;
		if (source.role != engine::Role::Attachment || division.attachedTo[i] == none)
		{
			continue;
		}
		const std::size_t planned = m_firstPiece + division.attachedTo[i];
		if (plan.pieces[planned].reused)
		{
			m_fates[i] = Fate::Stays;
		}
		else
		{
			plan.fixtures.push_back({planned, source.id, source.role, PlannedFixture::Shape::Copy, 0});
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
	const std::vector<Source>& sources = division.reader.Sources();
	const Tolerances& tolerances = division.work.tolerances;
	const bool reused = plan.pieces[piece].reused;
	m_oldEdges.clear();
	for (std::size_t i = 0; reused && i < sources.size(); ++i)
	{
		if (sources[i].info.role == engine::Role::Surface)
		{
			m_oldEdges.push_back(engine::ReadSurface(sources[i].info.id));
			m_oldEdges.back().source = i;
			m_fates[i] = Fate::Stays;
		}
	}

	const Box window = reused ? ChangedBox(division) : everywhere;
	UpdateSurface(division.work.set.points, m_cells, m_oldEdges, window, AlikeIn(division), tolerances, m_change);
	for (const std::size_t edge : m_change.removed)
	{
		m_fates[m_oldEdges[edge].source] = Fate::Goes;
	}
	for (const SurfaceEdge& edge : m_change.added)
	{
		plan.fixtures.push_back({piece, sources[edge.source].info.id, engine::Role::Surface,
		                         PlannedFixture::Shape::Surface, plan.surfaces.size()});
		plan.surfaces.push_back(edge);
	}
}

} // namespace b2cut
