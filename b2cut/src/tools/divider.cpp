#include "tools/divider.h"

namespace b2cut
{
namespace
{

/// Two cells may each margin a snap across a leg and still touch over a gap of another.
constexpr double snapsToSeam = 2.5;

/// With more legs than this in one cell, peeling them off one by one would be quadratic.
constexpr std::size_t crowd = 12;

/// A swept circle's legs. Peeling a finer curve would be quadratic too, and leave more cells than halving does.
constexpr std::size_t mostToPeel = 22;

bool IsNearLine(Convex corners, const Leg& leg, double margin)
{
	Interval heights;
	for (const Vec p : corners)
	{
		heights.Add(leg.Height(p));
	}
	return AllOf(heights.lower <= margin, heights.upper >= -margin);
}

} // namespace

bool Divider::Split(Workpiece& work, const LegSet& legs)
{
	Begin(work, legs, work.tolerances.slop);
	m_peels = false;
	bool fits = true;
	for (auto whole = m_wholes.begin(); fits && whole != m_wholes.end(); ++whole)
	{
		// The corners of what a gap has left are not the body's own, and lie just a slop from the stroke.
		m_snap = whole->changed ? work.tolerances.Fine() : work.tolerances.slop;
		fits = Divide(*whole);
	}
	m_bisector.End();
	return fits;
}

bool Divider::Remove(Workpiece& work, const LegSet& ring, const Region& region, double snap, bool carved)
{
	Begin(work, ring, snap);
	m_peels = region.IsConvex() && ring.legs.size() <= mostToPeel;
	bool fits = true;
	for (auto whole = m_wholes.begin(); fits && whole != m_wholes.end(); ++whole)
	{
		fits = RemoveFrom(*whole, work, region, carved);
	}
	m_bisector.End();
	return fits;
}

void Divider::Begin(Workpiece& work, const LegSet& legs, double snap)
{
	m_set = &work.set;
	m_legs = &legs;
	m_snap = snap;
	m_margin = snapsToSeam * snap;
	m_maxCells = work.set.cells.size() + mostFragments;
	m_wholes.swap(work.set.cells);
	work.set.cells.clear();
	work.isLinked = false;

	m_bisector.Begin(work.set.points);
}

bool Divider::RemoveFrom(const Cell& whole, Workpiece& work, const Region& region, bool carved)
{
	std::vector<Cell>& cells = work.set.cells;
	const std::size_t first = cells.size();
	if (whole.isSpared)
	{
		cells.emplace_back(whole).nearStroke = false;
		return true;
	}
	B2CUT_ASSERT(!whole.onCut);
	m_isTouched = false;
	if (!Divide(whole))
	{
		return false;
	}
	std::size_t last = first;
	for (std::size_t i = first; i < cells.size(); ++i)
	{
		// Peel has marked what it knows to be outside. Far from the ring, one corner tells as well as any point.
		const Convex corners = work.set.Corners(cells[i]);
		if (!cells[i].onCut && region.Contains(cells[i].nearStroke ? InnerPoint(corners) : corners[0]))
		{
			work.Lose(cells[i], carved);
		}
		else
		{
			cells[last] = cells[i];
			cells[last++].onCut = true;
		}
	}
	if (last == cells.size())
	{
		// A cell that loses nothing stays as it was, even if the ring nicked it.
		cells[first] = whole;
		cells[first].onCut = m_isTouched;
		last = first + 1;
	}
	cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(last), cells.end());
	return true;
}

inline bool Divider::Divide(const Cell& whole)
{
	m_candidates.Clear();
	m_legs->tree.Query(whole.box.Grown(m_margin), [&](std::size_t i) {
		m_candidates.AddIf(IsNearLine(m_set->Corners(whole), m_legs->legs[i], m_margin), i);
	});
	if (m_candidates.empty() || whole.isSpared)
	{
		m_set->cells.emplace_back(whole).nearStroke = false;
		return true;
	}
	if (!m_legs->tree.KeepsOrder())
	{
		std::sort(m_candidates.begin(), m_candidates.end());
	}

	m_whole = &whole;
	if (m_peels)
	{
		Peel({whole.corners, whole.box});
		return m_set->cells.size() <= m_maxCells;
	}
	m_tasks.Clear();
	for (Task task{{whole.corners, whole.box}, {0, m_candidates.size()}, true};;)
	{
		if (!Halve(task))
		{
			SplitByNext(task);
		}
		if (m_tasks.empty() || m_set->cells.size() > m_maxCells)
		{
			return m_set->cells.size() <= m_maxCells;
		}
		task = m_tasks[m_tasks.size() - 1];
		m_tasks.Truncate(m_tasks.size() - 1);
		m_candidates.Truncate(task.candidates.last);
	}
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
	const Leg& after = m_legs->legs[middle];
	const Leg& before = m_legs->legs[middle - 1];
	const Vec between =
	    before.line.to == after.line.from ? Normalized(after.direction + before.direction) : after.direction;
	const Vec across = LengthSquared(between) > 0.5 ? Left(between) : after.direction;
	const Vec size = task.fragment.box.Size();
	const Leg point{{after.line.from, after.line.from}, across, {0.0, 0.0}};
	const double at = point.ArcAt(task.fragment.box.Center());
	const Leg leg = point.Over({at - size.x - size.y, at + size.x + size.y});
	const Bisection& bisection = m_bisector.Bisect(task.fragment.corners, leg, 0.01 * m_snap);
	if (bisection.kind == Bisection::Kind::Split)
	{
		AddHalves(bisection, task.candidates, none, count - count / 4);
	}
	return bisection.kind == Bisection::Kind::Split;
}

void Divider::SplitByNext(Task task)
{
	for (; task.candidates.Count() > 0; --task.candidates.last)
	{
		const std::size_t middle = task.candidates.first + task.candidates.Count() / 2;
		const Bisection& bisection = Bisect(task.fragment, m_candidates[middle]);
		if (bisection.kind != Bisection::Kind::Split)
		{
			std::size_t* const candidates = m_candidates.begin();
			std::copy(candidates + middle + 1, candidates + task.candidates.last, candidates + middle);
			continue;
		}
		if (task.candidates.Count() > 1)
		{
			AddHalves(bisection, task.candidates, middle, none);
		}
		else
		{
			AddCell(bisection.halves[Bisection::right]);
			AddCell(bisection.halves[Bisection::left]);
		}
		return;
	}
	AddCell(task.fragment);
}

void Divider::AddHalves(const Bisection& bisection, Range candidates, std::size_t used, std::size_t fewEnough)
{
	const Segment chord = bisection.chord;
	const Vec along = chord.to - chord.from;
	const double least = 0.01 * m_snap * (std::abs(along.x) + std::abs(along.y));
	const Box nearRight = bisection.halves[Bisection::right].box.Grown(m_snap);
	const Box nearLeft = bisection.halves[Bisection::left].box.Grown(m_snap);

	// Those on the right take the place of the whole's, and those on the left follow them.
	Range right{candidates.first, candidates.first};
	Range left{candidates.last, candidates.last};
	m_candidates.Truncate(candidates.last);
	m_candidates.Extend(candidates.Count());
	for (std::size_t i = candidates.first; i < candidates.last; ++i)
	{
		const std::size_t index = m_candidates[i];
		const Segment& line = m_legs->legs[index].line;
		const Box box = line.Bounds();
		const Interval heights = Between(Cross(along, line.from - chord.from), Cross(along, line.to - chord.from));

		// A leg that lies along the chord stretches both halves.
		m_candidates[right.last] = index;
		m_candidates[left.last] = index;
		right.last += static_cast<std::size_t>(
		    AllOf(i != used, AnyOf(heights.lower < -least, heights.upper <= least), box.Overlaps(nearRight)));
		left.last += static_cast<std::size_t>(
		    AllOf(i != used, AnyOf(heights.upper > least, heights.lower >= -least), box.Overlaps(nearLeft)));
	}
	AddTask(bisection.halves[Bisection::right], right, right.Count() <= fewEnough);
	AddTask(bisection.halves[Bisection::left], left, left.Count() <= fewEnough);
}

void Divider::Peel(Fragment rest)
{
	for (const std::size_t leg : m_candidates)
	{
		if (const Bisection& bisection = Bisect(rest, leg); bisection.kind == Bisection::Kind::Split)
		{
			AddCell(bisection.halves[Bisection::right]).onCut = true;
			rest = bisection.halves[Bisection::left];
		}
	}
	AddCell(rest);
}

inline const Bisection& Divider::Bisect(const Fragment& fragment, std::size_t leg)
{
	const Bisection& bisection = m_bisector.Bisect(fragment.corners, m_legs->legs[leg], m_snap);
	m_isTouched = AnyOf(m_isTouched, bisection.kind != Bisection::Kind::Missed);
	return bisection;
}

inline void Divider::AddTask(const Fragment& fragment, Range candidates, bool mayHalve)
{
	if (candidates.Count() == 0)
	{
		AddCell(fragment);
	}
	else
	{
		m_tasks.Add({fragment, candidates, mayHalve});
	}
}

inline Cell& Divider::AddCell(const Fragment& fragment)
{
	Cell& cell = m_set->cells.emplace_back(*m_whole);
	cell.corners = fragment.corners;
	cell.box = fragment.box;
	cell.changed = AnyOf(m_whole->changed, fragment.corners.first != m_whole->corners.first);
	cell.nearStroke = true;
	return cell;
}

} // namespace b2cut
