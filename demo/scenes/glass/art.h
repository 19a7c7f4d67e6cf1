#pragma once

#include "kit/picture.h"

#include <array>

namespace demo::glass
{

/// In m. A bay is a strip of wall, with an opening at its foot that a pane fills.
constexpr float bayWidth = 5.2f;
constexpr float bayHeight = 26.0f;
constexpr float paneHeight = 8.0f;

extern const Picture night;
extern const Picture bay;

/// Each is twice as high as it is wide, with a pointed top.
extern const std::array<Picture, 3> panes;

} // namespace demo::glass
