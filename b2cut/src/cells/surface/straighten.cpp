#include "cells/surface/straighten.h"

#include "polygon/simplify.h"

#include <tuple>

namespace b2cut
{
namespace
{

/// Fixes the corners that their two neighbours alone show to be needed, which is most of them.
void FixPlainCorners(std::vector<SurfaceCorner>& line, double tolerance, const SourcesAlike& alike)
{
	const SurfaceCorner* before = &line.back();
	for (std::size_t i = 0; i < line.size(); ++i)
	{
		SurfaceCorner& corner = line[i];
		const Segment chord{before->point, line[InRing(i + 1, line.size())].point};
		corner.fixed = corner.fixed || chord.DistanceSquared(corner.point) > tolerance * tolerance ||
		               (before->source != corner.source && !alike(before->source, corner.source));
		before = &corner;
	}
}

} // namespace

void Straighten(std::vector<SurfaceCorner>& line, bool closed, double tolerance, const SourcesAlike& alike)
{
	if (line.size() < 3)
	{
		return;
	}
	FixPlainCorners(line, tolerance, alike);
	if (closed)
	{
		// Start at a corner that stays: a fixed one, or else the leftmost.
		const auto start = std::min_element(line.begin(), line.end(), [](const auto& a, const auto& b) {
			return std::tie(b.fixed, a.point.x, a.point.y) < std::tie(a.fixed, b.point.x, b.point.y);
		});
		std::rotate(line.begin(), start, line.end());
		line.push_back(line.front());
	}
	line.front().fixed = true;
	line.back().fixed = true;

	const auto at = [&line](std::size_t i) { return line[i].point; };
	const auto canSkip = [&](std::size_t from, std::size_t to) { return IsNearChord(from, to, at, tolerance); };
	for (std::size_t first = 0, last = 1; last < line.size(); ++last)
	{
		if (line[last].fixed)
		{
			DouglasPeucker(std::exchange(first, last), last, {24, 16}, at, canSkip,
			               [&](std::size_t i) { line[i].fixed = true; });
		}
	}
	line.back().fixed = !closed;
	const auto isDropped = [](const SurfaceCorner& corner) { return !corner.fixed; };
	line.erase(std::remove_if(line.begin(), line.end(), isDropped), line.end());
}

} // namespace b2cut
