#include "geometry/group/linker.h"

namespace b2cut
{
namespace
{

/// Bounds the memory of the pairs that wait for the full test.
constexpr std::size_t deferredPerCell = 8;

} // namespace

void Linker::Link(CellSet& set, const KnifeSet* stroke, const Tolerances& tolerances)
{
	m_set = &set;
	m_barrier.Begin(stroke, set, tolerances.slop);
	m_tolerances = tolerances;
	m_partings.clear();
	m_freshSeams.clear();
	m_groups.clear();
	for (std::size_t i = 0; i < set.cells.size(); ++i)
	{
		m_groups.push_back(i);
	}

	m_tree.Build(set.cells.size(), [&](std::size_t i) { return set.cells[i].box.Grown(0.5 * tolerances.slop); });
	m_tree.ForEachPair([this](std::size_t a, std::size_t b) { Examine({a, b}); });
	ExamineDeferred();
	NumberGroups();
}

void Linker::Examine(CellPair pair)
{
	const Cell& a = m_set->cells[pair.a];
	const Cell& b = m_set->cells[pair.b];
	const bool mayBeParted = m_barrier.MayPart(pair.a, pair.b);
	const bool isFresh = a.changed || b.changed;
	if (a.shard != b.shard || (!mayBeParted && !isFresh && RootOf(pair.a) == RootOf(pair.b)))
	{
		return;
	}

	CornerSeam seam{};
	const double rounding = m_tolerances.Rounding(a.box.Reach());
	const Contact contact = CompareCorners(m_set->Corners(a), m_set->Corners(b), rounding, m_tolerances, seam);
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
