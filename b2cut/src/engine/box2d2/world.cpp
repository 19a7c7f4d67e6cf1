#include "engine/world.h"

#include "engine/convert.h"

namespace b2cut::engine
{
namespace
{

/// Collects what a ray cast or a query reports.
class Collector final : public b2RayCastCallback, public b2QueryCallback
{
public:
	/// With `only`, it passes over the fixtures of other bodies.
	explicit Collector(std::vector<FixtureId>& found, std::size_t limit = none, const b2Body* only = nullptr)
	    : m_found(found), m_first(found.size()), m_limit(limit), m_only(only)
	{
	}

	float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
	                    float /*fraction*/) override
	{
		// A negative fraction goes on without shortening the ray.
		return ReportFixture(fixture) ? -1.0f : 0.0f;
	}

	bool ReportFixture(b2Fixture* fixture) override
	{
		if (m_only == nullptr || fixture->GetBody() == m_only)
		{
			m_found.push_back(fixture);
		}
		return IsWithinLimit();
	}

	[[nodiscard]] bool IsWithinLimit() const
	{
		return m_found.size() - m_first <= m_limit;
	}

private:
	std::vector<FixtureId>& m_found;
	std::size_t m_first;
	std::size_t m_limit;
	const b2Body* m_only;
};

} // namespace

Tolerances GetTolerances()
{
	return {static_cast<double>(b2_linearSlop), b2_maxPolygonVertices, 3.0 * static_cast<double>(b2_linearSlop)};
}

double GetWorldLimit()
{
	return infinity;
}

bool IsValid(WorldId world)
{
	return world != nullptr;
}

bool IsValid(BodyId body)
{
	return body != nullptr;
}

bool IsValid(FixtureId fixture)
{
	return fixture != nullptr;
}

bool IsValid(JointId joint)
{
	return joint != nullptr;
}

bool ReusesIds()
{
	return true;
}

bool IsLocked(WorldId world)
{
	return world->IsLocked();
}

Vec GetGravity(WorldId world)
{
	return ToVec(world->GetGravity());
}

void CastRay(WorldId world, const Segment& ray, std::vector<FixtureId>& found)
{
	Collector collector(found);
	world->RayCast(&collector, ToEngine(ray.from), ToEngine(ray.to));
}

bool QueryBox(WorldId world, const Box& box, std::vector<FixtureId>& found, std::size_t limit)
{
	Collector collector(found, limit);
	world->QueryAABB(&collector, ToEngineBox(box));
	return collector.IsWithinLimit();
}

void QueryBody(BodyId body, const Box& box, std::vector<FixtureId>& found)
{
	Collector collector(found, none, body);
	body->GetWorld()->QueryAABB(&collector, ToEngineBox(box));
}

} // namespace b2cut::engine
