#pragma once

#include "polygon/rings.h"

#include "sprite/label_picture.h"
#include <cstdint>
#include <vector>

namespace b2cut
{

/// The rings of solid pixels, along the pixels' sides. The top left corner of the picture is the origin, and y is up.
/// Each ring has the solid on its left. Rings meet only where two solid pixels share just a corner, and a ring meets
/// itself only at a neck.
struct PixelRings
{
	RingSet rings;

	/// For each ring, the outer ring of its island: itself, or an earlier one if it is a hole.
	std::vector<std::size_t> islands;
};

/// Finds the rings of one label a row at a time, in memory that grows with their corners and not with the picture.
class PixelRingFinder
{
public:
	explicit PixelRingFinder(const LabelPicture& picture) : m_picture(&picture)
	{
	}

	/// Takes the next row down, as the columns where its runs of solid pixels start and end by turns.
	void AddRow(Span<int> changes);

	[[nodiscard]] std::size_t CountCorners() const
	{
		return m_corners.size();
	}

	/// Call it once, after the last row.
	PixelRings Finish();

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
	[[nodiscard]] bool IsNeck(int column, int row) const;
	void PartRings();

	const LabelPicture* m_picture;
	std::vector<Corner> m_corners;
	std::vector<Upright> m_above;
	std::vector<Upright> m_below;
	int m_row = 0;
};

} // namespace b2cut
