#include "dig.h"

#include "support/measure.h"
#include "support/require.h"
#include "support/rim.h"
#include "support/shapes.h"

#include <b2cut/terrain.h>

namespace b2cut::test
{

Points CraterRing(Point center, double radius)
{
	return Regular(20, radius * std::sqrt(pi / (10.0 * std::sin(0.1 * pi))), center);
}

std::vector<Outline> SimplifiedOutlines(const Shape& shape)
{
	// Growing it closes the hairlines between its polygons.
	std::vector<Outline> outlines =
	    Region::Around(shape, 0.02 * Slop()).Grown(-0.02 * Slop()).Simplified(Slop()).Outlines();
	while (!outlines.empty() && Region(outlines.back()).Area() < Slop() * Slop())
	{
		outlines.pop_back();
	}
	return outlines;
}

BodyId AddTwin(World& world, BodyId body, const BodySpec& spec, bool isSmooth)
{
	const std::vector<Outline> outlines = SimplifiedOutlines(LocalShape(body));
	const BodyId twin = world.AddBody(spec);
	const Status status =
	    isSmooth ? AddTerrain(twin, outlines, MakeFixtureDef()) : AddFixtures(twin, outlines, MakeFixtureDef());
	Require(status == Status::Ok, "A carved outline can be filled again", ToString(status));
	return twin;
}

Dig::Dig(const Points& outline, Ground ground, bool reuseBody)
    : world(ground == Ground::Dynamic ? Point{} : Point{0.0, -10.0}),
      m_ground(ground),
      m_outline(outline),
      m_cutter(world.Id())
{
	BodySpec spec;
	spec.type = ground == Ground::Dynamic ? BodyType::Dynamic : BodyType::Static;
	m_body = world.AddBody(spec);
	const Outline whole{ToEngine(outline), {}};
	const Status status = ground == Ground::Smooth ? AddTerrain(m_body, whole, MakeFixtureDef())
	                                               : AddFixtures(m_body, whole, MakeFixtureDef());
	Require(status == Status::Ok, "The ground can be made", ToString(status));
	SetVelocity(m_body, {}, ground == Ground::Dynamic ? 0.05 : 0.0);

	Options options;
	options.cutStatic = true;
	options.reuseBody = reuseBody;
	options.onSplit = [this](const Split& split) { Book(split); };
	m_cutter.SetOptions(options);
}

void Dig::Carve(const Points& polygon)
{
	Points inWorld = polygon;
	for (Point& p : inWorld)
	{
		p = InWorld(p);
	}
	m_lastCarve = m_gone.emplace_back(polygon);
	const Status status = m_cutter.Carve(ToEngine(inWorld)).status;
	Require(status == Status::Ok, "No carve is refused", ToString(status));
	world.Step();
}

void Dig::Book(const Split& split)
{
	if (!Same(split.parent, m_body))
	{
		return;
	}
	Require(split.removedArea > 0.0f, "A carve takes more than it puts back", split.removedArea);
	m_goneArea += SquareMetres(split.removedArea);
	for (std::size_t i = 1; i < split.pieces.size(); ++i)
	{
		const Piece& piece = split.pieces[i];
		m_gone.push_back(Region::Around(Moved(LocalShape(piece.body), m_offset + Point(piece.offset)), 0.02 * Slop()));
		m_goneArea += SquareMetres(piece.area);
	}
	m_body = split.pieces.at(0).body;
	m_offset = m_offset + Point(split.pieces[0].offset);
}

void Dig::Check() const
{
	RequireNoFault(FindBadPolygon(m_body), "Polygons are valid");
	const Shape shape = Moved(LocalShape(m_body), m_offset);
	const Region exact = m_outline.Difference(Region::UnionOf(m_gone));
	const Region found = Region::Around(shape, 0.02 * Slop());
	const double speck = 0.01 * Slop() * Slop();
	const double extra = found.Difference(exact.Grown(3.0 * Slop())).Area();
	const double inLastCarve = found.Intersection(m_lastCarve.Grown(-0.25 * Slop())).Area();
	const double missing = exact.Grown(-3.0 * Slop()).Difference(found).Area();
	Require(inLastCarve < speck, "All that the last carve held is gone", inLastCarve);
	Require(extra < speck, "All that is over 3 slops inside what was carved is gone", extra);
	Require(missing < speck, "All that is over 3 slops from a carve is there", missing);

	// What is in neither book is dust: crumbs under a slop thick, which only the carves' edges make.
	const double dust = m_outline.Area() - m_goneArea - Area(shape);
	Require(dust > -1e-5 * m_outline.Area() && dust < 0.1 * Slop() * exact.Length(), "The areas add up", dust);
	if (m_ground == Ground::Dynamic)
	{
		RequireNear(Read(m_body).mass, Area(shape), 1e-3 * Area(shape), "The mass is that of what is left");
	}
	if (m_ground == Ground::Smooth)
	{
		RequireNoFault(FindBadEdge(RimOf(m_body), Slop() * UnitsPerMetre()), "Terrain's surface is closed");
	}
}

double Dig::Clutter() const
{
	World other;
	BodySpec spec;
	spec.type = BodyType::Static;
	const std::size_t twin = Fixtures(AddTwin(other, m_body, spec, m_ground == Ground::Smooth)).size();
	const std::size_t count = Fixtures(m_body).size();
	return (static_cast<double>(count) - 4.0) / static_cast<double>(twin);
}

} // namespace b2cut::test
