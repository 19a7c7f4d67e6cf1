#pragma once

#include "kit/color.h"

/// What the bar and the rest of the panel have in common.
namespace demo::theme
{

constexpr Color ink = Rgb(0xe8ecf3);
constexpr Color dimInk = Rgb(0xa3adbf);
constexpr Color accent = Rgb(0xffc24b);
constexpr Color glass = Rgb(0x0e1119, 0.88f);

/// In pixels.
constexpr float textHeight = 17.0f;
constexpr float barHeight = 42.0f;

} // namespace demo::theme
