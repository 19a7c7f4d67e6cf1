#pragma once

#include "kit/picture.h"

namespace demo::snake
{

/// These three are grey, to be tinted.
extern const Picture scales;
extern const Picture head;
extern const Picture berry;

extern const Picture eyes;

/// Tiles. It is 97 wide to 56 high.
extern const Picture paving;

} // namespace demo::snake
