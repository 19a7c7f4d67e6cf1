#include "geometry/group/corner_index.h"

namespace b2cut
{
namespace
{

constexpr double squareInRoundings = 32.0;
constexpr std::size_t slotsPerCorner = 4;

/// The odd fraction keeps round coordinates off the lines of the grid.
std::uint64_t SquareOf(double coordinate)
{
	return static_cast<std::uint64_t>(static_cast<std::int64_t>(coordinate + 0.318309886));
}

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
	m_latest.Clear();
	std::fill_n(m_latest.Extend(slots), slots, 0);
	m_corners.Clear();
	m_corners.Extend(1);
	m_meetings.Clear();
}

void CornerIndex::Add(std::size_t cell)
{
	const Cell& added = m_set->cells[cell];
	const auto first = static_cast<std::uint32_t>(added.corners.first);
	const auto last = static_cast<std::uint32_t>(added.corners.last - 1);
	const std::uint64_t shardHash = added.shard * 0xD6E8FEB86659FD93U;
	const Vec* const points = m_set->points.data();
	std::uint32_t* const latest = m_latest.begin();
	const unsigned shift = m_hashShift;

	auto number = static_cast<std::uint32_t>(m_corners.size());
	Corner* corner = m_corners.Extend(added.corners.Count());
	Meeting* meeting = m_meetings.Extend(added.corners.Count());
	for (std::uint32_t at = first, before = last; at <= last; before = at++)
	{
		const Vec place = m_squaresPerUnit * points[at];
		const std::uint64_t hash =
		    SquareOf(place.x) * 0x9E3779B97F4A7C15U + SquareOf(place.y) * 0xC2B2AE3D27D4EB4FU + shardHash;
		const std::uint32_t earlier = latest[hash >> shift];
		*corner++ = {static_cast<std::uint32_t>(cell), before, at, at + 1, earlier};
		*meeting = {earlier, number};
		meeting += static_cast<std::size_t>(earlier != 0);
		latest[hash >> shift] = number++;
	}
	corner[-1].after = first;
	m_meetings.Truncate(static_cast<std::size_t>(meeting - m_meetings.begin()));
}

} // namespace b2cut
