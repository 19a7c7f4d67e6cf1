#include "engine/world.h"

#include "engine/convert.h"

namespace b2cut::engine
{

Tolerances GetTolerances()
{
	// Box2D 3 keeps its slop in a private header.
	return {static_cast<double>(0.005f * b2GetLengthUnitsPerMeter()), B2_MAX_POLYGON_VERTICES};
}

double GetWorldLimit()
{
	// A metre short of the assert leaves room for the margin round a shape's box.
	return 99'999.0 * static_cast<double>(b2GetLengthUnitsPerMeter());
}

bool IsValid(WorldId world)
{
	return b2World_IsValid(world);
}

bool IsValid(BodyId body)
{
	return b2Body_IsValid(body);
}

bool IsValid(FixtureId fixture)
{
	return b2Shape_IsValid(fixture);
}

bool IsValid(JointId joint)
{
	return b2Joint_IsValid(joint);
}

bool ReusesIds()
{
	return false;
}

namespace
{

bool SeemsLocked(WorldId world)
{
	// The lock has no getter, and every call that reads it asserts. But a step begins by clearing its profile and its
	// count of tasks, times each phase as it ends, and times the whole last.
	const b2Profile profile = b2World_GetProfile(world);
	if (profile.step > 0.0f || profile.pairs > 0.0f)
	{
		return profile.step == 0.0f;
	}

	// The first phase, which calls a custom filter, has used the stack but counted no task. A world that was never
	// stepped has done neither, and a step of no time leaves both as they were.
	const b2Counters counters = b2World_GetCounters(world);
	return counters.stackUsed > 0 && counters.taskCount == 0;
}

} // namespace

bool IsLocked(WorldId world)
{
	// The guess spares the game an assert. Without asserts, a locked world is sure to hand out no array of events.
	return SeemsLocked(world) || b2World_GetBodyEvents(world).moveEvents == nullptr;
}

Vec GetGravity(WorldId world)
{
	return ToVec(b2World_GetGravity(world));
}

} // namespace b2cut::engine
