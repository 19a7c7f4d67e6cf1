#pragma once

#include "cells/contact.h"
#include "cells/corner_index.h"
#include "cells/parting_test.h"
#include "cells/workpiece.h"
#include "core/disjoint_sets.h"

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

	const Leg* leg;
};

/// A seam that ends at a corner of both its cells.
struct CornerSeam
{
	CellPair cells;

	/// The edge of each cell that it lies on, by the index of the edge's first corner.
	std::size_t edgeA;
	std::size_t edgeB;
};

/// Finds the groups of cells that hold together: the connected components of their contacts.
///
/// Most seams end at a corner of both their cells, and a hash of the corners finds those. Only the pairs that are left
/// in doubt, and that could change a group or be parted by the stroke, get the full test.
class Linker
{
public:
	/// Sets the group of each cell. Also measures them, and marks those that the stroke parts as on the cut.
	void Link(Workpiece& work);

	[[nodiscard]] const std::vector<Parting>& Partings() const
	{
		return m_partings;
	}

	/// The seams that hold, of which the cut changed a cell, and whose cells may be convex together.
	[[nodiscard]] Span<CornerSeam> FreshSeams() const
	{
		return m_freshSeams.Items();
	}

private:
	/// What common corners have told about a cell and each of the next 64, one bit for each.
	struct Findings
	{
		std::uint64_t seams;
		std::uint64_t apart;
	};

	/// The first and last group among cells that only a test can keep apart: one half of one shard.
	struct Zone
	{
		std::size_t firstGroup = none;
		std::size_t lastGroup = 0;
	};

	void Begin(Workpiece& work);
	void Meet(CornerIndex::Corner a, CornerIndex::Corner b);

	/// The edges start at these points of the pool. `turn` is negative if the two together are concave at the corner.
	void AddSeam(CellPair pair, std::size_t startA, std::size_t startB, double turn);

	[[nodiscard]] Segment LineOf(const CornerSeam& seam) const;
	[[nodiscard]] bool IsAllSettled() const;
	void FindDoubtfulCells();
	void FindDoubtfulPairs();
	void ExamineDoubtfulPairs();

	/// Indestructible cells hold on to whatever shards they touch.
	void JoinSparedCells();

	bool IsParted(CellPair pair, const Segment& contact);

	void Join(CellPair pair);
	void NumberGroups();

	CellSet* m_set = nullptr;
	Tolerances m_tolerances{};
	double m_rounding = 0.0;

	/// The cross product of two edges that are in line is no more than this.
	double m_flatCross = 0.0;

	/// The first cell of each set stands for it.
	DisjointSets m_sets;

	std::vector<Parting> m_partings;
	Buffer<CornerSeam> m_freshSeams;

	/// The cells are the two halves of one, which need no search.
	bool m_areTwins = false;

	CornerIndex m_corners;
	Buffer<Findings> m_findings;

	std::vector<Zone> m_zones;
	Buffer<std::size_t> m_doubtfulCells;
	Buffer<CellPair> m_doubtfulPairs;

	BoxTree m_tree;
	PartingTest m_partingTest;
	ClippedPolygon m_overlap;
};

} // namespace b2cut
