#pragma once

#include "polygon/rings.h"

#include <b2cut/outline.h>

/// The steps that every call which fills outlines with fixtures starts with.
namespace b2cut
{

/// Refuses a null body, and one whose world is in a step.
Status CheckEditable(BodyId body);
Status CheckEditable(WorldId world);

/// Checks the outlines, and sets convex parts that fill them.
Status OutlinesToParts(Span<Outline> outlines, RingSet& parts);

/// Appends the parts as polygons that are ready for engine::AddPolygon, on a body at `pose` whose origin is at `origin`
/// in their frame. After a refusal, what was appended is of no use.
Status PartsToPolygons(const RingSet& parts, const Pose& pose, Vec origin, RingSet& polygons);

} // namespace b2cut
