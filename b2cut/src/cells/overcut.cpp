#include "cells/overcut.h"

#include "polygon/clip.h"

namespace b2cut
{
namespace
{

// Turns are given by their sines. The lengths and turns here gave the fewest fixtures for drills of several sizes and
// speeds.

/// A little more than a corner of a round crater. A wall is carried on past no sharper one.
constexpr double craterTurn = 0.35;

/// A curve whose corners are all gentler than this has more edges than it needs.
constexpr double fineTurn = 0.25;

/// A concave corner slides if it is gentler than the first, and a convex one if it is sharper than the second.
constexpr double leadingTurn = 0.2;
constexpr double flatTurn = 0.1;

/// In slops: how far they slide at the most.
constexpr double farthestAhead = 6.0;
constexpr double farthestBack = 12.0;

/// Dropping a corner can free its neighbours. This bounds the passes for any input.
constexpr int maxPasses = 32;

bool TurnsLess(Vec before, Vec after, double sine)
{
	const double cross = Cross(before, after);
	return Dot(before, after) > 0.0 && cross * cross <= sine * sine * LengthSquared(before) * LengthSquared(after);
}

} // namespace

bool Overcutter::Simplify(const RingSet& rings, const LegSet& carved, const IsSeam& isSeam,
                          const Tolerances& tolerances, RingSet& simple)
{
	m_carved = &carved;
	m_tolerances = tolerances;
	m_nodes.clear();
	const Box near = carved.tree.Bounds().Grown(tolerances.Overcut());
	for (const Range ring : rings.rings)
	{
		for (std::size_t i = ring.first; i < ring.last; ++i)
		{
			const std::size_t next = i + 1 < ring.last ? i + 1 : ring.first;
			const Segment edge{rings.points[i], rings.points[next]};
			m_nodes.push_back({edge.from, (i > ring.first ? i : ring.last) - 1, next, false,
			                   edge.MayReach(near, 0.0) && !isSeam(edge)});
		}
	}
	m_tree.Build(m_nodes.size(), [&](std::size_t i) { return EdgeOf(i).Bounds().Grown(tolerances.Overcut()); });

	// Cutting corners comes first, since it keeps the deepest points, which show the way that a drill is going.
	int passes = 0;
	while (passes < maxPasses && (TryEach(&Overcutter::CutCorner) || TryEach(&Overcutter::CollapseEdge)))
	{
		++passes;
	}
	const bool hasSlid = TryEach(&Overcutter::SlideCorner);

	simple.Clear();
	m_wasFree.clear();
	for (const Range ring : rings.rings)
	{
		for (const Node& node : ring.Of(m_nodes))
		{
			if (!node.isDropped)
			{
				simple.points.push_back(node.point);
				m_wasFree.push_back(node.mayMove);
			}
		}
		simple.Close();
	}
	return passes > 0 || hasSlid;
}

bool Overcutter::TryEach(bool (Overcutter::*step)(std::size_t))
{
	bool tookAny = false;
	for (std::size_t i = 0; i < m_nodes.size(); ++i)
	{
		const Node& node = m_nodes[i];
		tookAny = (!node.isDropped && node.mayMove && m_nodes[node.previous].mayMove && (this->*step)(i)) || tookAny;
	}
	return tookAny;
}

bool Overcutter::CutCorner(std::size_t corner)
{
	const Node& node = m_nodes[corner];
	const Vec a = m_nodes[node.previous].point;
	const Vec c = m_nodes[node.next].point;
	if (m_nodes[node.next].next == node.previous || IsConvexCorner(a, node.point, c, m_tolerances.Overcut()))
	{
		return false;
	}

	// A corner that only rounding keeps out of line may be of either kind, and its edges of any length.
	const double rounding = m_tolerances.Rounding(Around(node.point, 0.0).Magnitude());
	const bool isInLine = Segment{a, c}.DistanceSquared(node.point) <= 4.0 * rounding * rounding;
	const Triangle ear{a, node.point, c};
	if (!isInLine && !(IsConvexCorner(a, node.point, c, 0.0) && (IsNearCarve(ear) || IsCusp(ear)) &&
	                   IsClear(ear, node.previous, corner)))
	{
		return false;
	}
	Drop(corner);
	return true;
}

bool Overcutter::CollapseEdge(std::size_t edge)
{
	Node& start = m_nodes[edge];
	const Node& end = m_nodes[start.next];
	const Segment last = EdgeOf(start.previous);
	const Segment next = EdgeOf(start.next);
	const Vec before = last.to - last.from;
	const Vec along = end.point - start.point;
	const Vec after = next.to - next.from;
	if (!end.mayMove || end.next == start.previous || Cross(before, after) == 0.0)
	{
		return false;
	}
	const Vec meeting = start.point + (Cross(along, after) / Cross(before, after)) * before;
	const bool keepsNeighbors = Dot(meeting - last.from, before) > 0.0 && Dot(next.to - meeting, after) > 0.0;
	if (!keepsNeighbors || !IsConvexCorner(end.point, meeting, start.point, 0.0) ||
	    IsConvexCorner(end.point, meeting, start.point, m_tolerances.Overcut()))
	{
		return false;
	}

	// Collapsing between two sides of the carve itself would dig a tooth in a drill's wall every few frames.
	const bool isFineCurve = TurnsLess(before, along, fineTurn) && TurnsLess(along, after, fineTurn);
	const bool continuesWall = (TurnsLess(before, along, craterTurn) && !IsOnCarve(last)) ||
	                           (TurnsLess(along, after, craterTurn) && !IsOnCarve(next));
	const Triangle wedge{start.point, end.point, meeting};
	if (!(isFineCurve || continuesWall) || !IsNearCarve(wedge) || !IsClear(wedge, edge, edge))
	{
		return false;
	}
	start.point = meeting;
	Drop(start.next);
	return true;
}

bool Overcutter::SlideCorner(std::size_t corner)
{
	Node& node = m_nodes[corner];
	const Vec a = m_nodes[node.previous].point;
	const Vec b = node.point;
	const Vec c = m_nodes[node.next].point;
	const bool isConvex = IsConvexCorner(a, b, c, 0.0);
	const bool slides =
	    isConvex ? TurnsLess(b - a, c - b, craterTurn) && !TurnsLess(b - a, c - b, flatTurn) && IsOnCarve({b, b})
	             : TurnsLess(b - a, c - b, leadingTurn);
	const bool followsWall = slides && IsOnCarve({c, c});
	if (!slides || followsWall == IsOnCarve({a, a}))
	{
		return false;
	}

	const Vec wall = b - (followsWall ? a : c);
	const Vec onCarve = followsWall ? c : a;
	const double slop = m_tolerances.slop;
	double length = isConvex ? -std::min(farthestBack * slop, 0.9 * Length(wall))
	                         : std::min(farthestAhead * slop, 0.9 * Length(onCarve - b));
	for (; std::abs(length) > slop; length *= 0.75)
	{
		const Triangle wedge{b, onCarve, b + length * Normalized(wall)};
		if (IsNearCarve(wedge) && IsClear(wedge, node.previous, corner))
		{
			node.point = wedge[2];
			return true;
		}
	}
	return false;
}

void Overcutter::Drop(std::size_t corner)
{
	Node& node = m_nodes[corner];
	node.isDropped = true;
	m_nodes[node.previous].next = node.next;
	m_nodes[node.next].previous = node.previous;
}

bool Overcutter::IsNearCarve(const Triangle& triangle) const
{
	const auto isNear = [&](std::size_t from, std::size_t to) {
		return IsNearCarve({triangle[from], triangle[to]}, m_tolerances.Overcut());
	};
	return isNear(2, 0) && isNear(0, 1) && isNear(1, 2);
}

bool Overcutter::IsCusp(const Triangle& ear) const
{
	// What is left once a cusp has gone lies along no side of the polygon, so this cannot happen twice in one place.
	const auto liesAlongASide = [this](const Segment& edge) {
		const Vec back = edge.from - edge.to;
		bool lies = false;
		m_carved->tree.Query(edge.Bounds().Grown(Length(back)), [&](std::size_t i) {
			const Leg& leg = m_carved->legs[i];
			lies = lies || (Dot(back, leg.direction) > 0.0 && Length(back) < leg.arc.Length() &&
			                std::abs(Cross(back, leg.direction)) < 0.25 * m_tolerances.Bite(0.0));
		});
		return lies;
	};
	return TurnsLess(ear[1] - ear[0], ear[2] - ear[1], craterTurn) &&
	       !IsConvexCorner(ear[0], ear[1], ear[2], m_tolerances.slop) && IsOnCarve({ear[1], ear[1]}) &&
	       liesAlongASide({ear[0], ear[1]}) && liesAlongASide({ear[1], ear[2]});
}

bool Overcutter::IsClear(Triangle triangle, std::size_t first, std::size_t last) const
{
	const Convex corners{triangle.data(), triangle.size()};
	if (Area(corners) < 0.0)
	{
		std::swap(triangle[1], triangle[2]);
	}
	const Box box = BoxAround(corners);
	bool isClear = true;
	m_tree.Query(box, [&](std::size_t i) {
		const bool isOwn = i == first || i == last || i == m_nodes[first].previous || i == m_nodes[last].next;
		isClear = isClear && (isOwn || m_nodes[i].isDropped || !EdgeOf(i).MayReach(box, 0.0) ||
		                      Clip(corners, EdgeOf(i)).Length() < 0.0);
	});
	return isClear;
}

bool Overcutter::IsOnCarve(const Segment& segment) const
{
	return IsNearCarve(segment, 0.25 * m_tolerances.Bite(segment.Bounds().Magnitude()));
}

bool Overcutter::IsNearCarve(const Segment& segment, double margin) const
{
	// All that is near one leg is convex, so it holds a segment if it holds both ends. Otherwise try the two halves.
	bool holdsStart = false;
	bool holdsEnd = false;
	bool holdsBoth = false;
	m_carved->tree.Query(segment.Bounds().Grown(margin), [&](std::size_t i) {
		const bool start = m_carved->legs[i].line.DistanceSquared(segment.from) <= margin * margin;
		const bool end = m_carved->legs[i].line.DistanceSquared(segment.to) <= margin * margin;
		holdsStart = holdsStart || start;
		holdsEnd = holdsEnd || end;
		holdsBoth = holdsBoth || (start && end);
	});
	return holdsBoth ||
	       (holdsStart && holdsEnd && Length(segment.to - segment.from) > m_tolerances.Fine() &&
	        IsNearCarve({segment.from, segment.At(0.5)}, margin) && IsNearCarve({segment.At(0.5), segment.to}, margin));
}

Segment Overcutter::EdgeOf(std::size_t node) const
{
	return {m_nodes[node].point, m_nodes[m_nodes[node].next].point};
}

} // namespace b2cut
