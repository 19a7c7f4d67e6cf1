#include "sprite/texture_tiles.h"

namespace b2cut
{
namespace
{

/// The value of Dot(gradient, p) at which a band starts.
double StartOf(const TextureAxis& axis, double band)
{
	return axis.range.lower - axis.offset + band * axis.range.Length();
}

double BandOf(const TextureAxis& axis, double height)
{
	const double band = std::floor((height - StartOf(axis, 0.0)) / axis.range.Length());
	return axis.repeats ? band : std::clamp(band, -1.0, 1.0);
}

double CoordinateAt(const TextureAxis& axis, double band, Vec p)
{
	const double coordinate = axis.range.lower + (Dot(axis.gradient, p) - StartOf(axis, axis.repeats ? band : 0.0));
	return std::clamp(coordinate, axis.range.lower, axis.range.upper);
}

} // namespace

TextureTiler::Bands TextureTiler::FindBands(const TextureAxis& axis, Convex polygon, double margin)
{
	if (polygon.empty() || m_overLimit)
	{
		return {};
	}
	if (axis.range.Length() <= 0.0)
	{
		return {0.0, 1};
	}
	Interval heights;
	for (const Vec p : polygon)
	{
		heights.Add(Dot(axis.gradient, p));
	}
	const double inset = std::min(margin * Length(axis.gradient), 0.5 * heights.Length());
	const double first = BandOf(axis, heights.lower + inset);
	const double extra = std::max(BandOf(axis, heights.upper - inset) - first, 0.0);
	if (extra > static_cast<double>(m_spareParts))
	{
		m_overLimit = true;
		return {};
	}
	m_spareParts -= static_cast<std::size_t>(extra);
	return {first, static_cast<std::size_t>(extra) + 1};
}

Convex TextureTiler::ClipToBand(const TextureAxis& axis, const Bands& bands, std::size_t index, Convex polygon,
                                ClippedPolygon& kept)
{
	if (bands.count == 1)
	{
		return polygon;
	}
	const double start = index > 0 ? StartOf(axis, bands.At(index)) : -infinity;
	const double end = index + 1 < bands.count ? StartOf(axis, bands.At(index + 1)) : infinity;
	kept.Assign(polygon);
	kept.Clip(-axis.gradient, -start);
	kept.Clip(axis.gradient, end);
	return kept.Corners();
}

Span<TexturedPoint> TextureTiler::MapPart(Convex part, double column, double row)
{
	m_mapped.clear();
	for (const Vec p : part)
	{
		m_mapped.push_back({p, {CoordinateAt(m_u, column, p), CoordinateAt(m_v, row, p)}});
	}
	return m_mapped;
}

} // namespace b2cut
