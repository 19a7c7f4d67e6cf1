#pragma once

#include "core/vec.h"

#include <optional>
#include <utility>

namespace b2cut
{

/// Orient's answer when plain doubles cannot decide.
int OrientExactly(Vec a, Vec b, Vec c);

/// 1 if c is left of the line from a to b, -1 if it is right of it, and 0 if it is on it. It is exact, by
/// Shewchuk's method: doubles with a bound on their error, and error-free sums where that bound is too wide.
inline int Orient(Vec a, Vec b, Vec c)
{
	const double left = (b.x - a.x) * (c.y - a.y);
	const double right = (b.y - a.y) * (c.x - a.x);
	// Each product has been rounded three times and their difference once, by half an epsilon each.
	const double error = 2.0 * std::numeric_limits<double>::epsilon() * (std::abs(left) + std::abs(right));
	if (std::abs(left - right) > error)
	{
		return left > right ? 1 : -1;
	}
	return error == 0.0 ? 0 : OrientExactly(a, b, c);
}

enum class Meeting
{
	Apart,
	MayTouch, ///< An end of one segment is on the other's line.
	Cross,    ///< At one point, which is no end of either.
};

inline Meeting Meet(const Segment& one, const Segment& other)
{
	const int first = Orient(one.from, one.to, other.from) * Orient(one.from, one.to, other.to);
	if (first > 0)
	{
		return Meeting::Apart;
	}
	const int second = Orient(other.from, other.to, one.from) * Orient(other.from, other.to, one.to);
	if (second > 0)
	{
		return Meeting::Apart;
	}
	return first < 0 && second < 0 ? Meeting::Cross : Meeting::MayTouch;
}

/// Where two segments cross or touch, unless they are parallel.
std::optional<Vec> FindCrossing(const Segment& a, const Segment& b);

/// The fractions along two segments at which they are nearest.
std::pair<double, double> NearestFractions(const Segment& a, const Segment& b);

} // namespace b2cut
