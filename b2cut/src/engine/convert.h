#pragma once

#include "geometry/vec.h"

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

} // namespace b2cut
