#include "cells/surface/splice.h"

#include "polygon/clip.h"
#include "polygon/convex.h"

#include <array>
#include <tuple>

namespace b2cut
{
namespace
{

/// The middle of the widest stretch of `range` that holds none of the values.
double FindWidestGap(std::vector<double>& values, Interval range)
{
	values.push_back(range.upper);
	std::sort(values.begin(), values.end());
	Interval widest{range.lower, range.lower};
	double last = range.lower;
	for (const double value : values)
	{
		if (value - last > widest.Length())
		{
			widest = {last, value};
		}
		last = value;
	}
	return 0.5 * (widest.lower + widest.upper);
}

/// A slightly larger window whose sides keep clear of all corners, so that both surfaces cross them at the same edges.
Box WidenWindow(Span<SurfaceEdge> oldEdges, const SurfaceRings& fresh, const Box& window, const Tolerances& tolerances)
{
	// Welding reaches a slop beyond what changed, and a slop back from where cells are missing.
	const Interval range{tolerances.slop, 0.5 * tolerances.ReadMargin() - tolerances.slop};
	const Box trusted = window.Grown(0.5 * tolerances.ReadMargin());
	std::array<std::vector<double>, 4> taken;
	const auto avoid = [&](Vec p) {
		const std::array<double, 4> beyond{window.lower.x - p.x, window.lower.y - p.y, p.x - window.upper.x,
		                                   p.y - window.upper.y};
		for (std::size_t side = 0; side < taken.size(); ++side)
		{
			if (beyond[side] > range.lower && beyond[side] < range.upper && trusted.Contains({p, p}))
			{
				taken[side].push_back(beyond[side]);
			}
		}
	};
	for (const SurfaceEdge& edge : oldEdges)
	{
		avoid(edge.from);
	}
	for (const SurfaceCorner& corner : fresh.corners)
	{
		avoid(corner.point);
	}
	return {window.lower - Vec{FindWidestGap(taken[0], range), FindWidestGap(taken[1], range)},
	        window.upper + Vec{FindWidestGap(taken[2], range), FindWidestGap(taken[3], range)}};
}

class Splicer
{
public:
	Splicer(const Box& window, double slop, std::vector<SplicedEdge>& spliced)
	    : m_window(window), m_slop(slop), m_edges(spliced)
	{
	}

	void AddOutside(Span<SurfaceEdge> edges, Span<std::size_t> next)
	{
		// Each old edge keeps its index for its first part, used or not, so the links carry over.
		for (std::size_t i = 0; i < edges.size(); ++i)
		{
			m_edges.push_back({{edges[i].from, edges[i].to}, edges[i].source, i, true, next[i]});
		}
		for (std::size_t i = 0; i < edges.size(); ++i)
		{
			const SplicedEdge whole = m_edges[i];
			const Transit transit = Pass(whole.line);
			if (transit.leaves)
			{
				AddJunction(transit.part.to, m_edges.size(), false);
				m_edges.push_back({{transit.part.to, whole.line.to}, whole.source, i, false, whole.next});
			}
			if (transit.enters)
			{
				m_edges[i].line.to = transit.part.from;
				m_edges[i].next = none;
				AddJunction(transit.part.from, i, true);
			}
			else if (transit.meets)
			{
				m_edges[i].spent = true;
			}
		}
	}

	void AddInside(Span<SurfaceCorner> ring)
	{
		const std::size_t first = m_edges.size();
		for (std::size_t i = 0; i < ring.size(); ++i)
		{
			const Transit transit = Pass({ring[i].point, ring[InRing(i + 1, ring.size())].point});
			if (!transit.meets)
			{
				continue;
			}
			const std::size_t index = m_edges.size();
			const std::size_t next = i + 1 < ring.size() ? index + 1 : first;
			m_edges.push_back({transit.part, ring[i].source, none, false, transit.leaves ? none : next});
			if (transit.enters)
			{
				AddJunction(transit.part.from, index, false);
			}
			if (transit.leaves)
			{
				AddJunction(transit.part.to, index, true);
			}
		}
	}

	/// Joins ends to starts that are their neighbours along the sides, nearest first.
	void JoinEnds()
	{
		std::sort(m_junctions.begin(), m_junctions.end(), [](const Junction& a, const Junction& b) {
			return std::tie(a.place, a.edge, a.isEnd) < std::tie(b.place, b.edge, b.isEnd);
		});
		double distance = m_slop / 1024.0;
		for (bool last = false; !last && !m_junctions.empty(); distance *= 2.0)
		{
			last = distance > Length(m_window.Size());
			std::size_t count = 0;
			for (const Junction junction : m_junctions)
			{
				if (count > 0 && Join(m_junctions[count - 1], junction, distance))
				{
					--count;
				}
				else
				{
					m_junctions[count++] = junction;
				}
			}
			m_junctions.resize(count);
			while (m_junctions.size() >= 2 && Join(m_junctions.front(), m_junctions.back(), distance))
			{
				m_junctions.pop_back();
				m_junctions.erase(m_junctions.begin());
			}
		}
	}

private:
	/// How an edge goes through the window.
	struct Transit
	{
		Segment part;
		bool meets;
		bool enters;
		bool leaves;
	};

	/// Where an edge starts or ends on the window's sides.
	struct Junction
	{
		double place;
		Vec point;
		std::size_t edge;
		bool isEnd;
	};

	[[nodiscard]] Transit Pass(const Segment& edge) const
	{
		const bool startsInside = m_window.Contains({edge.from, edge.from});
		const bool endsInside = m_window.Contains({edge.to, edge.to});
		if ((startsInside && endsInside) || !m_window.Overlaps(edge.Bounds()))
		{
			return {edge, startsInside, false, false};
		}
		const std::array<Vec, 4> corners{m_window.lower, Vec{m_window.upper.x, m_window.lower.y}, m_window.upper,
		                                 Vec{m_window.lower.x, m_window.upper.y}};
		const Interval inside = Clip({corners.data(), corners.size()}, edge);
		const bool meets = startsInside || endsInside || inside.Length() > 0.0;
		const Segment part{startsInside ? edge.from : edge.At(std::min(inside.lower, 1.0)),
		                   endsInside ? edge.to : edge.At(std::max(inside.upper, 0.0))};
		return {part, meets, meets && !startsInside, meets && !endsInside};
	}

	void AddJunction(Vec point, std::size_t edge, bool isEnd)
	{
		const Vec offset = point - m_window.lower;
		const double place = offset.x + offset.y;
		m_junctions.push_back({Cross(offset, m_window.Size()) >= 0.0 ? place : -place, point, edge, isEnd});
	}

	bool Join(const Junction& a, const Junction& b, double distance)
	{
		if (a.isEnd == b.isEnd || LengthSquared(a.point - b.point) > distance * distance)
		{
			return false;
		}
		SplicedEdge& end = m_edges[a.isEnd ? a.edge : b.edge];
		const std::size_t next = a.isEnd ? b.edge : a.edge;
		SplicedEdge& start = m_edges[next];
		end.next = next;

		// The old surface gives way to the fresh one, so that errors do not build up and no step is left between them.
		// It is bridged only where that would take it far off its line.
		const double leeway = 16.0 * m_slop * m_slop;
		if (end.old != none && Segment{end.line.from, start.line.from}.DistanceSquared(end.line.to) <= leeway)
		{
			end.line.to = start.line.from;
		}
		else if (start.old != none && Segment{end.line.to, start.line.to}.DistanceSquared(start.line.from) <= leeway)
		{
			start.line.from = end.line.to;
		}
		else
		{
			const SplicedEdge bridge{{end.line.to, start.line.from}, end.source, none, false, next};
			end.next = m_edges.size();
			m_edges.push_back(bridge);
		}
		return true;
	}

	Box m_window;
	double m_slop;
	std::vector<SplicedEdge>& m_edges;
	std::vector<Junction> m_junctions;
};

} // namespace

std::vector<SplicedEdge> Splice(Span<SurfaceEdge> oldEdges, Span<std::size_t> nextOld, const SurfaceRings& fresh,
                                const Box& window, const Tolerances& tolerances)
{
	std::vector<SplicedEdge> spliced;
	spliced.reserve(2 * oldEdges.size() + fresh.corners.size());
	Splicer splicer(WidenWindow(oldEdges, fresh, window, tolerances), tolerances.slop, spliced);
	splicer.AddOutside(oldEdges, nextOld);
	for (const Range ring : fresh.rings)
	{
		splicer.AddInside(ring.Of(fresh.corners));
	}
	splicer.JoinEnds();
	return spliced;
}

} // namespace b2cut
