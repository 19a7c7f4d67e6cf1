#include "polygon/path.h"

#include "core/predicates.h"
#include "polygon/clip.h"
#include "polygon/simplify.h"

namespace b2cut
{
namespace
{

/// How many boxes the search for loops may examine for each loop that it may find.
constexpr std::size_t searchPerLoop = 128;

} // namespace

bool Path::AssignStroke(Span<Vec> points, const Tolerances& tolerances, std::size_t maxLoops)
{
	Clear();
	if (points.size() >= 2)
	{
		AppendSimplified(points, tolerances.slop);
	}
	m_set.Index();

	// A path that keeps going one way cannot meet itself.
	const auto goesOn = [&points](const Leg& leg) { return Dot(leg.direction, points.back() - points[0]) > 0.0; };
	return m_set.legs.size() < 3 || std::all_of(m_set.legs.begin(), m_set.legs.end(), goesOn) ||
	       FindLoops(tolerances, maxLoops);
}

void Path::AssignRings(const RingSet& rings)
{
	Clear();
	for (const Range ring : rings.rings)
	{
		for (std::size_t i = ring.first; i < ring.last; ++i)
		{
			Append(rings.points[i], rings.points[i + 1 < ring.last ? i + 1 : ring.first]);
		}
	}
	m_set.Index();
}

void Path::Select(const Pose& pose, const Box& box, std::vector<Leg>& near) const
{
	near.clear();
	const Box inWorld = m_set.legs.size() > 1 ? pose.ToWorld(box) : everywhere;
	m_set.tree.Query(inWorld, [&](std::size_t i) {
		const Leg& leg = m_set.legs[i];
		const Segment line{pose.ToLocal(leg.line.from), pose.ToLocal(leg.line.to)};
		if (line.from != line.to && line.Bounds().Overlaps(box))
		{
			near.push_back({line, pose.TurnToLocal(leg.direction), leg.arc});
		}
	});
	if (!m_set.tree.KeepsOrder())
	{
		std::sort(near.begin(), near.end(), [](const Leg& a, const Leg& b) { return a.arc.lower < b.arc.lower; });
	}
}

bool Path::Encloses(Vec p) const
{
	if (!Bounds().Contains({p, p}))
	{
		return false;
	}
	bool inside = false;
	m_set.tree.Query({p, {Bounds().upper.x, p.y}}, [&](std::size_t i) {
		const Segment& line = m_set.legs[i].line;
		const bool rises = line.to.y > p.y;
		inside =
		    inside != AllOf(rises != (line.from.y > p.y), rises == (Cross(line.to - line.from, p - line.from) > 0.0));
	});
	return inside;
}

void Path::Clear()
{
	m_set.legs.clear();
	m_loops.clear();
}

inline void Path::Append(Vec from, Vec to)
{
	const double start = m_set.legs.empty() ? 0.0 : m_set.legs.back().arc.upper;
	if (start + Length(to - from) > start)
	{
		m_set.legs.push_back(Leg::Along({from, to}, start));
	}
}

void Path::AppendSimplified(Span<Vec> points, double tolerance)
{
	const auto at = [points](std::size_t i) { return points[i]; };
	const auto canSkip = [&](std::size_t from, std::size_t to) { return IsNearChord(from, to, at, tolerance); };
	Vec last = points[0];
	const auto keep = [&](std::size_t i) { Append(std::exchange(last, points[i]), points[i]); };
	DouglasPeucker(0, points.size() - 1, {24, 2}, at, canSkip, keep);
	keep(points.size() - 1);
}

bool Path::FindLoops(const Tolerances& tolerances, std::size_t maxLoops)
{
	const std::vector<Leg>& legs = m_set.legs;
	const Vec start = legs[0].line.from;
	m_returns.clear();
	m_swept.assign(1, 0.0);
	for (const Leg& leg : legs)
	{
		m_swept.push_back(m_swept.back() + Cross(leg.line.from - start, leg.line.to - start));
	}

	std::size_t examined = 0;
	for (std::size_t late = 2; late < legs.size(); ++late)
	{
		const auto mayReach = [&](const Box& box) {
			++examined;
			return legs[late].line.MayReach(box, tolerances.slop);
		};
		m_set.tree.Search(mayReach, [&](std::size_t early) {
			if (early + 1 < late)
			{
				NoteMeeting(early, late, tolerances.slop);
			}
		});
		if (m_loops.size() + m_returns.size() > maxLoops || examined > searchPerLoop * maxLoops)
		{
			return false;
		}
	}
	KeepFiguresOfEight();
	return true;
}

void Path::NoteMeeting(std::size_t early, std::size_t late, double slop)
{
	const Leg& first = m_set.legs[early];
	const Leg& second = m_set.legs[late];
	const auto [onFirst, onSecond] = NearestFractions(first.line, second.line);
	const Vec from = first.line.At(onFirst);
	const Vec to = second.line.At(onSecond);
	if (LengthSquared(to - from) > slop * slop)
	{
		return;
	}
	const Vec start = m_set.legs[0].line.from;
	const double twiceArea = Cross(from - start, first.line.to - start) + m_swept[late] - m_swept[early + 1] +
	                         Cross(second.line.from - start, to - start) + Cross(to - start, from - start);
	const Interval loop{first.ArcAt(from), second.ArcAt(to)};
	(std::abs(twiceArea) > slop * loop.Length() ? m_loops : m_returns).push_back(loop);
}

void Path::KeepFiguresOfEight()
{
	// The lobes of an eight cancel in its signed area, but one of them is a loop in its own right.
	if (m_returns.empty() || m_loops.empty())
	{
		return;
	}
	std::vector<Interval> lobes = m_loops;
	std::sort(lobes.begin(), lobes.end(), [](Interval a, Interval b) { return a.lower < b.lower; });
	for (std::size_t i = lobes.size() - 1; i > 0; --i)
	{
		lobes[i - 1].upper = std::min(lobes[i - 1].upper, lobes[i].upper);
	}
	for (const Interval stretch : m_returns)
	{
		const auto startsBefore = [&stretch](Interval lobe) { return lobe.lower < stretch.lower; };
		const auto lobe = std::partition_point(lobes.begin(), lobes.end(), startsBefore);
		if (lobe != lobes.end() && lobe->upper <= stretch.upper)
		{
			m_loops.push_back(stretch);
		}
	}
}

Interval FindTouch(Span<Vec> shape, bool hasArea, const Segment& segment, double slop)
{
	// A body that has run away to NaN is reported by every query, and touches nothing.
	Interval touch;
	if (!std::isfinite(LengthSquared(segment.to - segment.from)))
	{
		return touch;
	}
	if (const Interval inside = hasArea ? Clip(shape, segment) : touch; inside.Length() >= 0.0)
	{
		return inside;
	}
	if (!segment.MayReach(BoxAround(shape), slop))
	{
		return touch;
	}
	for (std::size_t i = hasArea ? 0 : 1; i < shape.size(); ++i)
	{
		const Segment edge{i > 0 ? shape[i - 1] : shape.back(), shape[i]};
		if (segment.MayReach(edge.Bounds(), slop))
		{
			const auto [onSegment, onEdge] = NearestFractions(segment, edge);
			if (LengthSquared(segment.At(onSegment) - edge.At(onEdge)) <= slop * slop)
			{
				touch.Add(onSegment);
			}
		}
	}
	return touch;
}

bool Touches(Span<Vec> shape, bool hasArea, const Path& path, double slop)
{
	bool touches = false;
	path.Legs().tree.Query(BoxAround(shape).Grown(slop), [&](std::size_t i) {
		touches = touches || FindTouch(shape, hasArea, path.Legs().legs[i].line, slop).Length() >= 0.0;
	});
	return touches;
}

} // namespace b2cut
