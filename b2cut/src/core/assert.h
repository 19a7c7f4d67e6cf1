#pragma once

#include <cassert>

/// States what b2cut's own code must make true. Bad input never reaches one: it gets a Status. Like Box2D's asserts,
/// these are off under NDEBUG.
#if defined(NDEBUG)
#define B2CUT_ASSERT(condition) static_cast<void>(false && (condition))
#else
#define B2CUT_ASSERT(condition) assert(condition)
#endif

/// An assert that takes a pass over the data, so it is on only in Debug builds and in b2cut's own tests.
#if defined(B2CUT_VALIDATION)
#define B2CUT_VALIDATE(condition) B2CUT_ASSERT(condition)
#else
#define B2CUT_VALIDATE(condition) static_cast<void>(false && (condition))
#endif
