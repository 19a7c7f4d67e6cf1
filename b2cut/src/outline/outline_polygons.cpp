#include "outline/outline_polygons.h"

#include "engine/bodies.h"
#include "engine/world.h"
#include "polygon/decomposer.h"
#include "polygon/polygon_rounder.h"
#include "world/outlines.h"

namespace b2cut
{

Status CheckEditable(BodyId body)
{
	return engine::IsValid(body) ? CheckEditable(engine::GetWorld(body)) : Status::NullBody;
}

Status CheckEditable(WorldId world)
{
	if (!engine::IsValid(world))
	{
		return Status::NullWorld;
	}
	return engine::IsLocked(world) ? Status::WorldLocked : Status::Ok;
}

Status OutlinesToParts(Span<Outline> outlines, RingSet& parts)
{
	int room = maxOutlineCorners;
	for (const Outline& outline : outlines)
	{
		if (const Status status = CheckOutline(outline.outer, outline.holes, room); status != Status::Ok)
		{
			return status;
		}
	}
	OutlineSet set;
	set.rings.points.reserve(static_cast<std::size_t>(maxOutlineCorners - room));
	for (const Outline& outline : outlines)
	{
		AppendOutline(outline.outer, outline.holes, set);
	}
	parts.Clear();
	const OutlineFault fault =
	    outlines.empty() ? OutlineFault::None : Decomposer().Decompose(set, engine::GetTolerances(), parts);
	return fault == OutlineFault::None     ? Status::Ok
	       : fault == OutlineFault::NoArea ? Status::NoArea
	                                       : Status::OverLimit;
}

Status PartsToPolygons(const RingSet& parts, const Pose& pose, Vec origin, RingSet& polygons)
{
	if (parts.rings.empty())
	{
		return Status::Ok;
	}
	if (Pose{pose.ToWorld(-origin), pose.turn}.ToWorld(BoxAround(parts.points)).Magnitude() > engine::GetWorldLimit())
	{
		return Status::OverLimit;
	}
	if (polygons.points.empty())
	{
		polygons.points.reserve(parts.points.size() + parts.points.size() / 8);
		polygons.rings.reserve(parts.rings.size() + parts.rings.size() / 8);
	}
	const Tolerances tolerances = engine::GetTolerances();
	const std::size_t before = polygons.rings.size();
	PolygonRounder rounder;
	for (std::size_t i = 0; i < parts.rings.size(); ++i)
	{
		rounder.Round(parts[i], BoxAround(parts[i]), origin, false, tolerances, polygons);
	}

	// An island too small for the engine is no reason to refuse the others.
	return polygons.rings.size() > before ? Status::Ok : Status::NoArea;
}

} // namespace b2cut
