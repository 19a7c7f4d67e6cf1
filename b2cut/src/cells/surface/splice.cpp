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
double FindClearing(std::vector<double>& values, Interval range)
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
	return {window.lower - Vec{FindClearing(taken[0], range), FindClearing(taken[1], range)},
	        window.upper + Vec{FindClearing(taken[2], range), FindClearing(taken[3], range)}};
}

class Splicer
{
public:
	Splicer(const Box& border, double slop, std::vector<SplicedEdge>& spliced)
	    : m_window(border), m_slop(slop), m_edges(spliced)
	{
	}

	void AddOutside(Span<SurfaceEdge> edges, Span<std::size_t> next)
	{
		// Each edge has the edge of its own index for its start, used or not, so the links carry over.
		for (std::size_t i = 0; i < edges.size(); ++i)
		{
			m_edges.push_back({{edges[i].from, edges[i].to}, edges[i].source, i, true, next[i]});
		}
		for (std::size_t i = 0; i < edges.size(); ++i)
		{
			const SplicedEdge whole = m_edges[i];
			const Passage passage = Pass(whole.line);
			if (passage.leaves)
			{
				AddPort(passage.part.to, m_edges.size(), false);
				m_edges.push_back({{passage.part.to, whole.line.to}, whole.source, i, false, whole.next});
			}
			if (passage.enters)
			{
				m_edges[i].line.to = passage.part.from;
				m_edges[i].next = none;
				AddPort(passage.part.from, i, true);
			}
			else if (passage.meets)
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
			const Passage passage = Pass({ring[i].point, ring[InRing(i + 1, ring.size())].point});
			if (!passage.meets)
			{
				continue;
			}
			const std::size_t index = m_edges.size();
			const std::size_t next = i + 1 < ring.size() ? index + 1 : first;
			m_edges.push_back({passage.part, ring[i].source, none, false, passage.leaves ? none : next});
			if (passage.enters)
			{
				AddPort(passage.part.from, index, false);
			}
			if (passage.leaves)
			{
				AddPort(passage.part.to, index, true);
			}
		}
	}

	/// Joins ends to starts that are their neighbours along the border, nearest first.
	void JoinPorts()
	{
		std::sort(m_ports.begin(), m_ports.end(), [](const Port& a, const Port& b) {
			return std::tie(a.place, a.edge, a.isEnd) < std::tie(b.place, b.edge, b.isEnd);
		});
		double distance = m_slop / 1024.0;
		for (bool last = false; !last && !m_ports.empty(); distance *= 2.0)
		{
			last = distance > Length(m_window.Size());
			std::size_t count = 0;
			for (const Port port : m_ports)
			{
				if (count > 0 && Join(m_ports[count - 1], port, distance))
				{
					--count;
				}
				else
				{
					m_ports[count++] = port;
				}
			}
			m_ports.resize(count);
			while (m_ports.size() >= 2 && Join(m_ports.front(), m_ports.back(), distance))
			{
				m_ports.pop_back();
				m_ports.erase(m_ports.begin());
			}
		}
	}

private:
	/// How an edge goes through the window.
	struct Passage
	{
		Segment part;
		bool meets;
		bool enters;
		bool leaves;
	};

	/// Where a edge starts or ends on the border.
	struct Port
	{
		double place;
		Vec point;
		std::size_t edge;
		bool isEnd;
	};

	[[nodiscard]] Passage Pass(const Segment& edge) const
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

	void AddPort(Vec point, std::size_t edge, bool isEnd)
	{
		const Vec offset = point - m_window.lower;
		const double place = offset.x + offset.y;
		m_ports.push_back({Cross(offset, m_window.Size()) >= 0.0 ? place : -place, point, edge, isEnd});
	}

	bool Join(const Port& a, const Port& b, double distance)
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
	std::vector<Port> m_ports;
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
	splicer.JoinPorts();
	return spliced;
}

} // namespace b2cut
