#include "cells/corner_index.h"

namespace b2cut
{
namespace
{

/// An odd size keeps round coordinates off the lines of the grid.
constexpr double squareInRoundings = 31.4159;

constexpr std::size_t slotsPerCorner = 4;

} // namespace

void CornerIndex::Begin(const CellSet& set, double rounding)
{
	m_set = &set;
	m_rounding = rounding;
	m_squaresPerUnit = 1.0 / (squareInRoundings * rounding);
	std::size_t corners = 0;
	for (const Cell& cell : set.cells)
	{
		corners += cell.corners.Count();
	}
	std::size_t slots = 64;
	for (m_hashShift = 58; slots < slotsPerCorner * corners; --m_hashShift)
	{
		slots *= 2;
	}
	std::fill_n(m_latest.Reset(slots), slots, endOfChain);
	m_links.Reset(set.points.size());
	m_meetings.Clear();
}

} // namespace b2cut
