#pragma once

#include "core/buffer.h"
#include "polygon/convex.h"

/// Clipping a convex polygon by a line, which its edges pass just twice: FindSides, FindPassage for each of those two
/// places, and CopyPart for what lies between them.
namespace b2cut
{

/// How the corners of a convex polygon lie to a line.
struct Sides
{
	/// Of each corner above the line, and from the least to the greatest.
	Span<double> heights;
	Interval range;

	/// If some corners are above the line and some are not: the last that is, and the last that is not.
	std::size_t lastAbove = 0;
	std::size_t lastBelow = 0;
};

/// The last corner on the same side of the line as this one, which must not be the side of all.
std::size_t EndOfSide(Span<double> heights, const double* corner);

/// `heightOf(point)` is positive above the line. The heights are kept in `memory`.
template <typename HeightOf>
Sides FindSides(Convex polygon, HeightOf heightOf, Buffer<double>& memory)
{
	const std::size_t count = polygon.size();
	double* const heights = memory.Reset(count);
	Sides sides{{heights, count}, {}};
	std::size_t riseCount = 0;
	std::size_t aboveCount = 0;
	std::size_t firstAbove = 0;
	auto wasAbove = static_cast<std::size_t>(heightOf(polygon.back()) > 0.0);
	for (std::size_t i = 0; i < count; ++i)
	{
		const double height = heightOf(polygon[i]);
		const auto isAbove = static_cast<std::size_t>(height > 0.0);
		const auto rises = static_cast<std::size_t>(isAbove > wasAbove);
		heights[i] = height;
		sides.range.Add(height);
		firstAbove += rises * i;
		aboveCount += isAbove;
		riseCount += rises;
		wasAbove = isAbove;
	}
	if (riseCount > 1)
	{
		// Rounding has put a ripple in edges that lie along the line.
		sides.lastAbove = EndOfSide(sides.heights, std::max_element(heights, heights + count));
		sides.lastBelow = EndOfSide(sides.heights, std::min_element(heights, heights + count));
		return sides;
	}
	sides.lastBelow = InRing(firstAbove + count - 1, count);
	sides.lastAbove = InRing(sides.lastBelow + aboveCount, count);
	return sides;
}

/// Where a polygon's edges pass from one side of a line to the other.
struct Passage
{
	Vec point;

	/// The corners just before and just after the point.
	std::size_t before;
	std::size_t after;
};

/// The passage upward or downward. It is at the nearer end of its edge that is within `snap` of the line and passes
/// `maySnap(corner)`, if there is one.
template <typename MaySnap>
Passage FindPassage(Convex polygon, const Sides& sides, bool rises, double snap, MaySnap maySnap)
{
	const std::size_t count = polygon.size();
	const Span<double> heights = sides.heights;
	const std::size_t before = rises ? sides.lastBelow : sides.lastAbove;
	const std::size_t after = InRing(before + 1, count);
	const std::size_t low = rises ? before : after;
	const std::size_t high = rises ? after : before;
	B2CUT_ASSERT(heights[low] <= 0.0 && heights[high] > 0.0);
	if (std::min(-heights[low], heights[high]) <= snap)
	{
		const bool beforeIsNearer = std::abs(heights[before]) < std::abs(heights[after]);
		for (const std::size_t i : {beforeIsNearer ? before : after, beforeIsNearer ? after : before})
		{
			if (std::abs(heights[i]) <= snap && maySnap(i))
			{
				return {polygon[i], InRing(i + count - 1, count), InRing(i + 1, count)};
			}
		}
	}

	// Always from the lower end, so that the two cells of a seam find the same point.
	return {Lerp(polygon[low], polygon[high], heights[low] / (heights[low] - heights[high])), before, after};
}

/// How many corners the part from one passage round to the other has, those two included.
inline std::size_t CountPart(std::size_t corners, const Passage& from, const Passage& to)
{
	return InRing(to.before + corners - from.after, corners) + 3;
}

/// Writes those corners to `part`, and returns the box round them.
inline Box CopyPart(Convex polygon, const Passage& from, const Passage& to, Vec* part)
{
	const std::size_t last = CountPart(polygon.size(), from, to) - 1;
	Box box = Segment{from.point, to.point}.Bounds();
	part[0] = from.point;
	for (std::size_t i = 1; i < last; ++i)
	{
		part[i] = polygon[InRing(from.after + i - 1, polygon.size())];
		box.Add(part[i]);
	}
	part[last] = to.point;
	return box;
}

/// A convex polygon that is clipped by one half-plane after another, and knows which of them made each edge.
class ClippedPolygon
{
public:
	/// Its own edges have the label `none`.
	void Assign(Convex polygon);

	/// Keeps the part where Dot(normal, p) <= offset, unless no more than `tolerance` of that would go, and returns
	/// whether it did. If no more than that would stay, nothing does. An edge that lies on the line gets the label.
	bool Clip(Vec normal, double offset, double tolerance = 0.0, std::size_t label = none);

	[[nodiscard]] Convex Corners() const
	{
		return Range{m_first, m_corners.size()}.Of(m_corners.Items());
	}

	/// Of the edge that ends at a corner.
	[[nodiscard]] std::size_t LabelOf(std::size_t corner) const
	{
		return m_labels[m_first + corner];
	}

private:
	/// Each clip appends its result, which starts at m_first.
	Buffer<Vec> m_corners;
	Buffer<std::size_t> m_labels;
	std::size_t m_first = 0;
	Buffer<double> m_heights;
};

/// The fractions of the segment that are inside the polygon once its edges have moved outward by `margin`, by the
/// method of Cyrus and Beck.
Interval Clip(Convex polygon, const Segment& segment, double margin = 0.0);

/// The area that two convex polygons share once the first is moved by `shift`.
double SharedArea(Convex moved, Convex other, Vec shift = {0.0, 0.0});

} // namespace b2cut
