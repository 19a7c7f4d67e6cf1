#include "cells/overcut.h"

#include "polygon/clip.h"

namespace b2cut
{
namespace
{

// Turns are given by their sines.

/// A little more than a corner of a round crater.
constexpr double cuspTurn = 0.35;

/// A little less. A curve whose corners are gentler than this has more edges than it needs.
constexpr double fineTurn = 0.3;

/// A sharper corner is a feature, and no bend in a wall.
constexpr double wallTurn = 0.6;

/// Dropping a corner can free its neighbours. This bounds the passes for any input.
constexpr int maxPasses = 32;

bool TurnsLess(Vec before, Vec after, double sine)
{
	const double cross = Cross(before, after);
	return Dot(before, after) > 0.0 && cross * cross <= sine * sine * LengthSquared(before) * LengthSquared(after);
}

} // namespace

void Overcutter::Begin(const LegSet& carved, double allowance, const Tolerances& tolerances)
{
	m_allowance = allowance;
	m_carved = &carved;
	m_tolerances = tolerances;
	m_near = carved.tree.Bounds().Grown(0.5 * tolerances.WallReach());

	m_moved = {};
}

bool Overcutter::Simplify(const RingSet& rings, const IsSeam& isSeam, RingSet& simple)
{
	m_nodes.clear();
	for (const Range ring : rings.rings)
	{
		for (std::size_t i = ring.first; i < ring.last; ++i)
		{
			const std::size_t next = i + 1 < ring.last ? i + 1 : ring.first;
			const Segment edge{rings.points[i], rings.points[next]};
			m_nodes.push_back({edge.from, (i > ring.first ? i : ring.last) - 1, next, false,
			                   edge.MayReach(m_near, 0.0) && !isSeam(edge)});
		}
	}
	m_tree.Build(m_nodes.size(), [&](std::size_t i) { return EdgeOf(i).Bounds().Grown(m_tolerances.Overcut()); });

	// Cutting corners comes first, since it keeps the deepest points, which show the way that a drill is going.
	int passes = 0;
	while (passes < maxPasses &&
	       (TryEach(&Overcutter::CutCorner) || TryEach(&Overcutter::ExtendWall) || TryEach(&Overcutter::CollapseEdge)))
	{
		++passes;
	}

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
	return passes > 0;
}

bool Overcutter::Reaches(Vec corner) const
{
	return m_near.Contains({corner, corner}) && IsNearCarve({corner, corner}, m_tolerances.WallReach());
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

	// Collapsing between two sides of a round crater would dig a tooth in a drill's wall every few frames.
	const bool isFineCurve = TurnsLess(before, along, fineTurn) && TurnsLess(along, after, fineTurn);
	const Triangle wedge{start.point, end.point, meeting};
	if (!isFineCurve || !IsNearCarve(wedge) || !IsClear(wedge, edge, edge))
	{
		return false;
	}
	start.point = meeting;
	Drop(start.next);
	return true;
}

bool Overcutter::ExtendWall(std::size_t corner)
{
	const Node& node = m_nodes[corner];
	const Triangle bend{m_nodes[node.previous].point, node.point, m_nodes[node.next].point};
	const Vec before = bend[1] - bend[0];
	const Vec after = bend[2] - bend[1];
	const double taken = 0.5 * Cross(before, after);

	// How far the wall's far end is from the line of the shorter edge. If that is bounded, then so is the sum of all
	// the swings of any point of the wall, however long it grows.
	const double swing = 2.0 * std::abs(taken) / std::sqrt(std::min(LengthSquared(before), LengthSquared(after)));
	if (m_nodes[node.next].next == node.previous ||
	    swing > (taken > 0.0 ? m_tolerances.SwingIn() : m_tolerances.SwingOut()) ||
	    !TurnsLess(before, after, wallTurn) || -taken > m_allowance || !Reaches(node.point) ||
	    (taken < 0.0 && EntersCarve(bend)) || !IsClear(bend, node.previous, corner))
	{
		return false;
	}
	m_allowance += std::min(taken, 0.0);
	m_moved.Add(node.point);
	Drop(corner);
	return true;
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
	const double step = 2.0 * Bite(ear[1]);
	const auto liesAlongASide = [this, step](const Segment& edge) {
		const Vec back = edge.from - edge.to;
		bool lies = Length(back) < step;
		m_carved->tree.Query(edge.Bounds().Grown(Length(back)), [&](std::size_t i) {
			const Leg& leg = m_carved->legs[i];
			lies = lies || (Dot(back, leg.direction) > 0.0 && Length(back) < leg.arc.Length() &&
			                std::abs(Cross(back, leg.direction)) < step);
		});
		return lies;
	};
	const bool isLow =
	    TurnsLess(ear[1] - ear[0], ear[2] - ear[1], cuspTurn) || !IsConvexCorner(ear[0], ear[1], ear[2], step);
	return isLow && IsNearCarve({ear[1], ear[1]}, step) && liesAlongASide({ear[0], ear[1]}) &&
	       liesAlongASide({ear[1], ear[2]});
}

bool Overcutter::EntersCarve(const Triangle& dent) const
{
	const Triangle triangle{dent[2], dent[1], dent[0]};
	const Convex corners{triangle.data(), triangle.size()};
	const double bite = Bite(dent[1]);
	bool enters = IsNearCarve({dent[1], dent[1]}, bite);
	m_carved->tree.Query(BoxAround(corners), [&](std::size_t i) {
		const Leg& leg = m_carved->legs[i];
		enters = enters || Clip(corners, leg.line).Length() * leg.arc.Length() > bite;
	});
	return enters;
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

double Overcutter::Bite(Vec p) const
{
	return m_tolerances.Bite(Around(p, 0.0).Magnitude());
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
