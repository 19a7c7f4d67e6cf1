#include "../engine.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>

namespace b2cut::test
{
namespace
{

constexpr b2QueryFilter anything{UINT64_MAX, UINT64_MAX};

template <typename Visit>
void VisitRay(WorldId world, b2Vec2 from, b2Vec2 to, Visit visit)
{
	const auto report = [](b2ShapeId shape, b2Vec2 point, b2Vec2 /*normal*/, float /*fraction*/, void* context) {
		(*static_cast<Visit*>(context))(shape, point);
		return 1.0f;
	};
	b2World_CastRay(world, from, to - from, anything, report, &visit);
}

template <typename Visit>
void VisitBox(WorldId world, const b2AABB& box, Visit visit)
{
	const auto report = [](b2ShapeId shape, void* context) {
		(*static_cast<Visit*>(context))(shape, b2Vec2_zero);
		return true;
	};
	b2World_OverlapAABB(world, box, anything, report, &visit);
}

auto Ignore()
{
	return [](b2ShapeId /*shape*/, b2Vec2 /*point*/) {};
}

auto Collect(std::vector<BodyId>& bodies)
{
	return [&bodies](b2ShapeId shape, b2Vec2 /*point*/) {
		const b2BodyId body = b2Shape_GetBody(shape);
		if (std::none_of(bodies.rbegin(), bodies.rend(), [body](b2BodyId seen) { return B2_ID_EQUALS(seen, body); }))
		{
			bodies.push_back(body);
		}
	};
}

b2BodyDef DefLike(b2BodyId body)
{
	b2BodyDef def = b2DefaultBodyDef();
	def.type = b2Body_GetType(body);
	def.position = b2Body_GetPosition(body);
	def.rotation = b2Body_GetRotation(body);
	return def;
}

struct Crossing
{
	b2ShapeId shape;
	b2Vec2 entry;
	b2Vec2 exit;
	bool exits;
};

/// Makes a body of the part of the crossed polygon that is to the left of the line from `a` to `b`.
void CreateHalf(b2ShapeId shape, b2Vec2 a, b2Vec2 b)
{
	const b2Polygon polygon = b2Shape_GetPolygon(shape);
	std::array<b2Vec2, B2_MAX_POLYGON_VERTICES + 2> corners{a, b};
	const b2Vec2* end = std::copy_if(polygon.vertices, polygon.vertices + polygon.count, corners.data() + 2,
	                                 [a, b](b2Vec2 corner) { return b2Cross(b - a, corner - a) > 0.0f; });
	const b2Hull hull = b2ComputeHull(corners.data(), static_cast<int>(end - corners.data()));
	if (hull.count == 0)
	{
		return;
	}
	const b2Polygon half = b2MakePolygon(&hull, 0.0f);
	const b2BodyDef bodyDef = DefLike(b2Shape_GetBody(shape));
	b2ShapeDef shapeDef = b2DefaultShapeDef();
	shapeDef.density = b2Shape_GetDensity(shape);
	b2CreatePolygonShape(b2CreateBody(b2Shape_GetWorld(shape), &bodyDef), &shapeDef, &half);
}

} // namespace

struct Prebuilt::Parts
{
	b2BodyDef bodyDef;
	b2ShapeDef shapeDef;
	std::vector<b2Polygon> polygons;
	std::vector<b2Circle> circles;
};

Prebuilt::Prebuilt(BodyId body, const std::vector<FixtureId>& fixtures)
{
	Parts parts{DefLike(body), b2DefaultShapeDef(), {}, {}};
	parts.shapeDef.updateBodyMass = false;
	for (const b2ShapeId shape : fixtures)
	{
		parts.shapeDef.density = b2Shape_GetDensity(shape);
		if (b2Shape_GetType(shape) == b2_circleShape)
		{
			parts.circles.push_back(b2Shape_GetCircle(shape));
		}
		else
		{
			parts.polygons.push_back(b2Shape_GetPolygon(shape));
		}
	}
	m_parts = std::make_shared<const Parts>(std::move(parts));
}

void Prebuilt::CreateBody(WorldId world) const
{
	const b2BodyId body = b2CreateBody(world, &m_parts->bodyDef);
	AddTo(body);
	b2Body_ApplyMassFromShapes(body);
}

void Prebuilt::AddTo(BodyId body) const
{
	for (const b2Polygon& polygon : m_parts->polygons)
	{
		b2CreatePolygonShape(body, &m_parts->shapeDef, &polygon);
	}
	for (const b2Circle& circle : m_parts->circles)
	{
		b2CreateCircleShape(body, &m_parts->shapeDef, &circle);
	}
}

void Prebuilt::Warm() const
{
	Parts copy = *m_parts;
	benchmark::DoNotOptimize(copy);
}

void Cast(WorldId world, b2Vec2 from, b2Vec2 to)
{
	VisitRay(world, from, to, Ignore());
}

void Query(WorldId world, const b2AABB& box)
{
	VisitBox(world, box, Ignore());
}

void FindBodies(WorldId world, b2Vec2 from, b2Vec2 to, std::vector<BodyId>& bodies)
{
	VisitRay(world, from, to, Collect(bodies));
}

void FindBodies(WorldId world, const b2AABB& box, std::vector<BodyId>& bodies)
{
	VisitBox(world, box, Collect(bodies));
}

void SliceByRecipe(WorldId world, b2Vec2 from, b2Vec2 to)
{
	static std::vector<Crossing> crossings;
	crossings.clear();
	VisitRay(world, from, to, [](b2ShapeId shape, b2Vec2 point) { crossings.push_back({shape, point, point, false}); });
	VisitRay(world, to, from, [](b2ShapeId shape, b2Vec2 point) {
		for (Crossing& crossing : crossings)
		{
			if (B2_ID_EQUALS(crossing.shape, shape))
			{
				crossing = {shape, crossing.entry, point, true};
			}
		}
	});

	for (const Crossing& crossing : crossings)
	{
		if (crossing.exits)
		{
			const b2BodyId parent = b2Shape_GetBody(crossing.shape);
			const b2Vec2 entry = b2Body_GetLocalPoint(parent, crossing.entry);
			const b2Vec2 exit = b2Body_GetLocalPoint(parent, crossing.exit);
			CreateHalf(crossing.shape, entry, exit);
			CreateHalf(crossing.shape, exit, entry);
			b2DestroyBody(parent);
		}
	}
}

} // namespace b2cut::test
