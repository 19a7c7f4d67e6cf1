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
b2Fixture* CreateChain(b2Body& body, const FixtureSettings& settings, const SavedFixture& saved)
{
	std::vector<b2Vec2> zigzag(saved.points.size() - 2);
	for (std::size_t i = 0; i < zigzag.size(); ++i)
	{
		zigzag[i].Set(i % 2 == 0 ? 0.0f : b2_lengthUnitsPerMeter, 0.0f);
	}
	b2ChainShape standIn;
	standIn.CreateChain(zigzag.data(), static_cast<int32>(zigzag.size()), saved.points.front(), saved.points.back());

	// Only a disabled body has no proxies, so that its shapes may move.
	const bool isEnabled = body.IsEnabled();
	body.SetEnabled(false);
	b2Fixture* fixture = Create(body, settings, Role::Attachment, standIn);
	auto& chain = static_cast<b2ChainShape&>(*fixture->GetShape());
	std::copy_n(saved.points.begin() + 1, chain.m_count, chain.m_vertices);
	chain.m_radius = saved.radius;
	body.SetEnabled(isEnabled);
	return fixture;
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

FixtureId CopyPolygon(BodyId body, const FixtureSettings& settings, Role role, FixtureId fixture, Vec offset)
{
	if (fixture->GetType() != b2Shape::e_polygon)
	{
		return nullptr;
	}
	b2PolygonShape polygon = static_cast<const b2PolygonShape&>(*fixture->GetShape());
	const b2Vec2 shift = ToEngine(offset);
	std::for_each_n(polygon.m_vertices, polygon.m_count, [shift](b2Vec2& corner) { corner -= shift; });
	polygon.m_centroid -= shift;
	polygon.m_radius = role == Role::Solid ? settings.skin : polygon.m_radius;
	return Create(*body, settings, role, polygon);
}

bool CanRestore(const SavedFixture& saved)
{
	return saved.kind != SavedFixture::Kind::Capsule && saved.links.empty();
}

FixtureId RestoreShape(BodyId body, const FixtureSettings& settings, const SavedFixture& saved)
{
	const std::vector<b2Vec2>& points = saved.points;
	const auto create = [&](b2Shape& shape) {
		shape.m_radius = saved.radius;
		return Create(*body, settings, Role::Solid, shape);
	};
	b2PolygonShape polygon;
	b2CircleShape circle;
	b2EdgeShape edge;
	switch (saved.kind)
	{
	case SavedFixture::Kind::Polygon:
		polygon.m_count = static_cast<int32>(saved.normals.size());
		polygon.m_centroid = points.back();
		std::copy_n(points.begin(), polygon.m_count, polygon.m_vertices);
		std::copy_n(saved.normals.begin(), polygon.m_count, polygon.m_normals);
		return create(polygon);
	case SavedFixture::Kind::Circle:
		circle.m_p = points[0];
		return create(circle);
	case SavedFixture::Kind::Edge:
		edge.SetTwoSided(points[0], points[1]);
		return create(edge);
	case SavedFixture::Kind::OneSidedEdge:
		edge.SetOneSided(points[0], points[1], points[2], points[3]);
		return create(edge);
	default:
		B2CUT_ASSERT(saved.kind == SavedFixture::Kind::Chain);
		return CreateChain(*body, settings, saved);
	}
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
