#include "../engine.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>

namespace b2cut::test
{
namespace
{

template <typename Visitor>
class Visit final : public b2RayCastCallback, public b2QueryCallback
{
public:
	explicit Visit(Visitor visitor) : m_visitor(visitor)
	{
	}

	float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& /*normal*/, float /*fraction*/) override
	{
		m_visitor(fixture, point);
		return 1.0f;
	}

	bool ReportFixture(b2Fixture* fixture) override
	{
		m_visitor(fixture, b2Vec2_zero);
		return true;
	}

private:
	Visitor m_visitor;
};

auto Ignore()
{
	return Visit([](b2Fixture* /*fixture*/, b2Vec2 /*point*/) {});
}

auto Collect(std::vector<BodyId>& bodies)
{
	return Visit([&bodies](b2Fixture* fixture, b2Vec2 /*point*/) {
		if (std::find(bodies.rbegin(), bodies.rend(), fixture->GetBody()) == bodies.rend())
		{
			bodies.push_back(fixture->GetBody());
		}
	});
}

struct Crossing
{
	b2Fixture* fixture;
	b2Vec2 entry;
	b2Vec2 exit;
	bool exits;
};

/// Makes a body of the part of the crossed polygon that is to the left of the line from `a` to `b`.
void CreateHalf(b2Fixture& fixture, b2Vec2 a, b2Vec2 b)
{
	const auto& polygon = *static_cast<const b2PolygonShape*>(fixture.GetShape());
	std::array<b2Vec2, b2_maxPolygonVertices + 2> corners{a, b};
	std::size_t count = 2;
	for (int i = 0; i < polygon.m_count; ++i)
	{
		if (b2Cross(b - a, polygon.m_vertices[i] - a) > 0.0f)
		{
			corners[count++] = polygon.m_vertices[i];
		}
	}
	b2PolygonShape half;
	half.Set(corners.data(), static_cast<int>(count));

	b2Body& parent = *fixture.GetBody();
	b2BodyDef def;
	def.type = b2_dynamicBody;
	def.position = parent.GetPosition();
	def.angle = parent.GetAngle();
	parent.GetWorld()->CreateBody(&def)->CreateFixture(&half, fixture.GetDensity());
}

} // namespace

struct Prebuilt::Parts
{
	b2BodyDef def;
	float density = 0.0f;
	std::vector<b2PolygonShape> polygons;
	std::vector<b2CircleShape> circles;
};

Prebuilt::Prebuilt(BodyId body, const std::vector<FixtureId>& fixtures)
{
	Parts parts;
	parts.def.type = body->GetType();
	parts.def.position = body->GetPosition();
	parts.def.angle = body->GetAngle();
	for (const b2Fixture* fixture : fixtures)
	{
		parts.density = fixture->GetDensity();
		if (fixture->GetType() == b2Shape::e_circle)
		{
			parts.circles.push_back(*static_cast<const b2CircleShape*>(fixture->GetShape()));
		}
		else
		{
			parts.polygons.push_back(*static_cast<const b2PolygonShape*>(fixture->GetShape()));
		}
	}
	m_parts = std::make_shared<const Parts>(std::move(parts));
}

void Prebuilt::CreateBody(WorldId world) const
{
	b2Body* body = world->CreateBody(&m_parts->def);
	AddTo(body);
	body->ResetMassData();
}

void Prebuilt::AddTo(BodyId body) const
{
	// With a density, each CreateFixture would sum the mass of all the others.
	for (const b2PolygonShape& polygon : m_parts->polygons)
	{
		body->CreateFixture(&polygon, 0.0f)->SetDensity(m_parts->density);
	}
	for (const b2CircleShape& circle : m_parts->circles)
	{
		body->CreateFixture(&circle, 0.0f)->SetDensity(m_parts->density);
	}
}

void Prebuilt::Warm() const
{
	Parts copy = *m_parts;
	benchmark::DoNotOptimize(copy);
}

void Cast(WorldId world, b2Vec2 from, b2Vec2 to)
{
	auto ignore = Ignore();
	world->RayCast(&ignore, from, to);
}

void Query(WorldId world, const b2AABB& box)
{
	auto ignore = Ignore();
	world->QueryAABB(&ignore, box);
}

void FindBodies(WorldId world, b2Vec2 from, b2Vec2 to, std::vector<BodyId>& bodies)
{
	auto collect = Collect(bodies);
	world->RayCast(&collect, from, to);
}

void FindBodies(WorldId world, const b2AABB& box, std::vector<BodyId>& bodies)
{
	auto collect = Collect(bodies);
	world->QueryAABB(&collect, box);
}

void SliceByRecipe(WorldId world, b2Vec2 from, b2Vec2 to)
{
	static std::vector<Crossing> crossings;
	crossings.clear();
	Visit enter([](b2Fixture* fixture, b2Vec2 point) { crossings.push_back({fixture, point, point, false}); });
	Visit leave([](b2Fixture* fixture, b2Vec2 point) {
		for (Crossing& crossing : crossings)
		{
			if (crossing.fixture == fixture)
			{
				crossing = {fixture, crossing.entry, point, true};
			}
		}
	});
	world->RayCast(&enter, from, to);
	world->RayCast(&leave, to, from);

	for (const Crossing& crossing : crossings)
	{
		if (crossing.exits)
		{
			b2Body* parent = crossing.fixture->GetBody();
			const b2Vec2 entry = parent->GetLocalPoint(crossing.entry);
			const b2Vec2 exit = parent->GetLocalPoint(crossing.exit);
			CreateHalf(*crossing.fixture, entry, exit);
			CreateHalf(*crossing.fixture, exit, entry);
			world->DestroyBody(parent);
		}
	}
}

} // namespace b2cut::test
