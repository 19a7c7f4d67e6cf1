#include "geometry/group/linker.h"

#include <numeric>

namespace b2cut
{
namespace
{

/// Bounds the memory of the pairs that wait for the full test.
constexpr std::size_t deferredPerCell = 8;

} // namespace

void Linker::Link(CellSet& set, const Box& bounds, const KnifeSet* stroke, const Tolerances& tolerances)
{
	m_set = &set;
	m_barrier.Begin(stroke, set, tolerances.slop);
	m_tolerances = tolerances;
	m_partings.clear();
	m_freshSeams.clear();
	m_rounding = tolerances.Rounding(bounds.Reach());
	m_groups.resize(set.cells.size());
	std::iota(m_groups.begin(), m_groups.end(), 0);
	m_cornerIndices.resize(std::max(m_cornerIndices.size(), set.cells.size()));

	for (Range shard; shard.last < set.cells.size(); shard.first = shard.last)
	{
		while (shard.last < set.cells.size() && set.cells[shard.last].shard == set.cells[shard.first].shard)
		{
			++shard.last;
		}
		if (shard.Count() > 1)
		{
			LinkShard(shard);
		}
	}
	ExamineDeferred();
	NumberGroups();
}

void Linker::LinkShard(Range cells)
{
	for (std::size_t i = cells.first; i < cells.last; ++i)
	{
		m_cornerIndices[i].Assign(m_set->Corners(m_set->cells[i]), m_rounding);
	}
	const Span<Cell> shard = cells.Of(m_set->cells);
	m_tree.Build(shard.size(),
	             [shard, margin = 0.5 * m_tolerances.slop](std::size_t i) { return shard[i].box.Grown(margin); });
	m_tree.ForEachPair([this, first = cells.first](std::size_t a, std::size_t b) { Examine({first + a, first + b}); });
}

void Linker::Examine(CellPair pair)
{
	const Cell& a = m_set->cells[pair.a];
	const Cell& b = m_set->cells[pair.b];
	const bool mayBeParted = m_barrier.MayPart(pair.a, pair.b);
	const bool isFresh = a.changed || b.changed;
	if (!mayBeParted && !isFresh && RootOf(pair.a) == RootOf(pair.b))
	{
		return;
	}

	CornerSeam seam{};
	const Convex cornersA = m_set->Corners(a);
	const Convex cornersB = m_set->Corners(b);
	const std::optional<CommonCorner> common =
	    CornerIndex::Find(cornersA, m_cornerIndices[pair.a], cornersB, m_cornerIndices[pair.b], m_rounding);
	const Contact contact =
	    common ? CompareWedges(cornersA, common->inA, cornersB, common->inB, m_rounding, m_tolerances, seam)
	           : Contact::Unknown;
	if (contact == Contact::Seam && !(mayBeParted && IsParted(pair, seam.line)))
	{
		Join(pair);
		if (isFresh)
		{
			m_freshSeams.push_back({pair, seam.edgeA, seam.edgeB});
		}
	}
	else if (contact == Contact::Unknown && mayBeParted)
	{
		ExamineAcrossStroke(pair);
	}
	else if (contact == Contact::Unknown)
	{
		// Cheaper links will most likely have joined these two by the end.
		m_deferred.push_back(pair);
		if (m_deferred.size() > deferredPerCell * m_groups.size())
		{
			ExamineDeferred();
		}
	}
}

void Linker::ExamineAcrossStroke(CellPair pair)
{
	const Convex a = m_set->Corners(m_set->cells[pair.a]);
	const Convex b = m_set->Corners(m_set->cells[pair.b]);
	Segment seam{};
	const Contact contact = FindContact(a, b, m_tolerances, seam);
	if (contact != Contact::None &&
	    !IsParted(pair, contact == Contact::Seam ? seam : SpanOverlap(a, b, m_region, m_spare)))
	{
		Join(pair);
	}
}

void Linker::ExamineDeferred()
{
	for (const CellPair pair : m_deferred)
	{
		Segment seam{};
		if (RootOf(pair.a) != RootOf(pair.b) &&
		    FindContact(m_set->Corners(m_set->cells[pair.a]), m_set->Corners(m_set->cells[pair.b]), m_tolerances,
		                seam) != Contact::None)
		{
			Join(pair);
		}
	}
	m_deferred.clear();
}

bool Linker::IsParted(CellPair pair, const Segment& contact)
{
	const auto [knife, holds] = m_barrier.Examine(pair.a, pair.b, contact);
	if (knife == nullptr)
	{
		return false;
	}
	Interval arc;
	arc.Add(knife->ArcAt(contact.from));
	arc.Add(knife->ArcAt(contact.to));
	m_partings.push_back({pair, arc, knife});
	m_set->cells[pair.a].onCut = true;
	m_set->cells[pair.b].onCut = true;
	return !holds;
}

std::size_t Linker::RootOf(std::size_t cell)
{
	while (m_groups[cell] != cell)
	{
		m_groups[cell] = m_groups[m_groups[cell]];
		cell = m_groups[cell];
	}
	return cell;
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
		m_groups[i] = m_groups[i] == i ? m_groupCount++ : m_groups[m_groups[i]];
	}
}

} // namespace b2cut
