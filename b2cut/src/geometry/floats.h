#pragma once

#include "geometry/vec.h"

namespace b2cut
{

/// The nearest point that the engine can hold.
inline Vec RoundToFloats(Vec p)
{
	// Without volatile, GCC 12's vectoriser removes a pair of casts to float and back.
	const volatile auto x = static_cast<float>(p.x);
	const volatile auto y = static_cast<float>(p.y);
	return {static_cast<double>(x), static_cast<double>(y)};
}

} // namespace b2cut
