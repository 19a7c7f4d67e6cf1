#include "polygon/path.h"

#include <array>

namespace b2cut
{
namespace
{

/// Deeper than this, simplifying halves the path, so that no input makes it quadratic.
constexpr int greedyDepth = 24;

/// How many boxes the search for loops may examine for each loop that it may find.
constexpr std::size_t searchPerLoop = 128;

} // namespace

std::optional<Vec> FindCrossing(const Segment& a, const Segment& b)
{
	const Vec alongA = a.to - a.from;
	const Vec alongB = b.to - b.from;
	const double cross = Cross(alongA, alongB);

	// Between parallel segments the fractions would be noise.
	if (cross * cross <= 1e-18 * LengthSquared(alongA) * LengthSquared(alongB))
	{
		return std::nullopt;
	}
	const double onA = Cross(b.from - a.from, alongB) / cross;
	const double onB = Cross(b.from - a.from, alongA) / cross;
	return onA >= 0.0 && onA <= 1.0 && onB >= 0.0 && onB <= 1.0 ? std::optional<Vec>(a.At(onA)) : std::nullopt;
}

std::pair<double, double> NearestFractions(const Segment& a, const Segment& b)
{
	if (const std::optional<Vec> crossing = FindCrossing(a, b))
	{
		return {a.Nearest(*crossing), b.Nearest(*crossing)};
	}
	const std::array<std::pair<double, double>, 4> ends{
	    {{0.0, b.Nearest(a.from)}, {a.Nearest(b.to), 1.0}, {1.0, b.Nearest(a.to)}, {a.Nearest(b.from), 0.0}}};
	const auto gap = [&a, &b](const auto& at) { return LengthSquared(a.At(at.first) - b.At(at.second)); };
	return *std::min_element(ends.begin(), ends.end(),
	                         [&gap](const auto& x, const auto& y) { return gap(x) < gap(y); });
}

bool Path::AssignStroke(Span<Vec> points, const Tolerances& tolerances, std::size_t maxLoops)
{
	Clear();
	if (points.size() >= 2)
	{
		AppendSimplified(points, tolerances.slop, 0);
	}
	m_set.Index();

	// A path that keeps going one way cannot meet itself.
	const auto goesOn = [&points](const Knife& knife) { return Dot(knife.direction, points.back() - points[0]) > 0.0; };
	return m_set.knives.size() < 3 || std::all_of(m_set.knives.begin(), m_set.knives.end(), goesOn) ||
	       FindLoops(tolerances, maxLoops);
}

void Path::AssignRing(Span<Vec> points)
{
	Clear();
	for (std::size_t i = 0; i < points.size(); ++i)
	{
		Append(points[i], points[InRing(i + 1, points.size())]);
	}
	m_set.Index();
}

void Path::Select(const Pose& pose, const Box& box, std::vector<Knife>& near) const
{
	near.clear();
	const Box reach = m_set.knives.size() > 1 ? pose.ToWorld(box) : everywhere;
	m_set.tree.Query(reach, [&](std::size_t i) {
		const Knife& knife = m_set.knives[i];
		const Segment line{pose.ToLocal(knife.line.from), pose.ToLocal(knife.line.to)};
		if (line.from != line.to && line.Bounds().Overlaps(box))
		{
			near.push_back({line, pose.TurnToLocal(knife.direction), knife.arc});
		}
	});
	if (!m_set.tree.KeepsOrder())
	{
		std::sort(near.begin(), near.end(), [](const Knife& a, const Knife& b) { return a.arc.lower < b.arc.lower; });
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
		const Segment& line = m_set.knives[i].line;
		const bool rises = line.to.y > p.y;
		inside =
		    inside != AllOf(rises != (line.from.y > p.y), rises == (Cross(line.to - line.from, p - line.from) > 0.0));
	});
	return inside;
}

void Path::Clear()
{
	m_set.knives.clear();
	m_loops.clear();
}

inline void Path::Append(Vec from, Vec to)
{
	const double start = m_set.knives.empty() ? 0.0 : m_set.knives.back().arc.upper;
	if (start + Length(to - from) > start)
	{
		m_set.knives.push_back(Knife::Along({from, to}, start));
	}
}

void Path::AppendSimplified(Span<Vec> points, double tolerance, int depth)
{
	const Segment chord{points[0], points.back()};
	std::size_t farthest = 0;
	double distanceSquared = tolerance * tolerance;
	for (std::size_t i = 1; i + 1 < points.size(); ++i)
	{
		if (const double candidate = chord.DistanceSquared(points[i]); candidate > distanceSquared)
		{
			distanceSquared = candidate;
			farthest = i;
		}
	}
	if (farthest == 0)
	{
		Append(chord.from, chord.to);
		return;
	}
	const std::size_t bend = depth < greedyDepth ? farthest : points.size() / 2;
	AppendSimplified({points.begin(), bend + 1}, tolerance, depth + 1);
	AppendSimplified({points.begin() + bend, points.size() - bend}, tolerance, depth + 1);
}

bool Path::FindLoops(const Tolerances& tolerances, std::size_t maxLoops)
{
	const std::vector<Knife>& knives = m_set.knives;
	const Vec start = knives[0].line.from;
	m_returns.clear();
	m_swept.assign(1, 0.0);
	for (const Knife& knife : knives)
	{
		m_swept.push_back(m_swept.back() + Cross(knife.line.from - start, knife.line.to - start));
	}

	std::size_t examined = 0;
	for (std::size_t late = 2; late < knives.size(); ++late)
	{
		const auto mayReach = [&](const Box& box) {
			++examined;
			return knives[late].line.MayReach(box, tolerances.slop);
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
	const Knife& first = m_set.knives[early];
	const Knife& second = m_set.knives[late];
	const auto [onFirst, onSecond] = NearestFractions(first.line, second.line);
	const Vec from = first.line.At(onFirst);
	const Vec to = second.line.At(onSecond);
	if (LengthSquared(to - from) > slop * slop)
	{
		return;
	}
	const Vec start = m_set.knives[0].line.from;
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

} // namespace b2cut
