#include "kit/bodies.h"

#include "kit/vectors.h"

#include <stdexcept>

namespace demo
{

namespace
{

struct PointQuery : b2QueryCallback
{
	bool ReportFixture(b2Fixture* fixture) override
	{
		if (fixture->GetBody()->GetType() == b2_dynamicBody && fixture->TestPoint(point))
		{
			found = fixture->GetBody();
		}
		return found == nullptr;
	}

	b2Vec2 point{0.0f, 0.0f};
	b2Body* found = nullptr;
};

} // namespace

void Check(b2cut::Status status)
{
	if (status != b2cut::Status::Ok)
	{
		throw std::runtime_error(b2cut::ToString(status));
	}
}

b2FixtureDef Material(float density, float friction, float restitution)
{
	b2FixtureDef def;
	def.density = density;
	def.friction = friction;
	def.restitution = restitution;
	return def;
}

b2Body* MakeBody(b2World& world, b2BodyType type, b2Vec2 position, float angle)
{
	b2BodyDef def;
	def.type = type;
	def.position = position;
	def.angle = angle;
	return world.CreateBody(&def);
}

b2Body* MakeBox(b2World& world, b2BodyType type, b2Vec2 position, b2Vec2 halfSize, b2FixtureDef material)
{
	b2PolygonShape box;
	box.SetAsBox(halfSize.x, halfSize.y);
	material.shape = &box;
	b2Body* body = MakeBody(world, type, position);
	body->CreateFixture(&material);
	return body;
}

b2Body* MakeBall(b2World& world, b2BodyType type, b2Vec2 position, float radius, b2FixtureDef material)
{
	b2CircleShape circle;
	circle.m_radius = radius;
	material.shape = &circle;
	b2Body* body = MakeBody(world, type, position);
	body->CreateFixture(&material);
	return body;
}

b2Body* MakePolygon(b2World& world, b2BodyType type, b2Vec2 position, const std::vector<b2Vec2>& outline,
                    const b2FixtureDef& material)
{
	b2Body* body = MakeBody(world, type, position);
	Check(b2cut::AddFixtures(body, b2cut::Outline{outline, {}}, material));
	return body;
}

std::vector<b2Vec2> RegularPolygon(int corners, float radius)
{
	std::vector<b2Vec2> points;
	for (int i = 0; i < corners; ++i)
	{
		const float turns = (static_cast<float>(i) + 0.5f) / static_cast<float>(corners) - 0.25f;
		points.push_back(Polar(turns * fullTurn, radius));
	}
	return points;
}

b2Body* FindDynamicBody(const b2World& world, b2Vec2 point)
{
	PointQuery query;
	query.point = point;
	world.QueryAABB(&query, {point, point});
	return query.found;
}

b2cut::TextureMap Fitted(b2Vec2 halfSize)
{
	return b2cut::TextureMap::FromBox(-halfSize, halfSize);
}

b2cut::TextureMap Tiled(float side)
{
	return b2cut::TextureMap::FromBox({0.0f, 0.0f}, {side, side}, {0.0f, 1.0f}, {1.0f, 0.0f}, b2cut::Wrap::Repeat);
}

} // namespace demo
