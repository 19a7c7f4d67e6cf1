#pragma once

#include "cells/merger.h"
#include "plan/masses.h"
#include "polygon/polygon_rounder.h"

#include <vector>

namespace b2cut
{

/// Works out each piece's fixtures, and which of its own a reused body loses.
class FixturePlanner
{
public:
	/// The pieces must have their frames, and `merger` must have merged the division's cells.
	void PlanFixtures(const Division& division, const Merger& merger, Plan& plan, PlannedSplit& split);

	/// One for each piece of the last split.
	[[nodiscard]] Span<Offcut> Offcuts() const
	{
		return m_offcuts;
	}

private:
	void AddCell(const Division& division, std::size_t index, double straightened, Plan& plan);
	void AddAttachments(const Division& division, Plan& plan);
	void AddSurfaces(const Division& division, Plan& plan);
	void AddSurface(const Division& division, std::size_t piece, Plan& plan);

	PolygonRounder m_rounder;

	/// What the plan adds to the numbers of the division's pieces and sources.
	std::size_t m_firstPiece = 0;
	std::size_t m_firstSource = 0;

	std::vector<Offcut> m_offcuts;

	/// For each source of a reused body.
	std::vector<bool> m_stays;

	/// The cells of smooth ground that stay ground, each after its piece's index in the plan.
	std::vector<std::pair<std::size_t, std::size_t>> m_groundCells;

	std::vector<Cell> m_cells;
	SurfaceChange m_change;
};

} // namespace b2cut
