#pragma once

#include "polygon/rings.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// The rings of solid pixels, along the pixels' sides. The top left corner of the picture is the origin, and y is up.
/// Each ring is simple and has the solid on its left. Rings meet only where two solid pixels share just a corner.
struct PixelRings
{
	RingSet rings;

	/// For each ring, the outer ring of its island: itself, or an earlier one if it is a hole.
	std::vector<std::size_t> islands;
};

/// The farthest that SmoothSteps moves a ring, in pixels.
constexpr double stepSmoothing = 0.5;

/// Takes rings through the middle of each step that is one pixel high, so that stairs become slopes.
/// No two rings come to cross or touch, since they were a pixel apart.
RingSet SmoothSteps(const RingSet& rings);

/// Finds traced a row at a time, in memory that grows with their corners and not with the picture.
class PixelRingFinder
{
public:
	/// Takes the next row down, as the columns where its runs of solid pixels start and end by turns.
	void AddRow(Span<int> changes);

	[[nodiscard]] std::size_t CountCorners() const
	{
		return m_corners.size();
	}

	/// Call it once, after the last row. It leaves out rings that go round fewer than `leastArea` pixels.
	PixelRings Finish(double leastArea);

private:
	using Link = std::uint32_t;

	struct Corner
	{
		int column;
		int row;
		Link next;

		/// At the top of a run's right side, the top of its left side. That tells a hole which island it is in.
		Link acrossRun;

		Link ring;
	};

	/// An upright part of a ring that has not ended yet. Those at even places in a row are left sides, and run down.
	struct Upright
	{
		int column;
		Link top;
	};

	Link AddCorner(int column, bool leavesSideways);
	void StartUpright(int column);
	void EndUpright(std::size_t place);
	void PartRings();

	std::vector<Corner> m_corners;
	std::vector<Upright> m_above;
	std::vector<Upright> m_below;
	int m_row = 0;
};

} // namespace b2cut
