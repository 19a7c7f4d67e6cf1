#pragma once

#include "world.h"

#include <stdexcept>

/// What the implementations of world.h share.
namespace b2cut::test
{

inline float Narrow(double value)
{
	return static_cast<float>(value);
}

inline b2BodyType ToEngine(BodyType type)
{
	if (type == BodyType::Dynamic)
	{
		return b2_dynamicBody;
	}
	return type == BodyType::Static ? b2_staticBody : b2_kinematicBody;
}

inline BodyType FromEngine(b2BodyType type)
{
	if (type == b2_dynamicBody)
	{
		return BodyType::Dynamic;
	}
	return type == b2_staticBody ? BodyType::Static : BodyType::Kinematic;
}

/// Rounds to floats, and drops the corners that this leaves repeated or straight.
inline Points StrictCorners(const Points& corners)
{
	Points ring = FromEngine(ToEngine(corners));
	for (std::size_t i = ring.size(); i-- > 0;)
	{
		const Point before = ring[(i + ring.size() - 1) % ring.size()];
		if (Cross(ring[i] - before, ring[(i + 1) % ring.size()] - ring[i]) <= 0.0)
		{
			ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
		}
	}
	if (ring.size() < 3 || ring.size() > MaxCorners())
	{
		throw std::invalid_argument("A polygon must be counter-clockwise, with 3 to MaxCorners() corners");
	}
	return ring;
}

/// The outward unit normal of the side that starts at a corner.
inline b2Vec2 NormalAfter(const Points& ring, std::size_t corner)
{
	const Point side = ring[(corner + 1) % ring.size()] - ring[corner];
	return {Narrow(side.y / Length(side)), Narrow(-side.x / Length(side))};
}

inline Point ToWorld(const b2Transform& pose, Point local)
{
	return Point(pose.p) + local.x * Point(pose.q.c, pose.q.s) + local.y * Point(-pose.q.s, pose.q.c);
}

inline Point ToLocal(const b2Transform& pose, Point world)
{
	const Point arm = world - Point(pose.p);
	return {Dot(arm, {pose.q.c, pose.q.s}), Dot(arm, {-pose.q.s, pose.q.c})};
}

inline std::vector<RayHit> NearestFirst(std::vector<RayHit> hits)
{
	std::stable_sort(hits.begin(), hits.end(),
	                 [](const RayHit& a, const RayHit& b) { return a.fraction < b.fraction; });
	return hits;
}

} // namespace b2cut::test
