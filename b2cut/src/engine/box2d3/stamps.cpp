#include "engine/stamps.h"

#include "engine/world.h"

namespace b2cut::engine
{

BodyStamp Stamp(BodyId body)
{
	// An id has a generation, so it tells a body or a shape from any that comes after it.
	b2ShapeId newest{};
	b2Body_GetShapes(body, &newest, 1);
	return {body, 0, HashOf(KeyOf(body), KeyOf(newest))};
}

Match Recognize(const BodyStamp& stamp)
{
	if (!b2Body_IsValid(stamp.body))
	{
		return Match::Gone;
	}
	return Stamp(stamp.body).fingerprint == stamp.fingerprint ? Match::Same : Match::Edited;
}

bool HasKeptRank(const BodyStamp& /*stamp*/)
{
	return true;
}

std::vector<Match> Recognize(WorldId /*world*/, Span<BodyStamp> stamps)
{
	std::vector<Match> matches(stamps.size());
	std::transform(stamps.begin(), stamps.end(), matches.begin(),
	               [](const BodyStamp& stamp) { return Recognize(stamp); });
	return matches;
}

std::vector<bool> WhichExist(WorldId /*world*/, Span<JointId> joints)
{
	std::vector<bool> exists(joints.size());
	std::transform(joints.begin(), joints.end(), exists.begin(), b2Joint_IsValid);
	return exists;
}

WorldStamp Stamp(WorldId world)
{
	const b2Counters counters = b2World_GetCounters(world);
	return {{}, counters.bodyCount, counters.shapeCount, counters.jointCount};
}

bool MayHaveLostBodies(WorldId /*world*/, const WorldStamp& /*stamp*/)
{
	// Counts cannot tell, and asking about each body is cheap.
	return true;
}

} // namespace b2cut::engine
