#pragma once

#include "polygon/rings.h"

#include <cstdint>
#include <vector>

namespace b2cut
{

/// The borders of solid pixels, along the pixels' sides. The top left corner of the picture is the origin, and y is up.
/// Each ring is simple and has the solid on its left. Rings meet only where two solid pixels share just a corner.
struct Contours
{
	RingSet borders;

	/// For each ring, the outer ring of its island: itself, or an earlier one if it is a hole.
	std::vector<std::size_t> islands;
};

/// The farthest that SmoothSteps moves a border, in pixels.
constexpr double stepSmoothing = 0.5;

/// Takes borders through the middle of each step that is one pixel high, so that stairs become slopes.
/// No two borders come to cross or touch, since they were a pixel apart.
RingSet SmoothSteps(const RingSet& borders);

/// Finds contours a row at a time, in memory that grows with their corners and not with the picture.
class ContourFinder
{
public:
	/// Takes the next row down, as the columns where its runs of solid pixels start and end by turns.
	void AddRow(Span<int> changes);

	[[nodiscard]] std::size_t CountCorners() const
	{
		return m_corners.size();
	}

	/// Call it once, after the last row. It leaves out rings that go round fewer than `leastArea` pixels.
	Contours Finish(double leastArea);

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

	/// An upright part of a border that has not ended yet. Those at even places in a row are left sides, and run down.
	struct Wall
	{
		int column;
		Link top;
	};

	Link AddCorner(int column, bool leavesSideways);
	void StartWall(int column);
	void EndWall(std::size_t place);
	void PartLoops();

	std::vector<Corner> m_corners;
	std::vector<Wall> m_above;
	std::vector<Wall> m_below;
	int m_row = 0;
};

} // namespace b2cut
