#pragma once

#include <b2cut/b2cut.h>

#include <vector>

/// Shorthand for plain Box2D bodies. b2cut needs nothing special of them.
namespace demo
{

/// Throws with b2cut's explanation unless the status is Ok.
void Check(b2cut::Status status);

b2FixtureDef Material(float density, float friction, float restitution = 0.0f);

b2Body* MakeBody(b2World& world, b2BodyType type, b2Vec2 position, float angle = 0.0f);
b2Body* MakeBox(b2World& world, b2BodyType type, b2Vec2 position, b2Vec2 halfSize, b2FixtureDef material);
b2Body* MakeBall(b2World& world, b2BodyType type, b2Vec2 position, float radius, b2FixtureDef material);

/// The outline may be concave.
b2Body* MakePolygon(b2World& world, b2BodyType type, b2Vec2 position, const std::vector<b2Vec2>& outline,
                    const b2FixtureDef& material);

/// Stands on a flat side.
std::vector<b2Vec2> RegularPolygon(int corners, float radius);

/// The first dynamic body with material at a point, or null.
b2Body* FindDynamicBody(const b2World& world, b2Vec2 point);

/// A whole picture on a box about the body's origin.
b2cut::TextureMap Fitted(b2Vec2 halfSize);

/// A picture that repeats every `side` metres.
b2cut::TextureMap Tiled(float side);

} // namespace demo
