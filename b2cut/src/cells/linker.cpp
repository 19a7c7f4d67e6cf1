#include "cells/linker.h"

#include "cells/contact.h"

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

std::size_t PointBefore(std::size_t point, Range corners)
{
	return corners.first + InRing(point - corners.first + corners.Count() - 1, corners.Count());
}

inline Wedge WedgeAt(std::size_t point, Range corners, const Vec* points)
{
	const std::size_t after = corners.first + InRing(point - corners.first + 1, corners.Count());
	return {points[after] - points[point], points[PointBefore(point, corners)] - points[point]};
}

Segment EdgeOf(Convex corners, std::size_t i)
{
	return {corners[i], corners[InRing(i + 1, corners.size())]};
}

/// Whether the cells are just the two halves of one.
bool AreTwins(const CellSet& set)
{
	if (set.cells.size() != 2 || set.shardCount != 1)
	{
		return false;
	}
	const Convex a = set.Corners(set.cells[0]);
	const Convex b = set.Corners(set.cells[1]);
	return a.back() == b[0] && a[0] == b.back();
}

} // namespace

inline void Linker::Begin(Workpiece& work)
{
	CellSet& set = work.set;
	const Box& bounds = work.bounds;
	const Tolerances& tolerances = work.tolerances;
	m_set = &set;
	m_tolerances = tolerances;
	m_rounding = tolerances.Rounding(bounds.Magnitude());
	m_flatCross = m_rounding * bounds.HalfPerimeter();
	m_partingTest.Begin(work.stroke, set.cells.size(), bounds, tolerances.slop);
	m_areTwins = AreTwins(set);
	if (!m_areTwins)
	{
		m_corners.Begin(set, m_rounding);
	}
	work.measures.Reset(set.cells.size());
	m_sets.Reset(set.cells.size());

	m_findings.Reset(set.cells.size());
	m_partings.clear();
	m_freshSeams.Clear();
	m_doubtfulPairs.Clear();
}

void Linker::Link(Workpiece& work)
{
	// All in one pass, since the first loop over a cell's corners costs more than the others together.
	Begin(work);
	for (std::size_t i = 0; i < work.set.cells.size(); ++i)
	{
		const Cell& cell = work.set.cells[i];
		work.measures[i] = Measure(work.set.Corners(cell), work.origin);
		if (!m_areTwins)
		{
			m_corners.Add(i);
		}
		m_partingTest.Add(i, work.measures[i].inside, cell.nearStroke);
		m_findings[i] = {0, 0};
	}

	const auto meet = [this](CornerIndex::Corner a, CornerIndex::Corner b) { Meet(a, b); };
	if (m_areTwins)
	{
		meet({0, m_set->cells[0].corners.last - 1}, {1, m_set->cells[1].corners.first});
	}
	else
	{
		m_corners.ForEachMeeting(meet);
	}
	if (!IsAllSettled())
	{
		FindDoubtfulCells();
		FindDoubtfulPairs();
		ExamineDoubtfulPairs();
	}
	if (m_set->shardCount > 1 && !work.materials.IsPlain())
	{
		JoinSparedCells();
	}
	NumberGroups();
	work.isLinked = true;
}

inline void Linker::Meet(CornerIndex::Corner a, CornerIndex::Corner b)
{
	// A whole edge is met at both its ends.
	const CellPair pair{a.cell, b.cell};
	Findings& findings = m_findings[pair.a];
	if ((findings.seams & BitOf(pair)) != 0)
	{
		return;
	}

	const Range cornersA = m_set->cells[pair.a].corners;
	const Range cornersB = m_set->cells[pair.b].corners;
	const Wedge one = WedgeAt(a.point, cornersA, m_set->points.data());
	const Wedge other = WedgeAt(b.point, cornersB, m_set->points.data());
	const double ahead = Cross(one.next, other.last);
	const double behind = Cross(other.next, one.last);
	if (std::abs(ahead) <= m_flatCross && AreInLine(one.next, other.last, m_rounding, m_tolerances))
	{
		AddSeam(pair, a.point, PointBefore(b.point, cornersB), behind);
	}
	else if (std::abs(behind) <= m_flatCross && AreInLine(other.next, one.last, m_rounding, m_tolerances))
	{
		AddSeam(pair, PointBefore(a.point, cornersA), b.point, ahead);
	}
	else if (m_partingTest.MayPart(pair.a, pair.b))
	{
		findings.apart |= Choose<std::uint64_t>(AreApart(one, other, m_tolerances.slop), BitOf(pair), 0);
	}
}

inline void Linker::AddSeam(CellPair pair, std::size_t startA, std::size_t startB, double turn)
{
	const Cell& a = m_set->cells[pair.a];
	const Cell& b = m_set->cells[pair.b];
	const CornerSeam seam{pair, startA - a.corners.first, startB - b.corners.first};
	m_findings[pair.a].seams |= BitOf(pair);
	if (!m_partingTest.MayPart(pair.a, pair.b) || !IsParted(pair, LineOf(seam)))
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

bool Linker::IsAllSettled() const
{
	// A settled cell has every bit below the one that a cell past the last would have.
	const std::size_t count = m_findings.size();
	std::size_t i = 0;
	while (i < count && (m_findings[i].seams | m_findings[i].apart) + 1 == BitOf({i, count}))
	{
		++i;
	}
	return i == count && count <= 64;
}

void Linker::FindDoubtfulCells()
{
	std::vector<Cell>& cells = m_set->cells;
	const auto zoneOf = [&](std::size_t i) { return 2 * cells[i].shard + m_partingTest.HalfOf(i); };
	m_zones.assign(2 * m_set->shardCount, {});
	for (std::size_t i = 0; i < cells.size(); ++i)
	{
		const std::size_t group = cells[i].group = m_sets.Find(i);
		Zone& zone = m_zones[zoneOf(i)];
		zone = {std::min(zone.firstGroup, group), std::max(zone.lastGroup, group)};
	}
	m_doubtfulCells.Clear();
	for (std::size_t i = 0; i < cells.size(); ++i)
	{
		const Zone& zone = m_zones[zoneOf(i)];
		m_doubtfulCells.AddIf(AnyOf(zone.firstGroup != zone.lastGroup, m_partingTest.MayBeParted(i)), i);
	}
}

void Linker::FindDoubtfulPairs()
{
	const std::vector<Cell>& cells = m_set->cells;
	const double margin = 0.5 * m_tolerances.slop;
	m_tree.Build(m_doubtfulCells.size(), [&](std::size_t i) { return cells[m_doubtfulCells[i]].box.Grown(margin); });
	m_tree.ForEachPair([&](std::size_t one, std::size_t other) {
		const CellPair pair{m_doubtfulCells[std::min(one, other)], m_doubtfulCells[std::max(one, other)]};
		const bool isSettled = ((m_findings[pair.a].seams | m_findings[pair.a].apart) & BitOf(pair)) != 0;
		const bool matters = AnyOf(cells[pair.a].group != cells[pair.b].group, m_partingTest.MayPart(pair.a, pair.b));
		m_doubtfulPairs.AddIf(AllOf(matters, !isSettled, cells[pair.a].shard == cells[pair.b].shard), pair);
		if (m_doubtfulPairs.size() > waitingPerCell * cells.size())
		{
			ExamineDoubtfulPairs();
		}
	});
}

void Linker::ExamineDoubtfulPairs()
{
	for (const CellPair pair : m_doubtfulPairs)
	{
		const bool mayPart = m_partingTest.MayPart(pair.a, pair.b);
		if (!mayPart && m_sets.Find(pair.a) == m_sets.Find(pair.b))
		{
			continue;
		}
		const Convex a = m_set->Corners(m_set->cells[pair.a]);
		const Convex b = m_set->Corners(m_set->cells[pair.b]);
		Segment seam{};
		const Contact contact = FindContact(a, b, m_tolerances, seam);
		if (contact != Contact::None &&
		    !(mayPart && IsParted(pair, contact == Contact::Seam ? seam : SpanOverlap(a, b, m_overlap))))
		{
			Join(pair);
		}
	}
	m_doubtfulPairs.Clear();
}

void Linker::JoinSparedCells()
{
	const std::vector<Cell>& cells = m_set->cells;
	m_tree.Build(cells.size(), [&](std::size_t i) { return cells[i].box; });
	for (std::size_t i = 0; i < cells.size(); ++i)
	{
		m_tree.Query(cells[i].isSpared ? cells[i].box.Grown(m_tolerances.slop) : Box{}, [&](std::size_t other) {
			Segment seam{};
			if (m_sets.Find(i) != m_sets.Find(other) &&
			    FindContact(m_set->Corners(cells[i]), m_set->Corners(cells[other]), m_tolerances, seam) !=
			        Contact::None)
			{
				Join({i, other});
			}
		});
	}
}

bool Linker::IsParted(CellPair pair, const Segment& contact)
{
	const auto [leg, holds] = m_partingTest.Examine(pair.a, pair.b, contact);
	if (leg == nullptr)
	{
		return false;
	}
	m_partings.push_back({pair, Between(leg->ArcAt(contact.from), leg->ArcAt(contact.to)), leg});
	m_set->cells[pair.a].onCut = true;
	m_set->cells[pair.b].onCut = true;
	return !holds;
}

void Linker::Join(CellPair pair)
{
	const std::size_t a = m_sets.Find(pair.a);
	const std::size_t b = m_sets.Find(pair.b);
	m_sets.Unite(std::min(a, b), std::max(a, b));
}

void Linker::NumberGroups()
{
	std::vector<Cell>& cells = m_set->cells;
	std::size_t count = 0;
	for (std::size_t i = 0; i < cells.size(); ++i)
	{
		const std::size_t first = m_sets.Find(i);
		cells[i].group = Choose(first == i, count, cells[first].group);
		count += static_cast<std::size_t>(first == i);
	}
	m_set->groupCount = count;
}

} // namespace b2cut
