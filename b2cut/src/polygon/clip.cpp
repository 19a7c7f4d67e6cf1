#include "polygon/clip.h"

namespace b2cut
{

std::size_t EndOfSide(Span<double> heights, const double* corner)
{
	auto end = static_cast<std::size_t>(corner - heights.begin());
	while ((heights[InRing(end + 1, heights.size())] > 0.0) == (*corner > 0.0))
	{
		end = InRing(end + 1, heights.size());
	}
	return end;
}

void ClippedPolygon::Assign(Convex polygon)
{
	m_first = 0;
	std::copy(polygon.begin(), polygon.end(), m_corners.Reset(polygon.size()));
	std::fill_n(m_labels.Reset(polygon.size()), polygon.size(), none);
}

bool ClippedPolygon::Clip(Vec normal, double offset, double tolerance, std::size_t label)
{
	const Range whole{m_first, m_corners.size()};
	const std::size_t count = whole.Count();
	if (count == 0)
	{
		return false;
	}
	const Sides sides = FindSides(
	    Corners(), [=](Vec p) { return Dot(normal, p) - offset; }, m_heights);
	if (sides.range.upper < -tolerance)
	{
		return false;
	}
	if (sides.range.lower >= -tolerance)
	{
		m_first = whole.last;
		return true;
	}
	if (sides.range.upper <= tolerance)
	{
		for (std::size_t i = 0, last = count - 1; i < count; last = i++)
		{
			const bool isOnLine = std::min(sides.heights[last], sides.heights[i]) >= -tolerance;
			m_labels[whole.first + i] = isOnLine ? label : m_labels[whole.first + i];
		}
		return false;
	}

	const auto any = [](std::size_t /*corner*/) { return true; };
	const Passage down = FindPassage(Corners(), sides, false, 0.0, any);
	const Passage up = FindPassage(Corners(), sides, true, 0.0, any);
	const std::size_t kept = CountPart(count, down, up);
	Vec* const corners = m_corners.Extend(kept);
	std::size_t* const labels = m_labels.Extend(kept);
	CopyPart(whole.Of(m_corners.Items()), down, up, corners);
	labels[0] = label;
	for (std::size_t i = 1; i < kept; ++i)
	{
		labels[i] = m_labels[whole.first + InRing(down.after + i - 1, count)];
	}
	m_first = whole.last;
	return true;
}

Interval Clip(Convex polygon, const Segment& segment, double margin)
{
	Interval inside{0.0, 1.0};
	Vec from = polygon.back();
	for (const Vec to : polygon)
	{
		const Vec edge = to - from;
		const double push = margin != 0.0 ? margin * Length(edge) : 0.0;
		const double start = Cross(edge, segment.from - from) + push;
		const double end = Cross(edge, segment.to - from) + push;
		if (start < 0.0 && end < 0.0)
		{
			return {};
		}
		if (start < 0.0)
		{
			inside.lower = std::max(inside.lower, start / (start - end));
		}
		else if (end < 0.0)
		{
			inside.upper = std::min(inside.upper, start / (start - end));
		}
		from = to;
	}
	return inside;
}

double SharedArea(Convex moved, Convex other, Vec shift)
{
	ClippedPolygon shared;
	shared.Assign(moved);
	for (std::size_t i = 0; i < other.size() && !shared.Corners().empty(); ++i)
	{
		const Vec outward = Left(other[i] - other[InRing(i + 1, other.size())]);
		shared.Clip(outward, Dot(outward, other[i] - shift));
	}
	return shared.Corners().empty() ? 0.0 : Area(shared.Corners());
}

} // namespace b2cut
