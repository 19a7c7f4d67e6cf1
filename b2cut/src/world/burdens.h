#pragma once

#include "stress/collapser.h"

#include <b2cut/engine.h>

#include <vector>

namespace b2cut
{

/// The weight of the dynamic bodies that rest or hang on a body, also by way of each other. Each shares its load
/// equally among the points that bear it and are fewer links from the ground. Impulses would depend on the time step.
std::vector<Burden> FindBurdens(BodyId body);

} // namespace b2cut
