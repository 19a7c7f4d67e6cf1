#include "cells/surface/union.h"
#include "core/vec.h"
#include "engine/convert.h"
#include "engine/fixtures.h"
#include "engine/world.h"
#include "sprite/texture_tiles.h"
#include "world/checks.h"

#include "polygon/clip.h"
#include "world/reader.h"
#include <b2cut/drawing.h>

namespace b2cut
{
namespace
{

Status CheckBox(const b2AABB& box)
{
	const b2Vec2 lower = box.lowerBound;
	const b2Vec2 upper = box.upperBound;
	return FirstFailure({CheckPoint(lower), CheckPoint(upper),
	                     lower.x > upper.x || lower.y > upper.y ? Status::NegativeSize : Status::Ok});
}

Status CheckMap(const TextureMap& map)
{
	return FirstFailure({CheckPoint(map.origin), CheckPoint(map.xAxis), CheckPoint(map.yAxis), CheckBox(map.region)});
}

TextureTiler MakeTiler(const TextureMap& map)
{
	const Vec origin = ToVec(map.origin);
	const Vec x = ToVec(map.xAxis);
	const Vec y = ToVec(map.yAxis);
	const Vec lower = ToVec(map.region.lowerBound);
	const Vec upper = ToVec(map.region.upperBound);
	const bool repeats = map.wrap == Wrap::Repeat;
	return {{{x.x, y.x}, origin.x, {lower.x, upper.x}, repeats},
	        {{x.y, y.y}, origin.y, {lower.y, upper.y}, repeats},
	        static_cast<std::size_t>(maxFragments)};
}

CellSet ReadCells(Span<FixtureId> fixtures)
{
	CellSet material;
	material.cells.reserve(fixtures.size());
	for (const FixtureId fixture : fixtures)
	{
		if (IsMaterial(engine::GetRole(fixture)))
		{
			const std::size_t first = material.points.size();
			engine::ReadFixture(fixture, material.points);
			material.cells.push_back(material.Close(first));
		}
	}
	return material;
}

/// The material of a body within a box of its frame.
CellSet ReadRegion(BodyId body, const Box& box)
{
	Reader reader;
	reader.ReadFixtures(body, box);
	const CellSet& all = reader.Snapshot().material;
	CellSet material;
	ClippedPolygon clipped;
	for (const Cell& cell : all.cells)
	{
		clipped.Assign(all.Corners(cell));
		clipped.Clip({1.0, 0.0}, box.upper.x);
		clipped.Clip({0.0, 1.0}, box.upper.y);
		clipped.Clip({-1.0, 0.0}, -box.lower.x);
		clipped.Clip({0.0, -1.0}, -box.lower.y);
		if (!clipped.Corners().empty())
		{
			material.cells.push_back(material.Make(clipped.Corners()));
		}
	}
	return material;
}

SurfaceRings FindSurface(const CellSet& material)
{
	return UniteCells(
	    material.points, material.cells, [](std::size_t, std::size_t) { return true; }, engine::GetTolerances());
}

/// Appends the stretches of a ring that are in a box.
void AddStretches(Span<SurfaceCorner> ring, const Box& box, std::vector<std::vector<b2Vec2>>& lines)
{
	const std::array<Vec, 4> corners{box.lower, {box.upper.x, box.lower.y}, box.upper, {box.lower.x, box.upper.y}};
	const auto isOutside = [&box](const SurfaceCorner& corner) { return !box.Contains({corner.point, corner.point}); };
	const auto start = static_cast<std::size_t>(std::find_if(ring.begin(), ring.end(), isOutside) - ring.begin());
	bool goesOn = false;
	for (std::size_t i = start; i < start + ring.size(); ++i)
	{
		const Segment edge{ring[i % ring.size()].point, ring[(i + 1) % ring.size()].point};
		const Interval inside = Clip({corners.data(), corners.size()}, edge);

		// An edge along a side belongs to the box that has its material.
		const Vec behind =
		    edge.At(0.5 * (inside.lower + inside.upper)) + 1.0e-6 * Left(Normalized(edge.to - edge.from));
		const bool isOurs = inside.Length() > 0.0 && box.Contains({behind, behind});
		if (isOurs)
		{
			if (!goesOn)
			{
				lines.push_back({ToEngine(edge.At(inside.lower))});
			}
			lines.back().push_back(ToEngine(inside.upper == 1.0 ? edge.to : edge.At(inside.upper)));
		}
		goesOn = isOurs && inside.upper == 1.0;
	}
}

/// Indices count from `origin`.
void AddFan(Span<TexturedPoint> corners, std::size_t origin, Mesh& mesh)
{
	const auto first = static_cast<int>(mesh.vertices.size() - origin);
	for (const TexturedPoint& corner : corners)
	{
		mesh.vertices.push_back({ToEngine(corner.position), ToEngine(corner.uv)});
	}
	for (std::size_t i = 2; i < corners.size(); ++i)
	{
		// Rounding can flatten a sliver, or turn it over.
		const Vec hub = RoundToFloats(corners[0].position);
		if (Cross(RoundToFloats(corners[i - 1].position) - hub, RoundToFloats(corners[i].position) - hub) > 0.0)
		{
			const int last = first + static_cast<int>(i);
			mesh.indices.insert(mesh.indices.end(), {first, last - 1, last});
		}
	}
}

template <typename T>
void EraseFirst(std::vector<T>& all, std::size_t count)
{
	all.erase(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(count));
}

Status Triangulate(const CellSet& material, const TextureMap& map, Mesh& mesh)
{
	if (const Status status = CheckMap(map); status != Status::Ok)
	{
		return status;
	}
	const Tolerances tolerances = engine::GetTolerances();
	TextureTiler tiler = MakeTiler(map);

	// The new mesh is built behind the old one, which reuses its memory and still lets a refusal change nothing.
	const std::size_t oldVertices = mesh.vertices.size();
	const std::size_t oldIndices = mesh.indices.size();
	for (const Cell& cell : material.cells)
	{
		if (!tiler.Divide(material.Corners(cell), tolerances.Rounding(cell.box.Magnitude()),
		                  [&](Span<TexturedPoint> part) { AddFan(part, oldVertices, mesh); }))
		{
			mesh.vertices.resize(oldVertices);
			mesh.indices.resize(oldIndices);
			return Status::OverLimit;
		}
	}
	EraseFirst(mesh.vertices, oldVertices);
	EraseFirst(mesh.indices, oldIndices);
	return Status::Ok;
}

} // namespace

Status BuildMesh(BodyId body, const TextureMap& map, Mesh& mesh)
{
	if (!engine::IsValid(body))
	{
		return Status::NullBody;
	}
	std::vector<FixtureId> fixtures;
	engine::ListFixtures(body, fixtures);
	return Triangulate(ReadCells(fixtures), map, mesh);
}

Status BuildMesh(FixtureId fixture, const TextureMap& map, Mesh& mesh)
{
	return engine::IsValid(fixture) ? Triangulate(ReadCells({&fixture, 1}), map, mesh) : Status::NullBody;
}

Status BuildMesh(BodyId body, const b2AABB& region, const TextureMap& map, Mesh& mesh)
{
	const Status status = engine::IsValid(body) ? CheckBox(region) : Status::NullBody;
	return status == Status::Ok
	           ? Triangulate(ReadRegion(body, {ToVec(region.lowerBound), ToVec(region.upperBound)}), map, mesh)
	           : status;
}

Status BuildOutline(BodyId body, std::vector<std::vector<b2Vec2>>& rings)
{
	if (!engine::IsValid(body))
	{
		return Status::NullBody;
	}
	std::vector<FixtureId> fixtures;
	engine::ListFixtures(body, fixtures);
	const SurfaceRings surface = FindSurface(ReadCells(fixtures));
	rings.resize(surface.rings.size());
	for (std::size_t i = 0; i < rings.size(); ++i)
	{
		rings[i].clear();
		rings[i].reserve(surface.rings[i].Count());
		for (const SurfaceCorner& corner : surface.rings[i].Of(surface.corners))
		{
			rings[i].push_back(ToEngine(corner.point));
		}
	}
	return Status::Ok;
}

Status BuildOutline(BodyId body, const b2AABB& region, std::vector<std::vector<b2Vec2>>& lines)
{
	if (const Status status = engine::IsValid(body) ? CheckBox(region) : Status::NullBody; status != Status::Ok)
	{
		return status;
	}
	const Box box{ToVec(region.lowerBound), ToVec(region.upperBound)};
	const SurfaceRings surface = FindSurface(ReadRegion(body, box.Grown(engine::GetTolerances().ReadMargin())));
	lines.clear();
	for (const Range ring : surface.rings)
	{
		AddStretches(ring.Of(surface.corners), box, lines);
	}
	return Status::Ok;
}

} // namespace b2cut
