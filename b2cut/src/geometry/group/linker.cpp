#include "geometry/group/linker.h"

#include "geometry/group/wedges.h"

namespace b2cut
{
namespace
{

/// Bounds the memory of the pairs that wait, where many cells overlap.
constexpr std::size_t waitingPerCell = 8;

/// The later cell's bit in the earlier one's Findings, or none.
std::uint64_t BitOf(CellPair pair)
{
	const std::size_t between = pair.b - pair.a - 1;
	return static_cast<std::uint64_t>(between < 64) << (between % 64);
}

Wedge WedgeAt(const CornerIndex::Corner& corner, const Vec* points)
{
	return {points[corner.after] - points[corner.at], points[corner.before] - points[corner.at]};
}

Segment EdgeOf(Convex corners, std::size_t i)
{
	return {corners[i], corners[InRing(i + 1, corners.size())]};
}

} // namespace

void Linker::Begin(CellSet& set, const Box& bounds, const KnifeSet* stroke, const Tolerances& tolerances)
{
	m_set = &set;
	m_hasStroke = stroke != nullptr;
	m_tolerances = tolerances;
	m_rounding = tolerances.Rounding(bounds.Reach());
	m_flatCross = m_rounding * (bounds.Size().x + bounds.Size().y);
	m_barrier.Begin(stroke, tolerances.slop);
	m_corners.Begin(set, m_rounding);
	m_groups.Clear();
	m_findings.Clear();
	m_partings.clear();
	m_freshSeams.Clear();
}

void Linker::Add(std::size_t cell, Vec inside)
{
	m_corners.Add(cell);
	m_barrier.Add(inside, m_set->cells[cell].nearStroke);
	m_groups.Add(cell);
	m_findings.Add({0, 0});
}

void Linker::Link()
{
	m_corners.ForEachMeeting([this](const CornerIndex::Corner& a, const CornerIndex::Corner& b) { Meet(a, b); });
	LinkTheRest();
	NumberGroups();
}

inline void Linker::Meet(const CornerIndex::Corner& a, const CornerIndex::Corner& b)
{
	// A whole edge is met at both its ends.
	const CellPair pair{a.cell, b.cell};
	Findings& findings = m_findings[pair.a];
	if ((findings.seams & BitOf(pair)) != 0)
	{
		return;
	}

	const Wedge one = WedgeAt(a, m_set->points.data());
	const Wedge other = WedgeAt(b, m_set->points.data());
	const double ahead = Cross(one.next, other.last);
	const double behind = Cross(other.next, one.last);
	if (std::abs(ahead) <= m_flatCross && AreInLine(one.next, other.last, m_rounding, m_tolerances))
	{
		AddSeam(pair, a.at, b.before, behind);
	}
	else if (std::abs(behind) <= m_flatCross && AreInLine(other.next, one.last, m_rounding, m_tolerances))
	{
		AddSeam(pair, a.before, b.at, ahead);
	}
	else if (m_barrier.MayPart(pair.a, pair.b))
	{
		findings.apart |= static_cast<std::uint64_t>(AreApart(one, other, m_tolerances.slop)) * BitOf(pair);
	}
}

inline void Linker::AddSeam(CellPair pair, std::size_t startA, std::size_t startB, double turn)
{
	const Cell& a = m_set->cells[pair.a];
	const Cell& b = m_set->cells[pair.b];
	const CornerSeam seam{pair, startA - a.corners.first, startB - b.corners.first};
	m_findings[pair.a].seams |= BitOf(pair);
	if (!m_barrier.MayPart(pair.a, pair.b) || !IsParted(pair, LineOf(seam)))
	{
		Join(pair);
		m_freshSeams.AddIf(AllOf(AnyOf(a.changed, b.changed), turn >= -2.0 * m_flatCross), seam);
	}
}

Segment Linker::LineOf(const CornerSeam& seam) const
{
	const std::array<Segment, 2> edges{EdgeOf(m_set->Corners(m_set->cells[seam.cells.a]), seam.edgeA),
	                                   EdgeOf(m_set->Corners(m_set->cells[seam.cells.b]), seam.edgeB)};
	const bool secondIsShorter =
	    LengthSquared(edges[1].to - edges[1].from) < LengthSquared(edges[0].to - edges[0].from);
	return edges[static_cast<std::size_t>(secondIsShorter)];
}

void Linker::LinkTheRest()
{
	// A cell is in doubt unless it has joined the cell before it, or each cell after it is settled.
	const std::vector<Cell>& cells = m_set->cells;
	Range shard;
	bool isApart = m_hasStroke;
	bool isSettled = cells.size() <= 64;
	for (std::size_t i = 0; i < cells.size(); ++i)
	{
		m_groups[i] = m_groups[m_groups[i]];
		isSettled = AllOf(isSettled, (m_findings[i].seams | m_findings[i].apart) + 1 == BitOf({i, cells.size()}));
	}
	for (std::size_t i = 0; i < cells.size() && !isSettled; ++i)
	{
		isApart = AnyOf(isApart, m_groups[i] != shard.first);
		const bool endsShard = i + 1 == cells.size() || cells[i + 1].shard != cells[i].shard;
		if (AllOf(endsShard, isApart))
		{
			FindDoubtfulPairs({shard.first, i + 1});
			isApart = m_hasStroke;
		}
		shard.first += static_cast<std::size_t>(endsShard) * (i + 1 - shard.first);
	}
	ExamineDoubtfulPairs();
}

void Linker::FindDoubtfulPairs(Range cells)
{
	const Span<Cell> shard = cells.Of(m_set->cells);
	m_tree.Build(shard.size(),
	             [shard, margin = 0.5 * m_tolerances.slop](std::size_t i) { return shard[i].box.Grown(margin); });
	m_tree.ForEachPair([this, first = cells.first](std::size_t one, std::size_t other) {
		const CellPair pair{first + std::min(one, other), first + std::max(one, other)};
		const bool isSettled = ((m_findings[pair.a].seams | m_findings[pair.a].apart) & BitOf(pair)) != 0;
		const bool matters = AnyOf(m_groups[pair.a] != m_groups[pair.b], m_barrier.MayPart(pair.a, pair.b));
		m_doubtful.AddIf(AllOf(matters, !isSettled), pair);
		if (m_doubtful.size() > waitingPerCell * m_groups.size())
		{
			ExamineDoubtfulPairs();
		}
	});
}

void Linker::ExamineDoubtfulPairs()
{
	for (const CellPair pair : m_doubtful)
	{
		const bool mayPart = m_barrier.MayPart(pair.a, pair.b);
		if (!mayPart && RootOf(pair.a) == RootOf(pair.b))
		{
			continue;
		}
		const Convex a = m_set->Corners(m_set->cells[pair.a]);
		const Convex b = m_set->Corners(m_set->cells[pair.b]);
		Segment seam{};
		const Contact contact = FindContact(a, b, m_tolerances, seam);
		if (contact != Contact::None &&
		    !(mayPart && IsParted(pair, contact == Contact::Seam ? seam : SpanOverlap(a, b, m_region, m_spare))))
		{
			Join(pair);
		}
	}
	m_doubtful.Clear();
}

bool Linker::IsParted(CellPair pair, const Segment& contact)
{
	const auto [knife, holds] = m_barrier.Examine(pair.a, pair.b, contact);
	if (knife == nullptr)
	{
		return false;
	}
	m_partings.push_back({pair, Between(knife->ArcAt(contact.from), knife->ArcAt(contact.to)), knife});
	m_set->cells[pair.a].onCut = true;
	m_set->cells[pair.b].onCut = true;
	return !holds;
}

std::size_t Linker::RootOf(std::size_t cell)
{
	// Two steps at once leave the loop little to do, which makes it predictable.
	std::size_t root = m_groups[m_groups[cell]];
	while (m_groups[root] != root)
	{
		m_groups[root] = m_groups[m_groups[root]];
		root = m_groups[root];
	}
	m_groups[cell] = root;
	return root;
}

void Linker::Join(CellPair pair)
{
	const std::size_t a = RootOf(pair.a);
	const std::size_t b = RootOf(pair.b);
	m_groups[std::max(a, b)] = std::min(a, b);
}

void Linker::NumberGroups()
{
	m_groupCount = 0;
	for (std::size_t i = 0; i < m_groups.size(); ++i)
	{
		const std::size_t parent = m_groups[i];
		m_groups[i] = m_groupCount;
		m_groups[i] = m_groups[parent];
		m_groupCount += static_cast<std::size_t>(parent == i);
	}
}

} // namespace b2cut
