#include "polygon/round_shapes.h"

#include "polygon/convex.h"

#include <array>

namespace b2cut
{
namespace
{

/// The shape is the Minkowski sum of the core and a regular polygon. With this many sides, its inner and outer radii
/// differ by under 1%, and the size that gives the true area has the true radius between them.
constexpr std::size_t sides = 24;

/// The turn by half a side. The constants stand in for std::sin, which differs by platform.
constexpr Vec halfStep{0.99144486137381041114, 0.13052619222005159155};

/// A side of the core within this angle of a side of the regular polygon makes one side with it.
constexpr double parallel = 1.0e-4;

using Spokes = std::array<Vec, sides>;

/// Of a regular polygon that has a side facing `normal`.
Spokes MakeSpokes(Vec normal)
{
	Spokes spokes{};
	spokes[0] = Rotate(halfStep, normal);
	for (std::size_t i = 1; i < sides; ++i)
	{
		spokes[i] = Rotate(Rotate(halfStep, halfStep), spokes[i - 1]);
	}
	return spokes;
}

std::size_t FarthestSpoke(const Spokes& spokes, Vec direction)
{
	std::size_t farthest = 0;
	for (std::size_t i = 1; i < sides; ++i)
	{
		farthest = Dot(spokes[i], direction) > Dot(spokes[farthest], direction) ? i : farthest;
	}
	return farthest;
}

Vec SideAfter(Span<Vec> core, std::size_t corner)
{
	return core[(corner + 1) % core.size()] - core[corner];
}

/// Calls `visit(corner, spoke)` for each corner of the swept shape. The side into the first corner is `before`.
template <typename Visit>
void Sweep(Span<Vec> core, Vec before, const Spokes& spokes, Visit visit)
{
	for (std::size_t i = 0; i < core.size(); ++i)
	{
		const Vec after = SideAfter(core, i);
		if (LengthSquared(after) == 0.0)
		{
			continue;
		}
		const std::size_t first = FarthestSpoke(spokes, parallel * before - Left(before));
		const std::size_t last = FarthestSpoke(spokes, -parallel * after - Left(after));

		// No corner turns by more than half a circle: this one is straight, and its neighbours cover it.
		const std::size_t steps = (last + sides - first) % sides;
		for (std::size_t step = 0; steps <= sides / 2 + 1 && step <= steps; ++step)
		{
			visit(core[i], spokes[(first + step) % sides]);
		}
		before = after;
	}
}

} // namespace

void AppendCircle(Vec center, double radius, std::vector<Vec>& corners, std::size_t leastSides)
{
	// A Taylor series stands in for std::sin and std::cos, which differ by platform.
	const std::size_t quarter = (std::max(leastSides, leastCircleSides) + 3) / 4;
	const double angle = 0.5 * pi / static_cast<double>(quarter);
	Vec step{1.0, 0.0};
	for (int term = 14; term > 0; --term)
	{
		step = Vec{1.0, 0.0} + (angle / term) * Left(step);
	}

	Vec axis{radius * std::sqrt(angle / step.y), 0.0};
	for (int turns = 0; turns < 4; ++turns, axis = Left(axis))
	{
		Vec spoke = axis;
		for (std::size_t i = 0; i < quarter; ++i, spoke = Rotate(step, spoke))
		{
			corners.push_back(center + spoke);
		}
	}
}

void AppendRounded(Span<Vec> core, double radius, std::vector<Vec>& corners)
{
	Vec lastSide{0.0, 0.0};
	double perimeter = 0.0;
	for (std::size_t i = 0; i < core.size(); ++i)
	{
		const Vec side = SideAfter(core, i);
		lastSide = LengthSquared(side) > 0.0 ? side : lastSide;
		perimeter += Length(side);
	}
	if (!(perimeter > 0.0))
	{
		AppendCircle(core[0], radius, corners);
		return;
	}

	// Spokes of length t add `linear` t + `square` t² to the core's area.
	const Spokes spokes = MakeSpokes(-Left(Normalized(lastSide)));
	const double square = static_cast<double>(sides) * halfStep.x * halfStep.y;
	double linear = 0.0;
	for (std::size_t i = 0; i < core.size(); ++i)
	{
		const Vec outward = -Left(SideAfter(core, i));
		linear += Dot(outward, spokes[FarthestSpoke(spokes, outward)]);
	}
	const double added = radius * (perimeter + pi * radius);
	const double length = 2.0 * added / (linear + std::sqrt(linear * linear + 4.0 * square * added));
	Sweep(core, lastSide, spokes, [&](Vec corner, Vec spoke) { corners.push_back(corner + length * spoke); });
}

} // namespace b2cut
