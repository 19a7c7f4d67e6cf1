#pragma once

#include <box2d/box2d.h>

#include <cstdint>

/// The names that b2cut's interface uses for Box2D's types. In Box2D 3 a fixture is a shape.
namespace b2cut
{

// Box2D's version numbers mislead, and only 2.4 makes its slop public.
#if defined(b2_linearSlop)

#define B2CUT_BOX2D_MAJOR 2

using WorldId = b2World*;
using BodyId = b2Body*;
using FixtureId = b2Fixture*;
using JointId = b2Joint*;
using BodyUserData = b2BodyUserData;
using FixtureUserData = b2FixtureUserData;
using JointUserData = b2JointUserData;
using FixtureDef = b2FixtureDef;
using CategoryBits = std::uint16_t;

#else

#define B2CUT_BOX2D_MAJOR 3

using WorldId = b2WorldId;
using BodyId = b2BodyId;
using FixtureId = b2ShapeId;
using JointId = b2JointId;
using BodyUserData = void*;
using FixtureUserData = void*;
using JointUserData = void*;
using FixtureDef = b2ShapeDef;
using CategoryBits = std::uint64_t;

#endif

} // namespace b2cut
