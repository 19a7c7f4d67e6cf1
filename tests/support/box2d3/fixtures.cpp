#include "../engine_common.h"

#include <stdexcept>

namespace b2cut::test
{
namespace
{

/// Box2D 3.1.1 crashes on a pre-solve call for two lines, and smooth ground has lines. So only the polygons and circles
/// that are made here, and their pieces, report to World::OnTouch.
b2ShapeDef MakeReportingDef(const FixtureSpec& spec)
{
	b2ShapeDef def = MakeFixtureDef(spec);
	def.enablePreSolveEvents = true;
	return def;
}

b2Polygon MakePolygon(const Points& corners)
{
	// b2ComputeHull would weld corners.
	const Points ring = StrictCorners(corners);
	b2Polygon polygon{};
	polygon.count = static_cast<int>(ring.size());
	polygon.centroid = Centroid(ring);
	for (std::size_t i = 0; i < ring.size(); ++i)
	{
		polygon.vertices[i] = ring[i];
		polygon.normals[i] = NormalAfter(ring, i);
	}
	return polygon;
}

std::vector<b2ShapeId> SegmentsOf(b2ChainId chain)
{
	std::vector<b2ShapeId> segments(static_cast<std::size_t>(b2Chain_GetSegmentCount(chain)));
	b2Chain_GetSegments(chain, segments.data(), static_cast<int>(segments.size()));
	return segments;
}

/// A chain is known by its first segment.
FixtureId FixtureOf(b2ShapeId shape)
{
	if (b2Shape_GetType(shape) == b2_chainSegmentShape)
	{
		b2Chain_GetSegments(b2Shape_GetParentChain(shape), &shape, 1);
	}
	return shape;
}

void AddChain(BodyId body, Point before, const Points& path, Point after, const FixtureSpec& spec)
{
	std::vector<b2Vec2> points{before};
	points.insert(points.end(), path.begin(), path.end());
	points.push_back(after);

	const b2ShapeDef settings = MakeFixtureDef(spec);
	b2ChainDef def = b2DefaultChainDef();
	def.points = points.data();
	def.count = static_cast<int>(points.size());
	def.materials = &settings.material;
	def.filter = settings.filter;
	def.userData = settings.userData;
	for (const b2ShapeId segment : SegmentsOf(b2CreateChain(body, &def)))
	{
		b2Shape_SetDensity(segment, settings.density, false);
	}
}

void ReadPolygon(const b2Polygon& polygon, FixtureState& state)
{
	state.points.assign(polygon.vertices, polygon.vertices + polygon.count);
	std::for_each_n(polygon.normals, polygon.count, [&state](b2Vec2 n) { state.normals.emplace_back(n.x, n.y); });
	state.centroid = polygon.centroid;
	state.radius = Metres(polygon.radius);
}

/// A chain of one segment is what Box2D 2.4 calls a one-sided edge.
void ReadChain(b2ChainId chain, FixtureState& state)
{
	const std::vector<b2ShapeId> segments = SegmentsOf(chain);
	const b2ChainSegment first = b2Shape_GetChainSegment(segments[0]);
	state.points = {first.segment.point1};
	for (const b2ShapeId segment : segments)
	{
		state.points.emplace_back(b2Shape_GetChainSegment(segment).segment.point2);
	}
	state.oneSided = segments.size() == 1;
	state.kind = state.oneSided ? FixtureKind::Edge : FixtureKind::Chain;
	state.ghostBefore = first.ghost1;
	state.ghostAfter = b2Shape_GetChainSegment(segments.back()).ghost2;
}

void ReadShape(b2ShapeId shape, FixtureState& state)
{
	switch (b2Shape_GetType(shape))
	{
	case b2_polygonShape:
		ReadPolygon(b2Shape_GetPolygon(shape), state);
		break;
	case b2_circleShape:
		state.kind = FixtureKind::Circle;
		state.points = {b2Shape_GetCircle(shape).center};
		state.radius = Metres(b2Shape_GetCircle(shape).radius);
		break;
	case b2_segmentShape:
		state.kind = FixtureKind::Edge;
		state.points = {b2Shape_GetSegment(shape).point1, b2Shape_GetSegment(shape).point2};
		break;
	case b2_chainSegmentShape:
		ReadChain(b2Shape_GetParentChain(shape), state);
		break;
	default:
		throw std::invalid_argument("Only Box2D 3 has capsules: read one through its own calls");
	}
}

} // namespace

bool Same(FixtureId a, FixtureId b)
{
	return B2_ID_EQUALS(a, b);
}

FixtureDef MakeFixtureDef(const FixtureSpec& spec)
{
	b2ShapeDef def = b2DefaultShapeDef();
	def.density = DensityUnits(spec.density);
	def.material.friction = static_cast<float>(spec.friction);
	def.material.restitution = static_cast<float>(spec.restitution);
	def.isSensor = spec.sensor;
	def.filter = {spec.category, spec.mask, spec.group};
	def.userData = MakeUserData<FixtureUserData>(spec.tag);
	return def;
}

FixtureId AddPolygon(BodyId body, const Points& corners, const FixtureSpec& spec)
{
	const b2ShapeDef def = MakeReportingDef(spec);
	const b2Polygon polygon = MakePolygon(corners);
	return b2CreatePolygonShape(body, &def, &polygon);
}

FixtureId AddCircle(BodyId body, const Circle& circle, const FixtureSpec& spec)
{
	const b2ShapeDef def = MakeReportingDef(spec);
	const b2Circle shape{circle.center, Units(circle.radius)};
	return b2CreateCircleShape(body, &def, &shape);
}

void AddShape(BodyId body, const Shape& shape, const FixtureSpec& spec)
{
	b2ShapeDef def = MakeReportingDef(spec);
	def.updateBodyMass = false;
	for (const Points& corners : shape.polygons)
	{
		const b2Polygon polygon = MakePolygon(corners);
		b2CreatePolygonShape(body, &def, &polygon);
	}
	for (const Circle& circle : shape.circles)
	{
		const b2Circle disc{circle.center, Units(circle.radius)};
		b2CreateCircleShape(body, &def, &disc);
	}
	b2Body_ApplyMassFromShapes(body);
}

FixtureId AddEdge(BodyId body, Point from, Point to, const FixtureSpec& spec)
{
	const b2ShapeDef def = MakeFixtureDef(spec);
	const b2Segment segment{from, to};
	return b2CreateSegmentShape(body, &def, &segment);
}

void AddChainLoop(BodyId body, const Points& ring, const FixtureSpec& spec)
{
	// Box2D's own loops need four points.
	Points path = ring;
	path.push_back(ring[0]);
	AddChain(body, ring.back(), path, ring[1], spec);
}

void AddOpenChain(BodyId body, const Points& path, const FixtureSpec& spec)
{
	AddChain(body, 2.0 * path[0] - path[1], path, 2.0 * path.back() - path[path.size() - 2], spec);
}

void Destroy(FixtureId fixture)
{
	if (b2Shape_GetType(fixture) == b2_chainSegmentShape)
	{
		b2DestroyChain(b2Shape_GetParentChain(fixture));
	}
	else
	{
		b2DestroyShape(fixture, true);
	}
}

FixtureState Read(FixtureId fixture)
{
	const b2Filter filter = b2Shape_GetFilter(fixture);
	FixtureState state;
	state.id = fixture;
	state.body = b2Shape_GetBody(fixture);
	state.density = static_cast<double>(b2Shape_GetDensity(fixture)) * UnitsPerMetre() * UnitsPerMetre();
	state.friction = b2Shape_GetFriction(fixture);
	state.restitution = b2Shape_GetRestitution(fixture);
	state.sensor = b2Shape_IsSensor(fixture);
	state.category = filter.categoryBits;
	state.mask = filter.maskBits;
	state.group = static_cast<std::int16_t>(filter.groupIndex);
	state.tag = TagIn(b2Shape_GetUserData(fixture));
	ReadShape(fixture, state);
	return state;
}

std::vector<FixtureState> Fixtures(BodyId body)
{
	std::vector<b2ShapeId> shapes(static_cast<std::size_t>(b2Body_GetShapeCount(body)));
	b2Body_GetShapes(body, shapes.data(), static_cast<int>(shapes.size()));
	std::vector<FixtureState> fixtures;
	for (const b2ShapeId shape : shapes)
	{
		if (Same(shape, FixtureOf(shape)))
		{
			fixtures.push_back(Read(shape));
		}
	}
	return fixtures;
}

std::vector<Contact> Contacts(BodyId body)
{
	std::vector<b2ContactData> all(static_cast<std::size_t>(b2Body_GetContactCapacity(body)));
	all.resize(static_cast<std::size_t>(b2Body_GetContactData(body, all.data(), static_cast<int>(all.size()))));
	std::vector<Contact> contacts;
	for (const b2ContactData& data : all)
	{
		const bool isB = Same(b2Shape_GetBody(data.shapeIdB), body);
		Contact& seen = contacts.emplace_back();
		seen.fixture = FixtureOf(isB ? data.shapeIdB : data.shapeIdA);
		seen.otherFixture = FixtureOf(isB ? data.shapeIdA : data.shapeIdB);
		seen.other = b2Shape_GetBody(seen.otherFixture);
		seen.normal = (isB ? 1.0 : -1.0) * Point(data.manifold.normal.x, data.manifold.normal.y);
		std::for_each_n(data.manifold.points, data.manifold.pointCount,
		                [&seen](const b2ManifoldPoint& point) { seen.points.emplace_back(point.point); });
	}
	return contacts;
}

} // namespace b2cut::test
