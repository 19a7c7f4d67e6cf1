#pragma once

#include "polygon/clip.h"

#include <cstddef>
#include <vector>

namespace b2cut
{

/// One texture coordinate over the plane: offset + Dot(gradient, p), brought into a range.
struct TextureAxis
{
	Vec gradient;
	double offset;
	Interval range;

	/// Outside its range it starts again. Otherwise it stays at the nearer end.
	bool repeats;
};

struct TexturedPoint
{
	Vec position;
	Vec uv;
};

/// Divides convex polygons where a texture wraps, so that its coordinates are affine and in range on every part.
class TextureTiler
{
public:
	/// `limit` is how many parts it may add to the polygons that it is given, in all.
	TextureTiler(const TextureAxis& u, const TextureAxis& v, std::size_t limit) : m_u(u), m_v(v), m_spareParts(limit)
	{
	}

	/// Calls `emit(corners)` with each convex part, or returns false once past the limit. A polygon that reaches less
	/// than `margin` over a border is not divided there.
	template <typename Emit>
	bool Divide(Convex polygon, double margin, Emit emit)
	{
		const Bands columns = FindBands(m_u, polygon, margin);
		for (std::size_t column = 0; column < columns.count; ++column)
		{
			const Convex strip = ClipToBand(m_u, columns, column, polygon, m_strip);
			const Bands rows = FindBands(m_v, strip, margin);
			for (std::size_t row = 0; row < rows.count; ++row)
			{
				emit(MapPart(ClipToBand(m_v, rows, row, strip, m_part), columns.At(column), rows.At(row)));
			}
		}
		return !m_overLimit;
	}

private:
	/// Consecutive bands between an axis's borders. Band 0 is its range. If it is clamped, -1 and 1 are all the rest.
	struct Bands
	{
		double first = 0.0;
		std::size_t count = 0;

		[[nodiscard]] double At(std::size_t index) const
		{
			return first + static_cast<double>(index);
		}
	};

	/// None if there are too many, or if the polygon is empty.
	Bands FindBands(const TextureAxis& axis, Convex polygon, double margin);

	Convex ClipToBand(const TextureAxis& axis, const Bands& bands, std::size_t index, Convex polygon,
	                  ClippedPolygon& kept);
	Span<TexturedPoint> MapPart(Convex part, double column, double row);

	TextureAxis m_u;
	TextureAxis m_v;
	std::size_t m_spareParts;
	bool m_overLimit = false;
	ClippedPolygon m_strip;
	ClippedPolygon m_part;
	std::vector<TexturedPoint> m_mapped;
};

} // namespace b2cut
