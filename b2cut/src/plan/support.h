#pragma once

#include "cells/linker.h"
#include "plan/division.h"

#include <b2cut/status.h>

#include <map>
#include <set>

namespace b2cut
{

/// Decides which pieces of a static or kinematic body stay, by the rules in the manual.
class SupportJudge
{
public:
	/// Sets the division's fates. Returns Status::WorldChanged if PlanOptions::staysStatic gave no answer.
	Status Judge(Division& division, const PlanOptions& options);

	/// Call these before and after the body is divided again with a wider kerf. The game is not asked twice: each piece
	/// gets the answer for the one that was in its place.
	void Remember(const Division& division, const PlanOptions& options);
	Status JudgeAgain(Division& division, const PlanOptions& options);

private:
	/// A piece or a part, and a neighbour.
	using Pair = std::pair<std::size_t, std::size_t>;

	/// Whether any material has gone from near a neighbour.
	bool MayHaveLostSupport(const Division& division);

	/// Fills m_parts, and returns each piece after the number of the part that it came from, in order.
	std::vector<Pair> FindParts(const Division& division);

	void ListCells(const Division& division);
	void FindNeighbors(const Division& division);
	void JudgePart(Division& division, Span<Pair> pieces, const std::vector<bool>& holdsPoint) const;
	[[nodiscard]] bool HoldsAnchorMaterial(Division& division, std::size_t piece) const;
	[[nodiscard]] bool IsHeld(const Division& division, std::size_t piece) const;
	[[nodiscard]] bool HasLostItsFooting(const Division& division, std::size_t part, std::size_t piece) const;

	/// The material before the cut. Each group of it is a part.
	Workpiece m_parts;
	Linker m_links;

	/// Each piece with each of its cells, if there are materials, and whether it is a shard.
	std::vector<Pair> m_cells;
	std::vector<bool> m_isShard;

	CellSet m_neighbors;

	/// Which pieces touch which neighbours, and how hard each part pressed down on each.
	std::set<Pair> m_touches;
	std::map<Pair, double> m_pressures;

	/// The cells of the remembered pieces. Cell::group is the piece.
	CellSet m_remembered;
};

} // namespace b2cut
