#pragma once

#include <b2cut/engine.h>

#include <limits>

/// Smooth ground is told from a game's own fixtures by fields that it has no other use for.
namespace b2cut::engine
{

/// The mask and group of a fill polygon, whose real ones are those of the body's edges. Box2D 3 hides a mask of 0 from
/// every query, so there it is a category that games are asked to leave alone.
constexpr auto fillMask = static_cast<CategoryBits>(B2CUT_BOX2D_MAJOR == 2 ? 0U : std::uint64_t{1} << 63U);
constexpr auto fillGroup = std::numeric_limits<decltype(b2Filter::groupIndex)>::min();

/// The density of an edge, which has no area to weigh.
constexpr float surfaceDensity = 0x1.0p-100f;

inline bool IsFill(const b2Filter& filter)
{
	return filter.maskBits == fillMask && filter.groupIndex == fillGroup;
}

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
