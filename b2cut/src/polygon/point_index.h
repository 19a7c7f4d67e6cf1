#pragma once

#include "core/box_tree.h"
#include "core/span.h"

#include <vector>

namespace b2cut
{

/// Finds the points of polylines that are near a segment. All searches together get time in proportion to the number
/// of points, and fail once it is spent, so no tangle can make them quadratic.
class PointIndex
{
public:
	/// The points must stay as they are. It costs nothing until the first search.
	void Reset(Span<Vec> points);

	/// True if `test(i)` passes for every point within `margin` of the segment. It is given some others too.
	template <typename Test>
	bool All(const Segment& segment, double margin, Test test)
	{
		if (m_runs.empty())
		{
			ListRuns();
		}
		bool passed = true;
		const auto spend = [this, &passed] {
			passed = passed && m_looksLeft > 0;
			m_looksLeft -= passed ? 1U : 0U;
			return passed;
		};
		const Box near = segment.Bounds().Grown(margin);
		const auto enters = [&](const Box& box) {
			return spend() && near.Overlaps(box) && segment.MayReach(box, margin);
		};
		m_tree.Search(enters, [&](std::size_t run) {
			for (std::size_t i = m_runs[run].first; i < m_runs[run].last && spend(); ++i)
			{
				passed = test(i);
			}
		});
		return passed;
	}

private:
	void ListRuns();

	Span<Vec> m_points;
	std::size_t m_looksLeft = 0;

	/// Consecutive points that are close together share a box, which keeps the tree small.
	std::vector<Range> m_runs;
	BoxTree m_tree;
};

} // namespace b2cut
