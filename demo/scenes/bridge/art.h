#pragma once

#include "kit/picture.h"

namespace demo::bridge
{

extern const Picture sunset;
extern const Picture timber;
extern const Picture truck;
extern const Picture tyre;
extern const Picture weight;

/// The parts of a crash-test dummy.
extern const Picture dummyHead;
extern const Picture dummyLimb;

} // namespace demo::bridge
