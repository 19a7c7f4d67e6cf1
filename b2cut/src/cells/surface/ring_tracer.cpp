#include "cells/surface/ring_tracer.h"

#include <numeric>

namespace b2cut
{
namespace
{

/// A pseudo-angle: it rises with the angle from the x axis, from just over 0 to 4.
double Bearing(Vec direction)
{
	const double x = direction.x / (std::abs(direction.x) + std::abs(direction.y));
	return direction.y > 0.0 ? 1.0 - x : 3.0 + x;
}

/// Where an edge crosses a line just above the x axis. The second number orders edges that share an end on the axis.
std::pair<double, double> PlaceOnRay(Vec from, Vec to)
{
	const Vec end = std::abs(from.y) < std::abs(to.y) ? from : to;
	const double slope = (to.x - from.x) / (to.y - from.y);
	return {end.x - end.y * slope, end.y > 0.0 ? -slope : slope};
}

} // namespace

void RingTracer::Find(const Snapper& snapper, double tolerance, const SourcesAlike& alike, SurfaceRings& surface)
{
	m_snapper = &snapper;
	ListSpokes();
	m_states.assign(snapper.Edges().size(), {});

	// Backward through the tree, the edges along a ray are mostly known already, so that it can stop at the first.
	m_order.clear();
	m_order.reserve(m_states.size());
	snapper.Tree().Search([](const Box&) { return true; }, [this](std::size_t edge) { m_order.push_back(edge); });
	for (auto edge = m_order.rbegin(); edge != m_order.rend(); ++edge)
	{
		if (!m_states[*edge].known)
		{
			Spread(snapper.Edges()[*edge].from);
		}
	}

	surface.corners.clear();
	surface.corners.reserve(m_states.size());
	surface.rings.clear();
	m_ring.reserve(m_states.size() + 1);
	for (std::size_t edge = 0; edge < m_states.size(); ++edge)
	{
		TakeRing(edge);
		Straighten(m_ring, true, tolerance, alike);
		if (m_ring.size() >= 3)
		{
			surface.rings.push_back({surface.corners.size(), surface.corners.size() + m_ring.size()});
			surface.corners.insert(surface.corners.end(), m_ring.begin(), m_ring.end());
		}
	}
}

Vec RingTracer::Turned(std::size_t point) const
{
	const Vec p = m_snapper->Points()[point];
	return m_wide ? Vec{p.y, -p.x} : p;
}

void RingTracer::ListSpokes()
{
	const std::vector<Snapper::Edge>& edges = m_snapper->Edges();
	Box bounds;
	m_firstSpokes.assign(m_snapper->Points().size() + 1, 0);
	for (const Snapper::Edge& edge : edges)
	{
		++m_firstSpokes[edge.from];
		++m_firstSpokes[edge.to];
		bounds.Add(m_snapper->Points()[edge.from]);
	}
	m_wide = bounds.Size().x > bounds.Size().y;
	std::partial_sum(m_firstSpokes.begin(), m_firstSpokes.end(), m_firstSpokes.begin());
	m_spokes.resize(2 * edges.size());
	for (std::size_t i = 0; i < edges.size(); ++i)
	{
		m_spokes[--m_firstSpokes[edges[i].from]] = {0.0, i, edges[i].to, edges[i].weight};
		m_spokes[--m_firstSpokes[edges[i].to]] = {0.0, i, edges[i].from, -edges[i].weight};
	}
	m_visited.assign(m_snapper->Points().size(), 0);
}

Span<RingTracer::Spoke> RingTracer::SortSpokes(std::size_t point, bool fromRay)
{
	Spoke* const first = m_spokes.data() + m_firstSpokes[point];
	const std::size_t count = m_firstSpokes[point + 1] - m_firstSpokes[point];
	if (fromRay || count > 2)
	{
		std::for_each(first, first + count,
		              [&](Spoke& spoke) { spoke.bearing = Bearing(Turned(spoke.otherEnd) - Turned(point)); });
		std::sort(first, first + count, [](const Spoke& a, const Spoke& b) {
			return a.bearing != b.bearing ? a.bearing < b.bearing : a.edge < b.edge;
		});
	}
	return {first, count};
}

int RingTracer::CastForWinding(std::size_t point)
{
	const Vec origin = m_snapper->Points()[point];
	Box ray{origin, m_wide ? Vec{origin.x, infinity} : Vec{infinity, origin.y}};
	std::pair<double, double> stop{infinity, 0.0};
	int winding = 0;
	m_crossings.clear();
	const auto isOnRay = [&ray](const Box& box) { return ray.Overlaps(box); };
	m_snapper->Tree().Search(isOnRay, [&](std::size_t i) {
		const Snapper::Edge& edge = m_snapper->Edges()[i];
		const Vec from = Turned(edge.from) - Turned(point);
		const Vec to = Turned(edge.to) - Turned(point);
		const bool rises = to.y > 0.0;
		if (rises == (from.y > 0.0) || edge.from == point || edge.to == point)
		{
			return;
		}
		const std::pair<double, double> place = PlaceOnRay(from, to);
		if (place.first <= 0.0 || place >= stop)
		{
			return;
		}
		if (m_states[i].known)
		{
			stop = place;
			winding = m_states[i].windingOnRight + (rises ? edge.weight : 0);
			ray.upper = origin + (m_wide ? Vec{0.0, place.first} : Vec{place.first, 0.0});
		}
		else
		{
			m_crossings.emplace_back(place, rises ? edge.weight : -edge.weight);
		}
	});
	for (const auto& [place, loss] : m_crossings)
	{
		winding += place < stop ? loss : 0;
	}
	return winding;
}

int RingTracer::CarryWinding(Span<Spoke> spokes, std::size_t edge) const
{
	int winding = m_states[edge].windingOnRight;
	const Spoke* spoke = spokes.begin();
	for (; spoke->edge != edge; ++spoke)
	{
		winding -= spoke->gain;
	}
	return winding - std::min(spoke->gain, 0);
}

void RingTracer::Spread(std::size_t seed)
{
	m_arrivals.assign(1, {seed, none});
	while (!m_arrivals.empty())
	{
		const Arrival at = m_arrivals.back();
		m_arrivals.pop_back();
		if (std::exchange(m_visited[at.point], char{1}) != 0)
		{
			continue;
		}
		const Span<Spoke> spokes = SortSpokes(at.point, at.edge == none);
		int winding = at.edge == none ? CastForWinding(at.point) : CarryWinding(spokes, at.edge);
		for (const Spoke& spoke : spokes)
		{
			if (State& state = m_states[spoke.edge]; !state.known)
			{
				state.known = true;
				state.onSurface = (winding > 0) != (winding + spoke.gain > 0);
				state.windingOnRight = winding + std::min(spoke.gain, 0);
				m_arrivals.push_back({spoke.otherEnd, spoke.edge});
			}
			winding += spoke.gain;
		}
		LinkSurface(spokes);
	}
}

void RingTracer::LinkSurface(Span<Spoke> spokes)
{
	std::size_t leaving = none;
	for (int lap = 0; lap < 2; ++lap)
	{
		for (const Spoke& spoke : spokes)
		{
			if (spoke.gain < 0)
			{
				m_states[spoke.edge].next = leaving;
			}
			else if (m_states[spoke.edge].onSurface)
			{
				leaving = spoke.edge;
			}
		}
	}
}

void RingTracer::TakeRing(std::size_t first)
{
	m_ring.clear();
	for (std::size_t at = first; at != none && std::exchange(m_states[at].onSurface, false); at = m_states[at].next)
	{
		const Snapper::Edge& edge = m_snapper->Edges()[at];
		m_ring.push_back({m_snapper->Points()[edge.from], edge.source});
	}
}

} // namespace b2cut
