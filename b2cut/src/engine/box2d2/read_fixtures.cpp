#include "engine/fixtures.h"

#include "engine/values.h"

#include <cstring>
#include <tuple>
#include <type_traits>

namespace b2cut::engine
{
namespace
{

/// Negative and NaN densities get past CreateFixture, but not past SetDensity.
float DensityOf(const b2Fixture& fixture)
{
	return ToSize(fixture.GetDensity());
}

/// Edges are made after their fill and the list runs newest first, so this is short.
const b2Fixture* FindSurface(b2Body& body)
{
	b2Fixture* fixture = body.GetFixtureList();
	while (fixture != nullptr && GetRole(fixture) != Role::Surface)
	{
		fixture = fixture->GetNext();
	}
	return fixture;
}

template <typename Data, typename = void>
struct Equality
{
	static bool Holds(const Data& a, const Data& b)
	{
		// Padding can only make like data seem unlike, which costs a merge.
		// NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
		return std::is_empty_v<Data> || std::memcmp(&a, &b, sizeof(Data)) == 0;
	}
};

/// A game's own user data may bring its own comparison.
template <typename Data>
struct Equality<Data, std::void_t<decltype(std::declval<const Data&>() == std::declval<const Data&>())>>
{
	static bool Holds(const Data& a, const Data& b)
	{
		return a == b;
	}
};

} // namespace

BodyId GetBody(FixtureId fixture)
{
	return fixture->GetBody();
}

Role GetRole(FixtureId fixture)
{
	const b2Shape::Type type = fixture->GetType();
	if (fixture->IsSensor() || type == b2Shape::e_chain)
	{
		return Role::Attachment;
	}
	if (type == b2Shape::e_edge)
	{
		return fixture->GetShape()->m_radius == surfaceSkin ? Role::Surface : Role::Attachment;
	}
	return fixture->GetShape()->m_radius < 0.0f ? Role::Fill : Role::Solid;
}

bool IsSensor(FixtureId fixture)
{
	return fixture->IsSensor();
}

CategoryBits GetCategory(FixtureId fixture)
{
	return fixture->GetFilterData().categoryBits;
}

FixtureUserData GetUserData(FixtureId fixture)
{
	return fixture->GetUserData();
}

bool ListFixtures(BodyId body, std::vector<FixtureId>& fixtures, std::size_t limit)
{
	b2Fixture* fixture = body->GetFixtureList();
	for (; fixture != nullptr && limit > 0; fixture = fixture->GetNext(), --limit)
	{
		fixtures.push_back(fixture);
	}
	return fixture == nullptr;
}

FixtureInfo ReadFixture(FixtureId fixture, std::vector<Vec>& corners, std::size_t circleSides)
{
	FixtureInfo info;

	info.role = GetRole(fixture);
	info.density = static_cast<double>(DensityOf(*fixture));
	const b2Shape& shape = *fixture->GetShape();
	switch (shape.GetType())
	{
	case b2Shape::e_polygon: {
		const auto& polygon = static_cast<const b2PolygonShape&>(shape);
		AppendPoints({polygon.m_vertices, static_cast<std::size_t>(polygon.m_count)}, corners);
		info.hasArea = true;
		break;
	}
	case b2Shape::e_circle:
		AppendCircle(ToVec(static_cast<const b2CircleShape&>(shape).m_p), static_cast<double>(shape.m_radius), corners,
		             circleSides);
		info.hasArea = true;
		info.curved = true;
		info.isCircle = true;
		break;
	case b2Shape::e_edge: {
		const auto& edge = static_cast<const b2EdgeShape&>(shape);
		corners.push_back(ToVec(edge.m_vertex1));
		corners.push_back(ToVec(edge.m_vertex2));
		break;
	}
	default: {
		const auto& chain = static_cast<const b2ChainShape&>(shape);
		AppendPoints({chain.m_vertices, static_cast<std::size_t>(chain.m_count)}, corners);
		break;
	}
	}
	return info;
}

SurfaceEdge ReadSurface(FixtureId fixture)
{
	const auto& edge = static_cast<const b2EdgeShape&>(*fixture->GetShape());
	return {ToVec(edge.m_vertex0), ToVec(edge.m_vertex1), ToVec(edge.m_vertex2), ToVec(edge.m_vertex3), 0};
}

Moments MeasureMaterial(BodyId body)
{
	Moments sum;
	for (b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
	{
		const b2Shape& shape = *fixture->GetShape();
		if (fixture->IsSensor())
		{
			continue;
		}
		if (shape.GetType() == b2Shape::e_polygon)
		{
			const auto& polygon = static_cast<const b2PolygonShape&>(shape);
			sum.Add({1.0, ToVec(polygon.m_centroid), 0.0}, AreaOf(polygon.m_vertices, polygon.m_count));
		}
		else if (shape.GetType() == b2Shape::e_circle)
		{
			const auto radius = static_cast<double>(shape.m_radius);
			sum.Add({1.0, ToVec(static_cast<const b2CircleShape&>(shape).m_p), 0.0}, pi * radius * radius);
		}
	}
	return sum;
}

bool Alike(FixtureId a, FixtureId b)
{
	const b2Filter& one = a->GetFilterData();
	const b2Filter& other = b->GetFilterData();
	if (a->GetFriction() != b->GetFriction() || a->GetRestitution() != b->GetRestitution() ||
	    a->GetRestitutionThreshold() != b->GetRestitutionThreshold() || one.categoryBits != other.categoryBits ||
	    !Equality<b2FixtureUserData>::Holds(a->GetUserData(), b->GetUserData()))
	{
		return false;
	}
	return GetRole(a) == Role::Surface || GetRole(b) == Role::Surface ||
	       (a->GetDensity() == b->GetDensity() && SameMaskAndGroup(one, other) &&
	        (a->GetType() != b->GetType() || a->GetType() == b2Shape::e_circle || GetRole(a) == Role::Fill ||
	         a->GetShape()->m_radius == b->GetShape()->m_radius));
}

FixtureSettings ReadSettings(FixtureId fixture)
{
	FixtureSettings settings;
	b2FixtureDef& def = settings.def;
	def.userData = fixture->GetUserData();
	def.friction = fixture->GetFriction();
	def.restitution = fixture->GetRestitution();
	def.restitutionThreshold = fixture->GetRestitutionThreshold();
	def.density = DensityOf(*fixture);
	def.isSensor = fixture->IsSensor();
	def.filter = fixture->GetFilterData();
	settings.skin = fixture->GetType() == b2Shape::e_polygon ? fixture->GetShape()->m_radius : b2_polygonRadius;
	if (GetRole(fixture) == Role::Fill)
	{
		const b2Fixture* surface = FindSurface(*fixture->GetBody());
		const b2Filter filter = surface != nullptr ? surface->GetFilterData() : b2Filter();
		def.filter.maskBits = filter.maskBits;
		def.filter.groupIndex = filter.groupIndex;
		settings.skin = b2_polygonRadius;
	}
	return settings;
}

Status MakeSettings(const FixtureDef& def, FixtureSettings& settings)
{
	if (!std::isfinite(def.density) || !std::isfinite(def.friction) || !std::isfinite(def.restitution) ||
	    std::isnan(def.restitutionThreshold))
	{
		return Status::NotFinite;
	}
	if (def.density < 0.0f || def.friction < 0.0f || def.restitution < 0.0f)
	{
		return Status::NegativeSize;
	}
	settings = {def, b2_polygonRadius};
	return Status::Ok;
}

bool Alike(const FixtureSettings& a, const FixtureSettings& b)
{
	const auto numbersOf = [](const FixtureSettings& settings) {
		const b2FixtureDef& def = settings.def;
		return std::make_tuple(def.friction, def.restitution, def.restitutionThreshold, def.density,
		                       def.filter.categoryBits, settings.skin);
	};
	return numbersOf(a) == numbersOf(b) && SameMaskAndGroup(a.def.filter, b.def.filter) &&
	       Equality<b2FixtureUserData>::Holds(a.def.userData, b.def.userData);
}

std::optional<b2Filter> FindTerrainFilter(BodyId body)
{
	const b2Fixture* surface = FindSurface(*body);
	return surface != nullptr ? std::optional(surface->GetFilterData()) : std::nullopt;
}

void SaveShape(FixtureId fixture, SavedFixture& saved)
{
	const b2Shape& shape = *fixture->GetShape();
	saved.radius = shape.m_radius;
	saved.normals.clear();
	switch (shape.GetType())
	{
	case b2Shape::e_polygon: {
		const auto& polygon = static_cast<const b2PolygonShape&>(shape);
		saved.kind = SavedFixture::Kind::Polygon;
		saved.points.assign(polygon.m_vertices, polygon.m_vertices + polygon.m_count);
		saved.points.push_back(polygon.m_centroid);
		saved.normals.assign(polygon.m_normals, polygon.m_normals + polygon.m_count);
		break;
	}
	case b2Shape::e_circle:
		saved.kind = SavedFixture::Kind::Circle;
		saved.points.assign(1, static_cast<const b2CircleShape&>(shape).m_p);
		break;
	case b2Shape::e_edge: {
		const auto& edge = static_cast<const b2EdgeShape&>(shape);
		saved.kind = edge.m_oneSided ? SavedFixture::Kind::OneSidedEdge : SavedFixture::Kind::Edge;
		saved.points.assign({edge.m_vertex1, edge.m_vertex2});
		if (edge.m_oneSided)
		{
			saved.points.assign({edge.m_vertex0, edge.m_vertex1, edge.m_vertex2, edge.m_vertex3});
		}
		break;
	}
	default: {
		const auto& chain = static_cast<const b2ChainShape&>(shape);
		saved.kind = SavedFixture::Kind::Chain;
		saved.points.assign(1, chain.m_prevVertex);
		saved.points.insert(saved.points.end(), chain.m_vertices, chain.m_vertices + chain.m_count);
		saved.points.push_back(chain.m_nextVertex);
		break;
	}
	}
}

} // namespace b2cut::engine
