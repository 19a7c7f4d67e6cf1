#include <b2cut/trace.h>

#include "engine/convert.h"
#include "polygon/convex.h"
#include "polygon/simplify.h"
#include "sprite/pixel_rings.h"
#include "world/checks.h"

#include "sprite/stairs.h"
#include <map>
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
	if (def.rowStride != 0 && std::abs(std::int64_t{def.rowStride}) <= std::int64_t{def.width - 1} * def.pixelStride)
	{
		return Status::BadPicture;
	}
	return FirstFailure({CheckSize(def.pixelSize), CheckSize(def.tolerance),
	                     def.minPixels < 0 ? Status::NegativeSize : Status::Ok,
	                     def.pixelSize < std::numeric_limits<float>::min() ? Status::NoArea : Status::Ok,
	                     CheckNumber(0.5f * static_cast<float>(side) * def.pixelSize)});
}

/// Each island keeps its area to within this share, times the tolerance. Smoothing may change it a little more.
constexpr double areaShare = 0.04;

struct Island
{
	std::uint8_t label = 0;

	/// In pixels, before simplifying.
	double area = 0.0;
	double perimeter = 0.0;

	Outline outline;
};

/// Traces all labels together, so that their borders are simplified alike.
class Tracer
{
public:
	Tracer(const TraceDef& def, bool hasLabels) : m_def(def), m_picture(def, hasLabels)
	{
	}

	MaterialTracing Run()
	{
		if (!FindRings())
		{
			return {Status::OverLimit, {}, {}};
		}
		Simplify();
		if (m_rings.points.size() > mostCorners)
		{
			return {Status::OverLimit, {}, {}};
		}
		const Vec half{0.5 * m_def.width, 0.5 * m_def.height};
		const auto pixelSize = static_cast<double>(m_def.pixelSize);
		const float lowerV = m_def.yDown ? 0.0f : 1.0f;
		return {Status::Ok, MakeLayers({-half.x, half.y}),
		        TextureMap::FromBox(ToEngine(-pixelSize * half), ToEngine(pixelSize * half), {0.0f, lowerV},
		                            {1.0f, 1.0f - lowerV})};
	}

private:
	/// Returns false if the rings have more corners than simplifying is likely to bring under the limit.
	bool FindRings()
	{
		const std::size_t labels = m_picture.HasLabels() ? 256 : 2;
		std::vector<PixelRingFinder> finders(labels, PixelRingFinder(m_picture));
		std::vector<std::vector<int>> changes(labels);
		for (int row = 0; row < m_def.height; ++row)
		{
			m_picture.ScanRow(row, [&changes](int column, std::uint8_t before, std::uint8_t after) {
				changes[before].push_back(column);
				changes[after].push_back(column);
			});
			std::size_t corners = 0;
			changes[0].clear();
			for (std::size_t label = 1; label < labels; ++label)
			{
				finders[label].AddRow(changes[label]);
				changes[label].clear();
				corners += finders[label].CountCorners();
			}
			if (corners > 2 * mostCorners)
			{
				return false;
			}
		}
		for (std::size_t label = 1; label < labels; ++label)
		{
			AddRings(finders[label].Finish(), static_cast<std::uint8_t>(label));
		}
		return true;
	}

	void AddRings(const PixelRings& traced, std::uint8_t label)
	{
		StairSmoother smoother(m_picture, static_cast<double>(m_def.tolerance));
		std::vector<std::size_t> islandOfRing(traced.islands.size(), none);
		for (std::size_t ring = 0; ring < traced.islands.size(); ++ring)
		{
			const double area = Area(traced.rings[ring]);
			const bool hasJunction = smoother.Read(traced.rings[ring], label);
			const bool isKept = std::abs(area) >= m_def.minPixels || (hasJunction && m_picture.HasLabels());
			if (isKept && traced.islands[ring] == ring)
			{
				islandOfRing[ring] = m_islands.size();
				m_islands.emplace_back().label = label;
			}
			if (const std::size_t island = islandOfRing[traced.islands[ring]]; isKept && island != none)
			{
				m_islands[island].area += area;
				m_islands[island].perimeter += Perimeter(traced.rings[ring]);
				m_islandOf.push_back(island);
				smoother.Smooth(m_rings, m_isPinned);
			}
		}
	}

	void Simplify()
	{
		const auto tolerance = static_cast<double>(m_def.tolerance);
		std::vector<double> drifts;
		for (const std::size_t island : m_islandOf)
		{
			drifts.push_back(std::min(areaShare * tolerance, 0.5) * m_islands[island].area /
			                 m_islands[island].perimeter);
		}
		if (tolerance >= stepSmoothing)
		{
			Simplifier().SimplifyBorders(m_rings, std::move(m_isPinned), tolerance - stepSmoothing, drifts);
		}
	}

	/// `topLeft` is where that corner of the picture goes, in pixels with y up.
	std::vector<MaterialTracing::Layer> MakeLayers(Vec topLeft)
	{
		for (std::size_t ring = 0; ring < m_islandOf.size(); ++ring)
		{
			Outline& outline = m_islands[m_islandOf[ring]].outline;
			std::vector<b2Vec2>& corners = outline.outer.empty() ? outline.outer : outline.holes.emplace_back();
			corners.reserve(m_rings[ring].size());
			for (const Vec p : m_rings[ring])
			{
				corners.push_back(ToEngine(static_cast<double>(m_def.pixelSize) * (topLeft + p)));
				corners.back().y *= m_def.yDown ? -1.0f : 1.0f;
			}
			std::reverse(corners.begin(), m_def.yDown ? corners.end() : corners.begin());
		}
		std::stable_sort(m_islands.begin(), m_islands.end(), [](const Island& a, const Island& b) {
			return a.label != b.label ? a.label < b.label : a.area > b.area;
		});
		std::vector<MaterialTracing::Layer> layers;
		for (Island& island : m_islands)
		{
			if (layers.empty() || layers.back().label != island.label)
			{
				layers.push_back({island.label, {}});
			}
			layers.back().outlines.push_back(std::move(island.outline));
		}
		return layers;
	}

	const TraceDef& m_def;
	LabelPicture m_picture;
	RingSet m_rings;
	std::vector<std::uint8_t> m_isPinned;
	std::vector<std::size_t> m_islandOf;
	std::vector<Island> m_islands;
};

MaterialTracing TraceLabels(const TraceDef& def, bool hasLabels)
{
	const Status status = CheckPicture(def);
	return status == Status::Ok ? Tracer(def, hasLabels).Run() : MaterialTracing{status, {}, {}};
}

} // namespace

Tracing Trace(const TraceDef& def)
{
	MaterialTracing traced = TraceLabels(def, false);
	return {traced.status, traced.layers.empty() ? std::vector<Outline>() : std::move(traced.layers[0].outlines),
	        traced.map};
}

MaterialTracing TraceMaterials(const TraceDef& def)
{
	return TraceLabels(def, true);
}

} // namespace b2cut
