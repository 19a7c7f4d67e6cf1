#pragma once

#include "kit/picture.h"

namespace demo::terrain
{

extern const Picture sky;
extern const Picture robot;

/// These tile.
extern const Picture bedrock;
extern const Picture sandstone;
extern const Picture soil;
extern const Picture grass;

} // namespace demo::terrain
