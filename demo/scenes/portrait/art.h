#pragma once

#include "kit/picture.h"

namespace demo::portrait
{

extern const Picture wallpaper;
extern const Picture framedCat;
extern const Picture pin;

} // namespace demo::portrait
