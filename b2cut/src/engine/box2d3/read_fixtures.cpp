#include "engine/fixtures.h"

#include "engine/box2d3/shapes.h"
#include "engine/values.h"
#include "engine/world.h"

#include <array>
#include <tuple>

namespace b2cut::engine
{
namespace
{

/// Returns whether it is rounded.
bool AppendPolygon(const b2Polygon& polygon, std::vector<Vec>& corners)
{
	if (polygon.radius == 0.0f)
	{
		AppendPoints({polygon.vertices, static_cast<std::size_t>(polygon.count)}, corners);
		return false;
	}
	std::array<Vec, B2_MAX_POLYGON_VERTICES> core{};
	std::transform(polygon.vertices, polygon.vertices + polygon.count, core.begin(), ToVec);
	AppendRounded({core.data(), static_cast<std::size_t>(polygon.count)}, static_cast<double>(polygon.radius), corners);
	return true;
}

void AppendCapsule(const b2Capsule& capsule, std::vector<Vec>& corners)
{
	const std::array<Vec, 2> core{ToVec(capsule.center1), ToVec(capsule.center2)};
	AppendRounded({core.data(), core.size()}, static_cast<double>(ToSize(capsule.radius)), corners);
}

void AppendChain(b2ShapeId first, std::vector<Vec>& corners)
{
	corners.push_back(ToVec(b2Shape_GetChainSegment(first).segment.point1));
	for (const b2ShapeId segment : SegmentsOf(first))
	{
		corners.push_back(ToVec(b2Shape_GetChainSegment(segment).segment.point2));
	}
}

/// The settings that an edge of smooth ground shares with its fill.
auto CommonSettingsOf(b2ShapeId shape)
{
	const b2SurfaceMaterial surface = b2Shape_GetSurfaceMaterial(shape);
	return std::make_tuple(surface.friction, surface.restitution, surface.rollingResistance, surface.tangentSpeed,
	                       surface.userMaterialId, surface.customColor, b2Shape_GetUserData(shape),
	                       b2Shape_AreSensorEventsEnabled(shape), b2Shape_AreContactEventsEnabled(shape),
	                       b2Shape_AreHitEventsEnabled(shape), b2Shape_ArePreSolveEventsEnabled(shape));
}

bool HasNoCategory(b2ShapeId shape)
{
	return GetCategory(shape) == 0;
}

} // namespace

BodyId GetBody(FixtureId fixture)
{
	return b2Shape_GetBody(fixture);
}

Role GetRole(FixtureId fixture)
{
	const b2ShapeType type = b2Shape_GetType(fixture);
	if (type == b2_chainSegmentShape)
	{
		return IsInChain(fixture) ? Role::Attachment : Role::Surface;
	}
	if (type == b2_segmentShape || b2Shape_IsSensor(fixture))
	{
		return Role::Attachment;
	}
	return IsFill(b2Shape_GetFilter(fixture)) ? Role::Fill : Role::Solid;
}

bool IsSensor(FixtureId fixture)
{
	return b2Shape_IsSensor(fixture);
}

CategoryBits GetCategory(FixtureId fixture)
{
	return b2Shape_GetFilter(fixture).categoryBits;
}

FixtureUserData GetUserData(FixtureId fixture)
{
	return b2Shape_GetUserData(fixture);
}

bool ListFixtures(BodyId body, std::vector<FixtureId>& fixtures, std::size_t limit)
{
	if (static_cast<std::size_t>(b2Body_GetShapeCount(body)) > limit)
	{
		// A shape with no category leaves no trace in a query, so this is the only chance to find it.
		const Span<b2ShapeId> newest = ShapesOf(body, limit);
		if (std::none_of(newest.begin(), newest.end(), HasNoCategory))
		{
			return false;
		}
	}

	// A chain's segments come together, from its last to its first. Asking the chain would assert during a step.
	std::uint64_t lastChain = 0;
	for (const b2ShapeId shape : ShapesOf(body))
	{
		const std::uint64_t chain = b2StoreChainId(b2Shape_GetParentChain(shape));
		if (chain != 0 && chain == lastChain)
		{
			fixtures.pop_back();
		}
		fixtures.push_back(shape);
		lastChain = chain;
	}
	return true;
}

FixtureInfo ReadFixture(FixtureId fixture, std::vector<Vec>& corners, std::size_t circleSides)
{
	FixtureInfo info{GetRole(fixture), true, true, static_cast<double>(b2Shape_GetDensity(fixture))};
	switch (b2Shape_GetType(fixture))
	{
	case b2_polygonShape:
		info.curved = AppendPolygon(b2Shape_GetPolygon(fixture), corners);
		return info;
	case b2_circleShape: {
		const b2Circle circle = b2Shape_GetCircle(fixture);
		AppendCircle(ToVec(circle.center), static_cast<double>(circle.radius), corners, circleSides);
		info.isCircle = true;
		return info;
	}
	case b2_capsuleShape:
		AppendCapsule(b2Shape_GetCapsule(fixture), corners);
		return info;
	case b2_segmentShape: {
		const b2Segment segment = b2Shape_GetSegment(fixture);
		corners.insert(corners.end(), {ToVec(segment.point1), ToVec(segment.point2)});
		break;
	}
	default:
		AppendChain(fixture, corners);
		break;
	}
	info.curved = false;
	info.hasArea = false;
	return info;
}

SurfaceEdge ReadSurface(FixtureId fixture)
{
	const b2ChainSegment edge = b2Shape_GetChainSegment(fixture);
	return {ToVec(edge.ghost1), ToVec(edge.segment.point1), ToVec(edge.segment.point2), ToVec(edge.ghost2), 0};
}

Moments MeasureMaterial(BodyId body)
{
	Moments sum;
	std::vector<Vec> corners;
	for (const b2ShapeId shape : ShapesOf(body))
	{
		const b2ShapeType type = b2Shape_GetType(shape);
		if (type == b2_chainSegmentShape || type == b2_segmentShape || b2Shape_IsSensor(shape))
		{
			continue;
		}
		if (type == b2_polygonShape)
		{
			if (const b2Polygon polygon = b2Shape_GetPolygon(shape); polygon.radius == 0.0f)
			{
				sum.Add({1.0, ToVec(polygon.centroid), 0.0}, AreaOf(polygon.vertices, polygon.count));
				continue;
			}
		}
		corners.clear();
		ReadFixture(shape, corners);
		const Moments curved = ComputeMoments(corners);
		sum.Add({curved.mass, curved.first, 0.0});
	}
	return sum;
}

bool Alike(FixtureId a, FixtureId b)
{
	const b2Filter one = b2Shape_GetFilter(a);
	const b2Filter other = b2Shape_GetFilter(b);
	if (one.categoryBits != other.categoryBits || CommonSettingsOf(a) != CommonSettingsOf(b))
	{
		return false;
	}
	return (b2Shape_GetDensity(a) == b2Shape_GetDensity(b) && SameMaskAndGroup(one, other)) ||
	       GetRole(a) == Role::Surface || GetRole(b) == Role::Surface;
}

FixtureSettings ReadSettings(FixtureId fixture)
{
	FixtureSettings settings{b2DefaultShapeDef()};
	b2ShapeDef& def = settings.def;
	def.userData = b2Shape_GetUserData(fixture);
	def.density = b2Shape_GetDensity(fixture);
	def.filter = b2Shape_GetFilter(fixture);
	def.isSensor = b2Shape_IsSensor(fixture);
	def.enableSensorEvents = b2Shape_AreSensorEventsEnabled(fixture);
	def.enableContactEvents = b2Shape_AreContactEventsEnabled(fixture);
	def.enableHitEvents = b2Shape_AreHitEventsEnabled(fixture);
	def.enablePreSolveEvents = b2Shape_ArePreSolveEventsEnabled(fixture);

	// The setter takes values that creating a shape asserts on.
	def.material = b2Shape_GetSurfaceMaterial(fixture);
	def.material.friction = ToSize(def.material.friction);
	def.material.restitution = ToSize(def.material.restitution);
	def.material.rollingResistance = ToSize(def.material.rollingResistance);
	def.material.tangentSpeed = std::isfinite(def.material.tangentSpeed) ? def.material.tangentSpeed : 0.0f;

	if (IsFill(def.filter))
	{
		const b2Filter filter = FindTerrainFilter(b2Shape_GetBody(fixture)).value_or(b2DefaultFilter());
		def.filter = {def.filter.categoryBits, filter.maskBits, filter.groupIndex};
	}
	return settings;
}

Status MakeSettings(const FixtureDef& def, FixtureSettings& settings)
{
	const b2SurfaceMaterial& surface = def.material;
	const std::array<float, 4> sizes{def.density, surface.friction, surface.restitution, surface.rollingResistance};
	if (!std::all_of(sizes.begin(), sizes.end(), b2IsValidFloat) || !b2IsValidFloat(surface.tangentSpeed))
	{
		return Status::NotFinite;
	}
	if (*std::min_element(sizes.begin(), sizes.end()) < 0.0f)
	{
		return Status::NegativeSize;
	}
	settings = {def};

	// Box2D asserts on a definition that did not start as its default.
	settings.def.internalValue = b2DefaultShapeDef().internalValue;
	return Status::Ok;
}

bool Alike(const FixtureSettings& a, const FixtureSettings& b)
{
	const auto valuesOf = [](const b2ShapeDef& def) {
		const b2SurfaceMaterial& surface = def.material;
		return std::make_tuple(surface.friction, surface.restitution, surface.rollingResistance, surface.tangentSpeed,
		                       surface.userMaterialId, surface.customColor, def.userData, def.enableSensorEvents,
		                       def.enableContactEvents, def.enableHitEvents, def.enablePreSolveEvents, def.density,
		                       def.filter.categoryBits);
	};
	return valuesOf(a.def) == valuesOf(b.def) && SameMaskAndGroup(a.def.filter, b.def.filter);
}

/// Edges are made after their fill and listed first, so this is short.
std::optional<b2Filter> FindTerrainFilter(BodyId body)
{
	for (std::size_t first = 0, last = 4;; first = last, last *= 4)
	{
		const Span<b2ShapeId> shapes = ShapesOf(body, last);
		for (std::size_t i = first; i < shapes.size(); ++i)
		{
			if (GetRole(shapes[i]) == Role::Surface)
			{
				return b2Shape_GetFilter(shapes[i]);
			}
		}
		if (shapes.size() < last)
		{
			return std::nullopt;
		}
	}
}

void SaveShape(FixtureId fixture, SavedFixture& saved)
{
	saved.radius = 0.0f;
	saved.normals.clear();
	saved.links.clear();
	switch (b2Shape_GetType(fixture))
	{
	case b2_polygonShape: {
		const b2Polygon polygon = b2Shape_GetPolygon(fixture);
		saved.kind = SavedFixture::Kind::Polygon;
		saved.radius = polygon.radius;
		saved.points.assign(polygon.vertices, polygon.vertices + polygon.count);
		saved.points.push_back(polygon.centroid);
		saved.normals.assign(polygon.normals, polygon.normals + polygon.count);
		break;
	}
	case b2_circleShape:
		saved.kind = SavedFixture::Kind::Circle;
		saved.radius = b2Shape_GetCircle(fixture).radius;
		saved.points.assign(1, b2Shape_GetCircle(fixture).center);
		break;
	case b2_capsuleShape: {
		const b2Capsule capsule = b2Shape_GetCapsule(fixture);
		saved.kind = SavedFixture::Kind::Capsule;
		saved.radius = capsule.radius;
		saved.points.assign({capsule.center1, capsule.center2});
		break;
	}
	case b2_segmentShape:
		saved.kind = SavedFixture::Kind::Edge;
		saved.points.assign({b2Shape_GetSegment(fixture).point1, b2Shape_GetSegment(fixture).point2});
		break;
	default: {
		// A loop's segments are those of an open chain with the right ghosts.
		const Span<b2ShapeId> listed = SegmentsOf(fixture);
		const std::vector<b2ShapeId> segments(listed.begin(), listed.end());
		const b2ChainSegment start = b2Shape_GetChainSegment(segments.front());
		saved.kind = SavedFixture::Kind::Chain;
		saved.points.assign({start.ghost1, start.segment.point1});
		for (const b2ShapeId segment : segments)
		{
			saved.points.push_back(b2Shape_GetChainSegment(segment).segment.point2);
			saved.links.push_back(ReadSettings(segment).def);
		}
		saved.points.push_back(b2Shape_GetChainSegment(segments.back()).ghost2);
		break;
	}
	}
}

} // namespace b2cut::engine
