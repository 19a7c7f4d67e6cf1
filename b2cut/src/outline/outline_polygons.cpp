#include "outline/outline_polygons.h"

#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/world.h"
#include "polygon/decomposer.h"
#include "polygon/polygon_rounder.h"
#include "world/checks.h"

namespace b2cut
{
namespace
{

/// Calls `visit` with the outer ring, and then with each hole.
template <typename Visit>
void ForEachRing(const Outline& outline, Visit visit)
{
	visit(outline.outer);
	for (const std::vector<b2Vec2>& hole : outline.holes)
	{
		visit(hole);
	}
}

Status CheckOutlines(Span<Outline> outlines)
{
	Status status = Status::Ok;
	int room = maxOutlineCorners;
	for (const Outline& outline : outlines)
	{
		ForEachRing(outline, [&status, &room](const std::vector<b2Vec2>& ring) {
			status = status == Status::Ok ? CheckPoints(ring, room) : status;
			room -= status == Status::Ok ? static_cast<int>(ring.size()) : 0;
		});
	}
	return status;
}

void ReadRings(const Outline& outline, RingSet& rings)
{
	rings.Clear();
	std::size_t corners = 0;
	ForEachRing(outline, [&corners](const std::vector<b2Vec2>& ring) { corners += ring.size(); });
	rings.points.reserve(corners);
	ForEachRing(outline, [&rings](const std::vector<b2Vec2>& ring) {
		AppendPoints(ring, rings.points);
		rings.Close();
	});
}

} // namespace

Status CheckEditable(BodyId body)
{
	if (!engine::IsValid(body))
	{
		return Status::NullBody;
	}
	return engine::IsLocked(engine::GetWorld(body)) ? Status::WorldLocked : Status::Ok;
}

Status OutlinesToPolygons(BodyId body, Span<Outline> outlines, RingSet& polygons)
{
	if (const Status status = CheckOutlines(outlines); status != Status::Ok)
	{
		return status;
	}
	const Tolerances tolerances = engine::GetTolerances();
	RingSet rings;
	Decomposer decomposer;
	RingSet parts;
	PolygonRounder rounder;
	const std::size_t before = polygons.rings.size();
	for (const Outline& outline : outlines)
	{
		ReadRings(outline, rings);
		if (!rings.points.empty() &&
		    engine::GetPose(body).ToWorld(BoxAround(rings.points)).Magnitude() > engine::GetWorldLimit())
		{
			return Status::OverLimit;
		}
		parts.Clear();
		if (const OutlineFault fault = decomposer.Decompose(rings, tolerances, parts); fault != OutlineFault::None)
		{
			return fault == OutlineFault::Crossing ? Status::SelfCrossing : Status::NoArea;
		}
		if (polygons.points.empty())
		{
			polygons.points.reserve(parts.points.size() + parts.points.size() / 8);
			polygons.rings.reserve(parts.rings.size() + parts.rings.size() / 8);
		}
		for (std::size_t i = 0; i < parts.rings.size(); ++i)
		{
			rounder.Round(parts[i], BoxAround(parts[i]), {0.0, 0.0}, false, tolerances, polygons);
		}
	}

	// An island too small for the engine is no reason to refuse the others.
	return outlines.empty() || polygons.rings.size() > before ? Status::Ok : Status::NoArea;
}

} // namespace b2cut
