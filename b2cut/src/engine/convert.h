#pragma once

#include "core/span.h"
#include "core/vec.h"

#include <b2cut/engine.h>

namespace b2cut
{

inline Vec ToVec(b2Vec2 p)
{
	return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

inline b2Vec2 ToEngine(Vec p)
{
	return {static_cast<float>(p.x), static_cast<float>(p.y)};
}

inline void AppendPoints(Span<b2Vec2> points, std::vector<Vec>& all)
{
	for (const b2Vec2 p : points)
	{
		all.push_back(ToVec(p));
	}
}

inline b2AABB ToEngineBox(const Box& box)
{
	return {ToEngine(box.lower), ToEngine(box.upper)};
}

inline Pose ToPose(const b2Transform& transform)
{
	// A float rotation is not quite of unit length. One step of Newton's method makes it so.
	const Vec turn = ToVec({transform.q.c, transform.q.s});
	return {ToVec(transform.p), (1.5 - 0.5 * LengthSquared(turn)) * turn};
}

inline std::vector<b2Vec2> ToCorners(Span<Vec> ring)
{
	std::vector<b2Vec2> corners(ring.size());
	std::transform(ring.begin(), ring.end(), corners.begin(), ToEngine);
	return corners;
}

} // namespace b2cut
