#pragma once

#include "kit/picture.h"

#include <array>

namespace demo::glass
{

extern const Picture cloister;

/// Each is twice as high as it is wide, with a pointed top.
extern const std::array<Picture, 3> panes;

} // namespace demo::glass
