#include "cells/surface/straighten.h"

#include <tuple>

namespace b2cut
{
namespace
{

/// Fixes the corners that their two neighbours alone show to be needed, which is most of them.
void FixPlainCorners(std::vector<ContourCorner>& contour, double tolerance, const SourcesAlike& alike)
{
	const ContourCorner* before = &contour.back();
	for (std::size_t i = 0; i < contour.size(); ++i)
	{
		ContourCorner& corner = contour[i];
		const Segment chord{before->point, contour[InRing(i + 1, contour.size())].point};
		corner.fixed = corner.fixed || chord.DistanceSquared(corner.point) > tolerance * tolerance ||
		               (before->source != corner.source && !alike(before->source, corner.source));
		before = &corner;
	}
}

/// The corner between two others that is farthest from their chord, or none if all are within the tolerance.
std::size_t FindStray(const std::vector<ContourCorner>& contour, std::size_t first, std::size_t last, double tolerance)
{
	const Segment chord{contour[first].point, contour[last].point};
	std::size_t stray = none;
	double farthest = tolerance * tolerance;
	for (std::size_t i = first + 1; i < last; ++i)
	{
		if (const double distance = chord.DistanceSquared(contour[i].point); distance > farthest)
		{
			farthest = distance;
			stray = i;
		}
	}
	return stray;
}

} // namespace

void Straighten(std::vector<ContourCorner>& contour, bool closed, double tolerance, const SourcesAlike& alike)
{
	if (contour.size() < 3)
	{
		return;
	}
	FixPlainCorners(contour, tolerance, alike);
	if (closed)
	{
		// Start at a corner that stays: a fixed one, or else the leftmost.
		const auto start = std::min_element(contour.begin(), contour.end(), [](const auto& a, const auto& b) {
			return std::tie(b.fixed, a.point.x, a.point.y) < std::tie(a.fixed, b.point.x, b.point.y);
		});
		std::rotate(contour.begin(), start, contour.end());
		contour.push_back(contour.front());
	}
	contour.back().fixed = true;

	// Douglas and Peucker's method, between each two fixed corners.
	std::size_t kept = 0;
	for (std::size_t first = 0; first + 1 < contour.size();)
	{
		std::size_t last = first + 1;
		while (!contour[last].fixed)
		{
			++last;
		}
		if (const std::size_t stray = FindStray(contour, first, last, tolerance); stray != none)
		{
			contour[stray].fixed = true;
			continue;
		}
		contour[kept++] = contour[first];
		first = last;
	}
	contour[kept] = contour.back();
	contour.resize(closed ? kept : kept + 1);
}

} // namespace b2cut
