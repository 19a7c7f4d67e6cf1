#pragma once

#include "core/span.h"

#include <b2cut/cut.h>
#include <b2cut/limits.h>
#include <b2cut/status.h>

#include <cmath>
#include <initializer_list>

/// The checks that keep a caller's numbers from reaching the geometry or the engine.
namespace b2cut
{

inline Status FirstFailure(std::initializer_list<Status> statuses)
{
	for (const Status status : statuses)
	{
		if (status != Status::Ok)
		{
			return status;
		}
	}
	return Status::Ok;
}

inline Status CheckNumber(float value)
{
	if (std::abs(value) <= maxCoordinate)
	{
		return Status::Ok;
	}
	return std::isfinite(value) ? Status::OverLimit : Status::NotFinite;
}

inline Status CheckSize(float value)
{
	return std::isfinite(value) && value < 0.0f ? Status::NegativeSize : CheckNumber(value);
}

inline Status CheckCount(int count, int limit)
{
	return FirstFailure(
	    {count >= 0 ? Status::Ok : Status::NegativeSize, count <= limit ? Status::Ok : Status::OverLimit});
}

inline Status CheckPoint(b2Vec2 p)
{
	return FirstFailure({CheckNumber(p.x), CheckNumber(p.y)});
}

inline Status CheckPoints(Span<b2Vec2> points, int limit)
{
	if (points.size() > static_cast<std::size_t>(limit))
	{
		return Status::OverLimit;
	}
	for (const b2Vec2 p : points)
	{
		if (const Status status = CheckPoint(p); status != Status::Ok)
		{
			return status;
		}
	}
	return Status::Ok;
}

/// Checks the numbers and the body of a cut whose points are given beside it. It is safe during the world's step.
Status CheckCut(const Cut& cut, Span<b2Vec2> points, WorldId world);

} // namespace b2cut
