#pragma once

#include "polygon/rings.h"
#include "sprite/label_picture.h"

#include <vector>

namespace b2cut
{

/// The farthest that smoothing moves a ring, in pixels.
constexpr double stepSmoothing = 0.5;

/// Takes rings of pixels through the middle of each step that is one pixel high, so that stairs become slopes of the
/// same area, and opens their necks. No two come to cross, since they were a pixel apart.
///
/// A border comes out the same whichever way it is followed, and from whichever side.
class StairSmoother
{
public:
	/// The tolerance is TraceDef's.
	StairSmoother(const LabelPicture& picture, double tolerance);

	/// Takes a ring of this label. Returns whether it has a junction.
	bool Read(Span<Vec> ring, std::uint8_t label);

	/// Appends that ring, and for each point whether simplifying must keep it.
	void Smooth(RingSet& rings, std::vector<std::uint8_t>& isPinned) const;

private:
	struct Corner
	{
		Vec point;
		LabelPicture::Meeting meeting;

		/// Of the edge that starts here.
		Vec direction;
		double length;

		/// Several borders meet here, so it must not move.
		[[nodiscard]] bool IsFixed() const
		{
			return meeting == LabelPicture::Meeting::Mixed || meeting == LabelPicture::Meeting::Junction;
		}
	};

	/// Places count on past the ring's end, and each names a corner and the edge after it.
	[[nodiscard]] const Corner& At(std::size_t place) const;

	/// Whether the ring goes on after the edge as it did before it.
	[[nodiscard]] bool IsJog(std::size_t place) const;

	[[nodiscard]] bool IsStep(std::size_t place) const;

	/// Whether the edge is a short run between two steps of one flight.
	[[nodiscard]] bool IsTread(std::size_t place) const;

	[[nodiscard]] bool StaysLevel(std::size_t place) const;

	const LabelPicture& m_picture;
	double m_tolerance;
	std::uint8_t m_label = 0;
	std::vector<Corner> m_corners;
};

} // namespace b2cut
