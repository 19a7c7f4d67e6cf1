#include "geometry/divide/divider.h"

namespace b2cut
{
namespace
{

/// Two cells may each reach a snap across a knife and still touch over a gap of another.
constexpr double snapsToSeam = 2.5;

/// With more knives than this in one cell, peeling them off one by one would be quadratic.
constexpr std::size_t crowd = 12;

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
	return std::all_of(m_whole.begin(), m_whole.end(), [this, &work](const Cell& cell) {
		// The corners of what a gap has left are not the body's own, and lie just a slop from the stroke.
		m_snap = cell.changed ? work.tolerances.Fine() : work.tolerances.slop;
		return Divide(cell);
	});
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
	m_reach = snapsToSeam * snap;
	m_maxCells = work.set.cells.size() + work.maxFragments;
	m_whole.swap(work.set.cells);
	work.set.cells.clear();
	m_borders.clear();
}

bool Divider::Divide(Cell cell)
{
	m_candidates.clear();
	m_knives->tree.Query(cell.box.Grown(m_reach), [&](std::size_t i) {
		if (IsNearLine(m_set->Corners(cell), m_knives->knives[i], m_reach))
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

	m_tasks.clear();
	m_tasks.push_back({cell, {0, m_candidates.size()}, true});
	while (!m_tasks.empty())
	{
		Task task = m_tasks.back();
		m_tasks.pop_back();
		m_candidates.resize(task.candidates.last);
		if (!Halve(task) && !SplitByNext(task))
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

bool Divider::Halve(const Task& task)
{
	const std::size_t count = task.candidates.Count();
	if (count <= crowd || !task.mayHalve)
	{
		return false;
	}

	// Right across the path, at a bend. One side of a bend needs a seam anyway, and the other merges again.
	const std::size_t middle = m_candidates[task.candidates.first + count / 2];
	const Knife& after = m_knives->knives[middle];
	const Knife& before = m_knives->knives[middle - 1];
	const Vec between =
	    before.line.to == after.line.from ? Normalized(after.direction + before.direction) : after.direction;
	const Vec across = LengthSquared(between) > 0.5 ? Left(between) : after.direction;
	const Vec size = task.cell.box.Size();
	const Knife point{{after.line.from, after.line.from}, across, {0.0, 0.0}};
	const double at = point.ArcAt(task.cell.box.Center());
	const Knife knife = point.Over({at - size.x - size.y, at + size.x + size.y});
	Bisect(*m_set, task.cell, knife, 0.01 * m_snap, m_bisection);
	if (m_bisection.kind == Bisection::Kind::Split)
	{
		AddHalves(task.candidates, count - count / 4);
	}
	return m_bisection.kind == Bisection::Kind::Split;
}

bool Divider::SplitByNext(Task& task)
{
	while (task.candidates.Count() > 0)
	{
		const std::size_t middle = task.candidates.first + task.candidates.Count() / 2;
		const Knife& knife = m_knives->knives[m_candidates[middle]];
		for (std::size_t i = middle + 1; i < task.candidates.last; ++i)
		{
			m_candidates[i - 1] = m_candidates[i];
		}
		--task.candidates.last;

		Bisect(*m_set, task.cell, knife, m_snap, m_bisection);
		if (m_bisection.kind != Bisection::Kind::Missed)
		{
			m_borders.push_back(m_bisection.arc);
		}
		if (m_bisection.kind == Bisection::Kind::Split)
		{
			AddHalves(task.candidates, none);
			return true;
		}
	}
	return false;
}

void Divider::AddHalves(Range candidates, std::size_t fewEnough)
{
	const Segment chord = m_bisection.chord;
	const Vec along = chord.to - chord.from;
	const double least = 0.01 * m_snap * (std::abs(along.x) + std::abs(along.y));
	const std::size_t first = m_candidates.size();
	m_onLeft.clear();
	for (std::size_t i = candidates.first; i < candidates.last; ++i)
	{
		const std::size_t index = m_candidates[i];
		const Segment& line = m_knives->knives[index].line;
		Interval heights;
		heights.Add(Cross(along, line.from - chord.from));
		heights.Add(Cross(along, line.to - chord.from));

		// A knife that lies along the chord borders both halves.
		const Box box = line.Bounds().Grown(m_snap);
		if ((heights.upper > least || heights.lower >= -least) && box.Overlaps(m_bisection.left.box))
		{
			m_onLeft.push_back(index);
		}
		if ((heights.lower < -least || heights.upper <= least) && box.Overlaps(m_bisection.right.box))
		{
			m_candidates.push_back(index);
		}
	}

	const Range right{first, m_candidates.size()};
	m_candidates.insert(m_candidates.end(), m_onLeft.begin(), m_onLeft.end());
	const auto add = [&](const Cell& half, Range range) {
		if (range.Count() == 0)
		{
			m_set->cells.push_back(half);
		}
		else
		{
			m_tasks.push_back({half, range, range.Count() <= fewEnough});
		}
	};
	add(m_bisection.right, right);
	add(m_bisection.left, {right.last, m_candidates.size()});
}

} // namespace b2cut
