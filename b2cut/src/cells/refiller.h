#pragma once

#include "cells/overcut.h"
#include "cells/surface/ring_tracer.h"
#include "cells/workpiece.h"
#include "polygon/decomposer.h"

#include <vector>

namespace b2cut
{

/// Rebuilds the cells round a cut from their outline, so that no history of cuts shows in them.
///
/// A patch is the like cells of one group that the cut changed, with their like neighbours near it. Its outline is
/// found, simplified where it was carved, and filled with few, fat cells. Their corners are all on that outline, so a
/// face that the cut did not touch gets no new one.
class Refiller
{
public:
	/// `before` is the material as it was read. Each cell keeps its group. For a carve, it also lists the cut edges.
	void Refill(Workpiece& work, const CellSet& before);

private:
	/// A cell that is to be refilled.
	struct Member
	{
		std::size_t group;

		/// The first source that is like its own.
		std::size_t kind;

		std::size_t cell;
	};

	/// Round the tool.
	[[nodiscard]] Box Reach() const;

	/// Finds how the cut has treated one kind of material.
	void BeginKind(std::size_t kind);

	void BookOvercut(const Moments& lost, std::size_t source);

	void FindCutSources();
	void FindMembers();
	void RefillPatch(Range members, bool mayOverlap);

	/// Fills m_rings. Returns false if the cells overlap, since each then counts toward the mass.
	bool TraceOutline(Span<Member> patch);

	/// Fills m_simpleRings. A fill is simplified as a carve of the empty space, so it gains what a carve would lose.
	bool Simplify();

	void SplitIntoLayers(Range members);

	/// Fills m_seams with the stretches of an edge near the carve that have cells of other patches against them.
	void FindSeams(const Segment& edge);

	void ReplaceCells(Span<Member> patch);
	void AddCutEdges(bool isSimpler, const Member& patch);

	/// Lists the parts of a bare edge that had material on their left before the cut.
	void AddFreshParts(const Segment& edge, std::size_t source);

	Workpiece* m_work = nullptr;
	const CellSet* m_before = nullptr;

	/// Points that are this near are one.
	double m_weld = 0.0;

	/// The cells of m_before that the cut changed or removed.
	std::vector<std::size_t> m_cutCells;
	BoxTree m_cutTree;

	std::vector<Member> m_members;
	std::vector<std::size_t> m_kindOfSource;
	std::vector<std::size_t> m_kinds;
	BoxTree m_nearTree;

	/// The cells that come near a carve, and for each cell whether it is in the patch in hand.
	std::vector<std::size_t> m_nearCells;
	std::vector<bool> m_isInPatch;

	/// Of the kind in hand: whether it is indestructible, the ring that carved it or null, and what that took.
	bool m_isFixed = false;
	const LegSet* m_ring = nullptr;
	std::vector<std::size_t> m_carvedLosses;
	double m_carvedArea = 0.0;

	KeyMap m_neighborOfBox;
	std::vector<Cell> m_newCells;
	std::vector<bool> m_isReplaced;
	std::vector<bool> m_isIntact;

	Snapper m_snapper;
	RingTracer m_tracer;
	SurfaceRings m_traced;
	RingSet m_rings;
	Overcutter m_overcutter;
	RingSet m_simpleRings;
	Decomposer m_decomposer;
	RingSet m_parts;
	std::vector<Interval> m_seams;
	std::vector<Interval> m_stretches;
};

} // namespace b2cut
