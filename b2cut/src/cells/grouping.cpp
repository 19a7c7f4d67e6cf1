#include "cells/grouping.h"

#include "cells/contact.h"
#include "core/predicates.h"

namespace b2cut
{
namespace
{

/// For polygons that do not cross, up to `limit`. The first may be a single point.
double DistanceSquared(Convex a, const Box& boxA, Convex b, const Box& boxB, double limit)
{
	for (const Vec p : a)
	{
		limit = boxB.DistanceSquared(p) < limit ? std::min(limit, DistanceSquared(b, p, limit)) : limit;
	}
	for (const Vec p : a.size() > 2 ? b : Convex())
	{
		limit = boxA.DistanceSquared(p) < limit ? std::min(limit, DistanceSquared(a, p, limit)) : limit;
	}
	return limit;
}

double DistanceSquared(const Box& a, const Box& b)
{
	return Box{a.lower - b.Size(), a.upper}.DistanceSquared(b.lower);
}

bool IsThickOnAverage(double area, const Box& box, double slop)
{
	return area * area > slop * slop * LengthSquared(box.Size());
}

} // namespace

void Grouping::Form(Workpiece& work)
{
	B2CUT_ASSERT(work.isLinked);
	m_work = &work;
	MeasureGroups();
	MarkNeighborsOfLostCells();
	FindThickGroups();

	m_pieces.clear();
	m_placedCells.clear();
	m_hasIslands = false;
	bool hasDust = false;
	const bool allIsDust =
	    std::none_of(m_groups.begin(), m_groups.end(), [](const Group& group) { return group.isThick; });
	for (Group& group : m_groups)
	{
		// The halves of a hair touch too little to count as parted, and specks alone make no piece.
		group.onCut = work.keepsDust ? group.isThick : group.onCut || (group.changed && !group.isThick) || allIsDust;
		if (group.onCut && group.isThick)
		{
			group.piece = m_pieces.size();
			m_pieces.push_back({group.area, group.box, group.isRest});
		}
		m_hasIslands = m_hasIslands || !group.onCut;
		hasDust = hasDust || (group.onCut && !group.isThick);
	}
	for (std::size_t i = 0; hasDust && i < work.set.cells.size(); ++i)
	{
		if (const Group& group = m_groups[m_work->set.cells[i].group]; group.onCut && !group.isThick)
		{
			work.Lose(work.set.cells[i], false);
		}
	}
}

void Grouping::MeasureGroups()
{
	m_groups.assign(m_work->set.groupCount, {});
	for (std::size_t i = 0; i < m_work->set.cells.size(); ++i)
	{
		const Cell& cell = m_work->set.cells[i];
		const Moments& area = m_work->measures[i].area;
		Group& group = m_groups[m_work->set.cells[i].group];
		group.area.Add(area);
		group.box.Add(cell.box);
		group.isRest = AnyOf(group.isRest, cell.shard == m_work->restShard);
		group.onCut = AnyOf(group.onCut, cell.onCut);
		group.changed = AnyOf(group.changed, cell.changed);
		group.isThick = AnyOf(group.isThick, IsThickOnAverage(area.mass, cell.box, m_work->tolerances.slop));
	}
}

void Grouping::MarkNeighborsOfLostCells()
{
	// A group that lost nothing is no island if it held on to a cell that has gone.
	const CellSet& set = m_work->set;
	for (std::size_t i = 0; i < set.cells.size() && !m_work->lostCells.empty(); ++i)
	{
		Group& group = m_groups[m_work->set.cells[i].group];
		const Box near = set.cells[i].box.Grown(m_work->tolerances.slop);
		const auto wasHeldBy = [&](const Cell& lost) {
			Segment seam{};
			return near.Overlaps(lost.box) &&
			       FindContact(set.Corners(set.cells[i]), set.Corners(lost), m_work->tolerances, seam) != Contact::None;
		};
		group.onCut = group.onCut || (near.Overlaps(m_work->lostBox) &&
		                              std::any_of(m_work->lostCells.begin(), m_work->lostCells.end(), wasHeldBy));
	}
}

void Grouping::FindThickGroups()
{
	if (std::all_of(m_groups.begin(), m_groups.end(), [](const Group& group) { return group.isThick; }))
	{
		return;
	}

	// A group is thick if one of its cells is. Otherwise it may be many thin cells side by side: then it has the area,
	// and is wide across its longest edge.
	const double slop = m_work->tolerances.slop;
	const CellSet& set = m_work->set;
	m_breadths.assign(m_groups.size(), {});
	for (std::size_t i = 0; i < set.cells.size(); ++i)
	{
		const std::size_t group = m_work->set.cells[i].group;
		const Convex corners = m_groups[group].isThick ? Convex() : set.Corners(set.cells[i]);
		for (std::size_t k = 0; k < corners.size(); ++k)
		{
			const Vec edge = corners[k] - (k > 0 ? corners[k - 1] : corners.back());
			m_breadths[group].along =
			    LengthSquared(edge) > LengthSquared(m_breadths[group].along) ? edge : m_breadths[group].along;
		}
		m_groups[group].isThick = m_groups[group].isThick || Width(corners) >= slop;
	}
	for (std::size_t i = 0; i < set.cells.size(); ++i)
	{
		Group& group = m_groups[m_work->set.cells[i].group];
		Breadth& breadth = m_breadths[m_work->set.cells[i].group];
		for (const Vec p : group.isThick ? Convex() : set.Corners(set.cells[i]))
		{
			breadth.across.Add(Cross(Normalized(breadth.along), p));
		}
		group.isThick =
		    group.isThick || (breadth.across.Length() >= slop && IsThickOnAverage(group.area.mass, group.box, slop));
	}
}

void Grouping::Renumber(Span<std::size_t> numbers, Workpiece& work, bool isCarved)
{
	B2CUT_ASSERT(numbers.size() == m_pieces.size());
	for (std::size_t i = 0; i < work.set.cells.size(); ++i)
	{
		if (PieceOf(i) != none && numbers[PieceOf(i)] == none)
		{
			work.Lose(work.set.cells[i], isCarved);
		}
	}
	m_pieces.clear();
	m_placedCells.clear();
	for (Group& group : m_groups)
	{
		group.piece = group.piece != none ? numbers[group.piece] : none;
		if (group.piece != none)
		{
			m_pieces.resize(std::max(m_pieces.size(), group.piece + 1));
			m_pieces[group.piece].isRest = m_pieces[group.piece].isRest || group.isRest;
			m_pieces[group.piece].area.Add(group.area);
			m_pieces[group.piece].box.Add(group.box);
		}
	}
}

void Grouping::PlaceIslands(std::size_t home)
{
	B2CUT_ASSERT(home == none || home <= m_pieces.size());
	if (!m_hasIslands)
	{
		return;
	}
	if (home == m_pieces.size())
	{
		m_pieces.emplace_back();
	}
	for (const bool sameSide : {m_work->stroke != nullptr, false})
	{
		// The second round is for islands that have no piece on their side.
		for (std::size_t i = 0; home == none && i < m_work->set.cells.size(); ++i)
		{
			const Cell& cell = m_work->set.cells[i];
			if (Group& group = m_groups[cell.group]; !group.onCut && group.home == none)
			{
				const Nearest nearest =
				    FindNearest(m_work->set.Corners(cell), cell.box, group.nearest.distance, sameSide);
				group.nearest = nearest.distance < group.nearest.distance ? nearest : group.nearest;
			}
		}
		for (Group& group : m_groups)
		{
			group.home = group.nearest.piece;
		}
	}
	for (Group& group : m_groups)
	{
		if (!group.onCut)
		{
			group.piece = home != none ? home : group.home;
			m_pieces[group.piece].area.Add(group.area);
			m_pieces[group.piece].box.Add(group.box);
		}
	}
	m_hasIslands = false;
	m_placedCells.clear();
}

Grouping::Nearest Grouping::FindNearest(Vec p, double limit)
{
	return FindNearest({&p, 1}, {p, p}, limit, false);
}

Grouping::Nearest Grouping::FindNearest(Convex polygon, const Box& box, double limit, bool sameSide)
{
	if (m_pieces.empty())
	{
		return {};
	}
	IndexPieces();

	// Look ever farther, so that the search stays among the near cells.
	std::size_t piece = none;
	double best = limit * limit;
	const double first = m_work->tolerances.ReadMargin();
	Box all = m_tree.Bounds();
	all.Add(box);
	for (Interval ring{-1.0, first * first}; ring.lower < std::min(best, LengthSquared(all.Size()));
	     ring = {ring.upper, 16.0 * ring.upper})
	{
		const auto mayBeNearer = [&](const Box& other) {
			return DistanceSquared(box, other) <= std::min(ring.upper, best);
		};
		m_tree.Search(mayBeNearer, [&](std::size_t i) {
			const Cell& cell = m_work->set.cells[m_placedCells[i]];
			const double least = DistanceSquared(box, cell.box);
			const double distance = least > ring.lower && least < best
			                            ? DistanceSquared(polygon, box, m_work->set.Corners(cell), cell.box, best)
			                            : best;
			if (distance < best &&
			    !(sameSide && IsAcrossStroke(InnerPoint(polygon), m_work->measures[m_placedCells[i]].inside)))
			{
				piece = PieceOf(m_placedCells[i]);
				best = distance;
			}
		});
	}
	return piece != none ? Nearest{piece, std::sqrt(best)} : Nearest{};
}

bool Grouping::IsAcrossStroke(Vec from, Vec to) const
{
	bool isAcross = false;
	m_work->stroke->tree.Cast({from, to}, 0.0, [&](std::size_t i) {
		isAcross = isAcross != (Meet({from, to}, m_work->stroke->legs[i].line) == Meeting::Cross);
	});
	return isAcross;
}

void Grouping::IndexPieces()
{
	if (!m_placedCells.empty())
	{
		return;
	}
	for (std::size_t i = 0; i < m_work->set.cells.size(); ++i)
	{
		if (PieceOf(i) != none)
		{
			m_placedCells.push_back(i);
		}
	}
	m_tree.Build(m_placedCells.size(), [this](std::size_t i) { return m_work->set.cells[m_placedCells[i]].box; });
}

} // namespace b2cut
