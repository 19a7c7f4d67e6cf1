#pragma once

#include "polygon/convex.h"

namespace b2cut
{

/// How the corners of a convex polygon lie to a line.
struct Sides
{
	Interval heights;

	/// If some corners are above the line and some are not: the last that is, and the last that is not.
	std::size_t lastAbove = 0;
	std::size_t lastBelow = 0;
};

/// The last corner on the same side of the line as this one, which must not be the side of all.
inline std::size_t EndOfSide(Span<double> heights, const double* corner)
{
	auto end = static_cast<std::size_t>(corner - heights.begin());
	while ((heights[InRing(end + 1, heights.size())] > 0.0) == (*corner > 0.0))
	{
		end = InRing(end + 1, heights.size());
	}
	return end;
}

/// Also stores `heightOf(i)` of each corner in `heights`.
template <typename HeightOf>
Sides FindSides(std::size_t count, HeightOf heightOf, double* heights)
{
	Sides sides;
	std::size_t riseCount = 0;
	std::size_t aboveCount = 0;
	std::size_t firstAbove = 0;
	auto wasAbove = static_cast<std::size_t>(heightOf(count - 1) > 0.0);
	for (std::size_t i = 0; i < count; ++i)
	{
		const double height = heightOf(i);
		const auto isAbove = static_cast<std::size_t>(height > 0.0);
		const auto rises = static_cast<std::size_t>(isAbove > wasAbove);
		heights[i] = height;
		sides.heights.Add(height);
		firstAbove += rises * i;
		aboveCount += isAbove;
		riseCount += rises;
		wasAbove = isAbove;
	}
	sides.lastBelow = InRing(firstAbove + count - 1, count);
	sides.lastAbove = InRing(sides.lastBelow + aboveCount, count);
	if (riseCount > 1)
	{
		// Rounding has put a ripple in a stretch of the boundary that lies along the line.
		sides.lastAbove = EndOfSide({heights, count}, std::max_element(heights, heights + count));
		sides.lastBelow = EndOfSide({heights, count}, std::min_element(heights, heights + count));
	}
	return sides;
}

} // namespace b2cut
