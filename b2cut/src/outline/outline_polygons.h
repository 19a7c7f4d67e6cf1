#pragma once

#include "polygon/rings.h"

#include <b2cut/outline.h>

/// The steps that every call which fills outlines with fixtures starts with.
namespace b2cut
{

/// Refuses a null body, and one whose world is in a step.
Status CheckEditable(BodyId body);

/// Checks the outlines, and appends convex polygons that fill them and are ready for engine::AddPolygon.
/// After a refusal, what was appended is of no use.
Status OutlinesToPolygons(BodyId body, Span<Outline> outlines, RingSet& polygons);

} // namespace b2cut
