#include "cells/surface/surface.h"

#include "cells/surface/splice.h"
#include "cells/surface/union.h"
#include "core/vec.h"

#include <iterator>
#include <numeric>
#include <tuple>

namespace b2cut
{
namespace
{

/// The sine of the angle by which a ghost vertex may be off before its edge is replaced.
constexpr double ghostTolerance = 0.001;

/// The same for an edge that was not given, where putting it right costs a corner.
constexpr double heldTolerance = 0.005;

/// The cosine of the angle past which a ghost vertex is taken to be on some other edge.
constexpr double ghostMatch = 0.95;

bool PointSameWay(Vec a, Vec b, double tolerance = ghostTolerance)
{
	return Dot(a, b) > 0.0 && std::abs(Cross(a, b)) <= tolerance * Dot(a, b);
}

/// The old edges, found by where they start.
class OldSurface
{
public:
	explicit OldSurface(Span<SurfaceEdge> edges) : m_edges(edges), m_order(edges.size())
	{
		std::iota(m_order.begin(), m_order.end(), std::size_t{0});
		std::sort(m_order.begin(), m_order.end(), [edges](std::size_t a, std::size_t b) {
			return std::tie(edges[a].from.x, edges[a].from.y, a) < std::tie(edges[b].from.x, edges[b].from.y, b);
		});
	}

	[[nodiscard]] Span<std::size_t> StartingAt(Vec p) const
	{
		const std::size_t* const end = m_order.data() + m_order.size();
		const std::size_t* const first = std::partition_point(m_order.data(), end, [&](std::size_t i) {
			return std::tie(m_edges[i].from.x, m_edges[i].from.y) < std::tie(p.x, p.y);
		});
		const std::size_t* const last = std::find_if(first, end, [&](std::size_t i) { return m_edges[i].from != p; });
		return {first, static_cast<std::size_t>(last - first)};
	}

	/// For each edge, the one after it. Where rings touch, the ghosts tell which that is. Outside `complete` it may
	/// be missing.
	[[nodiscard]] std::vector<std::size_t> Link(const Box& complete) const
	{
		std::vector<std::size_t> next(m_edges.size(), none);
		std::vector<bool> taken(m_edges.size());
		for (std::size_t i = 0; i < m_edges.size(); ++i)
		{
			const SurfaceEdge& edge = m_edges[i];
			const Span<std::size_t> choices = StartingAt(edge.to);
			double best = complete.Contains({edge.to, edge.to}) ? -infinity : ghostMatch;
			const bool sure = choices.size() == 1 && best < ghostMatch;
			for (const std::size_t choice : choices)
			{
				const double match = sure ? 1.0 : Match(edge, m_edges[choice]);
				if (!taken[choice] && match > best)
				{
					best = match;
					next[i] = choice;
				}
			}
			if (next[i] != none)
			{
				taken[next[i]] = true;
			}
		}
		return next;
	}

private:
	static double Match(const SurfaceEdge& a, const SurfaceEdge& b)
	{
		return std::min(Dot(Normalized(a.after - a.to), Normalized(b.to - b.from)),
		                Dot(Normalized(a.to - a.from), Normalized(b.from - b.before)));
	}

	Span<SurfaceEdge> m_edges;
	std::vector<std::size_t> m_order;
};

/// Drops corners until every edge is longer than `least`. An open line keeps its ends.
void DropShortEdges(std::vector<SurfaceCorner>& line, bool closed, double least)
{
	const auto isShort = [least](const SurfaceCorner& a, const SurfaceCorner& b) {
		return LengthSquared(a.point - b.point) <= least * least;
	};
	const SurfaceCorner end = closed ? line.front() : line.back();
	std::size_t count = 1;
	for (std::size_t i = 1; i < line.size() - (closed ? 0 : 1); ++i)
	{
		if (!isShort(line[count - 1], line[i]))
		{
			line[count++] = line[i];
			continue;
		}
		line[count - 1].source = line[i].source;
	}
	while (count > 1 && isShort(line[count - 1], end))
	{
		--count;
	}
	line.resize(count);
	if (!closed && !isShort(line.back(), end))
	{
		line.push_back(end);
	}
}

/// Twice the area over the perimeter, which for a strip is its width.
double MeanWidth(const std::vector<SurfaceCorner>& ring)
{
	double area = 0.0;
	double perimeter = 0.0;
	Vec from = ring.back().point;
	for (const SurfaceCorner& corner : ring)
	{
		area += Cross(from - ring.front().point, corner.point - from);
		perimeter += Length(corner.point - from);
		from = corner.point;
	}
	return std::abs(area) / perimeter;
}

/// Turns spliced into edges, and keeps the old edges that come out the same.
class EdgeMaker
{
public:
	EdgeMaker(Span<SurfaceEdge> oldEdges, const OldSurface& old, const SourcesAlike& alike,
	          const Tolerances& tolerances)
	    : m_oldEdges(oldEdges), m_old(old), m_alike(alike), m_tolerances(tolerances), m_kept(oldEdges.size())
	{
	}

	void Make(std::vector<SplicedEdge>& spliced, SurfaceChange& change)
	{
		m_line.reserve(spliced.size() + 1);
		std::vector<bool> follows(spliced.size());
		for (const SplicedEdge& edge : spliced)
		{
			if (!edge.spent && edge.next != none)
			{
				follows[edge.next] = true;
			}
		}
		for (const bool closed : {false, true})
		{
			for (std::size_t i = 0; i < spliced.size(); ++i)
			{
				if (!spliced[i].spent && follows[i] == closed)
				{
					Follow(spliced, i, closed, change.added);
				}
			}
		}
		for (std::size_t i = 0; i < m_kept.size(); ++i)
		{
			if (!m_kept[i])
			{
				change.removed.push_back(i);
			}
		}
	}

private:
	void Follow(std::vector<SplicedEdge>& spliced, std::size_t start, bool closed, std::vector<SurfaceEdge>& added)
	{
		m_line.clear();
		const SplicedEdge& first = spliced[start];
		const SplicedEdge* last = &first;
		for (std::size_t at = start; at != none && !spliced[at].spent; at = spliced[at].next)
		{
			spliced[at].spent = true;
			last = &spliced[at];
			m_line.push_back({RoundToFloats(last->line.from), last->source, last->startsAtOldCorner});
		}
		if (!closed)
		{
			m_line.push_back({RoundToFloats(last->line.to), last->source});
		}
		Straighten(m_line, closed, m_tolerances.Flat(), m_alike);
		DropShortEdges(m_line, closed, Shortest());

		if (!closed)
		{
			AddOpenLine(first, *last, added);
		}
		else if (m_line.size() >= 3 && MeanWidth(m_line) > m_tolerances.Flat())
		{
			const Vec before = m_line.back().point;
			m_line.push_back(m_line.front());
			AddEdges(before, m_line[1].point, added);
		}
	}

	[[nodiscard]] double Shortest() const
	{
		return m_tolerances.slop + m_tolerances.Rounding(0.0);
	}

	/// Its ends meet old edges that were not given, or else nothing.
	void AddOpenLine(const SplicedEdge& first, const SplicedEdge& last, std::vector<SurfaceEdge>& added)
	{
		if (m_line.size() < 2)
		{
			return;
		}
		Vec before = first.line.At(-1.0);
		Vec after = last.line.At(2.0);
		if (first.old != none)
		{
			const SurfaceEdge& old = m_oldEdges[first.old];
			before = old.before;
			HoldDirection(0, old.from, old.to);
		}
		if (last.old != none)
		{
			const SurfaceEdge& old = m_oldEdges[last.old];
			after = old.after;
			HoldDirection(m_line.size() - 2, old.to, old.from);
		}
		AddEdges(before, after, added);
	}

	/// The ghost of an edge that was not given cannot be changed. So if its neighbour has turned, the part of that
	/// neighbour at `end` keeps pointing where it did.
	void HoldDirection(std::size_t edge, Vec end, Vec toward)
	{
		const Vec from = m_line[edge].point;
		const Vec to = m_line[edge + 1].point;
		const Vec along = (from == end ? to : from) - end;
		if (!PointSameWay(along, toward - end, heldTolerance))
		{
			const Vec knee =
			    RoundToFloats(Lerp(end, toward, 0.5 * std::min(Length(along) / Length(toward - end), 1.0)));
			if ((from == end || to == end) && Length(knee - end) > Shortest() &&
			    Length(end + along - knee) > Shortest())
			{
				m_line.insert(m_line.begin() + static_cast<std::ptrdiff_t>(edge + 1), {knee, m_line[edge].source});
			}
		}
	}

	void AddEdges(Vec before, Vec after, std::vector<SurfaceEdge>& added)
	{
		for (std::size_t i = 0; i + 1 < m_line.size(); ++i)
		{
			const SurfaceEdge edge{i > 0 ? m_line[i - 1].point : before, m_line[i].point, m_line[i + 1].point,
			                       i + 2 < m_line.size() ? m_line[i + 2].point : after, m_line[i].source};
			if (!KeepOld(edge))
			{
				added.push_back(edge);
			}
		}
	}

	bool KeepOld(const SurfaceEdge& edge)
	{
		for (const std::size_t i : m_old.StartingAt(edge.from))
		{
			const SurfaceEdge& old = m_oldEdges[i];
			if (!m_kept[i] && old.to == edge.to && PointSameWay(old.before - old.from, edge.before - edge.from) &&
			    PointSameWay(old.after - old.to, edge.after - edge.to) &&
			    (old.source == edge.source || m_alike(old.source, edge.source)))
			{
				m_kept[i] = true;
				return true;
			}
		}
		return false;
	}

	Span<SurfaceEdge> m_oldEdges;
	const OldSurface& m_old;
	const SourcesAlike& m_alike;
	Tolerances m_tolerances;
	std::vector<bool> m_kept;
	std::vector<SurfaceCorner> m_line;
};

} // namespace

void UpdateSurface(const std::vector<Vec>& points, Span<Cell> cells, Span<SurfaceEdge> oldEdges, const Box& window,
                   const SourcesAlike& alike, const Tolerances& tolerances, SurfaceChange& change)
{
	change.removed.clear();
	change.added.clear();
	if (window.IsEmpty())
	{
		return;
	}
	const Box trusted = window.Grown(0.5 * tolerances.ReadMargin());
	std::vector<Cell> nearCells;
	nearCells.reserve(cells.size());
	std::copy_if(cells.begin(), cells.end(), std::back_inserter(nearCells),
	             [&trusted](const Cell& cell) { return cell.box.Overlaps(trusted); });
	const OldSurface old(oldEdges);
	const std::vector<std::size_t> nextOld = old.Link(trusted);
	const SurfaceRings fresh = UniteCells(points, nearCells, alike, tolerances);
	std::vector<SplicedEdge> spliced = Splice(oldEdges, nextOld, fresh, window, tolerances);
	EdgeMaker(oldEdges, old, alike, tolerances).Make(spliced, change);
}

} // namespace b2cut
