#include "plan/masses.h"
#include "core/random.h"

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

/// The most that inertia is scaled up or down to make up for centres that have moved.
constexpr double mostRescaling = 4.0;

/// Once a centre that was set by hand is this share of the way to its body's rim, no cut takes it farther out.
constexpr double nearTheRim = 0.85;

/// For a square, this is its side squared.
double SizeSquared(const Moments& moments)
{
	return 6.0 * moments.Inertia() / moments.mass;
}

/// How far each piece reaches along a direction, and in a last entry how far the whole body did.
std::vector<double> MeasureReaches(const Division& division, Vec direction)
{
	std::vector<double> reaches(division.grouping.Pieces().size() + 1, -infinity);
	const auto extend = [direction](double& reach, Convex corners) {
		for (const Vec p : corners)
		{
			reach = std::max(reach, Dot(p, direction));
		}
	};
	for (const Cell& cell : division.work.set.cells)
	{
		if (const std::size_t piece = division.grouping.PieceOf(cell); piece != none)
		{
			extend(reaches[piece], division.work.set.Corners(cell));
		}
	}
	for (const Cell& cell : division.body->material.cells)
	{
		extend(reaches.back(), division.body->material.Corners(cell));
	}
	return reaches;
}

bool NeedsFrame(const Division& division, std::size_t piece)
{
	bool needsFrame = false;
	for (std::size_t i = 0; i < division.jointPieces.size() && !needsFrame; ++i)
	{
		needsFrame = division.body->joints[i].needsFrame && division.jointPieces[i] == piece;
	}
	return needsFrame;
}

/// Pieces of a dynamic body fly from their common centre, which adds no momentum and no angular momentum. Loose pieces
/// of any other fly from the cut.
void AddSeparation(const Division& division, double speed, PlannedPiece* pieces, std::size_t count)
{
	const auto centerOf = [](const PlannedPiece& piece) { return piece.offset + piece.mass.center; };
	Moments all;
	for (std::size_t i = 0; division.body->IsDynamic() && i < count; ++i)
	{
		all.Add({1.0, centerOf(pieces[i]), 0.0}, division.body->mass.mass > 0.0 ? pieces[i].mass.mass : pieces[i].area);
	}
	for (const auto& [edge, source, isSolidOnLeft] :
	     division.body->IsDynamic() ? Span<FreshEdge>() : division.work.cutEdges.Items())
	{
		all.Add({1.0, edge.At(0.5), 0.0}, Length(edge.to - edge.from));
	}
	if (!(all.mass > 0.0))
	{
		return;
	}

	// Two pieces part at just this speed.
	double distances = 0.0;
	for (std::size_t i = 0; i < count; ++i)
	{
		distances += Length(centerOf(pieces[i]) - all.Center());
	}
	const double rate = 0.5 * speed * static_cast<double>(count) / std::max(distances, division.work.tolerances.slop);
	for (std::size_t i = 0; i < count; ++i)
	{
		const Vec away = centerOf(pieces[i]) - all.Center();
		if (pieces[i].type == BodyType::Dynamic)
		{
			pieces[i].motion.velocity +=
			    Rotate(division.body->pose.turn, division.body->IsDynamic() ? rate * away : speed * Normalized(away));
		}
	}
}

/// The motion that a blast gives each shard.
class Thrower
{
public:
	explicit Thrower(const Division& division)
	    : m_division(division), m_blast(division.work.blast), m_random(m_blast.seed)
	{
		Moments shards;
		bool hasRest = false;
		const auto add = [&](const Moments& area) {
			shards.Add(area);
			m_reach = std::max(m_reach, Length(division.work.origin + area.Center() - m_blast.source));
		};
		for (const Grouping::Piece& piece : division.grouping.Pieces())
		{
			hasRest = hasRest || piece.isRest;
			if (!piece.isRest && piece.area.mass > 0.0)
			{
				add(piece.area);
			}
		}
		std::for_each(division.debris.begin(), division.debris.end(), add);

		// Thrown into the rest, shards would go nowhere. So they fly from a point behind them.
		constexpr double setback = 3.0;
		m_behind = hasRest && shards.mass > 0.0 ? Lerp(m_blast.source, division.work.origin + shards.Center(), setback)
		                                        : m_blast.source;
	}

	Motion Throw(const Moments& area)
	{
		const Vec center = m_division.work.origin + area.Center();
		const double speed = m_blast.speed * (1.0 - 0.5 * Length(center - m_blast.source) / m_reach);
		const double size = std::max(std::sqrt(SizeSquared(area)), m_division.work.tolerances.Crumb());
		return {speed * Rotate(m_division.body->pose.turn, Normalized(center - m_behind)),
		        0.5 * speed / size * m_random.NextSigned()};
	}

private:
	const Division& m_division;
	Blast m_blast;
	SplitMix m_random;
	Vec m_behind{0.0, 0.0};
	double m_reach = std::numeric_limits<double>::min();
};

} // namespace

void MassPlanner::PlanFrames(const Division& division, const PlanOptions& options, Plan& plan, PlannedSplit& split)
{
	m_areas.clear();

	for (const Grouping::Piece& piece : division.grouping.Pieces())
	{
		m_areas.push_back(piece.area);
	}
	Weigh(division, division.body->IsDynamic() ? 0.0 : static_cast<double>(options.defaultDensity));
	FindScales(division);
	Balance(division);

	if (!division.body->IsWhole())
	{
		MeasureMainPiece(division);
	}

	split.pieces = {plan.pieces.size(), plan.pieces.size() + m_areas.size()};
	split.mainPiece = division.mainPiece != none ? split.pieces.first + division.mainPiece : none;
	for (std::size_t piece = 0; piece < m_areas.size(); ++piece)
	{
		PlannedPiece& planned = plan.pieces.emplace_back();
		planned.type = division.keepsType[piece] ? division.body->type : BodyType::Dynamic;
		planned.defaultDensity = division.keepsType[piece] ? 0.0f : options.defaultDensity;
		planned.reused = options.reuseBody && piece == division.mainPiece;
		planned.mayBeBullet = division.work.set.shardCount == 1 ||
		                      (piece == division.mainPiece && division.grouping.Pieces()[piece].isRest);
		if (planned.type == BodyType::Dynamic)
		{
			const bool isNearOrigin =
			    LengthSquared(m_centers[piece]) <= farthestInSizes * farthestInSizes * SizeSquared(ShapeOf(piece));
			planned.reused = planned.reused && isNearOrigin;
			planned.keepsFrame = planned.reused || (isNearOrigin && NeedsFrame(division, piece));
			planned.offset = planned.keepsFrame ? Vec{0.0, 0.0} : RoundToFloats(m_centers[piece]);
		}
		split.reused = split.reused || planned.reused;
	}
}

void MassPlanner::PlanMasses(const Division& division, Span<Offcut> offcuts, const PlanOptions& options, Plan& plan,
                             const PlannedSplit& split) const
{
	B2CUT_ASSERT(offcuts.size() == m_areas.size() && split.pieces.Count() == m_areas.size());
	PlannedPiece* const pieces = plan.pieces.data() + split.pieces.first;
	const bool keepsSums = division.body->isMerged && division.body->mass.mass > 0.0;
	plan.dustMass += keepsSums ? 0.0 : m_massScale * m_dustMass;
	for (std::size_t piece = 0; piece < m_areas.size(); ++piece)
	{
		PlannedPiece& planned = pieces[piece];
		const Moments& area = m_areas[piece];
		planned.area = std::max(area.mass - offcuts[piece].area, 0.0);
		planned.centroid = area.mass > 0.0 ? division.work.origin + area.Center() : Vec{0.0, 0.0};
		planned.motion = division.body->motion;
		if (planned.type == BodyType::Dynamic && keepsSums)
		{
			planned.mass = division.body->mass;
			planned.mass.center += -planned.offset;
		}
		else if (planned.type == BodyType::Dynamic)
		{
			PlanDynamic(division, piece, planned);
			const double lost = std::min(offcuts[piece].mass * (division.body->IsDynamic() ? m_massScale : 1.0),
			                             0.999 * planned.mass.mass);
			planned.mass.mass -= lost;
			plan.dustMass += division.body->IsDynamic() ? lost : 0.0;
		}
	}
	if (options.separation > 0.0 && !division.work.isJoined)
	{
		AddSeparation(division, options.separation, pieces, m_areas.size());
	}
	if (division.work.blast.speed > 0.0 || !division.debris.empty())
	{
		Throw(division, plan, pieces);
	}
}

void MassPlanner::Throw(const Division& division, Plan& plan, PlannedPiece* pieces) const
{
	const BodySnapshot& body = *division.body;
	Thrower thrower(division);
	for (std::size_t i = 0; i < m_areas.size() && division.work.blast.speed > 0.0; ++i)
	{
		if (pieces[i].type == BodyType::Dynamic && !division.grouping.Pieces()[i].isRest)
		{
			const Motion push = thrower.Throw(m_areas[i]);
			pieces[i].motion.velocity += push.velocity;
			pieces[i].motion.spin += pieces[i].mass.inertia > 0.0 || !body.IsDynamic() ? push.spin : 0.0;
		}
	}
	for (const Moments& area : division.debris)
	{
		const Vec center = division.work.origin + area.Center();
		const Vec velocity = body.motion.velocity + m_spin * Left(Rotate(body.pose.turn, center - m_pivot));
		plan.debris.push_back({body.pose.ToWorld(center), area.mass, velocity + thrower.Throw(area).velocity});
	}
}

void MassPlanner::Weigh(const Division& division, double defaultDensity)
{
	const std::vector<Source>& sources = division.body->sources;
	const auto densityOf = [&](std::size_t source) {
		return sources[source].density > 0.0 ? sources[source].density : defaultDensity;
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
	WeighAttachments(division);
	for (const Loss& loss : division.work.losses)
	{
		m_wholeMass.Add(loss.moments, division.work.isJoined ? 0.0 : densityOf(loss.source));
		m_dustMass += loss.carved ? 0.0 : densityOf(loss.source) * std::max(loss.moments.mass, 0.0);
	}
	if (!division.work.isJoined)
	{
		std::for_each(m_masses.begin(), m_masses.end(), [this](const Moments& mass) { m_wholeMass.Add(mass); });
		return;
	}

	// Taking the gains off again would leave noise where a body weighed nothing.
	for (const Source& source : sources)
	{
		if (source.hasArea && source.corners.Count() > 0)
		{
			m_wholeMass.Add(ComputeMoments(source.corners.Of(division.work.set.points), division.work.origin),
			                source.role == Role::Attachment || source.density > 0.0 ? source.density : defaultDensity);
		}
	}
}

void MassPlanner::WeighAttachments(const Division& division)
{
	for (std::size_t i = 0; i < division.attachedTo.size(); ++i)
	{
		// Box2D weighs sensors too.
		const Source& source = division.body->sources[i];
		if (source.role == Role::Attachment && source.hasArea)
		{
			const Moments area = ComputeMoments(source.corners.Of(division.work.set.points), division.work.origin);
			const bool isLost = division.attachedTo[i] == none;
			(isLost ? m_wholeMass : m_masses[division.attachedTo[i]]).Add(area, source.density);
			m_dustMass += isLost ? source.density * area.mass : 0.0;
		}
	}
}

void MassPlanner::FindScales(const Division& division)
{
	const Mass& parent = division.body->mass;
	m_massScale = division.body->IsDynamic() ? 1.0 : 0.0;
	m_inertiaScale = 1.0;
	m_isSpreadEvenly = false;
	if (!division.body->IsDynamic() || !(parent.mass > 0.0) || division.body->material.cells.empty())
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

void MassPlanner::Balance(const Division& division)
{
	const Mass& parent = division.body->mass;
	const Vec origin = division.work.origin;
	m_pivot = parent.center;
	m_spin = division.body->motion.spin;
	m_centers.clear();
	for (std::size_t piece = 0; piece < m_masses.size(); ++piece)
	{
		m_centers.push_back(ShapeOf(piece).mass > 0.0 ? origin + ShapeOf(piece).Center() : origin);
	}
	const Tolerances& tolerances = division.work.tolerances;
	const bool hasMass = division.body->IsDynamic() && parent.mass > 0.0 && m_wholeMass.mass > 0.0;
	const Vec bias = hasMass ? parent.center - origin - m_wholeMass.Center() : Vec{0.0, 0.0};
	if (Length(bias) <= tolerances.slop + 8.0 * tolerances.Rounding(division.work.bounds.Magnitude()))
	{
		return;
	}

	if (division.work.isJoined)
	{
		// New material has its natural centre.
		m_centers[0] += (m_masses[0].mass > m_wholeMass.mass ? m_wholeMass.mass / m_masses[0].mass : 1.0) * bias;
		return;
	}

	// Each centre moves in proportion to the piece's share of the mass, so a crumb keeps its own. For two pieces that
	// keeps the common centre. Many small ones could keep it only with centres far outside them, so there it moves.
	double squares = 0.0;
	for (const Moments& mass : m_masses)
	{
		squares += mass.mass * mass.mass / (m_wholeMass.mass * m_wholeMass.mass);
	}
	const Vec direction = Normalized(bias);
	const std::vector<double> reaches = MeasureReaches(division, direction);
	const auto roomOf = [&](std::size_t piece, Vec natural) {
		return std::max(reaches[piece] - Dot(origin + natural, direction), tolerances.slop);
	};
	const double outward = Length(bias) / roomOf(m_masses.size(), m_wholeMass.Center());
	Moments all = m_wholeMass;
	double ownInertia = 0.0;
	for (std::size_t piece = 0; piece < m_masses.size(); ++piece)
	{
		const Moments& mass = m_masses[piece];
		const Vec natural = m_centers[piece] - origin;
		const double shift = mass.mass / m_wholeMass.mass / std::max(squares, 0.5) * Length(bias);
		const double mostShift = outward > nearTheRim ? outward * roomOf(piece, natural) : infinity;
		const Vec moved = natural + std::min(shift, mostShift) * direction;
		all.Add({0.0, moved - natural, LengthSquared(moved) - LengthSquared(natural)}, mass.mass);
		ownInertia += mass.mass > 0.0 ? m_massScale * mass.Inertia() : 0.0;
		m_centers[piece] = origin + moved;
	}
	m_pivot = origin + all.Center();

	// The pieces' own inertia makes up the parent's, within reason. What is left of the difference goes into the spin.
	if (m_inertiaScale > 0.0 && ownInertia > 0.0)
	{
		const double rest = m_massScale * all.Inertia() - ownInertia;
		const double asSet = m_inertiaScale / m_massScale;
		const double scale = std::clamp((parent.inertia - rest) / ownInertia, std::min(asSet, 1.0 / mostRescaling),
		                                asSet * mostRescaling);
		m_inertiaScale = scale * m_massScale;
		m_spin *= parent.inertia / (rest + scale * ownInertia);
	}
}

void MassPlanner::MeasureMainPiece(const Division& division)
{
	B2CUT_ASSERT(division.mainPiece != none);
	Moments rest{infinity, {0.0, 0.0}, 0.0};
	if (division.body->wholeArea)
	{
		rest = *division.body->wholeArea;
		rest.first += -rest.mass * division.work.origin;
		for (std::size_t i = 0; i < m_areas.size(); ++i)
		{
			rest.Add(m_areas[i], i != division.mainPiece ? -1.0 : 0.0);
		}
		for (const Loss& loss : division.work.losses)
		{
			rest.Add(loss.moments, -1.0);
		}
	}
	m_areas[division.mainPiece] = rest;
}

const Moments& MassPlanner::ShapeOf(std::size_t piece) const
{
	return m_masses[piece].mass > 0.0 ? m_masses[piece] : m_areas[piece];
}

void MassPlanner::PlanDynamic(const Division& division, std::size_t piece, PlannedPiece& planned) const
{
	const bool hasMass = m_masses[piece].mass > 0.0;
	const Moments& shape = ShapeOf(piece);
	const Vec center = m_centers[piece];
	const double share = hasMass ? 1.0 : traceOfMass * m_wholeMass.mass / shape.mass;
	planned.mass.mass = share * (division.keepsType[piece] ? m_massScale : 1.0) * shape.mass;
	planned.mass.inertia = share * m_inertiaScale * shape.Inertia();
	if ((!hasMass || m_isSpreadEvenly) && planned.mass.mass > 0.0 && planned.mass.mass < leastMass)
	{
		planned.mass.inertia *= leastMass / planned.mass.mass;
		planned.mass.mass = leastMass;
	}

	// Box2D keeps the centre of a body without mass at its origin.
	planned.mass.center = planned.keepsFrame && planned.mass.mass > 0.0 ? center : Vec{0.0, 0.0};
	planned.motion.spin = m_spin;
	planned.motion.velocity +=
	    m_spin * Left(Rotate(division.body->pose.turn, (planned.keepsFrame ? planned.mass.center : center) - m_pivot));
}

} // namespace b2cut
