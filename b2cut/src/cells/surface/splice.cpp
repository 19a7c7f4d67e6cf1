#include "cells/surface/splice.h"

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
Box PlaceBorder(Span<SurfaceEdge> oldEdges, const Boundary& fresh, const Box& window, const Tolerances& tolerances)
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
	for (const ContourCorner& corner : fresh.corners)
	{
		avoid(corner.point);
	}
	return {window.lower - Vec{FindClearing(taken[0], range), FindClearing(taken[1], range)},
	        window.upper + Vec{FindClearing(taken[2], range), FindClearing(taken[3], range)}};
}

class Splicer
{
public:
	Splicer(const Box& border, double slop, std::vector<Strand>& strands)
	    : m_border(border), m_slop(slop), m_strands(strands)
	{
	}

	void AddOutside(Span<SurfaceEdge> edges, Span<std::size_t> next)
	{
		// Each edge has the strand of its own index for its start, used or not, so the links carry over.
		for (std::size_t i = 0; i < edges.size(); ++i)
		{
			m_strands.push_back({{edges[i].from, edges[i].to}, edges[i].source, i, true, next[i]});
		}
		for (std::size_t i = 0; i < edges.size(); ++i)
		{
			const Strand whole = m_strands[i];
			const Passage passage = Pass(whole.line);
			if (passage.leaves)
			{
				AddPort(passage.part.to, m_strands.size(), false);
				m_strands.push_back({{passage.part.to, whole.line.to}, whole.source, i, false, whole.next});
			}
			if (passage.enters)
			{
				m_strands[i].line.to = passage.part.from;
				m_strands[i].next = none;
				AddPort(passage.part.from, i, true);
			}
			else if (passage.meets)
			{
				m_strands[i].spent = true;
			}
		}
	}

	void AddInside(Span<ContourCorner> loop)
	{
		const std::size_t first = m_strands.size();
		for (std::size_t i = 0; i < loop.size(); ++i)
		{
			const Passage passage = Pass({loop[i].point, loop[InRing(i + 1, loop.size())].point});
			if (!passage.meets)
			{
				continue;
			}
			const std::size_t index = m_strands.size();
			const std::size_t next = i + 1 < loop.size() ? index + 1 : first;
			m_strands.push_back({passage.part, loop[i].source, none, false, passage.leaves ? none : next});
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
			return std::tie(a.place, a.strand, a.isEnd) < std::tie(b.place, b.strand, b.isEnd);
		});
		double reach = m_slop / 1024.0;
		for (bool last = false; !last && !m_ports.empty(); reach *= 2.0)
		{
			last = reach > Length(m_border.Size());
			std::size_t count = 0;
			for (const Port port : m_ports)
			{
				if (count > 0 && Join(m_ports[count - 1], port, reach))
				{
					--count;
				}
				else
				{
					m_ports[count++] = port;
				}
			}
			m_ports.resize(count);
			while (m_ports.size() >= 2 && Join(m_ports.front(), m_ports.back(), reach))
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

	/// Where a strand starts or ends on the border.
	struct Port
	{
		double place;
		Vec point;
		std::size_t strand;
		bool isEnd;
	};

	[[nodiscard]] Passage Pass(const Segment& edge) const
	{
		const bool startsInside = m_border.Contains({edge.from, edge.from});
		const bool endsInside = m_border.Contains({edge.to, edge.to});
		if ((startsInside && endsInside) || !m_border.Overlaps(edge.Bounds()))
		{
			return {edge, startsInside, false, false};
		}
		const std::array<Vec, 4> corners{m_border.lower, Vec{m_border.upper.x, m_border.lower.y}, m_border.upper,
		                                 Vec{m_border.lower.x, m_border.upper.y}};
		const Interval inside = Clip({corners.data(), corners.size()}, edge);
		const bool meets = startsInside || endsInside || inside.Length() > 0.0;
		const Segment part{startsInside ? edge.from : edge.At(std::min(inside.lower, 1.0)),
		                   endsInside ? edge.to : edge.At(std::max(inside.upper, 0.0))};
		return {part, meets, meets && !startsInside, meets && !endsInside};
	}

	void AddPort(Vec point, std::size_t strand, bool isEnd)
	{
		const Vec offset = point - m_border.lower;
		const double place = offset.x + offset.y;
		m_ports.push_back({Cross(offset, m_border.Size()) >= 0.0 ? place : -place, point, strand, isEnd});
	}

	bool Join(const Port& a, const Port& b, double reach)
	{
		if (a.isEnd == b.isEnd || LengthSquared(a.point - b.point) > reach * reach)
		{
			return false;
		}
		Strand& end = m_strands[a.isEnd ? a.strand : b.strand];
		const std::size_t next = a.isEnd ? b.strand : a.strand;
		Strand& start = m_strands[next];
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
			const Strand bridge{{end.line.to, start.line.from}, end.source, none, false, next};
			end.next = m_strands.size();
			m_strands.push_back(bridge);
		}
		return true;
	}

	Box m_border;
	double m_slop;
	std::vector<Strand>& m_strands;
	std::vector<Port> m_ports;
};

} // namespace

std::vector<Strand> Splice(Span<SurfaceEdge> oldEdges, Span<std::size_t> nextOld, const Boundary& fresh,
                           const Box& window, const Tolerances& tolerances)
{
	std::vector<Strand> strands;
	strands.reserve(2 * oldEdges.size() + fresh.corners.size());
	Splicer splicer(PlaceBorder(oldEdges, fresh, window, tolerances), tolerances.slop, strands);
	splicer.AddOutside(oldEdges, nextOld);
	for (const Range loop : fresh.loops)
	{
		splicer.AddInside(loop.Of(fresh.corners));
	}
	splicer.JoinPorts();
	return strands;
}

} // namespace b2cut
