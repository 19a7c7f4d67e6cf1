#include "../engine_common.h"

namespace b2cut::test
{
namespace
{

FixtureId Attach(BodyId body, const b2Shape& shape, const FixtureSpec& spec)
{
	b2FixtureDef def = MakeFixtureDef(spec);
	def.shape = &shape;
	return body->CreateFixture(&def);
}

void ReadPolygon(const b2PolygonShape& polygon, FixtureState& state)
{
	state.points.assign(polygon.m_vertices, polygon.m_vertices + polygon.m_count);
	for (int i = 0; i < polygon.m_count; ++i)
	{
		state.normals.emplace_back(polygon.m_normals[i].x, polygon.m_normals[i].y);
	}
	state.centroid = polygon.m_centroid;
}

void ReadEdge(const b2EdgeShape& edge, FixtureState& state)
{
	state.kind = FixtureKind::Edge;
	state.points = {edge.m_vertex1, edge.m_vertex2};
	state.oneSided = edge.m_oneSided;
	state.ghostBefore = edge.m_vertex0;
	state.ghostAfter = edge.m_vertex3;
}

void ReadShape(const b2Shape& shape, FixtureState& state)
{
	if (shape.m_type == b2Shape::e_polygon)
	{
		ReadPolygon(static_cast<const b2PolygonShape&>(shape), state);
	}
	else if (shape.m_type == b2Shape::e_edge)
	{
		ReadEdge(static_cast<const b2EdgeShape&>(shape), state);
	}
	else if (shape.m_type == b2Shape::e_circle)
	{
		state.kind = FixtureKind::Circle;
		state.points = {static_cast<const b2CircleShape&>(shape).m_p};
		state.radius = Metres(shape.m_radius);
	}
	else
	{
		const auto& chain = static_cast<const b2ChainShape&>(shape);
		state.kind = FixtureKind::Chain;
		state.points.assign(chain.m_vertices, chain.m_vertices + chain.m_count);
	}
}

} // namespace

bool Same(FixtureId a, FixtureId b)
{
	return a == b;
}

FixtureDef MakeFixtureDef(const FixtureSpec& spec)
{
	b2FixtureDef def;
	def.density = DensityUnits(spec.density);
	def.friction = Narrow(spec.friction);
	def.restitution = Narrow(spec.restitution);
	def.isSensor = spec.sensor;
	def.filter.categoryBits = spec.category;
	def.filter.maskBits = spec.mask;
	def.filter.groupIndex = spec.group;
	def.userData = MakeUserData<FixtureUserData>(spec.tag);
	return def;
}

FixtureId AddPolygon(BodyId body, const Points& corners, const FixtureSpec& spec)
{
	const Points ring = StrictCorners(corners);

	// b2PolygonShape::Set welds differently in each version of Box2D.
	b2PolygonShape polygon;
	polygon.m_count = static_cast<int>(ring.size());
	polygon.m_centroid = Centroid(ring);
	for (std::size_t i = 0; i < ring.size(); ++i)
	{
		polygon.m_vertices[i] = ring[i];
		polygon.m_normals[i] = NormalAfter(ring, i);
	}
	return Attach(body, polygon, spec);
}

FixtureId AddCircle(BodyId body, const Circle& circle, const FixtureSpec& spec)
{
	b2CircleShape shape;
	shape.m_p = circle.center;
	shape.m_radius = Units(circle.radius);
	return Attach(body, shape, spec);
}

void AddShape(BodyId body, const Shape& shape, const FixtureSpec& spec)
{
	// With a density, each CreateFixture would sum the mass of all the others.
	FixtureSpec weightless = spec;
	weightless.density = 0.0;
	for (const Points& polygon : shape.polygons)
	{
		AddPolygon(body, polygon, weightless)->SetDensity(DensityUnits(spec.density));
	}
	for (const Circle& circle : shape.circles)
	{
		AddCircle(body, circle, weightless)->SetDensity(DensityUnits(spec.density));
	}
	body->ResetMassData();
}

FixtureId AddEdge(BodyId body, Point from, Point to, const FixtureSpec& spec)
{
	b2EdgeShape edge;
	edge.SetTwoSided(from, to);
	return Attach(body, edge, spec);
}

void AddChainLoop(BodyId body, const Points& ring, const FixtureSpec& spec)
{
	b2ChainShape chain;
	chain.CreateLoop(ToEngine(ring).data(), static_cast<int>(ring.size()));
	Attach(body, chain, spec);
}

void AddOpenChain(BodyId body, const Points& path, const FixtureSpec& spec)
{
	b2ChainShape chain;
	chain.CreateChain(ToEngine(path).data(), static_cast<int>(path.size()), 2.0 * path[0] - path[1],
	                  2.0 * path.back() - path[path.size() - 2]);
	Attach(body, chain, spec);
}

void Destroy(FixtureId fixture)
{
	fixture->GetBody()->DestroyFixture(fixture);
}

FixtureState Read(FixtureId fixture)
{
	FixtureState state;
	state.id = fixture;
	state.body = fixture->GetBody();
	state.density = static_cast<double>(fixture->GetDensity()) * UnitsPerMetre() * UnitsPerMetre();
	state.friction = fixture->GetFriction();
	state.restitution = fixture->GetRestitution();
	state.sensor = fixture->IsSensor();
	state.category = fixture->GetFilterData().categoryBits;
	state.mask = fixture->GetFilterData().maskBits;
	state.group = fixture->GetFilterData().groupIndex;
	state.tag = TagIn(fixture->GetUserData());
	ReadShape(*fixture->GetShape(), state);
	return state;
}

std::vector<FixtureState> Fixtures(BodyId body)
{
	std::vector<FixtureState> fixtures;
	for (b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
	{
		fixtures.push_back(Read(fixture));
	}
	return fixtures;
}

} // namespace b2cut::test
