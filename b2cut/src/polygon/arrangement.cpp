#include "polygon/arrangement.h"

#include "core/predicates.h"

namespace b2cut
{

bool Arrangement::Build(Span<Vec> points, Span<Range> rings)
{
	SortCorners(points, rings);
	m_edges.clear();
	m_edges.reserve(m_corners.size());
	m_line.Reset();

	std::size_t last = 0;
	for (Index vertex = 0; vertex < m_vertices.size(); ++vertex)
	{
		const std::size_t first = last;
		while (last < m_corners.size() && m_corners[last].point == m_vertices[vertex].point)
		{
			++last;
		}
		if (!Visit(vertex, Range{first, last}.Of(m_corners)))
		{
			return false;
		}
	}
	return true;
}

bool Arrangement::WindsOnly(int winding) const
{
	return std::all_of(m_edges.begin(), m_edges.end(),
	                   [winding](const Edge& edge) { return edge.winding == 0 || edge.winding == winding; });
}

void Arrangement::SortCorners(Span<Vec> points, Span<Range> rings)
{
	m_corners.clear();
	m_corners.reserve(points.size());
	for (const Range ring : rings)
	{
		const auto first = static_cast<Index>(ring.first);
		const auto last = static_cast<Index>(ring.last);
		for (Index i = first; i < last; ++i)
		{
			m_corners.push_back({points[i], i, (i == first ? last : i) - 1, i + 1 == last ? first : i + 1});
		}
	}
	std::sort(m_corners.begin(), m_corners.end(), [](const Corner& a, const Corner& b) {
		if (a.point.x != b.point.x)
		{
			return a.point.x < b.point.x;
		}
		return a.point.y != b.point.y ? a.point.y < b.point.y : a.place < b.place;
	});

	m_vertices.clear();
	m_vertices.reserve(m_corners.size());
	m_vertexAt.resize(points.size());
	for (const Corner& corner : m_corners)
	{
		if (m_vertices.empty() || m_vertices.back().point != corner.point)
		{
			m_vertices.push_back({corner.point});
		}
		m_vertexAt[corner.place] = static_cast<Index>(m_vertices.size() - 1);
	}
}

bool Arrangement::Visit(Index vertex, Span<Corner> corners)
{
	const Index below = FindSlotBelow(vertex);
	m_vertices[vertex].below = m_line.EdgeIn(below);
	Index above = m_line.Above(below);
	if (!EndEdges(vertex, below, above))
	{
		return false;
	}
	CollectRays(vertex, corners);
	const Index top = StartEdges(vertex, below, above);
	// The first crossing is between edges that are neighbours before it, so only new neighbours need a look.
	return !CrossesNext(below) && (top == below || !CrossesNext(top));
}

Index Arrangement::FindSlotBelow(Index vertex)
{
	// Until its visit, firstArriving is any edge that was heading for the vertex, which saves most searches.
	const Index known = m_vertices[vertex].firstArriving;
	if (known == noIndex || m_edges[known].right != vertex)
	{
		return m_line.Find([this, vertex](Index edge) { return SideOf(edge, vertex) > 0; });
	}
	Index slot = m_line.Below(m_edges[known].slot);
	while (slot != SweepLine::floor && SideOf(m_line.EdgeIn(slot), vertex) == 0)
	{
		slot = m_line.Below(slot);
	}
	return slot;
}

/// Moves `above` past the edges that reach the vertex. The rest of one that runs on through it becomes the first ray.
bool Arrangement::EndEdges(Index vertex, Index below, Index& above)
{
	m_rays.clear();
	Index* link = &m_vertices[vertex].firstArriving;
	int winding = WindingAbove(m_line.EdgeIn(below));
	for (; above != SweepLine::floor && SideOf(m_line.EdgeIn(above), vertex) == 0; above = m_line.Above(above))
	{
		*link = m_line.EdgeIn(above);
		Edge& edge = m_edges[*link];
		if (edge.right != vertex)
		{
			m_rays.push_back({edge.right, edge.winding - winding});
			edge.right = vertex;
		}
		winding = edge.winding;
		link = &edge.nextArriving;
	}
	*link = noIndex;
	return m_rays.size() <= 1;
}

void Arrangement::CollectRays(Index vertex, Span<Corner> corners)
{
	const Vec origin = m_vertices[vertex].point;
	const bool isOnEdge = !m_rays.empty();
	for (const Corner& corner : corners)
	{
		for (const Ray ray : {Ray{m_vertexAt[corner.after], 1}, Ray{m_vertexAt[corner.before], -1}})
		{
			if (ray.target > vertex)
			{
				m_rays.push_back(ray);
			}
			else if (isOnEdge && ray.target < vertex &&
			         Orient(origin, m_vertices[m_rays[0].target].point, m_vertices[ray.target].point) == 0)
			{
				// It was part of the edge that runs on, and ends here.
				m_rays[0].weight += ray.weight;
			}
		}
	}
	if (m_rays.size() > 1)
	{
		MergeRays(origin);
	}
}

/// Sorts the rays from the lowest up, and keeps the longest in each direction with the weight of them all.
void Arrangement::MergeRays(Vec origin)
{
	const auto turn = [this, origin](Ray a, Ray b) {
		return Orient(origin, m_vertices[a.target].point, m_vertices[b.target].point);
	};
	std::sort(m_rays.begin(), m_rays.end(), [&turn](Ray a, Ray b) { return turn(a, b) > 0; });
	std::size_t kept = 0;
	for (std::size_t i = 1; i < m_rays.size(); ++i)
	{
		const Ray ray = m_rays[i];
		if (turn(m_rays[kept], ray) == 0)
		{
			m_rays[kept] = {std::max(m_rays[kept].target, ray.target), m_rays[kept].weight + ray.weight};
		}
		else
		{
			m_rays[++kept] = ray;
		}
	}
	m_rays.resize(kept + 1);
}

/// Puts the rays in place of the edges between two slots. Returns the slot under `above`.
Index Arrangement::StartEdges(Index vertex, Index below, Index above)
{
	m_vertices[vertex].firstLeaving = static_cast<Index>(m_edges.size());
	m_vertices[vertex].leavingCount = static_cast<Index>(m_rays.size());
	int winding = WindingAbove(m_line.EdgeIn(below));
	Index slot = below;
	for (const Ray ray : m_rays)
	{
		slot = m_line.Above(slot) == above ? m_line.InsertAbove(slot) : m_line.Above(slot);
		winding += ray.weight;
		m_line.EdgeIn(slot) = static_cast<Index>(m_edges.size());
		m_vertices[ray.target].firstArriving = m_line.EdgeIn(slot);
		m_edges.push_back({vertex, ray.target, winding, noIndex, slot});
	}
	while (m_line.Above(slot) != above)
	{
		m_line.Erase(m_line.Above(slot));
	}
	return slot;
}

/// Positive if the vertex is above the edge.
int Arrangement::SideOf(Index edge, Index vertex) const
{
	const Edge& ends = m_edges[edge];
	if (ends.right == vertex)
	{
		return 0;
	}
	return Orient(m_vertices[ends.left].point, m_vertices[ends.right].point, m_vertices[vertex].point);
}

bool Arrangement::CrossesNext(Index slot)
{
	if (slot == SweepLine::floor || m_line.Above(slot) == SweepLine::floor)
	{
		return false;
	}
	// They are in order here, so they cross if they have changed places where the first of them ends.
	const Index lower = m_line.EdgeIn(slot);
	const Index upper = m_line.EdgeIn(m_line.Above(slot));
	return m_edges[lower].right < m_edges[upper].right ? SideOf(upper, m_edges[lower].right) > 0
	                                                   : SideOf(lower, m_edges[upper].right) < 0;
}

} // namespace b2cut
