#pragma once

#include "kit/picture.h"

/// Pictures that several scenes use.
namespace demo::art
{

/// White, to be tinted.
extern const Picture disc;
extern const Picture puff;
extern const Picture glow;
extern const Picture streak;

extern const Picture crate;
extern const Picture ironBall;

/// These tile.
extern const Picture masonry;
extern const Picture rock;

} // namespace demo::art
