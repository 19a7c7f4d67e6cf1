#pragma once

#include "geometry/cells.h"
#include "geometry/shortlist.h"

#include <cstdint>

namespace b2cut
{

/// A hash of cells' corners, which finds the ones that they have in common without comparing each with each.
class CornerIndex
{
public:
	struct Corner
	{
		std::uint32_t cell;

		/// In the cells' pool: the corner and its two neighbours.
		std::uint32_t before;
		std::uint32_t at;
		std::uint32_t after;

		/// The last corner with the same hash, or 0.
		std::uint32_t earlier;
	};

	/// Makes room for all of the set's cells. Corners within `rounding` of each other are the same.
	void Begin(const CellSet& set, double rounding);

	/// Cells must come in their order.
	void Add(std::size_t cell);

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
				const Corner& early = m_corners[meeting.early];
				const Corner& late = m_corners[meeting.late];
				if (Coincide(early, late))
				{
					visit(early, late);
				}
				*next = {early.earlier, meeting.late};
				next += static_cast<std::size_t>(early.earlier != 0);
			}
			m_meetings.Truncate(static_cast<std::size_t>(next - m_meetings.begin()));
		}
	}

private:
	struct Meeting
	{
		std::uint32_t early;
		std::uint32_t late;
	};

	[[nodiscard]] bool Coincide(const Corner& a, const Corner& b) const
	{
		const Vec apart = m_set->points[a.at] - m_set->points[b.at];
		return AllOf(std::max(std::abs(apart.x), std::abs(apart.y)) <= m_rounding, a.cell != b.cell,
		             m_set->cells[a.cell].shard == m_set->cells[b.cell].shard);
	}

	const CellSet* m_set = nullptr;
	double m_rounding = 0.0;
	double m_squaresPerUnit = 0.0;

	/// The first corner stands for none.
	Shortlist<Corner> m_corners;

	/// The last corner of each hash, whose bits are those left after m_hashShift.
	Shortlist<std::uint32_t> m_latest;
	unsigned m_hashShift = 0;

	Shortlist<Meeting> m_meetings;
};

} // namespace b2cut
