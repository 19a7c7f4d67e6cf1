#pragma once

#include "engine/convert.h"

namespace b2cut::engine
{

/// Passes each fixture whose fat box a search of the broad phase meets to `visit`, which returns whether to go on.
/// The world's own ray cast would drop a fixture that the ray starts in, only touches, or misses by a hairline.
template <typename Visit>
class BroadPhaseSearch
{
public:
	BroadPhaseSearch(const b2World& world, Visit visit)
	    : m_broadPhase(world.GetContactManager().m_broadPhase), m_visit(visit)
	{
	}

	void Query(const Box& box)
	{
		m_broadPhase.Query(this, b2AABB{ToEngine(box.lower), ToEngine(box.upper)});
	}

	void Cast(b2Vec2 from, b2Vec2 to)
	{
		m_broadPhase.RayCast(this, b2RayCastInput{from, to, 1.0f});
	}

	bool QueryCallback(int32 proxyId)
	{
		return m_visit(static_cast<const b2FixtureProxy*>(m_broadPhase.GetUserData(proxyId))->fixture);
	}

	float RayCastCallback(const b2RayCastInput& /*input*/, int32 proxyId)
	{
		// A negative fraction goes on without shortening the ray.
		return QueryCallback(proxyId) ? -1.0f : 0.0f;
	}

private:
	const b2BroadPhase& m_broadPhase;
	Visit m_visit;
};

} // namespace b2cut::engine
