#include "geometry/boundary.h"

#include "geometry/edge_net.h"

#include <numeric>

namespace b2cut
{
namespace
{

/// Rises with the angle from the x axis, from just over 0 to 4.
double Bearing(Vec direction)
{
	const double x = direction.x / (std::abs(direction.x) + std::abs(direction.y));
	return direction.y > 0.0 ? 1.0 - x : 3.0 + x;
}

/// Follows the edges of a settled net that have material on one side only.
///
/// The depth of a place is how many rings hold it. One ray finds it at a point of each connected part of the net, and
/// from there it is carried along the edges and round their ends.
class RimFinder
{
public:
	void Find(const EdgeNet& net, double tolerance, const SourcesAlike& alike, Boundary& boundary)
	{
		m_net = &net;
		ListSpokes();
		m_states.assign(net.Edges().size(), {});
		for (std::size_t edge = 0; edge < m_states.size(); ++edge)
		{
			if (!m_states[edge].known)
			{
				Spread(net.Edges()[edge].from);
			}
		}

		boundary.corners.clear();
		boundary.corners.reserve(m_states.size());
		boundary.loops.clear();
		m_loop.reserve(m_states.size() + 1);
		for (std::size_t edge = 0; edge < m_states.size(); ++edge)
		{
			TakeLoop(edge);
			Straighten(m_loop, true, tolerance, alike);
			if (m_loop.size() >= 3)
			{
				boundary.loops.push_back({boundary.corners.size(), boundary.corners.size() + m_loop.size()});
				boundary.corners.insert(boundary.corners.end(), m_loop.begin(), m_loop.end());
			}
		}
	}

private:
	/// An edge as seen from one of its ends.
	struct Spoke
	{
		double bearing;
		std::size_t edge;
		std::size_t far;

		/// What the depth gains across it, counter-clockwise. Positive if the edge leaves.
		int gain;
	};

	struct State
	{
		bool known = false;
		bool onRim = false;
		int depthOnRight = 0;
		std::size_t next = none;
	};

	/// A point, and an edge of known depth that ends there.
	struct Arrival
	{
		std::size_t point;
		std::size_t edge;
	};

	/// Rays run along x in this frame, which is the short way out of the net.
	[[nodiscard]] Vec Turned(std::size_t point) const
	{
		const Vec p = m_net->Points()[point];
		return m_wide ? Vec{p.y, -p.x} : p;
	}

	void ListSpokes()
	{
		const std::vector<EdgeNet::Edge>& edges = m_net->Edges();
		Box bounds;
		m_firstSpokes.assign(m_net->Points().size() + 1, 0);
		for (const EdgeNet::Edge& edge : edges)
		{
			++m_firstSpokes[edge.from];
			++m_firstSpokes[edge.to];
			bounds.Add(m_net->Points()[edge.from]);
		}
		m_wide = bounds.Size().x > bounds.Size().y;
		std::partial_sum(m_firstSpokes.begin(), m_firstSpokes.end(), m_firstSpokes.begin());
		m_spokes.resize(2 * edges.size());
		for (std::size_t i = 0; i < edges.size(); ++i)
		{
			m_spokes[--m_firstSpokes[edges[i].from]] = {0.0, i, edges[i].to, edges[i].weight};
			m_spokes[--m_firstSpokes[edges[i].to]] = {0.0, i, edges[i].from, -edges[i].weight};
		}
		m_visited.assign(m_net->Points().size(), 0);
	}

	/// Counter-clockwise from the ray. Two spokes are in order already, if it does not matter which is first.
	Span<Spoke> SortSpokes(std::size_t point, bool fromRay)
	{
		Spoke* const first = m_spokes.data() + m_firstSpokes[point];
		const std::size_t count = m_firstSpokes[point + 1] - m_firstSpokes[point];
		if (fromRay || count > 2)
		{
			std::for_each(first, first + count,
			              [&](Spoke& spoke) { spoke.bearing = Bearing(Turned(spoke.far) - Turned(point)); });
			std::sort(first, first + count, [](const Spoke& a, const Spoke& b) {
				return a.bearing != b.bearing ? a.bearing < b.bearing : a.edge < b.edge;
			});
		}
		return {first, count};
	}

	/// Just counter-clockwise of the ray from the point.
	[[nodiscard]] int CastForDepth(std::size_t point) const
	{
		const Vec origin = m_net->Points()[point];
		const Box ray{origin, m_wide ? Vec{origin.x, infinity} : Vec{infinity, origin.y}};
		int depth = 0;
		m_net->Tree().Query(ray, [&](std::size_t i) {
			const EdgeNet::Edge& edge = m_net->Edges()[i];
			const Vec from = Turned(edge.from) - Turned(point);
			const Vec to = Turned(edge.to) - Turned(point);
			if (from.y <= 0.0 && to.y > 0.0 && Cross(from, to) > 0.0)
			{
				depth += edge.weight;
			}
			else if (from.y > 0.0 && to.y <= 0.0 && Cross(from, to) < 0.0)
			{
				depth -= edge.weight;
			}
		});
		return depth;
	}

	/// The depth before the first spoke, from that of one edge.
	[[nodiscard]] int CarryDepth(Span<Spoke> spokes, std::size_t edge) const
	{
		int depth = m_states[edge].depthOnRight;
		const Spoke* spoke = spokes.begin();
		for (; spoke->edge != edge; ++spoke)
		{
			depth -= spoke->gain;
		}
		return depth - std::min(spoke->gain, 0);
	}

	void Spread(std::size_t seed)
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
			int depth = at.edge == none ? CastForDepth(at.point) : CarryDepth(spokes, at.edge);
			for (const Spoke& spoke : spokes)
			{
				if (State& state = m_states[spoke.edge]; !state.known)
				{
					state.known = true;
					state.onRim = (depth > 0) != (depth + spoke.gain > 0);
					state.depthOnRight = depth + std::min(spoke.gain, 0);
					m_arrivals.push_back({spoke.far, spoke.edge});
				}
				depth += spoke.gain;
			}
			LinkRim(spokes);
		}
	}

	/// Each edge that arrives goes on along the other side of the same wedge of material.
	void LinkRim(Span<Spoke> spokes)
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
				else if (m_states[spoke.edge].onRim)
				{
					leaving = spoke.edge;
				}
			}
		}
	}

	void TakeLoop(std::size_t first)
	{
		m_loop.clear();
		for (std::size_t at = first; at != none && std::exchange(m_states[at].onRim, false); at = m_states[at].next)
		{
			const EdgeNet::Edge& edge = m_net->Edges()[at];
			m_loop.push_back({m_net->Points()[edge.from], edge.source});
		}
	}

	const EdgeNet* m_net = nullptr;
	bool m_wide = false;
	std::vector<Spoke> m_spokes;
	std::vector<std::size_t> m_firstSpokes;
	std::vector<char> m_visited;
	std::vector<State> m_states;
	std::vector<Arrival> m_arrivals;
	std::vector<ContourCorner> m_loop;
};

void AddCells(const std::vector<Vec>& points, Span<Cell> cells, EdgeNet& net)
{
	std::size_t corners = 0;
	for (const Cell& cell : cells)
	{
		corners += cell.corners.Count();
	}
	net.Reset(corners);
	for (const Cell& cell : cells)
	{
		for (const Vec p : cell.corners.Of(points))
		{
			net.AddCorner(p, cell.source);
		}
		net.CloseRing();
	}
}

void AddLoops(const Boundary& boundary, EdgeNet& net)
{
	net.Reset(boundary.corners.size());
	for (const Range loop : boundary.loops)
	{
		for (const ContourCorner& corner : loop.Of(boundary.corners))
		{
			net.AddCorner(corner.point, corner.source);
		}
		net.CloseRing();
	}
}

} // namespace

Boundary FindBoundary(const std::vector<Vec>& points, Span<Cell> cells, const SourcesAlike& alike,
                      const Tolerances& tolerances)
{
	EdgeNet net;
	RimFinder finder;
	Boundary boundary;
	AddCells(points, cells, net);
	net.Settle(tolerances.Fine());
	finder.Find(net, tolerances.Fine(), alike, boundary);

	// Gaps close only now, when no corner of a seam or a buried cell is left to pull the surface out of line.
	AddLoops(boundary, net);
	if (net.Settle(tolerances.slop + tolerances.Rounding(0.0)))
	{
		finder.Find(net, tolerances.Fine(), alike, boundary);
	}
	for (ContourCorner& corner : boundary.corners)
	{
		corner.fixed = false;
	}
	return boundary;
}

} // namespace b2cut
