#include "plan/masses.h"

#include "core/vec.h"

namespace b2cut
{
namespace
{

/// Box2D sums inertia about the body's origin in floats. Past this many of its sizes from there, a piece's is noise.
constexpr double farthestInSizes = 100.0;

/// How far Box2D's float sums may be from ours, as a share of the inertia about the body's origin.
constexpr double inertiaNoise = 1.0e-5;

/// A piece made only of weightless fixtures gets this share of the parent's mass. With none, it would hang in the air
/// and stop anything that hit it.
constexpr double traceOfMass = 1.0e-6;

/// In kg, the least that such a piece weighs however often it is cut. Box2D's joints overflow on much lighter bodies.
constexpr double leastMass = 1.0e-7;

/// For a square, this is its side squared.
double SizeSquared(const Moments& moments)
{
	return 6.0 * moments.Inertia() / moments.mass;
}

} // namespace

void PiecePlanner::AddPieces(const Division& division, const Options& options, Plan& plan, PlannedSplit& split)
{
	m_areas.clear();

	for (const Grouping::Piece& piece : division.grouping.Pieces())
	{
		m_areas.push_back(piece.area);
	}
	Weigh(division, division.IsDynamic() ? 0.0 : static_cast<double>(options.defaultDensity));
	FindScales(division);

	if (!division.reader.ReadAll())
	{
		MeasureHeir(division, options);
	}

	split.pieces.first = plan.pieces.size();
	split.heir = division.heir != none ? split.pieces.first + division.heir : none;
	for (std::size_t piece = 0; piece < m_areas.size(); ++piece)
	{
		PlanPiece(division, piece, options, plan.pieces.emplace_back());
		split.reused = split.reused || plan.pieces.back().reused;
	}
	split.pieces.last = plan.pieces.size();

	plan.dustMass += m_massScale * m_dustMass;
	for (const Loss& loss : division.work.losses)
	{
		split.removedArea += loss.carved ? loss.moments.mass : 0.0;
	}
}

void PiecePlanner::Weigh(const Division& division, double defaultDensity)
{
	const std::vector<Source>& sources = division.reader.Sources();
	const auto densityOf = [&](std::size_t source) {
		return sources[source].info.density > 0.0 ? sources[source].info.density : defaultDensity;
	};
	m_masses.assign(m_areas.size(), {});
	m_wholeMass = {};
	m_dustMass = 0.0;
	for (std::size_t i = 0; i < division.work.set.cells.size(); ++i)
	{
		if (const std::size_t piece = division.grouping.PieceOf(i); piece != none)
		{
			m_masses[piece].Add(division.work.measures[i].area, densityOf(division.work.set.cells[i].source));
		}
	}
	for (std::size_t i = 0; i < division.attachedTo.size(); ++i)
	{
		// Box2D weighs sensors too.
		const Source& source = sources[i];
		if (source.info.role == engine::Role::Attachment && source.info.hasArea)
		{
			const Moments area = ComputeMoments(source.corners.Of(division.work.set.points), division.work.origin);
			const bool isLost = division.attachedTo[i] == none;
			(isLost ? m_wholeMass : m_masses[division.attachedTo[i]]).Add(area, source.info.density);
			m_dustMass += isLost ? source.info.density * area.mass : 0.0;
		}
	}
	for (const Loss& loss : division.work.losses)
	{
		m_wholeMass.Add(loss.moments, densityOf(loss.source));
		m_dustMass += loss.carved ? 0.0 : densityOf(loss.source) * std::max(loss.moments.mass, 0.0);
	}
	for (const Moments& mass : m_masses)
	{
		m_wholeMass.Add(mass);
	}
}

void PiecePlanner::FindScales(const Division& division)
{
	const engine::Mass& parent = division.mass;
	m_massScale = division.IsDynamic() ? 1.0 : 0.0;
	m_inertiaScale = 1.0;
	m_isSpreadEvenly = false;
	if (!division.IsDynamic() || !(parent.mass > 0.0))
	{
		return;
	}
	if (!(m_wholeMass.mass > 0.0))
	{
		// A mass set by hand on weightless fixtures is spread evenly.
		Weigh(division, 1.0);
		m_isSpreadEvenly = true;
	}
	m_massScale = parent.mass / m_wholeMass.mass;
	const double natural = m_wholeMass.Inertia();
	const double noise = inertiaNoise * (parent.mass * LengthSquared(parent.center) + m_massScale * natural);
	const double rounding = 2.0 * Tolerances::floatEpsilon * parent.mass * LengthSquared(parent.center);
	const bool isSetByHand = std::abs(parent.inertia - m_massScale * natural) > noise && natural > 0.0;
	m_inertiaScale = isSetByHand ? (parent.inertia > rounding ? parent.inertia / natural : 0.0) : m_massScale;
}

void PiecePlanner::MeasureHeir(const Division& division, const Options& options)
{
	Moments heir{infinity, {0.0, 0.0}, 0.0};
	if (options.measureReused)
	{
		heir = engine::MeasureMaterial(division.body);
		heir.first += -heir.mass * division.work.origin;
		for (std::size_t i = 0; i < m_areas.size(); ++i)
		{
			heir.Add(m_areas[i], i != division.heir ? -1.0 : 0.0);
		}
		for (const Loss& loss : division.work.losses)
		{
			heir.Add(loss.moments, -1.0);
		}
	}
	m_areas[division.heir] = heir;
}

void PiecePlanner::PlanPiece(const Division& division, std::size_t piece, const Options& options,
                             PlannedPiece& planned) const
{
	const Moments& area = m_areas[piece];
	const bool keepsType = division.keepsType[piece];
	planned.type = keepsType ? division.type : engine::BodyType::Dynamic;
	planned.reused = options.reuseBody && piece == division.heir;
	planned.motion = division.motion;
	planned.area = area.mass;
	planned.centroid = area.mass > 0.0 ? division.work.origin + area.Center() : Vec{0.0, 0.0};
	if (planned.type != engine::BodyType::Dynamic)
	{
		return;
	}

	const bool hasMass = m_masses[piece].mass > 0.0;
	const Moments& shape = hasMass ? m_masses[piece] : area;
	const Vec center = division.work.origin + shape.Center();
	const double share = hasMass ? 1.0 : traceOfMass * m_wholeMass.mass / area.mass;
	planned.mass.mass = share * (keepsType ? m_massScale : 1.0) * shape.mass;
	planned.mass.inertia = share * m_inertiaScale * shape.Inertia();
	if ((!hasMass || m_isSpreadEvenly) && planned.mass.mass > 0.0 && planned.mass.mass < leastMass)
	{
		planned.mass.inertia *= leastMass / planned.mass.mass;
		planned.mass.mass = leastMass;
	}
	planned.defaultDensity = keepsType ? 0.0f : options.defaultDensity;
	planned.reused = planned.reused && LengthSquared(center) <= farthestInSizes * farthestInSizes * SizeSquared(shape);
	if (planned.reused)
	{
		// Box2D keeps the centre of a body without mass at its origin.
		planned.mass.center = planned.mass.mass > 0.0 ? center : Vec{0.0, 0.0};
	}
	else
	{
		planned.offset = RoundToFloats(center);
	}
	planned.motion.velocity +=
	    division.motion.spin *
	    Left(Rotate(division.pose.turn, (planned.reused ? planned.mass.center : center) - division.mass.center));
}

} // namespace b2cut
