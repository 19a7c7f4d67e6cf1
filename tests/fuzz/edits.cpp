#include "edits.h"

#include "figures.h"
#include "request.h"
#include "rules.h"
#include "support/measure.h"
#include "support/require.h"
#include "support/shapes.h"

#include "support/materials.h"
#include <b2cut/terrain.h>

namespace b2cut::test
{
namespace
{

/// Box2D asserts on a fixture that is tiny, or tiny for its distance from the body's origin.
bool IsSafe(const Shape& cell)
{
	const double area = Area(cell);
	const double reach = Reach(cell);
	return area > Slop() * Slop() + 1e-5 * Perimeter(cell) * reach && Inertia(cell) > 1e-4 * area * reach * reach;
}

FixtureSpec DrawFixtureSpec(Tape& tape)
{
	FixtureSpec spec;
	spec.density = tape.Pick({1.0, 1.0, 1.0, 1.0, 2.5, 0.1, 40.0, 0.0});
	spec.tag = tape.Pick({dirt, dirt, dirt, rock, ore, ore, bedrock, roots});
	spec.friction = spec.tag == 2 ? 0.75 : 0.25;
	spec.category = tape.OneIn(8) ? 2 : 1;
	return spec;
}

Shape DrawShape(Tape& tape, const Grid& grid)
{
	const Point a = grid.Draw(tape);
	const Point b = grid.Draw(tape);
	const Point lower{std::min(a.x, b.x), std::min(a.y, b.y)};
	const Point upper{std::max(a.x, b.x), std::max(a.y, b.y)};
	const double side = std::min(upper.x - lower.x, upper.y - lower.y);
	switch (tape.Int(0, 5))
	{
	case 0:
		return DiscShape(0.5 * grid.cell * tape.Int(1, 10), a);
	case 1: {
		const int columns = tape.Int(1, 6);
		return GridShape(lower, upper, columns, tape.Int(1, 5));
	}
	case 2:
		return side > 0.0 ? FrameShape(lower, upper, 0.25 * side) : Shape();
	case 3: {
		const Point c = grid.Draw(tape);
		return {{Cross(b - a, c - a) > 0.0 ? Points{a, b, c} : Points{a, c, b}}};
	}
	default:
		return BoxShape(lower, upper);
	}
}

Shape SafePart(const Shape& shape)
{
	Shape safe;
	for (Points polygon : shape.polygons)
	{
		std::transform(polygon.begin(), polygon.end(), polygon.begin(), Rounded);
		if (IsSafe({{polygon}}))
		{
			safe.polygons.push_back(polygon);
		}
	}
	std::copy_if(shape.circles.begin(), shape.circles.end(), std::back_inserter(safe.circles),
	             [](const Circle& circle) {
		             return IsSafe({{}, {circle}});
	             });
	return safe;
}

bool CanBeChain(const Points& ring)
{
	const auto isShort = [](Point a, Point b) { return Distance(a, b) < 2.0 * Slop(); };
	return ring.size() >= 4 && !isShort(ring.back(), ring.front()) &&
	       std::adjacent_find(ring.begin(), ring.end(), isShort) == ring.end();
}

/// Checks that a call which adds fixtures leaves valid ones, or none if it is refused.
template <typename Add>
void AddChecked(BodyId body, Add add)
{
	const BodyRecord before(body);
	const Status status = add();
	const BodyRecord after(body);
	Require(status == Status::Ok || after.digest == before.digest, "Refused fixtures change nothing");
	Explaining([&] { return Describe(before) + "became " + Describe(after); }, [&after] { CheckFixtures(after); });
}

void AddGround(BodyId body, Tape& tape, const Grid& grid)
{
	const Outline outline = DrawOutline(tape, grid);
	const FixtureDef def = MakeFixtureDef(DrawFixtureSpec(tape));
	AddChecked(body, [&] { return AddTerrain(body, outline, def); });
}

void AddMaterial(BodyId body, Tape& tape, const Grid& grid)
{
	FixtureSpec spec = DrawFixtureSpec(tape);
	if (tape.OneIn(3))
	{
		const Outline outline = DrawOutline(tape, grid);
		AddChecked(body, [&] { return AddFixtures(body, outline, MakeFixtureDef(spec)); });
		return;
	}
	spec.sensor = tape.OneIn(10);
	if (const Shape shape = SafePart(DrawShape(tape, grid)); Area(shape) > 0.0)
	{
		AddShape(body, shape, spec);
	}
}

void AddLine(BodyId body, Tape& tape, const Grid& grid)
{
	const Points ring = DrawRing(tape, grid);
	if (!CanBeChain(ring))
	{
		return;
	}
	if (tape.OneIn(2))
	{
		AddEdge(body, ring[0], ring[1]);
		return;
	}
	AddChainLoop(body, ring);
	if (tape.OneIn(2) && BodyRecord(body).Material().polygons.empty())
	{
		AddChecked(body, [body] { return ConvertChainsToTerrain(body); });
	}
}

BodySpec DrawBodySpec(Tape& tape, const Grid& grid)
{
	BodySpec spec;
	spec.type = tape.Pick({BodyType::Dynamic, BodyType::Dynamic, BodyType::Dynamic, BodyType::Dynamic, BodyType::Static,
	                       BodyType::Static, BodyType::Kinematic});
	spec.position = tape.OneIn(3) ? grid.Draw(tape) : grid.origin;
	spec.angle = tape.Pick({0.0, 0.0, 0.0, 0.0, 0.5 * pi, 0.25 * pi, 1e-3, 0.7, -20.0});
	if (spec.type != BodyType::Static && tape.OneIn(2))
	{
		spec.velocity = Grid().Draw(tape);
		spec.spin = tape.Pick({0.0, 2.0, -0.3});
	}
	spec.fixedRotation = spec.spin == 0.0 && tape.OneIn(8);
	spec.bullet = tape.OneIn(16);
	spec.awake = !tape.OneIn(8);
	spec.enabled = !tape.OneIn(32);
	spec.gravityScale = tape.Pick({1.0, 0.0});
	spec.linearDamping = tape.Pick({0.0, 0.5});
	spec.tag = static_cast<Tag>(tape.Byte());
	return spec;
}

/// Box2D cannot solve a weld that is far from a body for its size, or on one so light that its matrix overflows.
bool CanWeldAt(const BodyState& body, Point anchor)
{
	const Point arm = anchor - body.center;
	const bool isHeavyEnough = body.mass == 0.0 || body.mass * body.mass * body.inertia > 1e-30;
	return isHeavyEnough && body.mass * Dot(arm, arm) <= 300.0 * body.inertia;
}

void RemoveFixture(const BodyRecord& body, Tape& tape)
{
	const auto isSafe = [](const FixtureState& fixture) {
		return (fixture.kind == FixtureKind::Polygon || fixture.kind == FixtureKind::Circle) &&
		       IsSafe(ShapeOf(fixture));
	};
	if (!body.hasTerrain && !body.fixtures.empty() && std::all_of(body.fixtures.begin(), body.fixtures.end(), isSafe))
	{
		Destroy(tape.Pick(body.fixtures).id);
	}
}

void Reweigh(const BodyRecord& body, Tape& tape)
{
	const Shape material = body.Material();
	if (body.IsDynamic() && IsSafe(material))
	{
		const double density = tape.Pick({3.0, 0.2});
		SetMass(body.id, density * Area(material), density * tape.Pick({1.0, 5.0}) * Inertia(material),
		        Centroid(material));
	}
}

} // namespace

void AddDrawnBody(World& world, Tape& tape, const Grid& grid)
{
	BodySpec spec = DrawBodySpec(tape, grid);
	const Grid local{tape.OneIn(8) ? Point(-40.0 * grid.cell, 24.0 * grid.cell) : Point(), grid.cell};
	spec.position = spec.position - local.origin;
	const BodyId body = world.AddBody(spec);
	const bool isGround = spec.type != BodyType::Dynamic && tape.OneIn(2);
	for (int count = tape.Pick({1, 1, 2, 3}); count > 0; --count)
	{
		(isGround ? AddGround : AddMaterial)(body, tape, local);
	}
	if (!isGround && tape.OneIn(8))
	{
		AddLine(body, tape, local);
	}
}

void AddDrawnJoint(World& world, Tape& tape, const Grid& grid, const BodyRecord& a, const BodyRecord& b)
{
	const Point anchor = Grid{b.state.center, grid.cell}.Draw(tape);
	const auto tag = static_cast<Tag>(tape.Byte());
	if (Same(a.id, b.id) || !(b.state.mass > 0.0) || !b.IsDynamic() ||
	    Distance(a.state.center, anchor) > 64.0 * grid.cell)
	{
		return;
	}
	switch (tape.Int(0, 3))
	{
	case 0:
		world.AddPin(a.id, b.id, anchor, tag);
		break;
	case 1:
		if (CanWeldAt(a.state, anchor) && CanWeldAt(b.state, anchor))
		{
			world.AddWeld(a.id, b.id, anchor, tag);
		}
		break;
	case 2:
		world.AddRope(a.id, b.id, a.state.center, anchor, tag);
		break;
	default:
		world.AddDrag(a.id, b.id, anchor, tag);
		break;
	}
}

void EditBody(const BodyRecord& body, Tape& tape, const Grid& grid)
{
	const Grid local{ToLocal(body.id, body.state.center), grid.cell};

	// A new mass could leave a weld too far away.
	switch (Joints(body.id).empty() ? tape.Int(0, 5) : tape.Pick({0, 4, 5}))
	{
	case 0:
		Destroy(body.id);
		break;
	case 1:
		(body.hasTerrain ? AddGround : AddMaterial)(body.id, tape, local);
		break;
	case 2:
		RemoveFixture(body, tape);
		break;
	case 3:
		Reweigh(body, tape);
		break;
	case 4:
		SetPose(body.id, grid.Draw(tape), body.state.angle);
		break;
	default:
		SetVelocity(body.id, 4.0 * Grid().Draw(tape), body.state.fixedRotation ? 0.0 : 1.5);
		break;
	}
}

Outline DrawOutline(Tape& tape, const Grid& grid)
{
	Outline outline{ToEngine(DrawRing(tape, grid)), {}};
	if (tape.OneIn(3))
	{
		outline.holes.push_back(ToEngine(DrawRing(tape, {grid.origin, 0.25 * grid.cell})));
	}
	return outline;
}

} // namespace b2cut::test
