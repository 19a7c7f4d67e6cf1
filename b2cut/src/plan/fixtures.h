#pragma once

#include "cells/merger.h"
#include "plan/division.h"
#include "plan/plan.h"
#include "polygon/polygon_rounder.h"

#include <vector>

namespace b2cut
{

/// Works out each piece's fixtures, and which of its own a reused body loses.
class FixturePlanner
{
public:
	/// The pieces must be in the plan. Merges the division's cells.
	void AddFixtures(Division& division, double massScale, Plan& plan, PlannedSplit& split);

private:
	enum class Fate
	{
		Goes,
		Stays,

		/// It goes, unless it can become a planned fixture.
		MayShrink,
	};

	void AddCell(const Division& division, std::size_t index, double massScale, Plan& plan);
	void AddAttachments(const Division& division, Plan& plan);
	void AddSurfaces(const Division& division, Plan& plan);
	void AddSurface(const Division& division, std::size_t piece, Plan& plan);

	Merger m_merger;
	Polisher m_polisher;

	/// The index in the plan of the division's first piece.
	std::size_t m_firstPiece = 0;

	/// For each source of a reused body.
	std::vector<Fate> m_fates;

	/// The cells of smooth ground that stay ground, each after its piece's index in the plan.
	std::vector<std::pair<std::size_t, std::size_t>> m_groundCells;

	std::vector<Cell> m_cells;
	std::vector<SurfaceEdge> m_oldEdges;
	SurfaceChange m_change;
};

} // namespace b2cut
