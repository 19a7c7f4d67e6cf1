#pragma once

#include "cells/workpiece.h"

#include <vector>

namespace b2cut
{

/// Decides which of a divided workpiece's groups are pieces, which are dust and which are islands that the cut missed.
class Grouping
{
public:
	struct Piece
	{
		/// At a density of 1, about Workpiece::origin.
		Moments area;

		Box box;

		/// It is what a local break has left whole.
		bool isRest = false;
	};

	struct Nearest
	{
		std::size_t piece = none;
		double distance = infinity;
	};

	/// Dust goes to the workpiece's losses. Islands are in no piece yet.
	void Form(Workpiece& work);

	/// Numbers the pieces anew, from zero up. Those with the same number become one, and those with `none` are lost.
	void Renumber(Span<std::size_t> numbers, Workpiece& work, bool isCarved);

	/// Gives the islands that have no piece yet to `home`, which may be a new piece after the last, or with `none` each
	/// to the nearest on its own side of the stroke.
	void PlaceIslands(std::size_t home);

	[[nodiscard]] const std::vector<Piece>& Pieces() const
	{
		return m_pieces;
	}

	[[nodiscard]] bool HasLooseIslands() const
	{
		return m_hasIslands;
	}

	/// Until they are placed.
	[[nodiscard]] bool IsInIsland(std::size_t cell) const
	{
		return m_hasIslands && !m_groups[m_work->set.cells[cell].group].onCut;
	}

	/// Adds a piece without material, after the last.
	void AddEmptyPiece()
	{
		m_pieces.emplace_back();
	}

	/// `none` for dust, and for islands until they are placed.
	[[nodiscard]] std::size_t PieceOf(std::size_t cell) const
	{
		return PieceOf(m_work->set.cells[cell]);
	}

	[[nodiscard]] std::size_t PieceOf(const Cell& cell) const
	{
		return m_groups[cell.group].piece;
	}

	/// The piece nearest to a point, if one is within `limit`. It needs the cells as they were linked.
	Nearest FindNearest(Vec p, double limit = infinity);

private:
	struct Group
	{
		Moments area;
		Box box;
		bool onCut = false;
		bool changed = false;
		bool isThick = false;
		bool isRest = false;
		std::size_t piece = none;

		/// For an island.
		Nearest nearest;
		std::size_t home = none;
	};

	struct Breadth
	{
		Vec along{0.0, 0.0};
		Interval across;
	};

	void MeasureGroups();
	void MarkNeighborsOfLostCells();
	void FindThickGroups();

	/// With `sameSide`, only cells count that no stroke lies between, by the even-odd rule.
	Nearest FindNearest(Convex polygon, const Box& box, double limit, bool sameSide);

	[[nodiscard]] bool IsAcrossStroke(Vec from, Vec to) const;
	void IndexPieces();

	const Workpiece* m_work = nullptr;
	std::vector<Group> m_groups;
	std::vector<Breadth> m_breadths;
	std::vector<Piece> m_pieces;
	bool m_hasIslands = false;

	/// The cells that are in a piece, as the tree numbers them. Empty until a search needs them.
	std::vector<std::size_t> m_placedCells;
	BoxTree m_tree;
};

} // namespace b2cut
