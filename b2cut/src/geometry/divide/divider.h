#pragma once

#include "geometry/divide/bisect.h"
#include "geometry/divide/knives.h"
#include "geometry/workpiece.h"

#include <vector>

namespace b2cut
{

/// A region to take out of the material.
class Region
{
public:
	Region() = default;
	Region(const Region&) = delete;
	Region& operator=(const Region&) = delete;
	virtual ~Region() = default;

	[[nodiscard]] virtual bool Contains(Vec p) const = 0;
};

/// Splits cells until no knife passes through one. A cell is split along a knife's whole line, which keeps it convex;
/// where the knife does not reach, the two halves still touch and so hold together.
///
/// Both calls return false if they would add more than Workpiece::maxFragments cells.
class Divider
{
public:
	/// Also marks the cells that the knives come near.
	bool Split(Workpiece& work, const KnifeSet& knives);

	/// Takes away a region that is on the left of its rim. Corners within `snap` of the rim lie on it.
	bool Remove(Workpiece& work, const KnifeSet& rim, const Region& region, double snap, bool carved);

	/// The stretches of the last rim that now border material, unsorted.
	std::vector<Interval>& Borders()
	{
		return m_borders;
	}

private:
	/// A fragment, and the knives in m_candidates that may still cross it.
	struct Task
	{
		Cell cell;
		Range candidates;

		/// False if halving has just failed to thin out its candidates.
		bool mayHalve;
	};

	void Begin(Workpiece& work, const KnifeSet& knives, double snap);
	bool Divide(Cell cell);
	bool Halve(const Task& task);
	bool SplitByNext(Task& task);
	void AddHalves(Range candidates, std::size_t fewEnough);

	CellSet* m_set = nullptr;
	const KnifeSet* m_knives = nullptr;
	double m_snap = 0.0;

	/// How near a knife must come for a cell to count as near the stroke.
	double m_reach = 0.0;

	std::size_t m_maxCells = 0;

	std::vector<Cell> m_whole;
	std::vector<Task> m_tasks;
	std::vector<std::size_t> m_candidates;
	std::vector<std::size_t> m_onLeft;
	Bisection m_bisection;
	std::vector<Interval> m_borders;
};

} // namespace b2cut
