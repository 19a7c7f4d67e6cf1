#include "sprite/pixel_rings.h"

#include <utility>

namespace b2cut
{
namespace
{

constexpr std::uint32_t noLink = static_cast<std::uint32_t>(-1);

bool IsLeftSide(std::size_t place)
{
	return place % 2 == 0;
}

} // namespace

bool PixelRingFinder::IsNeck(int column, int row) const
{
	return m_picture->MeetingAt(column, row) == LabelPicture::Meeting::Neck;
}

void PixelRingFinder::AddRow(Span<int> changes)
{
	constexpr int beyond = std::numeric_limits<int>::max();
	m_below.clear();
	for (std::size_t old = 0; old < m_above.size() || m_below.size() < changes.size();)
	{
		const int upper = old < m_above.size() ? m_above[old].column : beyond;
		const int lower = m_below.size() < changes.size() ? changes[m_below.size()] : beyond;
		if (upper == lower && IsLeftSide(old) == IsLeftSide(m_below.size()))
		{
			m_below.push_back(m_above[old++]);
		}
		else if (upper < lower)
		{
			EndUpright(old++);
		}
		else if (lower < upper)
		{
			StartUpright(lower);
		}
		// Two pixels share only this corner. Taking the left one's upright first keeps them apart.
		else if (IsLeftSide(old) != IsNeck(lower, m_row))
		{
			StartUpright(lower);
			EndUpright(old++);
		}
		else
		{
			EndUpright(old++);
			StartUpright(lower);
		}
	}
	m_above.swap(m_below);
	++m_row;
}

PixelRingFinder::Link PixelRingFinder::AddCorner(int column, bool leavesSideways)
{
	const auto corner = static_cast<Link>(m_corners.size());
	m_corners.push_back({column, m_row, noLink, noLink, noLink});
	// Along a row, corners come in pairs that are the ends of a level edge.
	if (corner % 2 == 1)
	{
		const Link other = corner - 1;
		m_corners[leavesSideways ? corner : other].next = leavesSideways ? other : corner;
	}
	return corner;
}

void PixelRingFinder::StartUpright(int column)
{
	const bool runsUp = !IsLeftSide(m_below.size());
	const Link top = AddCorner(column, runsUp);
	m_corners[top].acrossRun = runsUp ? m_below.back().top : noLink;
	m_below.push_back({column, top});
}

void PixelRingFinder::EndUpright(std::size_t place)
{
	const Upright upright = m_above[place];
	const bool runsDown = IsLeftSide(place);
	const Link bottom = AddCorner(upright.column, runsDown);
	m_corners[runsDown ? upright.top : bottom].next = runsDown ? bottom : upright.top;
}

/// Makes two rings of one wherever it passes a point twice, but for necks.
void PixelRingFinder::PartRings()
{
	for (Link first = 0; first < m_corners.size(); ++first)
	{
		for (Link at = first; m_corners[at].ring == noLink; at = m_corners[at].next)
		{
			m_corners[at].ring = first;
		}
	}
	for (std::size_t i = 1; i < m_corners.size(); ++i)
	{
		Corner& one = m_corners[i - 1];
		Corner& other = m_corners[i];
		if (one.column == other.column && one.row == other.row && one.ring == other.ring &&
		    !IsNeck(one.column, one.row))
		{
			std::swap(one.next, other.next);
		}
	}
}

PixelRings PixelRingFinder::Finish()
{
	AddRow({});
	PartRings();

	PixelRings traced;
	RingSet& rings = traced.rings;
	rings.points.reserve(m_corners.size());
	for (Link first = 0; first < m_corners.size(); ++first)
	{
		if (m_corners[first].next == noLink)
		{
			continue;
		}
		// A ring is met at its top left corner. Across the run from that of a hole is an earlier ring of its island.
		const Link across = m_corners[first].acrossRun;
		const Link island = across == noLink ? static_cast<Link>(rings.rings.size()) : m_corners[across].ring;

		for (Link at = first; m_corners[at].next != noLink;)
		{
			Corner& corner = m_corners[at];
			rings.points.push_back({static_cast<double>(corner.column), static_cast<double>(-corner.row)});
			corner.ring = island;
			at = std::exchange(corner.next, noLink);
		}

		rings.Close();
		traced.islands.push_back(island);
	}
	return traced;
}

} // namespace b2cut
