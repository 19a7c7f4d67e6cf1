#pragma once

#include "polygon/legs.h"
#include "tools/bisector.h"
#include "tools/tool.h"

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

	/// If so, all that is on the right of any leg of its ring is outside it.
	[[nodiscard]] virtual bool IsConvex() const = 0;
};

/// Splits cells until no leg passes through one, as a BSP tree does. A cell is split along a leg's whole line, which
/// keeps it convex; where the leg does not margin, the two halves still touch and so hold together.
/// Both calls leave spared cells whole, and return false if they would add more than maxFragments cells.
class Divider
{
public:
	/// Also marks the cells that the legs come near.
	bool Split(Workpiece& work, const LegSet& legs);

	/// Takes away a region that is on the left of its ring. Corners within `snap` of the ring lie on it. No cell may be
	/// marked as on the cut yet.
	bool Remove(Workpiece& work, const LegSet& ring, const Region& region, double snap, bool carved);

	/// The cells as they were before the last call.
	[[nodiscard]] const std::vector<Cell>& Wholes() const
	{
		return m_wholes;
	}

private:
	/// A fragment, and the legs in m_candidates that may still cross it.
	struct Task
	{
		Fragment fragment;
		Range candidates;

		/// False if halving has just failed to thin out its candidates.
		bool mayHalve;
	};

	void Begin(Workpiece& work, const LegSet& legs, double snap);
	bool RemoveFrom(const Cell& whole, Workpiece& work, const Region& region, bool carved);
	bool Divide(const Cell& whole);
	bool Halve(const Task& task);
	void SplitByNext(Task task);

	/// For a convex ring: each leg in turn takes a cell off the right of what is left.
	void Peel(Fragment rest);

	const Bisection& Bisect(const Fragment& fragment, std::size_t leg);

	/// Shares out the candidates, but for the one at `used`.
	void AddHalves(const Bisection& bisection, Range candidates, std::size_t used, std::size_t fewEnough);

	void AddTask(const Fragment& fragment, Range candidates, bool mayHalve);
	Cell& AddCell(const Fragment& fragment);

	CellSet* m_set = nullptr;
	const LegSet* m_legs = nullptr;
	bool m_peels = false;
	double m_snap = 0.0;

	/// How near a leg must come for a cell to count as near the stroke.
	double m_margin = 0.0;

	std::size_t m_maxCells = 0;

	std::vector<Cell> m_wholes;

	/// The one in hand.
	const Cell* m_whole = nullptr;

	Buffer<Task> m_tasks;
	Buffer<std::size_t> m_candidates;
	Bisector m_bisector;

	/// A leg has run through or along the cell in hand.
	bool m_isTouched = false;
};

} // namespace b2cut
