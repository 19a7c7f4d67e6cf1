#include "polygon/delaunay.h"

#include <array>

namespace b2cut
{
namespace
{

/// True if p is in the circle through a counter-clockwise triangle, by more than rounding can explain.
bool IsInCircle(Vec a, Vec b, Vec c, Vec p)
{
	const Vec toA = a - p;
	const Vec toB = b - p;
	const Vec toC = c - p;
	const double liftA = LengthSquared(toA);
	const double liftB = LengthSquared(toB);
	const double liftC = LengthSquared(toC);
	const double depth = liftA * Cross(toB, toC) + liftB * Cross(toC, toA) + liftC * Cross(toA, toB);
	const double error = 16.0 * std::numeric_limits<double>::epsilon();
	return depth > 0.0 && depth * depth > 3.0 * error * error * liftA * liftB * liftC * (liftA + liftB + liftC);
}

} // namespace

void Delaunay::Assign(Span<Vec> sites, const Box& bounds)
{
	// Every point of the bounds is nearer to any site than to these corners, so they change no region there.
	const double size = 2.0 * bounds.HalfPerimeter();
	m_points.assign(sites.begin(), sites.end());
	for (const Vec corner : {Vec{-2.0, -1.0}, Vec{2.0, -1.0}, Vec{0.0, 2.0}})
	{
		m_points.push_back(bounds.Center() + size * corner);
	}
	const auto far = static_cast<Index>(sites.size());
	m_unchecked.Clear();
	m_edges.Clear();
	for (const HalfEdge edge :
	     {HalfEdge{far + 1, 4}, {far, 6}, {far + 2, 5}, {}, {far, 0}, {far + 1, 2}, {far + 2, 1}, {}})
	{
		m_edges.Add(edge);
	}

	// In the tree's order each site is near the last, which keeps the walks short.
	m_order.Build(sites.size(), [&sites](std::size_t i) { return Box{sites[i], sites[i]}; });
	Index triangle = stride;
	m_order.Query(everywhere, [&](std::size_t site) {
		triangle = Locate(sites[site], triangle);
		Insert(static_cast<Index>(site), triangle);
	});

	m_leaving.resize(m_points.size());

	for (triangle = stride; triangle < m_edges.size(); triangle += stride)
	{
		for (const Index edge : {triangle, triangle + 1, triangle + 2})
		{
			m_leaving[m_edges[edge].origin] = edge;
		}
	}
}

Delaunay::Index Delaunay::Locate(Vec p, Index triangle) const
{
	for (Index dice = 1;; dice = dice * 1664525U + 1013904223U)
	{
		// Measured from the point, both sides of an edge agree. If that is wrong by a rounding, the edge will flip.
		B2CUT_ASSERT(triangle != 0);
		const Vec a = m_points[m_edges[triangle].origin] - p;
		const Vec b = m_points[m_edges[triangle + 1].origin] - p;
		const Vec c = m_points[m_edges[triangle + 2].origin] - p;
		const auto beyondFirst = static_cast<Index>(Cross(a, b) < 0.0);
		const auto beyondSecond = static_cast<Index>(Cross(b, c) < 0.0);
		const auto beyondThird = static_cast<Index>(Cross(c, a) < 0.0);
		if (beyondFirst + beyondSecond + beyondThird == 0)
		{
			return triangle;
		}

		// Where there are two ways on, a random one cannot go round in circles for ever.
		const Index earliest = (1 - beyondFirst) * (2 - beyondSecond);
		const Index latest = std::max(beyondSecond, 2 * beyondThird);
		triangle = TriangleOf(m_edges[triangle + Choose(dice >> 31U != 0, latest, earliest)].twin);
	}
}

void Delaunay::Insert(Index site, Index triangle)
{
	const auto second = static_cast<Index>(m_edges.size());
	const std::array<Index, 3> fan{triangle, second, second + stride};
	const std::array<HalfEdge, 3> rim{m_edges[triangle], m_edges[triangle + 1], m_edges[triangle + 2]};
	m_edges.Extend(std::size_t{2} * stride);
	for (std::size_t i = 0; i < 3; ++i)
	{
		SetTriangle(fan[i], rim[i].origin, rim[(i + 1) % 3].origin, site, rim[i].twin);
		Pair(fan[i] + 1, fan[(i + 1) % 3] + 2);
		m_unchecked.Add(fan[i]);
	}
	while (!m_unchecked.empty())
	{
		const Index last = m_unchecked.Items().back();
		m_unchecked.Truncate(m_unchecked.size() - 1);
		FlipIfIllegal(last);
	}
}

inline void Delaunay::FlipIfIllegal(Index triangle)
{
	const Index twin = m_edges[triangle].twin;
	const Index from = m_edges[triangle].origin;
	const Index to = m_edges[triangle + 1].origin;
	const Index site = m_edges[triangle + 2].origin;
	const Index other = TriangleOf(twin);
	const HalfEdge outward = m_edges[Next(twin)];
	const HalfEdge homeward = m_edges[Next(Next(twin))];
	const Index tip = homeward.origin;
	if (other == 0 || !IsInCircle(m_points[from], m_points[tip], m_points[to], m_points[site]))
	{
		return;
	}
	const Index afterTo = m_edges[triangle + 1].twin;
	SetTriangle(triangle, from, tip, site, outward.twin);
	SetTriangle(other, tip, to, site, homeward.twin);
	Pair(other + 1, afterTo);
	Pair(triangle + 1, other + 2);
	m_unchecked.Add(triangle);
	m_unchecked.Add(other);
}

inline void Delaunay::SetTriangle(Index triangle, Index from, Index to, Index site, Index outer)
{
	m_edges[triangle].origin = from;
	m_edges[triangle + 1].origin = to;
	m_edges[triangle + 2].origin = site;
	Pair(triangle, outer);
}

inline void Delaunay::Pair(Index one, Index other)
{
	m_edges[one].twin = other;
	m_edges[other].twin = one;
}

} // namespace b2cut
