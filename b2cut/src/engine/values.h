#pragma once

#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/world.h"
#include "polygon/convex.h"

#include <cfloat>
#include <limits>

#include <b2cut/engine.h>

/// Values that both versions of Box2D hold in the same way.
namespace b2cut::engine
{

inline b2BodyType ToEngineType(BodyType type)
{
	if (type == BodyType::Dynamic)
	{
		return b2_dynamicBody;
	}
	return type == BodyType::Static ? b2_staticBody : b2_kinematicBody;
}

inline BodyType FromEngineType(b2BodyType type)
{
	if (type == b2_dynamicBody)
	{
		return BodyType::Dynamic;
	}
	return type == b2_staticBody ? BodyType::Static : BodyType::Kinematic;
}

inline Mass MassOf(const SavedBody& saved)
{
	return {static_cast<double>(saved.mass), ToVec(saved.center), static_cast<double>(saved.inertia)};
}

/// The nearest value that is finite and not negative, for settings that Box2D checks in some calls and not in others.
inline float ToSize(float value)
{
	return std::min(FLT_MAX, std::max(0.0f, value));
}

inline double AreaOf(const b2Vec2* corners, int count)
{
	const Vec base = ToVec(corners[0]);
	double twiceArea = 0.0;
	for (int i = 2; i < count; ++i)
	{
		twiceArea += Cross(ToVec(corners[i - 1]) - base, ToVec(corners[i]) - base);
	}
	return 0.5 * twiceArea;
}

/// Fills a polygon's arrays directly, since Box2D's own hull welds corners and can assert on a healthy polygon.
inline void StoreCorners(Convex corners, b2Vec2* vertices, b2Vec2* normals)
{
	B2CUT_ASSERT(corners.size() >= 3 && corners.size() <= GetTolerances().maxCorners);
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		const b2Vec2 edge = ToEngine(corners[InRing(i + 1, corners.size())] - corners[i]);
		const float scale = 1.0f / std::sqrt(edge.x * edge.x + edge.y * edge.y);
		vertices[i] = ToEngine(corners[i]);
		normals[i] = {scale * edge.y, -scale * edge.x};
	}
}

// Smooth ground is told from a game's own fixtures by fields that it has no other use for.

/// The mask and group of a fill polygon, whose real ones are those of the body's edges. Box2D 3 hides a mask of 0 from
/// every query, so there it is a category that games are asked to leave alone.
constexpr auto fillMask = static_cast<CategoryBits>(B2CUT_BOX2D_MAJOR == 2 ? 0U : std::uint64_t{1} << 63U);
constexpr auto fillGroup = std::numeric_limits<decltype(b2Filter::groupIndex)>::min();

#if B2CUT_BOX2D_MAJOR == 2
/// The skin of an edge, a hair off the usual one. That of a fill polygon is negative.
constexpr float surfaceSkin = b2_polygonRadius * (1.0f + 0x1.0p-20f);
#else
/// The density of an edge, which has no area to weigh.
constexpr float surfaceDensity = 0x1.0p-100f;

inline bool IsFill(const b2Filter& filter)
{
	return filter.maskBits == fillMask && filter.groupIndex == fillGroup;
}
#endif

inline void MarkAsFill(b2Filter& filter)
{
	filter.maskBits = fillMask;
	filter.groupIndex = fillGroup;
}

inline bool SameMaskAndGroup(const b2Filter& a, const b2Filter& b)
{
	return a.maskBits == b.maskBits && a.groupIndex == b.groupIndex;
}

} // namespace b2cut::engine
