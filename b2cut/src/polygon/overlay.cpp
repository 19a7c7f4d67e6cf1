#include "polygon/overlay.h"

#include <b2cut/limits.h>

namespace b2cut
{
namespace
{

/// Crossings are rounded to this many bits: far more than a float has, and far fewer than a double.
constexpr int gridBits = 38;

/// Each pass mends the crossings that the last one's rounding made. A few are enough for any input that we know.
constexpr int mostPasses = 32;

bool IsInside(int winding, Overlay::Rule rule)
{
	if (rule == Overlay::Rule::Positive || rule == Overlay::Rule::Several)
	{
		return winding > (rule == Overlay::Rule::Several ? 1 : 0);
	}
	return (rule == Overlay::Rule::Odd ? winding % 2 : winding) != 0;
}

/// Appends what a corner becomes when its edges move `distance` to the right. At an inner corner that is a small loop,
/// which the positive rule drops.
void AppendOffset(Vec before, Vec corner, Vec after, double distance, std::vector<Vec>& points)
{
	const Vec in = Normalized(corner - before);
	const Vec out = Normalized(after - corner);
	const auto addMitre = [&](Vec one, Vec other) {
		points.push_back(corner - (distance / (1.0 + Dot(one, other))) * Left(one + other));
	};
	if (Cross(in, out) * distance < 0.0)
	{
		points.insert(points.end(), {corner - distance * Left(in), corner, corner - distance * Left(out)});
	}
	else if (Dot(in, out) > -0.01)
	{
		addMitre(in, out);
	}
	else
	{
		const Vec across = std::copysign(1.0, distance) * Left(Normalized(in - out));
		addMitre(in, across);
		addMitre(across, out);
	}
}

} // namespace

bool Overlay::Offset(RingSet& rings, double distance)
{
	m_ring.Clear();
	for (const Range range : rings.rings)
	{
		const Span<Vec> ring = range.Of(rings.points);
		for (std::size_t i = 0; i < ring.size(); ++i)
		{
			AppendOffset(ring[InRing(i + ring.size() - 1, ring.size())], ring[i], ring[InRing(i + 1, ring.size())],
			             distance, m_ring.points);
		}
		m_ring.Close();
	}
	std::swap(rings, m_ring);
	return Resolve(rings, Rule::Positive);
}

bool Overlay::CloseGaps(RingSet& rings, double width)
{
	constexpr double hair = 1.0e-5;
	return Offset(rings, 0.5 * width) && Offset(rings, -(0.5 + hair) * width);
}

bool Overlay::Resolve(RingSet& rings, Rule rule)
{
	Begin(BoxAround(rings.points), rings.points.size());
	return Clean(rings, rule);
}

bool Overlay::Unite(const OutlineSet& outlines, RingSet& united)
{
	Box bounds;
	for (const Range outline : outlines.outlines)
	{
		bounds.Add(BoxAround(outlines.rings[outline.first]));
	}
	Begin(bounds, outlines.rings.points.size());
	united.Clear();
	for (const Range outline : outlines.outlines)
	{
		m_outline.Clear();
		for (std::size_t i = outline.first; i < outline.last; ++i)
		{
			m_ring.Clear();
			m_ring.Add(outlines.rings[i]);
			if (!Clean(m_ring, Rule::NonZero))
			{
				return false;
			}
			m_outline.Add(m_ring, i != outline.first);
		}
		if (outline.Count() > 1 && !Clean(m_outline, Rule::Positive))
		{
			return false;
		}
		united.Add(m_outline);
	}
	return outlines.outlines.size() <= 1 || Clean(united, Rule::Positive);
}

void Overlay::Begin(const Box& bounds, std::size_t corners)
{
	int exponent = 0;
	std::frexp(bounds.IsEmpty() ? 1.0 : bounds.Magnitude(), &exponent);
	m_grid = std::ldexp(1.0, exponent - gridBits);
	m_allowance = static_cast<std::size_t>(maxCrossings) + m_crossingsPerCorner * corners;
}

bool Overlay::Clean(RingSet& rings, Rule rule)
{
	for (int pass = 0; !m_arrangement.Build(rings.points, rings.rings); ++pass)
	{
		if (pass == mostPasses || !m_divider.Divide(rings, m_grid, m_allowance))
		{
			return false;
		}
	}
	LinkBorders(rule);
	rings.Clear();
	for (Index first = 0; first < m_borders.size(); ++first)
	{
		if (m_borders[first].from == noIndex)
		{
			continue;
		}
		for (Index at = first; m_borders[at].from != noIndex; at = m_borders[at].next)
		{
			rings.points.push_back(m_arrangement.Vertices()[std::exchange(m_borders[at].from, noIndex)].point);
		}
		rings.Close();
	}
	return true;
}

void Overlay::LinkBorders(Rule rule)
{
	const std::vector<Arrangement::Edge>& edges = m_arrangement.Edges();
	m_borders.assign(edges.size(), {});
	for (Index at = 0; at < m_arrangement.Vertices().size(); ++at)
	{
		// The borders at the vertex, clockwise from straight down.
		const Arrangement::Vertex& vertex = m_arrangement.Vertices()[at];
		m_spokes.clear();
		for (Index edge = vertex.firstArriving; edge != noIndex; edge = edges[edge].nextArriving)
		{
			m_spokes.resize(m_spokes.size() + (m_borders[edge].from != noIndex ? 1 : 0), edge);
		}
		for (Index edge = vertex.firstLeaving + vertex.leavingCount; edge-- > vertex.firstLeaving;)
		{
			const bool isUnder = IsInside(edges[edge].winding, rule);
			if (isUnder !=
			    IsInside(m_arrangement.WindingAbove(edge > vertex.firstLeaving ? edge - 1 : vertex.below), rule))
			{
				m_borders[edge].from = isUnder ? at : edges[edge].right;
				m_spokes.push_back(edge);
			}
		}

		// Each border that comes in goes on along the other side of the same wedge.
		for (std::size_t i = 0; i < m_spokes.size(); ++i)
		{
			if (Border& border = m_borders[m_spokes[i]]; border.from != at)
			{
				border.next = m_spokes[InRing(i + 1, m_spokes.size())];
			}
		}
	}
}

} // namespace b2cut
