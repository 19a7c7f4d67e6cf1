#include "polygon/point_index.h"

#include "polygon/rings.h"

namespace b2cut
{

void PointIndex::Reset(Span<Vec> points)
{
	constexpr std::size_t looksPerPoint = 256;
	m_points = points;
	m_looksLeft = looksPerPoint * points.size();
	m_runs.clear();
}

void PointIndex::ListRuns()
{
	// Boxes of a few times the points' spacing, were they spread evenly, overlap little.
	constexpr std::size_t longestRun = 16;
	const Vec size = BoxAround(m_points).Size();
	const double mostSide = 4.0 * std::sqrt(size.x * size.y / static_cast<double>(m_points.size()));
	Box box;
	for (std::size_t i = 0; i < m_points.size(); ++i)
	{
		box.Add(m_points[i]);
		if (i == 0 || m_runs.back().Count() == longestRun || std::max(box.Size().x, box.Size().y) > mostSide)
		{
			m_runs.push_back({i, i});
			box = {m_points[i], m_points[i]};
		}
		++m_runs.back().last;
	}
	m_tree.Build(m_runs.size(), [this](std::size_t run) {
		return BoxAround({&m_points[m_runs[run].first], m_runs[run].Count()});
	});
}

} // namespace b2cut
