#include "sprite/stairs.h"

namespace b2cut
{
namespace
{

using Meeting = LabelPicture::Meeting;

/// In pixels: how much of each side of an empty pixel's corner a neck takes. It adds 7% to a checkerboard.
constexpr double neckInset = 3.0 / 16.0;

/// In tolerances: a longer tread is a terrace, and a run of this length stays level.
constexpr double longestTread = 12.0;
constexpr double shortestLevel = 3.0;

/// Adds a point to the ring that starts at `first`, unless that starts or ends with it. Returns its place.
std::size_t AddCorner(Vec p, std::size_t first, std::vector<Vec>& points, std::vector<std::uint8_t>& isPinned)
{
	if (points.size() == first || (points.back() != p && points[first] != p))
	{
		points.push_back(p);
		isPinned.push_back(0);
	}
	return points.back() == p ? isPinned.size() - 1 : first;
}

} // namespace

StairSmoother::StairSmoother(const LabelPicture& picture, double tolerance) : m_picture(picture), m_tolerance(tolerance)
{
}

bool StairSmoother::Read(Span<Vec> ring, std::uint8_t label)
{
	m_label = label;
	m_corners.clear();
	for (std::size_t i = 0; i < ring.size(); ++i)
	{
		// Only where there are several materials can a junction lie on a straight run.
		const Vec edge = ring[InRing(i + 1, ring.size())] - ring[i];
		const auto length = static_cast<int>(std::abs(edge.x + edge.y));
		const Vec direction{edge.x / length, edge.y / length};
		for (int along = 0; along < (m_picture.HasLabels() ? length : 1); ++along)
		{
			const Vec p = ring[i] + along * direction;
			const Meeting meeting = m_picture.MeetingAt(static_cast<int>(p.x), static_cast<int>(-p.y));
			if (along > 0 && meeting != Meeting::Plain)
			{
				m_corners.back().length -= length - along;
			}
			if (along == 0 || meeting != Meeting::Plain)
			{
				m_corners.push_back({p, meeting, direction, static_cast<double>(length - along)});
			}
		}
	}
	return std::any_of(m_corners.begin(), m_corners.end(), [](const Corner& corner) { return corner.IsFixed(); });
}

void StairSmoother::Smooth(RingSet& rings, std::vector<std::uint8_t>& isPinned) const
{
	const std::size_t first = rings.points.size();
	const auto add = [&](Vec p, bool pins) { isPinned[AddCorner(p, first, rings.points, isPinned)] |= pins ? 1 : 0; };
	for (std::size_t place = m_corners.size(); place < 2 * m_corners.size(); ++place)
	{
		const Corner& corner = At(place);
		const Vec in = At(place - 1).direction;
		const Vec out = corner.direction;
		if (corner.meeting == Meeting::Mixed)
		{
			// The material with the higher label gets the neck.
			const std::array<std::uint8_t, 4> labels =
			    m_picture.Around(static_cast<int>(corner.point.x), static_cast<int>(-corner.point.y));
			const double inset = m_label == *std::max_element(labels.begin(), labels.end()) ? neckInset : 0.0;
			for (const Vec arm : {-neckInset * in, -inset * out, Vec{0.0, 0.0}, inset * in, neckInset * out})
			{
				add(corner.point + arm, true);
			}
		}
		else if (IsStep(place - 1) || IsStep(place))
		{
			if (!IsTread(place - 1))
			{
				add(corner.point - stepSmoothing * in, StaysLevel(place - 1));
			}
			if (!IsTread(place))
			{
				add(corner.point + stepSmoothing * out, StaysLevel(place));
			}
		}
		else if (corner.meeting == Meeting::Neck)
		{
			add(corner.point - neckInset * in, true);
			add(corner.point + neckInset * out, true);
		}
		else
		{
			add(corner.point, corner.IsFixed() || StaysLevel(place - 1) || StaysLevel(place) || m_corners.size() == 4);
		}
	}
	rings.Close();
}

const StairSmoother::Corner& StairSmoother::At(std::size_t place) const
{
	return m_corners[place % m_corners.size()];
}

bool StairSmoother::IsJog(std::size_t place) const
{
	return At(place - 1).direction == At(place + 1).direction && !At(place).IsFixed() && !At(place + 1).IsFixed();
}

bool StairSmoother::IsStep(std::size_t place) const
{
	return At(place).length == 1.0 && m_tolerance >= stepSmoothing && IsJog(place);
}

bool StairSmoother::IsTread(std::size_t place) const
{
	const double length = At(place).length;
	return length > 1.0 && length <= longestTread * m_tolerance && IsStep(place - 1) && IsStep(place + 1) &&
	       IsJog(place);
}

bool StairSmoother::StaysLevel(std::size_t place) const
{
	// The end of a strip stays blunt.
	const bool isCap = At(place - 1).direction == -At(place + 1).direction && !At(place).IsFixed() &&
	                   !At(place + 1).IsFixed() && std::min(At(place - 1).length, At(place + 1).length) > 1.0;
	return At(place).length >= shortestLevel * m_tolerance || (isCap && !IsStep(place - 1) && !IsStep(place + 1));
}

} // namespace b2cut
