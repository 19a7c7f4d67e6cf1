#include "engine/fixtures.h"

#include "engine/box2d3/shapes.h"
#include "engine/values.h"

#include <array>

namespace b2cut::engine
{
namespace
{

b2ShapeDef DefFor(const FixtureSettings& settings, Role role)
{
	b2ShapeDef def = settings.def;
	def.updateBodyMass = false;
	if (role == Role::Fill)
	{
		MarkAsFill(def.filter);
		def.invokeContactCreation = false;
	}
	return def;
}

/// An open chain, whose first and last points are ghosts. Returns its first segment.
b2ShapeId CreateChain(b2BodyId body, Span<b2Vec2> points, const b2ShapeDef& settings)
{
	b2ChainDef def = b2DefaultChainDef();
	def.points = points.begin();
	def.count = static_cast<int>(points.size());
	def.materials = &settings.material;
	def.filter = settings.filter;
	b2ShapeId first{};
	b2Chain_GetSegments(b2CreateChain(body, &def), &first, 1);
	return first;
}

/// A chain's definition lacks some of these, and a game may have changed any of them on one segment.
void Apply(const b2ShapeDef& settings, b2ShapeId segment)
{
	b2Shape_SetUserData(segment, settings.userData);
	b2Shape_SetSurfaceMaterial(segment, settings.material);
	b2Shape_SetDensity(segment, settings.density, false);
	b2Shape_SetFilter(segment, settings.filter);
	b2Shape_EnableSensorEvents(segment, settings.enableSensorEvents);
	b2Shape_EnableContactEvents(segment, settings.enableContactEvents);
	b2Shape_EnableHitEvents(segment, settings.enableHitEvents);
	b2Shape_EnablePreSolveEvents(segment, settings.enablePreSolveEvents);
}

b2ShapeId RestoreChain(b2BodyId body, const b2ShapeDef& settings, const SavedFixture& saved)
{
	const Span<b2ShapeId> segments = SegmentsOf(CreateChain(body, saved.points, settings));
	for (std::size_t i = 0; i < segments.size(); ++i)
	{
		Apply(saved.links.empty() ? settings : saved.links[i], segments[i]);
	}
	return segments[0];
}

/// Creating a segment or a capsule checks that it is over a slop long, which rounding may have undone. Setting one does
/// not.
template <typename Shape>
b2ShapeId CreateUnchecked(b2BodyId body, const b2ShapeDef& def, const Shape& shape, b2Vec2 place,
                          void (*set)(b2ShapeId, const Shape*))
{
	const b2Circle standIn{place, 0.0f};
	const b2ShapeId created = b2CreateCircleShape(body, &def, &standIn);
	set(created, &shape);
	return created;
}

} // namespace

FixtureId AddPolygon(BodyId body, const FixtureSettings& settings, Role role, Convex corners)
{
	b2Polygon polygon{};
	polygon.count = static_cast<int>(corners.size());
	polygon.centroid = ToEngine(Centroid(corners));
	StoreCorners(corners, polygon.vertices, polygon.normals);
	const b2ShapeDef def = DefFor(settings, role);
	return b2CreatePolygonShape(body, &def, &polygon);
}

FixtureId AddSurface(BodyId body, const FixtureSettings& settings, const SurfaceEdge& edge)
{
	// Only a chain makes one-sided segments, and only a whole chain can be destroyed. So each edge is a chain.
	const std::array<b2Vec2, 4> points{ToEngine(edge.before), ToEngine(edge.from), ToEngine(edge.to),
	                                   ToEngine(edge.after)};
	b2ShapeDef def = settings.def;
	def.density = surfaceDensity;
	const b2ShapeId segment = CreateChain(body, {points.data(), points.size()}, def);
	Apply(def, segment);
	return segment;
}

FixtureId CopyPolygon(BodyId body, const FixtureSettings& settings, Role role, FixtureId fixture, Vec offset)
{
	if (b2Shape_GetType(fixture) != b2_polygonShape)
	{
		return b2_nullShapeId;
	}
	b2Polygon polygon = b2Shape_GetPolygon(fixture);
	const b2Vec2 shift = ToEngine(offset);
	polygon.centroid -= shift;
	std::for_each_n(polygon.vertices, polygon.count, [shift](b2Vec2& corner) { corner -= shift; });
	const b2ShapeDef def = DefFor(settings, role);
	return b2CreatePolygonShape(body, &def, &polygon);
}

bool CanRestore(const SavedFixture& saved)
{
	const auto isSound = [](const b2ShapeDef& link) {
		FixtureSettings unused;
		return MakeSettings(link, unused) == Status::Ok;
	};
	return saved.kind != SavedFixture::Kind::OneSidedEdge &&
	       (saved.links.empty() || saved.links.size() + 3 == saved.points.size()) &&
	       std::all_of(saved.links.begin(), saved.links.end(), isSound);
}

FixtureId RestoreShape(BodyId body, const FixtureSettings& settings, const SavedFixture& saved)
{
	const b2ShapeDef def = DefFor(settings, Role::Solid);
	const std::vector<b2Vec2>& points = saved.points;
	switch (saved.kind)
	{
	case SavedFixture::Kind::Polygon: {
		b2Polygon polygon{};
		polygon.count = static_cast<int>(saved.normals.size());
		polygon.centroid = points.back();
		polygon.radius = saved.radius;
		std::copy_n(points.begin(), polygon.count, polygon.vertices);
		std::copy_n(saved.normals.begin(), polygon.count, polygon.normals);
		return b2CreatePolygonShape(body, &def, &polygon);
	}
	case SavedFixture::Kind::Circle: {
		const b2Circle circle{points[0], saved.radius};
		return b2CreateCircleShape(body, &def, &circle);
	}
	case SavedFixture::Kind::Capsule:
		return CreateUnchecked(body, def, b2Capsule{points[0], points[1], saved.radius}, points[0], b2Shape_SetCapsule);
	case SavedFixture::Kind::Edge:
		return CreateUnchecked(body, def, b2Segment{points[0], points[1]}, points[0], b2Shape_SetSegment);
	default:
		B2CUT_ASSERT(saved.kind == SavedFixture::Kind::Chain);
		return RestoreChain(body, def, saved);
	}
}

void ResetMass(BodyId body)
{
	b2Body_ApplyMassFromShapes(body);
}

void RemoveFixtures(BodyId /*body*/, Span<FixtureId> fixtures)
{
	for (const b2ShapeId shape : fixtures)
	{
		if (b2Shape_GetType(shape) == b2_chainSegmentShape)
		{
			b2DestroyChain(b2Shape_GetParentChain(shape));
		}
		else
		{
			b2DestroyShape(shape, false);
		}
	}
}

} // namespace b2cut::engine
