#include "engine/fixtures.h"

#include "engine/values.h"

namespace b2cut::engine
{
namespace
{

/// Past this many removals, new proxies for a dynamic body cost less than a walk of its fixtures for each.
constexpr std::size_t manyRemovals = 128;

/// A game's own contact filter may let the fill of smooth ground collide. A negative skin keeps it out of reach behind
/// the edges. The box round a polygon shrinks by that, so a thin one gets less.
float SkinOf(const FixtureSettings& settings, Role role, Convex corners)
{
	return role == Role::Fill ? -std::min(b2_polygonRadius, static_cast<float>(0.25 * Width(corners))) : settings.skin;
}

b2Fixture* Create(b2Body& body, const FixtureSettings& settings, Role role, const b2Shape& shape)
{
	b2FixtureDef def = settings.def;
	def.shape = &shape;
	if (role == Role::Fill)
	{
		MarkAsFill(def.filter);
	}

	// With a density, each new fixture would recompute the mass of all.
	def.density = 0.0f;
	b2Fixture* fixture = body.CreateFixture(&def);
	fixture->SetDensity(role == Role::Surface ? 0.0f : settings.def.density);
	return fixture;
}

/// Cloning a chain asserts that its links are over a slop long, which rounding may have undone. So this clones a chain
/// of as many safe links, and then puts the real points in.
b2Fixture* CreateChain(b2Body& body, const FixtureSettings& settings, const b2ChainShape& source)
{
	std::vector<b2Vec2> zigzag;
	zigzag.reserve(static_cast<std::size_t>(source.m_count));
	for (int32 i = 0; i < source.m_count; ++i)
	{
		zigzag.emplace_back(i % 2 == 0 ? 0.0f : b2_lengthUnitsPerMeter, 0.0f);
	}
	b2ChainShape standIn;
	standIn.CreateChain(zigzag.data(), source.m_count, source.m_prevVertex, source.m_nextVertex);
	b2Fixture* fixture = Create(body, settings, Role::Attachment, standIn);
	auto& chain = static_cast<b2ChainShape&>(*fixture->GetShape());
	std::copy_n(source.m_vertices, source.m_count, chain.m_vertices);
	chain.m_radius = source.m_radius;
	return fixture;
}

void Shift(b2Vec2* points, int32 count, b2Vec2 offset)
{
	for (int32 i = 0; i < count; ++i)
	{
		points[i] -= offset;
	}
}

void Shift(b2Shape& shape, b2Vec2 offset)
{
	switch (shape.GetType())
	{
	case b2Shape::e_polygon: {
		auto& polygon = static_cast<b2PolygonShape&>(shape);
		Shift(polygon.m_vertices, polygon.m_count, offset);
		polygon.m_centroid -= offset;
		break;
	}
	case b2Shape::e_circle:
		static_cast<b2CircleShape&>(shape).m_p -= offset;
		break;
	case b2Shape::e_edge: {
		auto& edge = static_cast<b2EdgeShape&>(shape);
		edge.m_vertex0 -= offset;
		edge.m_vertex1 -= offset;
		edge.m_vertex2 -= offset;
		edge.m_vertex3 -= offset;
		break;
	}
	default: {
		auto& chain = static_cast<b2ChainShape&>(shape);
		Shift(chain.m_vertices, chain.m_count, offset);
		chain.m_prevVertex -= offset;
		chain.m_nextVertex -= offset;
		break;
	}
	}
}

/// Sets a body's densities to zero for as long as it lives. Each removal of a fixture recomputes a dynamic body's
/// mass, which is slow and can assert on what is left; without densities there is nothing to compute.
class ZeroDensities
{
public:
	ZeroDensities(b2Body& body, Span<FixtureId> doomed)
	{
		for (b2Fixture* fixture : doomed)
		{
			fixture->SetDensity(0.0f);
		}
		for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
		{
			const float density = fixture->GetDensity();
			if (density != 0.0f)
			{
				m_densities.reserve(usualFixtures);
				m_densities.emplace_back(fixture, std::isfinite(density) ? std::max(density, 0.0f) : 0.0f);
				fixture->SetDensity(0.0f);
			}
		}
	}

	ZeroDensities(const ZeroDensities&) = delete;
	ZeroDensities& operator=(const ZeroDensities&) = delete;

	~ZeroDensities()
	{
		for (const auto& [fixture, density] : m_densities)
		{
			fixture->SetDensity(density);
		}
	}

private:
	static constexpr std::size_t usualFixtures = 32;

	std::vector<std::pair<b2Fixture*, float>> m_densities;
};

void DestroyEach(b2Body& body, Span<FixtureId> fixtures)
{
	for (b2Fixture* fixture : fixtures)
	{
		body.DestroyFixture(fixture);
	}
}

} // namespace

FixtureId AddPolygon(BodyId body, const FixtureSettings& settings, Role role, Convex corners)
{
	b2PolygonShape polygon;
	polygon.m_radius = SkinOf(settings, role, corners);
	polygon.m_count = static_cast<int32>(corners.size());
	polygon.m_centroid = ToEngine(Centroid(corners));
	StoreCorners(corners, polygon.m_vertices, polygon.m_normals);
	return Create(*body, settings, role, polygon);
}

FixtureId AddSurface(BodyId body, const FixtureSettings& settings, const SurfaceEdge& edge)
{
	b2EdgeShape shape;
	shape.m_radius = surfaceSkin;
	shape.SetOneSided(ToEngine(edge.before), ToEngine(edge.from), ToEngine(edge.to), ToEngine(edge.after));
	return Create(*body, settings, Role::Surface, shape);
}

FixtureId AddCopy(BodyId body, const FixtureSettings& settings, Role role, FixtureId fixture, Vec offset)
{
	const b2Shape& shape = *fixture->GetShape();
	b2Fixture* copy = shape.GetType() == b2Shape::e_chain
	                      ? CreateChain(*body, settings, static_cast<const b2ChainShape&>(shape))
	                      : Create(*body, settings, role, shape);

	// An unfinished piece has no proxies yet, so its shapes may still move.
	Shift(*copy->GetShape(), ToEngine(offset));
	if (role == Role::Solid && shape.GetType() == b2Shape::e_polygon)
	{
		copy->GetShape()->m_radius = settings.skin;
	}
	return copy;
}

void ResetMass(BodyId body)
{
	body->ResetMassData();
}

void RemoveFixtures(BodyId body, Span<FixtureId> fixtures)
{
	if (body->GetType() != b2_dynamicBody || fixtures.empty())
	{
		DestroyEach(*body, fixtures);
		return;
	}
	const ZeroDensities zeroed(*body, fixtures);
	if (fixtures.size() > manyRemovals)
	{
		// Only a static body skips the walk, and only a disabled one changes type cheaply.
		body->SetEnabled(false);
		body->SetType(b2_staticBody);
	}
	DestroyEach(*body, fixtures);
	body->SetType(b2_dynamicBody);
}

} // namespace b2cut::engine
