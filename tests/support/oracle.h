#pragma once

#include "point.h"

#include <b2cut/outline.h>

#include <memory>
#include <vector>

struct GEOSGeom_t;

namespace b2cut::test
{

/// A set of points in the plane, in metres, as GEOS computes it. A failure in GEOS throws. For one thread only.
class Region
{
public:
	/// Empty.
	Region();

	/// Rings may have either winding.
	explicit Region(const Points& outer, const std::vector<Points>& holes = {});
	explicit Region(const Outline& outline);

	/// The union of the polygons and circles. A circle becomes 256 corners of the same area.
	explicit Region(const Shape& shape);

	/// A polyline, or one point. It has no area.
	static Region Line(const Points& path);

	/// One for each polygon and circle.
	static std::vector<Region> EachOf(const Shape& shape);

	/// Everything within a distance of a shape. GEOS does this more reliably than it grows a union with hairline seams.
	static Region Around(const Shape& shape, double distance);

	static Region UnionOf(const std::vector<Region>& regions);

	[[nodiscard]] Region Union(const Region& other) const;
	[[nodiscard]] Region Intersection(const Region& other) const;
	[[nodiscard]] Region Difference(const Region& other) const;
	[[nodiscard]] Region SymmetricDifference(const Region& other) const;

	/// Everything within a distance, with round corners. A negative distance shrinks the region.
	[[nodiscard]] Region Grown(double distance) const;

	/// With the gaps narrower than `width` filled.
	[[nodiscard]] Region Closed(double width) const;

	/// With fewer corners, by Douglas-Peucker, and the same parts and holes.
	[[nodiscard]] Region Simplified(double tolerance) const;

	/// One for each part.
	[[nodiscard]] std::vector<Outline> Outlines() const;

	[[nodiscard]] Region Boundary() const;
	[[nodiscard]] Region ConvexHull() const;

	/// The connected parts, largest first. Parts that share only a corner are separate.
	[[nodiscard]] std::vector<Region> Parts() const;

	/// The faces into which a path divides the region, largest first.
	[[nodiscard]] std::vector<Region> SplitBy(const Points& path) const;

	[[nodiscard]] double Area() const;

	/// Of the boundary, or of a line.
	[[nodiscard]] double Length() const;

	[[nodiscard]] std::size_t HoleCount() const;
	[[nodiscard]] double DistanceTo(const Region& other) const;
	[[nodiscard]] bool Contains(Point point) const;
	[[nodiscard]] bool IsEmpty() const;
	[[nodiscard]] bool IsValid() const;

private:
	explicit Region(GEOSGeom_t* owned);

	[[nodiscard]] Region Offset(double distance, int join) const;

	std::shared_ptr<GEOSGeom_t> m_geometry;
};

} // namespace b2cut::test
