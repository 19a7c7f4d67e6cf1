#pragma once

#include "kit/picture.h"

namespace demo::stress
{

extern const Picture dusk;

/// A hexagon's facets in grey, to be tinted.
extern const Picture facets;

/// Runs through the hues once as `share` goes from 0 to 1.
Color Rainbow(float share);

} // namespace demo::stress
