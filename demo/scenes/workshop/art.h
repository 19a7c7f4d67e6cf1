#pragma once

#include "kit/picture.h"

namespace demo::workshop
{

extern const Picture wall;
extern const Picture carvedStone;

} // namespace demo::workshop
