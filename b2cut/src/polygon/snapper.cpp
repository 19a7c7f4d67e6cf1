#include "polygon/snapper.h"

#include <cstring>
#include <numeric>
#include <tuple>

namespace b2cut
{
namespace
{

/// A bent edge may meet something new, so settling takes a few passes. This bounds them for any input.
constexpr int maxPasses = 24;

/// The share of the radius within which an edge catches points after the first pass. With all of it, an edge could
/// creep from point to point, right across a wall or a slit.
constexpr double laterCatch = 0.1;

constexpr std::uint32_t emptySlot = UINT32_MAX;

std::uint64_t BitsOf(double value)
{
	std::uint64_t bits = 0;
	std::memcpy(&bits, &value, sizeof bits);
	return bits;
}

std::uint64_t Scramble(std::uint64_t bits)
{
	return (bits ^ bits >> 32U) * 0x9E3779B97F4A7C15U;
}

} // namespace

void EdgeNet::ClearSlots(std::size_t keys)
{
	std::size_t size = 16;
	while (size < 4 * keys)
	{
		size *= 2;
	}
	m_slots.assign(size, emptySlot);
}

template <typename Matches>
std::uint32_t& EdgeNet::FindSlot(std::uint64_t a, std::uint64_t b, Matches matches)
{
	const std::size_t mask = m_slots.size() - 1;
	std::size_t at = static_cast<std::uint32_t>(Scramble(Scramble(a) + b) >> 32U) & mask;
	while (m_slots[at] != emptySlot && !matches(m_slots[at]))
	{
		at = (at + 1) & mask;
	}
	return m_slots[at];
}

void EdgeNet::Reset(std::size_t corners)
{
	m_points.clear();
	m_points.reserve(corners);
	m_edges.clear();
	m_edges.reserve(corners);
	m_ringStart = 0;
	ClearSlots(corners);
}

void EdgeNet::AddCorner(Vec point, std::size_t source)
{
	// Adding zero gives -0 and 0 the same bits.
	std::uint32_t& index =
	    FindSlot(BitsOf(point.x + 0.0), BitsOf(point.y + 0.0), [&](std::size_t i) { return m_points[i] == point; });
	if (index == emptySlot)
	{
		index = static_cast<std::uint32_t>(m_points.size());
		m_points.push_back(point);
	}
	m_edges.push_back({index, index, source, 1});
}

void EdgeNet::CloseRing()
{
	for (std::size_t i = m_ringStart; i < m_edges.size(); ++i)
	{
		m_edges[i].to = m_edges[i + 1 < m_edges.size() ? i + 1 : m_ringStart].from;
	}
	m_ringStart = m_edges.size();
}

EdgeNet::Outcome EdgeNet::Settle(double radius, std::size_t maxBends)
{
	m_givenPoints = m_points.size();
	m_weldSquared = radius * radius;
	for (int pass = 0;; ++pass)
	{
		Cancel();
		m_tree.Build(m_edges.size(), [&](std::size_t i) {
			return Segment{m_points[m_edges[i].from], m_points[m_edges[i].to]}.Bounds().Grown(0.5 * radius);
		});
		m_catchSquared = pass == 0 ? m_weldSquared : laterCatch * laterCatch * m_weldSquared;
		m_bends.clear();
		m_welds.clear();
		if (pass < maxPasses)
		{
			m_tree.ForEachPair([this, maxBends](std::size_t a, std::size_t b) {
				if (m_bends.size() + m_welds.size() <= maxBends)
				{
					Compare(std::min(a, b), std::max(a, b));
				}
			});
		}
		if (m_bends.size() + m_welds.size() > maxBends)
		{
			return Outcome::Tangled;
		}
		if (m_bends.empty() && m_welds.empty())
		{
			return pass > 0 ? Outcome::Changed : Outcome::Unchanged;
		}
		ChooseLeaders();
		ApplyBends();
		for (Edge& edge : m_edges)
		{
			edge.from = m_leaders[edge.from];
			edge.to = m_leaders[edge.to];
		}
	}
}

void EdgeNet::Cancel()
{
	ClearSlots(m_edges.size());
	for (std::size_t i = 0; i < m_edges.size(); ++i)
	{
		Edge& edge = m_edges[i];
		const auto ends = std::minmax(edge.from, edge.to);
		std::uint32_t& slot = FindSlot(ends.first, ends.second, [&](std::size_t j) {
			return std::minmax(m_edges[j].from, m_edges[j].to) == ends;
		});
		if (slot == emptySlot)
		{
			slot = static_cast<std::uint32_t>(i);
			continue;
		}
		Edge& first = m_edges[slot];
		const int sum = edge.weight + (first.from == edge.from ? first.weight : -first.weight);
		if (sum > 0)
		{
			first = edge;
		}
		first.weight = std::abs(sum);
		edge.weight = 0;
	}
	const auto isGone = [](const Edge& edge) { return edge.weight == 0 || edge.from == edge.to; };
	m_edges.erase(std::remove_if(m_edges.begin(), m_edges.end(), isGone), m_edges.end());
}

bool EdgeNet::Catches(const Edge& edge, std::size_t point) const
{
	// With an obtuse angle at the point, both parts are shorter than the edge, so bending cannot go on for ever.
	const Vec back = m_points[edge.from] - m_points[point];
	const Vec on = m_points[edge.to] - m_points[point];
	const double cross = Cross(back, on);
	return Dot(back, on) < 0.0 && cross * cross <= m_catchSquared * LengthSquared(on - back);
}

void EdgeNet::AddBend(std::size_t edge, std::size_t point)
{
	const Vec from = m_points[m_edges[edge].from];
	m_bends.push_back({edge, Dot(m_points[point] - from, m_points[m_edges[edge].to] - from), point});
}

void EdgeNet::Compare(std::size_t one, std::size_t other)
{
	// Every point starts some edge, so looking at the starts alone misses none.
	const Edge& a = m_edges[one];
	const Edge& b = m_edges[other];
	if (a.from != b.from && LengthSquared(m_points[a.from] - m_points[b.from]) <= m_weldSquared)
	{
		m_welds.push_back(Leads(a.from, b.from) ? std::pair{a.from, b.from} : std::pair{b.from, a.from});
		return;
	}
	const std::size_t bends = m_bends.size();
	if (Catches(a, b.from))
	{
		AddBend(one, b.from);
	}
	if (Catches(b, a.from))
	{
		AddBend(other, a.from);
	}
	if (m_bends.size() > bends || a.to == b.from || b.to == a.from || a.to == b.to)
	{
		return;
	}

	const Segment first{m_points[a.from], m_points[a.to]};
	const Segment second{m_points[b.from], m_points[b.to]};
	const double start = Cross(second.to - second.from, first.from - second.from);
	const double end = Cross(second.to - second.from, first.to - second.from);
	const Vec along = first.to - first.from;
	if (start * end < 0.0 && Cross(along, second.from - first.from) * Cross(along, second.to - first.from) < 0.0 &&
	    !Catches(a, b.to) && !Catches(b, a.to))
	{
		m_points.push_back(first.At(start / (start - end)));
		AddBend(one, m_points.size() - 1);
		AddBend(other, m_points.size() - 1);
	}
}

bool EdgeNet::Leads(std::size_t a, std::size_t b) const
{
	// Given points go by place, so that the outcome does not depend on the order of the rings.
	if (a >= m_givenPoints || b >= m_givenPoints)
	{
		return a < b;
	}
	return std::tie(m_points[a].x, m_points[a].y) < std::tie(m_points[b].x, m_points[b].y);
}

void EdgeNet::ApplyBends()
{
	// Each bend takes the far end off its edge, so the farthest goes first.
	std::sort(m_bends.begin(), m_bends.end(), [](const Bend& a, const Bend& b) {
		return std::tie(a.edge, b.along, a.point) < std::tie(b.edge, a.along, b.point);
	});
	for (const Bend& bend : m_bends)
	{
		Edge rest = m_edges[bend.edge];

		// A point that is about to be welded would drag the edge twice as far.
		if (rest.to != bend.point && m_leaders[bend.point] == bend.point)
		{
			rest.from = bend.point;
			m_edges[bend.edge].to = bend.point;
			m_edges.push_back(rest);
		}
	}
}

void EdgeNet::ChooseLeaders()
{
	std::sort(m_welds.begin(), m_welds.end(), [this](const auto& a, const auto& b) {
		return a.first != b.first ? Leads(a.first, b.first) : a.second < b.second;
	});

	// A point that follows another leads none, or a finely divided curve would shrink to one point.
	m_leaders.resize(m_points.size());
	std::iota(m_leaders.begin(), m_leaders.end(), std::size_t{0});
	for (const auto& [leader, follower] : m_welds)
	{
		if (m_leaders[leader] == leader && m_leaders[follower] == follower)
		{
			m_leaders[follower] = leader;
		}
	}
}

} // namespace b2cut
