#include "polygon/snapper.h"

#include "core/predicates.h"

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

} // namespace

void Snapper::Reset(std::size_t corners)
{
	m_points.clear();
	m_points.reserve(corners);
	m_edges.clear();
	m_edges.reserve(corners);
	m_ringStart = 0;
	m_table.Reset(corners);
}

void Snapper::AddCorner(Vec point, std::size_t source)
{
	// Adding zero gives -0 and 0 the same bits.
	const auto isSame = [&](std::size_t i) { return m_points[i] == point; };
	const std::size_t index = m_table.Emplace(HashOf(point.x + 0.0, point.y + 0.0), m_points.size(), isSame);
	if (index == m_points.size())
	{
		m_points.push_back(point);
	}
	B2CUT_ASSERT(m_points.size() <= m_table.Capacity());
	m_edges.push_back({index, index, source, 1});
}

void Snapper::CloseRing()
{
	for (std::size_t i = m_ringStart; i < m_edges.size(); ++i)
	{
		m_edges[i].to = m_edges[i + 1 < m_edges.size() ? i + 1 : m_ringStart].from;
	}
	m_ringStart = m_edges.size();
}

Snapper::Outcome Snapper::Settle(double radius, std::size_t maxBends)
{
	m_givenPoints = m_points.size();
	for (int pass = 0;; ++pass)
	{
		Cancel();
		m_tree.Build(m_edges.size(), [&](std::size_t i) { return LineOf(m_edges[i]).Bounds().Grown(0.5 * radius); });
		BeginPass(radius, pass == 0 ? radius : laterCatch * radius);
		const auto isTangled = [this, maxBends] { return m_bends.size() + m_welds.size() > maxBends; };
		if (pass < maxPasses)
		{
			m_tree.ForEachPair([&](std::size_t a, std::size_t b) {
				if (!isTangled() && !SnapStarts(a, b))
				{
					DivideIfCrossing(std::min(a, b), std::max(a, b));
				}
			});
		}
		if (isTangled())
		{
			return Outcome::Tangled;
		}
		if (!EndPass())
		{
			return pass > 0 ? Outcome::Changed : Outcome::Unchanged;
		}
	}
}

Segment Snapper::LineOf(const Edge& edge) const
{
	return {m_points[edge.from], m_points[edge.to]};
}

void Snapper::BeginPass(double weldRadius, double catchRadius)
{
	m_weldSquared = weldRadius * weldRadius;
	m_catchSquared = catchRadius * catchRadius;
	m_bends.clear();
	m_welds.clear();
}

bool Snapper::EndPass()
{
	if (m_bends.empty() && m_welds.empty())
	{
		return false;
	}
	ChooseLeaders();
	ApplyBends();
	for (Edge& edge : m_edges)
	{
		edge.from = m_leaders[edge.from];
		edge.to = m_leaders[edge.to];
	}
	return true;
}

void Snapper::Cancel()
{
	m_table.Reset(m_edges.size());
	for (std::size_t i = 0; i < m_edges.size(); ++i)
	{
		Edge& edge = m_edges[i];
		const auto ends = std::minmax(edge.from, edge.to);
		const auto hasSameEnds = [&](std::size_t j) { return std::minmax(m_edges[j].from, m_edges[j].to) == ends; };
		const std::size_t earliest = m_table.Emplace(HashOf(ends.first, ends.second), i, hasSameEnds);
		if (earliest == i)
		{
			continue;
		}
		Edge& first = m_edges[earliest];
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

bool Snapper::Catches(const Edge& edge, std::size_t point) const
{
	// With an obtuse angle at the point, both parts are shorter than the edge, so bending cannot go on for ever.
	const Vec back = m_points[edge.from] - m_points[point];
	const Vec on = m_points[edge.to] - m_points[point];
	const double cross = Cross(back, on);
	return Dot(back, on) < 0.0 && cross * cross <= m_catchSquared * LengthSquared(on - back);
}

void Snapper::AddBend(std::size_t edge, std::size_t point)
{
	const Vec from = m_points[m_edges[edge].from];
	m_bends.push_back({edge, Dot(m_points[point] - from, m_points[m_edges[edge].to] - from), point});
}

bool Snapper::SnapStarts(std::size_t one, std::size_t other)
{
	// Every point starts some edge, so looking at the starts alone misses none.
	const Edge& a = m_edges[one];
	const Edge& b = m_edges[other];
	if (a.from != b.from && LengthSquared(m_points[a.from] - m_points[b.from]) <= m_weldSquared)
	{
		m_welds.push_back(Leads(a.from, b.from) ? std::pair{a.from, b.from} : std::pair{b.from, a.from});
		return true;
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
	return m_bends.size() > bends;
}

void Snapper::DivideIfCrossing(std::size_t one, std::size_t other)
{
	const Edge& a = m_edges[one];
	const Edge& b = m_edges[other];
	if (a.from == b.from || a.to == b.from || b.to == a.from || a.to == b.to)
	{
		return;
	}
	const std::optional<Vec> crossing = FindCrossing(LineOf(a), LineOf(b));
	if (crossing && Meet(LineOf(a), LineOf(b)) == Meeting::Cross && !Catches(a, b.to) && !Catches(b, a.to))
	{
		m_points.push_back(*crossing);
		AddBend(one, m_points.size() - 1);
		AddBend(other, m_points.size() - 1);
	}
}

bool Snapper::Leads(std::size_t a, std::size_t b) const
{
	// Given points go by place, so that the outcome does not depend on the order of the rings.
	if (a >= m_givenPoints || b >= m_givenPoints)
	{
		return a < b;
	}
	return std::tie(m_points[a].x, m_points[a].y) < std::tie(m_points[b].x, m_points[b].y);
}

void Snapper::ApplyBends()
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

void Snapper::ChooseLeaders()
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
