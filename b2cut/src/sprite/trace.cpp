#include <b2cut/trace.h>

#include "engine/convert.h"
#include "polygon/convex.h"
#include "polygon/simplify.h"
#include "sprite/pixel_rings.h"
#include "world/checks.h"

#include <optional>

namespace b2cut
{
namespace
{

constexpr auto mostCorners = static_cast<std::size_t>(maxOutlineCorners);

Status CheckPicture(const TraceDef& def)
{
	if (def.alpha == nullptr || def.width <= 0 || def.height <= 0 || def.pixelStride <= 0)
	{
		return Status::BadPicture;
	}
	const int side = std::max(def.width, def.height);
	if (side > maxPictureSide)
	{
		return Status::OverLimit;
	}
	if (def.rowStride != 0 && def.rowStride <= std::int64_t{def.width - 1} * def.pixelStride)
	{
		return Status::BadPicture;
	}
	return FirstFailure({CheckSize(def.pixelSize), CheckSize(def.tolerance),
	                     def.minPixels < 0 ? Status::NegativeSize : Status::Ok,
	                     def.pixelSize < std::numeric_limits<float>::min() ? Status::NoArea : Status::Ok,
	                     CheckNumber(0.5f * static_cast<float>(side) * def.pixelSize)});
}

/// Lists the columns where a row's runs of solid pixels start and end.
void ScanRow(const TraceDef& def, int row, std::vector<int>& changes)
{
	const std::ptrdiff_t pixelStride = def.pixelStride;
	const std::uint8_t* alpha = def.alpha + row * (def.rowStride != 0 ? def.rowStride : def.width * pixelStride);
	const int width = def.width;
	const std::uint8_t threshold = def.threshold;
	changes.clear();
	bool isSolid = false;
	for (int column = 0; column < width; ++column)
	{
		if ((alpha[column * pixelStride] >= threshold) != isSolid)
		{
			isSolid = !isSolid;
			changes.push_back(int{column});
		}
	}
	if (isSolid)
	{
		changes.push_back(width);
	}
}

/// Nothing if the rings have more corners than simplifying is likely to bring under the limit.
std::optional<PixelRings> FindPixelRings(const TraceDef& def)
{
	PixelRingFinder finder;
	std::vector<int> changes;
	for (int row = 0; row < def.height; ++row)
	{
		ScanRow(def, row, changes);
		finder.AddRow(changes);
		if (finder.CountCorners() > 2 * mostCorners)
		{
			return std::nullopt;
		}
	}
	return finder.Finish(def.minPixels);
}

void SimplifyRings(RingSet& rings, double tolerance)
{
	// The corners of stairs are over a pixel from each other's line, so a slope would keep most of them.
	if (tolerance >= stepSmoothing)
	{
		rings = SmoothSteps(rings);
		// A ring's area over its length is half the thickness of a strip, and no ring may stray farther than that.
		Simplifier().Simplify(rings, tolerance - stepSmoothing, 1.0);
	}
}

/// The outer rings, from the island of the most pixels down.
std::vector<std::size_t> RankIslands(const PixelRings& traced)
{
	std::vector<std::size_t> ranking;
	std::vector<double> areas(traced.islands.size(), 0.0);
	for (std::size_t ring = 0; ring < traced.islands.size(); ++ring)
	{
		areas[traced.islands[ring]] += Area(traced.rings[ring]);
		if (traced.islands[ring] == ring)
		{
			ranking.push_back(ring);
		}
	}
	std::stable_sort(ranking.begin(), ranking.end(),
	                 [&areas](std::size_t a, std::size_t b) { return areas[a] > areas[b]; });
	return ranking;
}

/// `topLeft` is where that corner of the picture goes, in pixels.
std::vector<Outline> MakeOutlines(const PixelRings& traced, Span<std::size_t> ranking, Vec topLeft, double pixelSize)
{
	std::vector<std::size_t> ranks(traced.islands.size());
	for (std::size_t rank = 0; rank < ranking.size(); ++rank)
	{
		ranks[ranking[rank]] = rank;
	}
	std::vector<Outline> outlines(ranking.size());
	for (std::size_t ring = 0; ring < traced.islands.size(); ++ring)
	{
		Outline& outline = outlines[ranks[traced.islands[ring]]];
		std::vector<b2Vec2>& corners = traced.islands[ring] == ring ? outline.outer : outline.holes.emplace_back();
		corners.reserve(traced.rings[ring].size());
		for (const Vec p : traced.rings[ring])
		{
			corners.push_back(ToEngine(pixelSize * (topLeft + p)));
		}
	}
	return outlines;
}

Tracing Refuse(Status status)
{
	return {status, {}, {}};
}

} // namespace

Tracing Trace(const TraceDef& def)
{
	if (const Status status = CheckPicture(def); status != Status::Ok)
	{
		return Refuse(status);
	}
	std::optional<PixelRings> traced = FindPixelRings(def);
	if (!traced)
	{
		return Refuse(Status::OverLimit);
	}
	const std::vector<std::size_t> ranking = RankIslands(*traced);

	SimplifyRings(traced->rings, static_cast<double>(def.tolerance));
	if (traced->rings.points.size() > mostCorners)
	{
		return Refuse(Status::OverLimit);
	}

	const Vec half{0.5 * def.width, 0.5 * def.height};
	const auto pixelSize = static_cast<double>(def.pixelSize);
	return {Status::Ok, MakeOutlines(*traced, ranking, {-half.x, half.y}, pixelSize),
	        TextureMap::FromBox(ToEngine(-pixelSize * half), ToEngine(pixelSize * half))};
}

} // namespace b2cut
