#include "oracle.h"

#include "shapes.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <algorithm>
#include <stdexcept>
#include <string>

namespace b2cut::test
{
namespace
{

std::string lastError;

GEOSContextHandle_t Geos()
{
	static const auto context = [] {
		std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> handle(GEOS_init_r(), GEOS_finish_r);
		GEOSContext_setErrorMessageHandler_r(
		    handle.get(), [](const char* text, void*) { lastError = text; }, nullptr);
		return handle;
	}();
	return context.get();
}

void Require(bool succeeded)
{
	if (!succeeded)
	{
		throw std::runtime_error("GEOS failed: " + lastError);
	}
}

GEOSCoordSequence* MakeSequence(const Points& points)
{
	GEOSCoordSequence* sequence = GEOSCoordSeq_create_r(Geos(), static_cast<unsigned>(points.size()), 2);
	for (unsigned i = 0; i < points.size(); ++i)
	{
		GEOSCoordSeq_setXY_r(Geos(), sequence, i, points[i].x, points[i].y);
	}
	return sequence;
}

GEOSGeometry* MakeRing(Points ring)
{
	ring.push_back(ring.at(0));
	GEOSGeometry* geometry = GEOSGeom_createLinearRing_r(Geos(), MakeSequence(ring));
	Require(geometry != nullptr);
	return geometry;
}

GEOSGeometry* MakePolygon(const Points& outer, const std::vector<Points>& holes)
{
	std::vector<GEOSGeometry*> rings(holes.size());
	std::transform(holes.begin(), holes.end(), rings.begin(), MakeRing);
	return GEOSGeom_createPolygon_r(Geos(), MakeRing(outer), rings.data(), static_cast<unsigned>(rings.size()));
}

std::vector<b2Vec2> CornersOf(const GEOSGeometry* ring)
{
	const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(Geos(), ring);
	unsigned size = 0;
	GEOSCoordSeq_getSize_r(Geos(), sequence, &size);
	Points corners(size);
	for (unsigned i = 0; i < size; ++i)
	{
		GEOSCoordSeq_getXY_r(Geos(), sequence, i, &corners[i].x, &corners[i].y);
	}
	return ToEngine(corners);
}

std::vector<Points> HolesOf(const Outline& outline)
{
	std::vector<Points> holes(outline.holes.size());
	std::transform(outline.holes.begin(), outline.holes.end(), holes.begin(), FromEngine);
	return holes;
}

} // namespace

Region::Region(GEOSGeom_t* owned) : m_geometry(owned, [](GEOSGeometry* g) { GEOSGeom_destroy_r(Geos(), g); })
{
	Require(owned != nullptr);
}

Region::Region() : Region(GEOSGeom_createEmptyPolygon_r(Geos()))
{
}

Region::Region(const Points& outer, const std::vector<Points>& holes) : Region(MakePolygon(outer, holes))
{
}

Region::Region(const Outline& outline) : Region(FromEngine(outline.outer), HolesOf(outline))
{
}

Region::Region(const Shape& shape) : Region(UnionOf(EachOf(shape)))
{
}

Region Region::Line(const Points& path)
{
	return Region(path.size() == 1 ? GEOSGeom_createPoint_r(Geos(), MakeSequence(path))
	                               : GEOSGeom_createLineString_r(Geos(), MakeSequence(path)));
}

std::vector<Region> Region::EachOf(const Shape& shape)
{
	constexpr int corners = 256;
	const double equalArea = std::sqrt(2.0 * pi / (corners * std::sin(2.0 * pi / corners)));
	std::vector<Region> regions(shape.polygons.begin(), shape.polygons.end());
	for (const Circle& circle : shape.circles)
	{
		regions.emplace_back(Regular(corners, equalArea * circle.radius, circle.center));
	}
	return regions;
}

Region Region::Around(const Shape& shape, double distance)
{
	std::vector<Region> regions = EachOf(shape);
	for (Region& region : regions)
	{
		region = region.Grown(distance);
	}
	return UnionOf(regions);
}

Region Region::UnionOf(const std::vector<Region>& regions)
{
	if (regions.empty())
	{
		return {};
	}
	std::vector<GEOSGeometry*> copies(regions.size());
	std::transform(regions.begin(), regions.end(), copies.begin(),
	               [](const Region& region) { return GEOSGeom_clone_r(Geos(), region.m_geometry.get()); });
	const Region all(GEOSGeom_createCollection_r(Geos(), GEOS_GEOMETRYCOLLECTION, copies.data(),
	                                             static_cast<unsigned>(copies.size())));
	return Region(GEOSUnaryUnion_r(Geos(), all.m_geometry.get()));
}

Region Region::Union(const Region& other) const
{
	return Region(GEOSUnion_r(Geos(), m_geometry.get(), other.m_geometry.get()));
}

Region Region::Intersection(const Region& other) const
{
	return Region(GEOSIntersection_r(Geos(), m_geometry.get(), other.m_geometry.get()));
}

Region Region::Difference(const Region& other) const
{
	return Region(GEOSDifference_r(Geos(), m_geometry.get(), other.m_geometry.get()));
}

Region Region::SymmetricDifference(const Region& other) const
{
	return Region(GEOSSymDifference_r(Geos(), m_geometry.get(), other.m_geometry.get()));
}

Region Region::Offset(double distance, int join) const
{
	// Corners a rounding error apart can make a buffer lose whole faces.
	const Region clean(GEOSTopologyPreserveSimplify_r(Geos(), m_geometry.get(), 1e-3 * std::abs(distance)));
	const Region offset(
	    GEOSBufferWithStyle_r(Geos(), clean.m_geometry.get(), distance, 8, GEOSBUF_CAP_ROUND, join, 50.0));

	// A buffer now and then crosses itself by a rounding error, which a buffer of no width mends.
	return offset.IsValid() ? offset : Region(GEOSBuffer_r(Geos(), offset.m_geometry.get(), 0.0, 8));
}

Region Region::Grown(double distance) const
{
	return Offset(distance, GEOSBUF_JOIN_ROUND);
}

Region Region::Closed(double width) const
{
	return Offset(0.5 * width, GEOSBUF_JOIN_MITRE).Offset(-0.5 * width, GEOSBUF_JOIN_MITRE);
}

Region Region::Simplified(double tolerance) const
{
	return Region(GEOSTopologyPreserveSimplify_r(Geos(), m_geometry.get(), tolerance));
}

std::vector<Outline> Region::Outlines() const
{
	std::vector<Outline> outlines;
	for (const Region& part : Parts())
	{
		const GEOSGeometry* polygon = part.m_geometry.get();
		Outline& outline = outlines.emplace_back(Outline{CornersOf(GEOSGetExteriorRing_r(Geos(), polygon)), {}});
		for (int i = 0; i < GEOSGetNumInteriorRings_r(Geos(), polygon); ++i)
		{
			outline.holes.push_back(CornersOf(GEOSGetInteriorRingN_r(Geos(), polygon, i)));
		}
	}
	return outlines;
}

Region Region::Boundary() const
{
	return Region(GEOSBoundary_r(Geos(), m_geometry.get()));
}

Region Region::ConvexHull() const
{
	return Region(GEOSConvexHull_r(Geos(), m_geometry.get()));
}

std::vector<Region> Region::Parts() const
{
	std::vector<Region> parts;
	for (int i = 0; i < GEOSGetNumGeometries_r(Geos(), m_geometry.get()); ++i)
	{
		const Region part(GEOSGeom_clone_r(Geos(), GEOSGetGeometryN_r(Geos(), m_geometry.get(), i)));
		if (!part.IsEmpty())
		{
			parts.push_back(part);
		}
	}
	std::stable_sort(parts.begin(), parts.end(), [](const Region& a, const Region& b) { return a.Area() > b.Area(); });
	return parts;
}

std::vector<Region> Region::SplitBy(const Points& path) const
{
	const Region lines = Boundary().Union(Line(path));
	const GEOSGeometry* noded = lines.m_geometry.get();
	std::vector<Region> faces;
	for (const Region& face : Region(GEOSPolygonize_r(Geos(), &noded, 1)).Parts())
	{
		const Region inner(GEOSPointOnSurface_r(Geos(), face.m_geometry.get()));
		if (DistanceTo(inner) == 0.0)
		{
			faces.push_back(face);
		}
	}
	return faces;
}

double Region::Area() const
{
	double area = 0.0;
	Require(GEOSArea_r(Geos(), m_geometry.get(), &area) != 0);
	return area;
}

double Region::Length() const
{
	double length = 0.0;
	Require(GEOSLength_r(Geos(), m_geometry.get(), &length) != 0);
	return length;
}

std::size_t Region::HoleCount() const
{
	std::size_t holes = 0;
	for (const Region& part : Parts())
	{
		holes += static_cast<std::size_t>(std::max(0, GEOSGetNumInteriorRings_r(Geos(), part.m_geometry.get())));
	}
	return holes;
}

double Region::DistanceTo(const Region& other) const
{
	double distance = 0.0;
	Require(GEOSDistance_r(Geos(), m_geometry.get(), other.m_geometry.get(), &distance) != 0);
	return IsEmpty() || other.IsEmpty() ? HUGE_VAL : distance;
}

bool Region::Contains(Point point) const
{
	return DistanceTo(Line({point})) == 0.0;
}

bool Region::IsEmpty() const
{
	return GEOSisEmpty_r(Geos(), m_geometry.get()) == 1;
}

bool Region::IsValid() const
{
	return GEOSisValid_r(Geos(), m_geometry.get()) == 1;
}

} // namespace b2cut::test
