#include "geometry/divider.h"

#include "geometry/bisect.h"

namespace b2cut
{
namespace
{

/// Two cells may each reach a snap across a knife and still touch over a gap of another.
constexpr double snapsToSeam = 2.5;

bool IsNearLine(Convex corners, const Knife& knife, double reach)
{
	Interval heights;
	for (const Vec p : corners)
	{
		heights.Add(knife.Height(p));
	}
	return heights.lower <= reach && heights.upper >= -reach;
}

} // namespace

bool Divider::Split(Workpiece& work, const KnifeSet& knives)
{
	Begin(work, knives, work.tolerances.slop);
	return std::all_of(m_whole.begin(), m_whole.end(), [this](const Cell& cell) { return Divide(cell); });
}

bool Divider::Remove(Workpiece& work, const KnifeSet& rim, const Region& region, double snap, bool carved)
{
	Begin(work, rim, snap);
	std::vector<Cell>& cells = work.set.cells;
	for (const Cell& whole : m_whole)
	{
		const std::size_t first = cells.size();
		const std::size_t borders = m_borders.size();
		if (!Divide(whole))
		{
			return false;
		}
		std::size_t last = first;
		for (std::size_t i = first; i < cells.size(); ++i)
		{
			if (region.Contains(InnerPoint(work.set.Corners(cells[i]))))
			{
				work.Lose(cells[i], carved);
			}
			else
			{
				cells[last++] = cells[i];
			}
		}
		if (last == cells.size())
		{
			// A cell that loses nothing stays as it was, even if the rim nicked it.
			cells.resize(first);
			cells.push_back(whole);
			cells.back().onCut = m_borders.size() > borders;
			continue;
		}
		cells.resize(last);
		for (std::size_t i = first; i < last; ++i)
		{
			cells[i].onCut = true;
		}
	}
	return true;
}

void Divider::Begin(Workpiece& work, const KnifeSet& knives, double snap)
{
	m_set = &work.set;
	m_knives = &knives;
	m_snap = snap;
	m_maxCells = work.set.cells.size() + work.maxFragments;
	m_whole.swap(work.set.cells);
	work.set.cells.clear();
	m_borders.clear();
}

bool Divider::Divide(Cell cell)
{
	const double reach = snapsToSeam * m_snap;
	m_candidates.clear();
	m_knives->tree.Query(cell.box.Grown(reach), [&](std::size_t i) {
		if (IsNearLine(m_set->Corners(cell), m_knives->knives[i], reach))
		{
			m_candidates.push_back(i);
		}
	});
	cell.nearStroke = !m_candidates.empty();
	if (m_candidates.empty())
	{
		m_set->cells.push_back(cell);
		return true;
	}
	if (!std::is_sorted(m_candidates.begin(), m_candidates.end()))
	{
		std::sort(m_candidates.begin(), m_candidates.end());
	}

	m_tasks.assign(1, {cell, {0, m_candidates.size()}});
	while (!m_tasks.empty())
	{
		Task task = m_tasks.back();
		m_tasks.pop_back();
		m_candidates.resize(task.candidates.last);
		if (!SplitByNext(task))
		{
			m_set->cells.push_back(task.cell);
		}
		if (m_set->cells.size() > m_maxCells)
		{
			return false;
		}
	}
	return true;
}

bool Divider::SplitByNext(Task& task)
{
	// The middle knife first: that halves the work, and leaves small cells along a curve and large ones away from it.
	while (task.candidates.Count() > 0)
	{
		const std::size_t middle = task.candidates.first + task.candidates.Count() / 2;
		const Knife& knife = m_knives->knives[m_candidates[middle]];
		std::copy(m_candidates.data() + middle + 1, m_candidates.data() + task.candidates.last,
		          m_candidates.data() + middle);
		--task.candidates.last;

		const Bisection bisection = Bisect(*m_set, task.cell, knife, m_snap, m_heights);
		if (bisection.kind != Bisection::Kind::Missed)
		{
			m_borders.push_back(bisection.arc);
		}
		if (bisection.kind == Bisection::Kind::Split)
		{
			const Segment& chord = bisection.chord;
			m_tasks.push_back(
			    {bisection.right, KeepOnLeft(task.candidates, {chord.to, chord.from}, bisection.right.box)});
			m_tasks.push_back({bisection.left, KeepOnLeft(task.candidates, chord, bisection.left.box)});
			return true;
		}
	}
	return false;
}

Range Divider::KeepOnLeft(Range candidates, const Segment& chord, const Box& box)
{
	const std::size_t first = m_candidates.size();
	const Vec along = chord.to - chord.from;
	const double least = 0.01 * m_snap * (std::abs(along.x) + std::abs(along.y));
	for (std::size_t i = candidates.first; i < candidates.last; ++i)
	{
		const std::size_t index = m_candidates[i];
		const Segment& line = m_knives->knives[index].line;
		const double start = Cross(along, line.from - chord.from);
		const double end = Cross(along, line.to - chord.from);

		// A knife that lies along the chord borders both halves.
		if ((std::max(start, end) > least || std::min(start, end) >= -least) && line.MayReach(box, m_snap))
		{
			m_candidates.push_back(index);
		}
	}
	return {first, m_candidates.size()};
}

} // namespace b2cut
