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

/// A loop's segments are those of an open chain with the right ghosts, so both are copied as one.
b2ShapeId CopyChain(b2BodyId body, const b2ShapeDef& settings, b2ShapeId source, b2Vec2 offset)
{
	const Span<b2ShapeId> listed = SegmentsOf(source);
	const std::vector<b2ShapeId> sources(listed.begin(), listed.end());
	const b2ChainSegment start = b2Shape_GetChainSegment(sources.front());
	std::vector<b2Vec2> points{start.ghost1 - offset, start.segment.point1 - offset};
	for (const b2ShapeId segment : sources)
	{
		points.push_back(b2Shape_GetChainSegment(segment).segment.point2 - offset);
	}
	points.push_back(b2Shape_GetChainSegment(sources.back()).ghost2 - offset);

	const Span<b2ShapeId> copies = SegmentsOf(CreateChain(body, points, settings));
	for (std::size_t i = 0; i < copies.size(); ++i)
	{
		Apply(ReadSettings(sources[i]).def, copies[i]);
	}
	return copies[0];
}

/// Creating a segment asserts that it is over a slop long, which rounding may have undone. Setting one does not.
b2ShapeId CopySegment(b2BodyId body, const b2ShapeDef& def, const b2Segment& source, b2Vec2 offset)
{
	const b2Segment segment{source.point1 - offset, source.point2 - offset};
	const b2Circle standIn{segment.point1, 0.0f};
	const b2ShapeId copy = b2CreateCircleShape(body, &def, &standIn);
	b2Shape_SetSegment(copy, &segment);
	return copy;
}

b2ShapeId CopyPolygon(b2BodyId body, const b2ShapeDef& def, b2Polygon polygon, b2Vec2 offset)
{
	polygon.centroid -= offset;
	std::for_each_n(polygon.vertices, polygon.count, [offset](b2Vec2& corner) { corner -= offset; });
	return b2CreatePolygonShape(body, &def, &polygon);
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

FixtureId AddCopy(BodyId body, const FixtureSettings& settings, Role role, FixtureId fixture, Vec offset)
{
	const b2ShapeDef def = DefFor(settings, role);
	const b2Vec2 shift = ToEngine(offset);
	switch (b2Shape_GetType(fixture))
	{
	case b2_polygonShape:
		return CopyPolygon(body, def, b2Shape_GetPolygon(fixture), shift);
	case b2_circleShape: {
		b2Circle circle = b2Shape_GetCircle(fixture);
		circle.center -= shift;
		return b2CreateCircleShape(body, &def, &circle);
	}
	case b2_capsuleShape: {
		b2Capsule capsule = b2Shape_GetCapsule(fixture);
		capsule.center1 -= shift;
		capsule.center2 -= shift;
		return b2CreateCapsuleShape(body, &def, &capsule);
	}
	case b2_segmentShape:
		return CopySegment(body, def, b2Shape_GetSegment(fixture), shift);
	default:
		return CopyChain(body, def, fixture, shift);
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
