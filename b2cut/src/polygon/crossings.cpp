#include "polygon/crossings.h"

#include "core/predicates.h"

#include <tuple>

namespace b2cut
{
namespace
{

bool IsLeftOf(Vec a, Vec b)
{
	return std::tie(a.x, a.y) < std::tie(b.x, b.y);
}

constexpr auto isLater = [](const auto& a, const auto& b) {
	return std::tie(b.point.x, b.point.y, b.edge, b.above) < std::tie(a.point.x, a.point.y, a.edge, a.above);
};

/// Where the lines of two edges meet, kept within the boxes of both as far as those overlap.
Vec Intersect(const Segment& a, const Segment& b)
{
	const double before = std::abs(Cross(b.to - b.from, a.from - b.from));
	const double after = std::abs(Cross(b.to - b.from, a.to - b.from));
	Vec p = a.At(before > 0.0 ? before / (before + after) : 0.0);
	for (const Box& box : {b.Bounds(), a.Bounds()})
	{
		p = {std::clamp(p.x, box.lower.x, box.upper.x), std::clamp(p.y, box.lower.y, box.upper.y)};
	}
	return p;
}

} // namespace

bool CrossingDivider::Divide(RingSet& rings, double grid, std::size_t& allowance)
{
	m_grid = grid;
	m_edges.clear();
	m_ends.clear();
	for (const Range ring : rings.rings)
	{
		for (std::size_t i = ring.first; i < ring.last; ++i)
		{
			const Vec a = rings.points[i];
			const Vec b = rings.points[i + 1 < ring.last ? i + 1 : ring.first];
			m_edges.push_back(IsLeftOf(a, b) ? Segment{a, b} : Segment{b, a});
			if (a != b)
			{
				m_ends.insert(m_ends.end(), {{a, static_cast<Index>(i), noIndex}, {b, static_cast<Index>(i), noIndex}});
			}
		}
	}
	std::sort(m_ends.rbegin(), m_ends.rend(), isLater);
	Sweep(allowance);
	if (m_bends.empty() || m_bends.size() > 2 * allowance)
	{
		return false;
	}
	allowance -= m_bends.size() / 2;
	InsertBends(rings);
	return true;
}

void CrossingDivider::Sweep(std::size_t limit)
{
	m_line.Reset();
	m_slots.assign(m_edges.size(), noIndex);
	m_swaps.clear();
	m_bends.clear();
	for (const Event& end : m_ends)
	{
		while (!m_swaps.empty() && !IsLeftOf(end.point, m_swaps.front().point) && m_bends.size() <= 2 * limit)
		{
			const Event event = m_swaps.front();
			std::pop_heap(m_swaps.begin(), m_swaps.end(), isLater);
			m_swaps.pop_back();
			Overtake(event);
		}
		if (m_slots[end.edge] == noIndex)
		{
			Insert(end.edge);
			continue;
		}
		const Index below = m_line.Below(m_slots[end.edge]);
		m_line.Erase(std::exchange(m_slots[end.edge], noIndex));
		Watch(below);
	}
}

void CrossingDivider::Insert(Index edge)
{
	const Segment& line = m_edges[edge];
	const Index below = m_line.Find([&](Index other) {
		const Segment& old = m_edges[other];
		const int side = Orient(old.from, old.to, line.from);
		return (side != 0 ? side : Orient(old.from, old.to, line.to)) > 0;
	});
	m_slots[edge] = m_line.InsertAbove(below);
	m_line.EdgeIn(m_slots[edge]) = edge;
	Watch(below);
	Watch(m_slots[edge]);
}

void CrossingDivider::Overtake(const Event& event)
{
	const Index slot = m_slots[event.edge];
	if (slot == noIndex || m_line.Above(slot) != m_slots[event.above])
	{
		return;
	}
	std::swap(m_line.EdgeIn(slot), m_line.EdgeIn(m_line.Above(slot)));
	std::swap(m_slots[event.edge], m_slots[event.above]);
	Watch(m_line.Below(slot));
	Watch(m_line.Above(slot));

	const Segment& one = m_edges[event.edge];
	const Segment& other = m_edges[event.above];
	if (Meet(one, other) == Meeting::Cross)
	{
		// An end that is all but on the other edge serves as the crossing, so that rounding comes to a stop.
		const Vec exact = Intersect(one, other);
		Vec point{m_grid * std::round(exact.x / m_grid), m_grid * std::round(exact.y / m_grid)};
		double least = 4.0 * m_grid * m_grid;
		for (const auto& [end, line] :
		     {std::pair{one.from, other}, {one.to, other}, {other.from, one}, {other.to, one}})
		{
			point = line.DistanceSquared(end) < least ? end : point;
			least = std::min(least, line.DistanceSquared(end));
		}
		m_bends.insert(m_bends.end(), {{event.edge, point}, {event.above, point}});
	}
}

void CrossingDivider::Watch(Index slot)
{
	if (slot == SweepLine::floor || m_line.Above(slot) == SweepLine::floor)
	{
		return;
	}

	// This test is exact, so no pair swaps twice, however the places of the swaps are rounded.
	const Index edge = m_line.EdgeIn(slot);
	const Index above = m_line.EdgeIn(m_line.Above(slot));
	const Segment& lower = m_edges[edge];
	const Segment& upper = m_edges[above];
	if (IsLeftOf(lower.to, upper.to) ? Orient(upper.from, upper.to, lower.to) > 0
	                                 : Orient(lower.from, lower.to, upper.to) < 0)
	{
		const Vec point = std::min({Intersect(lower, upper), lower.to, upper.to}, IsLeftOf);
		m_swaps.push_back({point, edge, above});
		std::push_heap(m_swaps.begin(), m_swaps.end(), isLater);
	}
}

void CrossingDivider::InsertBends(RingSet& rings)
{
	const auto orderOf = [&rings](const Bend& bend) {
		return std::tuple(bend.edge, LengthSquared(bend.point - rings.points[bend.edge]), bend.point.x, bend.point.y);
	};
	std::sort(m_bends.begin(), m_bends.end(), [&](const Bend& a, const Bend& b) { return orderOf(a) < orderOf(b); });
	RingSet divided;
	std::vector<Vec> corners;
	auto bend = m_bends.begin();
	for (const Range ring : rings.rings)
	{
		corners.clear();
		for (std::size_t i = ring.first; i < ring.last; ++i)
		{
			corners.push_back(rings.points[i]);
			for (; bend != m_bends.end() && bend->edge == i; ++bend)
			{
				corners.push_back(bend->point);
			}
		}
		CleanRing(corners);
		divided.Add(corners);
	}
	rings = std::move(divided);
}

} // namespace b2cut
