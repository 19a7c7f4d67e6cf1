#pragma once

#include <box2d/b2_math.h>

#include <cmath>

namespace demo
{

constexpr float fullTurn = 2.0f * b2_pi;

inline b2Vec2 Polar(float angle, float length = 1.0f)
{
	return {length * std::cos(angle), length * std::sin(angle)};
}

inline float AngleOf(b2Vec2 vector)
{
	return std::atan2(vector.y, vector.x);
}

/// A vector too short to have a direction is returned as it is.
inline b2Vec2 Unit(b2Vec2 vector)
{
	vector.Normalize();
	return vector;
}

inline b2Vec2 Lerp(b2Vec2 from, b2Vec2 to, float share)
{
	return from + share * (to - from);
}

/// The velocity that carries a free body from one point to another in the given seconds.
inline b2Vec2 LaunchVelocity(b2Vec2 from, b2Vec2 to, b2Vec2 gravity, float seconds)
{
	return (1.0f / seconds) * (to - from) - 0.5f * seconds * gravity;
}

} // namespace demo
