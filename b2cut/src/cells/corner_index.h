#pragma once

#include "cells/cell.h"
#include "core/buffer.h"

#include <cstdint>
#include <utility>

namespace b2cut
{

/// A spatial hash of cells' corners, which finds the ones that they have in common without comparing each with each.
class CornerIndex
{
public:
	struct Corner
	{
		std::size_t cell;

		/// In the cells' pool.
		std::size_t point;
	};

	/// Makes room for all of the set's cells. Corners within `rounding` of each other are the same.
	void Begin(const CellSet& set, double rounding);

	/// Cells must come in their order.
	void Add(std::size_t cell)
	{
		const Range corners = m_set->cells[cell].corners;
		const std::uint64_t shardHash = m_set->cells[cell].shard * 0xD6E8FEB86659FD93U;
		const Vec* const points = m_set->points.data();
		std::uint32_t* const latest = m_latest.begin();
		Link* const links = m_links.begin();
		const double scale = m_squaresPerUnit;
		const unsigned shift = m_hashShift;
		Meeting* meeting = m_meetings.Extend(corners.Count());
		for (std::size_t point = corners.first; point < corners.last; ++point)
		{
			const std::size_t slot = (HashOf(scale * points[point]) + shardHash) >> shift;
			const std::uint32_t earlier = std::exchange(latest[slot], static_cast<std::uint32_t>(point));
			links[point] = {static_cast<std::uint32_t>(cell), earlier};
			*meeting = {earlier, static_cast<std::uint32_t>(point)};
			meeting += static_cast<std::size_t>(earlier != endOfChain);
		}
		m_meetings.Truncate(static_cast<std::size_t>(meeting - m_meetings.begin()));
	}

	/// Calls `visit(early, late)` for each two cells of one shard at each corner that they have in common. It may miss
	/// a corner that is not exactly the same in both. Call it once.
	template <typename Visit>
	void ForEachMeeting(Visit visit)
	{
		// Each round goes one step down every chain, which leaves no branch on a chain's length.
		while (!m_meetings.empty())
		{
			Meeting* next = m_meetings.begin();
			for (const Meeting meeting : m_meetings)
			{
				const Link link = m_links[meeting.early];
				const Corner early{link.cell, meeting.early};
				const Corner late{m_links[meeting.late].cell, meeting.late};
				if (Coincide(early, late))
				{
					visit(early, late);
				}
				*next = {link.earlier, meeting.late};
				next += static_cast<std::size_t>(link.earlier != endOfChain);
			}
			m_meetings.Truncate(static_cast<std::size_t>(next - m_meetings.begin()));
		}
	}

private:
	static constexpr std::uint32_t endOfChain = UINT32_MAX;

	/// A point's cell, and the last point before it with the same hash.
	struct Link
	{
		std::uint32_t cell;
		std::uint32_t earlier;
	};

	struct Meeting
	{
		std::uint32_t early;
		std::uint32_t late;
	};

	/// The same for all of one square of a grid. Only its high bits are good.
	static std::uint64_t HashOf(Vec place)
	{
		return static_cast<std::uint64_t>(static_cast<std::int64_t>(place.x)) * 0x9E3779B97F4A7C15U +
		       static_cast<std::uint64_t>(static_cast<std::int64_t>(place.y)) * 0xC2B2AE3D27D4EB4FU;
	}

	[[nodiscard]] bool Coincide(const Corner& a, const Corner& b) const
	{
		const Vec apart = m_set->points[a.point] - m_set->points[b.point];
		return AllOf(std::max(std::abs(apart.x), std::abs(apart.y)) <= m_rounding, a.cell != b.cell,
		             m_set->cells[a.cell].shard == m_set->cells[b.cell].shard);
	}

	const CellSet* m_set = nullptr;
	double m_rounding = 0.0;
	double m_squaresPerUnit = 0.0;

	/// For each point of the pool that is a corner.
	Buffer<Link> m_links;

	/// The last point of each hash, whose bits are those left after m_hashShift.
	Buffer<std::uint32_t> m_latest;
	unsigned m_hashShift = 0;

	Buffer<Meeting> m_meetings;
};

} // namespace b2cut
