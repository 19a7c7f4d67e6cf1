#include "rules.h"

#include "figures.h"
#include "support/materials.h"
#include "support/measure.h"
#include "support/oracle.h"
#include "support/require.h"
#include "support/shapes.h"
#include <b2cut/limits.h>

namespace b2cut::test
{
namespace
{

/// Checks that compare every cell with every other are left out past this many.
constexpr std::size_t mostCellsToPair = 80;

/// A polygon that stands for a circle is within this share of the radius.
constexpr double circleError = 0.01;

std::size_t CountCells(const Shape& shape)
{
	return shape.polygons.size() + shape.circles.size();
}

Points InnerPoints(const Shape& shape)
{
	Points points;
	for (const Points& polygon : shape.polygons)
	{
		const Point center = Centroid(polygon);
		points.push_back(center);
		points.push_back(center + 0.7 * (polygon[0] - center));
	}
	for (const Circle& circle : shape.circles)
	{
		points.push_back(circle.center);
	}
	return points;
}

bool IsMaterial(const FixtureState& fixture)
{
	return !fixture.sensor && (fixture.kind == FixtureKind::Polygon || fixture.kind == FixtureKind::Circle);
}

/// The area that a simple ring of either winding shares with a convex counter-clockwise one.
double SharedArea(Points ring, const Points& convex)
{
	for (std::size_t i = 0; i < convex.size() && !ring.empty(); ++i)
	{
		const Point edge = convex[(i + 1) % convex.size()] - convex[i];
		Points kept;
		Point from = ring.back();
		for (const Point to : ring)
		{
			const double start = Cross(edge, from - convex[i]);
			const double end = Cross(edge, to - convex[i]);
			if ((start < 0.0) != (end < 0.0))
			{
				kept.push_back(from + (start / (start - end)) * (to - from));
			}
			if (end >= 0.0)
			{
				kept.push_back(to);
			}
			from = to;
		}
		ring = std::move(kept);
	}
	return std::abs(SignedArea(ring));
}

/// Holds the circle, and any polygon that stands for it.
Points Around(const Circle& circle)
{
	constexpr int corners = 32;
	return Regular(corners, (1.0 + circleError) * circle.radius / std::cos(pi / corners), circle.center);
}

/// No less than the area of the shape inside a simple ring.
double AreaWithin(const Points& ring, const Shape& shape)
{
	double area = 0.0;
	for (const Points& polygon : shape.polygons)
	{
		area += SharedArea(ring, polygon);
	}
	for (const Circle& circle : shape.circles)
	{
		area += SharedArea(ring, Around(circle));
	}
	return area;
}

/// Holds all that is within `reach` of a segment.
Points Strip(Point from, Point to, double reach)
{
	const double length = Distance(from, to);
	const Point along = length > 0.0 ? (reach / length) * (to - from) : Point(reach, 0.0);
	const Point left(-along.y, along.x);
	return {from - along - left, to + along - left, to + along + left, from - along + left};
}

/// No less than the area of the shape within `reach` of a path.
double AreaNear(const Points& path, double reach, const Shape& shape)
{
	double area = 0.0;
	for (std::size_t i = 1; i < path.size(); ++i)
	{
		area += AreaWithin(Strip(path[i - 1], path[i], reach), shape);
	}
	return area;
}

class SplitCheck
{
public:
	SplitCheck(const Trial& trial, const Split& split)
	    : m_trial(trial),
	      m_split(split),
	      m_parent(*trial.before.Find(split.parent)),
	      m_material(m_parent.Material()),
	      m_weight(m_parent),
	      m_localRounding(Rounding(Reach(m_material))),
	      m_worldRounding(Rounding(Reach(m_material) + Length(m_parent.state.position)))
	{
	}

	void Run()
	{
		for (const Piece& piece : m_split.pieces)
		{
			const BodyRecord* body = m_trial.after.Find(piece.body);
			Require(body != nullptr, "A piece is in the world");
			m_shapes.push_back(Moved(body->Material(), piece.offset));
			m_left = Joined(std::move(m_left), m_shapes.back());
			Explaining([body] { return "piece: " + Describe(*body); },
			           [&] {
				           CheckFixtures(*body);
				           CheckSize(piece, m_shapes.back());
				           CheckInheritance(piece, *body);
				           CheckWeight(*body);
			           });
		}
		CheckOrder();
		CheckLoss();
		CheckRemovals();
		CheckMotion();
		if (CountCells(m_material) + CountCells(m_left) <= mostCellsToPair)
		{
			CheckParts();
			CheckPlaces();
		}
	}

private:
	[[nodiscard]] bool IsUnmeasured(const Piece& piece) const
	{
		return std::isinf(piece.area) && m_trial.options.reuseBody && !m_trial.options.measureReused;
	}

	/// How far the parent's centre of mass was set from that of its fixtures.
	[[nodiscard]] double Bias() const
	{
		const bool hasMass = m_parent.IsDynamic() && m_parent.state.mass > 0.0;
		const Point natural = m_weight.mass > 0.0 ? m_weight.center : Centroid(m_material);
		return hasMass ? Distance(m_parent.state.center, m_parent.InWorld(natural)) : 0.0;
	}

	/// How far that may move a piece's. Several cuts in one call may each move it.
	[[nodiscard]] double MostShift(const BodyState& piece) const
	{
		return Bias() > 0.0 ? 2.0 * Bias() * (m_trial.request != nullptr ? piece.mass / m_parent.state.mass : 1.0)
		                    : 0.0;
	}

	[[nodiscard]] bool Follows(LooseGround choice) const
	{
		return !m_parent.IsDynamic() && m_trial.options.looseGround == choice;
	}

	/// The kerf, or the gap that static bodies may call for.
	[[nodiscard]] double WidestKerf() const
	{
		const auto isStatic = [](const BodyRecord& body) { return body.state.type == BodyType::Static; };
		const bool isLocal = m_trial.request != nullptr && m_trial.request->pattern.radius < maxCoordinate;
		const bool mayGap = isLocal || !m_parent.IsDynamic() ||
		                    std::any_of(m_trial.before.bodies.begin(), m_trial.before.bodies.end(), isStatic);
		return std::max(Metres(m_trial.options.kerf),
		                mayGap ? std::max(RestingGap(), m_parent.IsDynamic() ? 0.0 : 2.0 * Slop()) : 0.0);
	}

	void CheckSize(const Piece& piece, const Shape& shape) const
	{
		const std::vector<FixtureState> fixtures =
		    Area(shape) > 0.0 ? std::vector<FixtureState>() : Fixtures(piece.body);
		Require(Area(shape) > 0.0 || (!m_parent.IsDynamic() && !fixtures.empty()),
		        "No piece is empty, but for what keeps a level's edges");
		if (!IsUnmeasured(piece))
		{
			RequireNear(SquareMetres(piece.area), Area(shape), 1e-5 * Area(shape) + Perimeter(shape) * m_localRounding,
			            "A piece reports the area of its fixtures");
		}
	}

	void CheckInheritance(const Piece& piece, const BodyRecord& body) const
	{
		const BodyState& old = m_parent.state;
		const BodyState& now = body.state;
		Require(now.tag == old.tag && now.fixedRotation == old.fixedRotation && now.gravityScale == old.gravityScale &&
		            now.linearDamping == old.linearDamping && now.allowSleep == old.allowSleep &&
		            now.enabled == old.enabled && now.angle == old.angle,
		        "A piece has its parent's settings");
		const bool mayBeShard = m_trial.request == nullptr || m_trial.request->kind == Request::Kind::Shatter;
		Require(now.bullet == old.bullet || (mayBeShard && !now.bullet), "Only a shard loses the bullet flag");
		Require(body.IsDynamic() || now.type == old.type, "A piece keeps its parent's type or becomes dynamic");
		RequireNear(Distance(now.position, m_parent.InWorld(piece.offset)), 0.0, 4.0 * m_worldRounding,
		            "A piece's offset leads to its frame");
		for (const FixtureState& fixture : body.fixtures)
		{
			const auto isSource = [&fixture](const FixtureState& source) {
				return source.tag == fixture.tag && source.friction == fixture.friction &&
				       source.sensor == fixture.sensor;
			};
			Require(std::any_of(m_parent.fixtures.begin(), m_parent.fixtures.end(), isSource),
			        "A fixture has its source's settings");
		}
	}

	void CheckWeight(const BodyRecord& body) const
	{
		const BodyState& state = body.state;
		Require(std::isfinite(state.mass + state.inertia + Length(state.velocity) + state.spin), "A piece is finite");
		const Weight weight(body);
		if (!body.IsDynamic() || !(weight.mass > 0.0) || (m_parent.IsDynamic() && !(m_weight.mass > 0.0)))
		{
			return;
		}
		const double scale = m_parent.IsDynamic() ? m_parent.state.mass / m_weight.mass : 1.0;
		const double parentError = m_parent.IsDynamic() ? m_weight.massError / m_weight.mass : 0.0;
		const double error = 1e-4 + parentError + weight.massError / weight.mass;
		RequireNear(state.mass, scale * weight.mass, error * state.mass, "A piece weighs what its fixtures do");

		// A corner that is dropped to save a fixture moves the centre a little.
		const double size = std::sqrt(std::max(weight.inertia, 0.0) / weight.mass);
		RequireNear(Distance(state.center, body.InWorld(weight.center)), 0.0,
		            Slop() + 4.0 * (m_worldRounding + error * size) + MostShift(state),
		            "A piece's centre of mass is that of its fixtures");
		Require(state.fixedRotation || state.inertia > 0.0 || (m_parent.IsDynamic() && !(m_parent.state.inertia > 0.0)),
		        "A piece can turn");
	}

	void CheckOrder() const
	{
		const std::vector<Piece>& pieces = m_split.pieces;
		for (std::size_t i = 1; i < pieces.size(); ++i)
		{
			Require(pieces[i].area <= pieces[i - 1].area, "Pieces come largest first", pieces[i - 1].area,
			        pieces[i].area);
		}
		const auto isAttachment = [](const FixtureState& fixture) { return !IsMaterial(fixture); };
		std::ptrdiff_t attachments = std::count_if(m_parent.fixtures.begin(), m_parent.fixtures.end(), isAttachment);
		for (const Piece& piece : pieces)
		{
			const std::vector<FixtureState>& fixtures = m_trial.after.Find(piece.body)->fixtures;
			attachments -= std::count_if(fixtures.begin(), fixtures.end(), isAttachment);
		}
		Require(attachments == 0 || pieces.empty() || m_parent.hasTerrain || m_trial.request == nullptr,
		        "Each sensor, edge and chain goes with one piece");
		Require(Area(m_left) + SquareMetres(m_split.removedArea) <=
		            (1.0 + 1e-5) * Area(m_material) + Perimeter(m_material) * m_localRounding + SeamArea(),
		        "A cut makes no material", Area(m_left), m_split.removedArea, Area(m_material));
	}

	/// What the rounding of new corners can add.
	[[nodiscard]] double SeamArea() const
	{
		return Perimeter(m_left) * m_localRounding;
	}

	/// Whether a dynamic parent touches static fixtures, along which a slice may trim it.
	[[nodiscard]] bool MayBeFramed() const
	{
		const auto placed = [](const BodyRecord& body) {
			Shape shape = body.Material();
			for (Points& polygon : shape.polygons)
			{
				std::for_each(polygon.begin(), polygon.end(), [&body](Point& p) { p = body.InWorld(p); });
			}
			std::for_each(shape.circles.begin(), shape.circles.end(),
			              [&body](Circle& circle) { circle.center = body.InWorld(circle.center); });
			return Region::Around(shape, Slop());
		};
		const auto touches = [&](const BodyRecord& body) {
			return body.state.type == BodyType::Static && Area(body.Material()) > 0.0 &&
			       placed(body).DistanceTo(placed(m_parent)) < 2.0 * RestingGap();
		};
		return m_parent.IsDynamic() && std::any_of(m_trial.before.bodies.begin(), m_trial.before.bodies.end(), touches);
	}

	[[nodiscard]] double Radius() const
	{
		const Request& request = *m_trial.request;
		return std::max(Metres(request.radius), request.kind == Request::Kind::Burn ? 1.5 * Slop() : 0.0);
	}

	/// No less than the area of the parent that lies in the request's crater, slits or kerf.
	[[nodiscard]] double AreaInCut(const Request& request) const
	{
		const double kerf = WidestKerf();
		Points points;
		for (const Point p : request.points)
		{
			const Point arm = p - m_parent.state.position;
			points.emplace_back(Dot(arm, m_parent.turn), Cross(m_parent.turn, arm));
		}
		const double overcut = 2.0 * Slop();
		if (request.kind == Request::Kind::CarveCircle)
		{
			return AreaWithin(Around({points[0], Metres(request.radius) + overcut}), m_material);
		}
		if (request.kind == Request::Kind::Drill || request.kind == Request::Kind::Burn)
		{
			return AreaNear(points, (1.0 + circleError) * Radius() + overcut, m_material);
		}
		if (request.kind == Request::Kind::CarvePolygon)
		{
			// The triangles of a fan cover all that a ring which crosses itself winds round.
			const bool isSimple = points.size() < 4 || Region(points).IsValid();
			double inside = isSimple ? AreaWithin(points, m_material) : 0.0;
			for (std::size_t i = 2; !isSimple && i < points.size(); ++i)
			{
				inside += AreaWithin({points[0], points[i - 1], points[i]}, m_material);
			}
			points.push_back(points[0]);
			return inside + AreaNear(points, overcut, m_material);
		}
		if (request.kind == Request::Kind::Shatter)
		{
			// A shard's rim within a convex cell is no longer than the cell's, and takes half of the kerf.
			// A frame may take twice the gap from the outside, and of a static pane what is sunk into it.
			const double rebate = m_parent.IsDynamic() ? 0.0 : 4.0 * RestingGap();
			return ((0.5 * request.count + 2.0) * kerf + rebate) * Perimeter(m_material);
		}

		// A stroke may move by a slop to be simplified, and by another to meet a corner.
		return AreaNear(points, std::max(0.5 * kerf, Slop()) + 2.0 * Slop(), m_material);
	}

	/// The balance of mass takes the library's word for dust and carved material, so both are bounded here.
	void CheckLoss() const
	{
		const Request* request = m_trial.request;
		if (request == nullptr || Follows(LooseGround::Vanishes))
		{
			return;
		}
		const bool carves = request->Carves();
		Require(carves || m_split.removedArea == 0.0f, "Only a carve removes an area", m_split.removedArea);

		// Slivers, and corners that are dropped, take less than a slop from each edge.
		const double slivers = (Slop() + m_localRounding) * Perimeter(m_material);
		const double lost = Area(m_material) - Area(m_left);
		const double inCut = AreaInCut(*request);
		const auto isTrimmed = [&] {
			return lost <= inCut + slivers + 2.0 * RestingGap() * Perimeter(m_material) && MayBeFramed();
		};
		Require(lost <= inCut + slivers || (!carves && isTrimmed()), "Only what is in the cut is lost, and slivers",
		        lost, inCut, slivers);
		Require(!carves || lost <= SquareMetres(m_split.removedArea) + slivers, "A carve's only dust is slivers", lost,
		        m_split.removedArea, slivers);
	}

	void CheckRemovals() const
	{
		double removed = 0.0;
		for (const Removal& removal : m_split.removed)
		{
			removed += SquareMetres(removal.area);
		}
		RequireNear(removed, SquareMetres(m_split.removedArea),
		            1e-5 * Area(m_material) + Slop() * Perimeter(m_material), "The removed area is told by fixture");
		if (!m_trial.options.materialOf || Follows(LooseGround::Vanishes))
		{
			return;
		}
		const auto countHard = [](const BodyRecord& body) {
			return std::count_if(body.fixtures.begin(), body.fixtures.end(), [](const FixtureState& fixture) {
				// One that is as thin as dust goes the way of dust when it is left alone.
				return IsMaterial(fixture) && MaterialOfTag(fixture.tag).hardness == indestructible &&
				       IsWiderThan(ShapeOf(fixture), 1.737 * Slop());
			});
		};
		std::ptrdiff_t missing = countHard(m_parent);
		for (const Piece& piece : m_split.pieces)
		{
			missing -= countHard(*m_trial.after.Find(piece.body));
		}
		Require(missing == 0, "No cut changes an indestructible fixture", missing);
	}

	/// Each piece moves as that part of the parent did, but for pushes that add up to nothing.
	void CheckMotion() const
	{
		const BodyState& old = m_parent.state;
		const double separation = Metres(m_trial.options.separation);
		if (!m_parent.IsDynamic() || (separation > 0.0 && m_trial.request == nullptr))
		{
			return;
		}
		if (Bias() > Slop())
		{
			CheckBalancedMotion();
			return;
		}
		Point momentum;
		double tolerance = 0.0;
		double pushes = 0.0;
		for (const Piece& piece : m_split.pieces)
		{
			const BodyState& now = m_trial.after.Find(piece.body)->state;
			const Point arm = now.center - old.center;
			const Point push = now.velocity - old.velocity - old.spin * Point(-arm.y, arm.x);
			const double error = 1e-12 + 1e-5 * (Length(old.velocity) + Length(now.velocity)) +
			                     8.0 * std::abs(old.spin) * (m_worldRounding + Rounding(Length(old.center)));
			RequireNear(now.spin, old.spin, 0.0, "A piece has its parent's spin");
			Require(separation > 0.0 || Length(push) <= error, "A piece has its parent's velocity", Length(push));
			momentum = momentum + now.mass * push;
			tolerance += now.mass * (error + 1e-3 * Length(push));
			pushes += Length(push) - error;
		}

		// The tolerance grows with the pushes. Two pieces part at the speed asked for, so each has half on average.
		const double mostPushes = 0.5 * separation * static_cast<double>(m_split.pieces.size());
		Require(pushes <= 1.001 * mostPushes, "Pieces part no faster than the separation", pushes, mostPushes);
		RequireNear(Length(momentum), 0.0, tolerance + 1e-3 * old.mass * separation, "Separation adds no momentum");
	}

	/// About a centre that was set by hand, only the sum is known.
	void CheckBalancedMotion() const
	{
		const BodyState& old = m_parent.state;
		Point momentum;
		double missing = old.mass;
		double raised = 0.0;
		double fastest = Metres(m_trial.options.separation);
		for (const Piece& piece : m_split.pieces)
		{
			const BodyState& now = m_trial.after.Find(piece.body)->state;
			momentum = momentum + now.mass * (now.velocity - old.velocity);
			missing -= now.mass;

			// A piece of weightless fixtures is brought up to 0.1 mg.
			raised += m_weight.mass > 0.0 ? 0.0 : 1e-7;
			fastest = std::max(fastest, std::abs(now.spin) * (2.0 * Reach(m_material) + 4.0 * Bias()));
		}
		const double error = 1e-3 * old.mass * (fastest + Length(old.velocity));
		RequireNear(Length(momentum), 0.0, (std::abs(missing) + raised) * fastest + error,
		            "Momentum adds up about a centre set by hand");
	}

	/// Only the parent's islands may be loose in a piece, or make a thin one.
	void CheckParts() const
	{
		const std::size_t islands = CountPartsAtMost(m_material) - 1;
		std::size_t loose = 0;
		for (const Shape& shape : m_shapes)
		{
			// CheckSize decides which piece may be only edges and chains.
			if (CountCells(shape) == 0)
			{
				continue;
			}
			loose += CountPartsAtLeast(shape, 1.5 * Slop() + m_localRounding) - 1;
			Require(islands > 0 || IsWiderThan(shape, 0.5 * Slop()), "No piece is as thin as dust", Describe(shape));
		}
		Require(loose <= islands || Follows(LooseGround::Stays), "A piece is connected", "loose parts", loose,
		        "islands", islands);
	}

	/// How far inside what the request takes away a point of the parent is. Negative outside.
	[[nodiscard]] double DepthInCut(Point local) const
	{
		const Request& request = *m_trial.request;
		const Point p = m_parent.InWorld(local);
		const Points points = FromEngine(request.points);
		if (request.kind == Request::Kind::Burn)
		{
			const Point end = m_trial.result.beamEnd;
			const Point along = (1.0 / Distance(points[0], points[1])) * (points[1] - points[0]);
			return std::min(
			    {Radius() - std::abs(Cross(along, p - end)), Dot(along, end - p), Dot(along, p - points[0])});
		}
		if (request.kind == Request::Kind::CarveCircle || request.kind == Request::Kind::Drill)
		{
			const double radius = Radius();
			const double depth = radius - DistanceToPath(p, {points.front(), points.back()});
			return std::abs(depth) > circleError * radius ? depth - std::copysign(circleError * radius, depth) : 0.0;
		}
		if (request.kind == Request::Kind::CarvePolygon)
		{
			return Depth(p, points);
		}

		// A kerf's corners and ends may be square, and a run that ends inside takes nothing.
		const double kerf = WidestKerf();
		const bool cracksAreThin = request.kind == Request::Kind::Shatter && kerf == 0.0;
		return cracksAreThin ? -1.0 : std::min(kerf - DistanceToPath(p, points), 0.0);
	}

	void CheckPlaces() const
	{
		double blur = 3.0 * Slop() + 2.0 * m_worldRounding;
		for (const Circle& circle : m_material.circles)
		{
			blur += circleError * circle.radius;
		}
		const Request* request = m_trial.request;
		for (const Point p : InnerPoints(m_left))
		{
			Require(Depth(p, m_material) > -blur, "Pieces lie within their parent", p.x, p.y);
			Require(request == nullptr || m_trial.options.materialOf || DepthInCut(p) < blur, "Carved material is gone",
			        p.x, p.y);
		}
		if (request == nullptr || Follows(LooseGround::Vanishes) ||
		    (request->kind == Request::Kind::Shatter && WidestKerf() > 0.0))
		{
			return;
		}
		for (const Point p : InnerPoints(m_material))
		{
			Require(DepthInCut(p) > -blur || Depth(p, m_material) < blur || Depth(p, m_left) > -blur,
			        "Material away from the cut stays", p.x, p.y);
		}
	}

	const Trial& m_trial;
	const Split& m_split;
	const BodyRecord& m_parent;
	Shape m_material;
	Weight m_weight;
	double m_localRounding;
	double m_worldRounding;

	/// Each piece's material and all of it together, in the parent's frame.
	std::vector<Shape> m_shapes;
	Shape m_left;
};

} // namespace

void CheckSplit(const Trial& trial, const Split& split)
{
	SplitCheck(trial, split).Run();
}

} // namespace b2cut::test
