#pragma once

#include "geometry/box_tree.h"
#include "geometry/cells.h"
#include "geometry/group/barrier.h"
#include "geometry/group/contact.h"
#include "geometry/group/corner_index.h"
#include "geometry/tolerances.h"

#include <vector>

namespace b2cut
{

struct CellPair
{
	std::size_t a;
	std::size_t b;
};

/// Two cells that touch, with a stroke between them.
struct Parting
{
	CellPair cells;

	/// The stretch of the stroke that they touch along.
	Interval arc;

	const Knife* knife;
};

/// A seam that ends at a corner of both its cells, of which the cut changed at least one. Only there can cells merge.
struct FreshSeam
{
	CellPair cells;

	/// As in CornerSeam.
	std::size_t edgeA;
	std::size_t edgeB;
};

/// Finds the groups of cells that hold together.
class Linker
{
public:
	/// `stroke` may be null. Cells that it parts are marked as on the cut. The cells of each shard must be next to each
	/// other in the set.
	void Link(CellSet& set, const Box& bounds, const KnifeSet* stroke, const Tolerances& tolerances);

	/// Groups are numbered from 0, in the order of their first cells.
	[[nodiscard]] std::size_t GroupOf(std::size_t cell) const
	{
		return m_groups[cell];
	}

	[[nodiscard]] std::size_t GroupCount() const
	{
		return m_groupCount;
	}

	[[nodiscard]] const std::vector<Parting>& Partings() const
	{
		return m_partings;
	}

	[[nodiscard]] const std::vector<FreshSeam>& FreshSeams() const
	{
		return m_freshSeams;
	}

private:
	void LinkShard(Range cells);
	void Examine(CellPair pair);
	void ExamineAcrossStroke(CellPair pair);
	void ExamineDeferred();
	bool IsParted(CellPair pair, const Segment& contact);
	std::size_t RootOf(std::size_t cell);
	void Join(CellPair pair);
	void NumberGroups();

	CellSet* m_set = nullptr;

	Tolerances m_tolerances{};
	double m_rounding = 0.0;
	std::vector<CornerIndex> m_cornerIndices;

	/// While linking, each cell's parent in a union-find forest, never a later cell.
	std::vector<std::size_t> m_groups;
	std::size_t m_groupCount = 0;

	std::vector<Parting> m_partings;
	std::vector<FreshSeam> m_freshSeams;
	std::vector<CellPair> m_deferred;
	BoxTree m_tree;
	Barrier m_barrier;
	std::vector<Vec> m_region;
	std::vector<Vec> m_spare;
};

} // namespace b2cut
