#pragma once

#include "core/span.h"
#include "core/tolerances.h"
#include "core/vec.h"

#include <b2cut/engine.h>

#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

/// Every call that reads or changes a world, body, fixture or joint is in this namespace. The headers serve both
/// versions of Box2D, and each version has a folder that implements them.
namespace b2cut::engine
{

Tolerances GetTolerances();

/// The engine asserts on a new fixture that has a world coordinate past this.
double GetWorldLimit();

/// A number that is equal for equal ids and zero for a null one. It is for look-up only: never order by it.
template <typename Id>
std::uint64_t KeyOf(Id id)
{
#if B2CUT_BOX2D_MAJOR == 2
	return reinterpret_cast<std::uintptr_t>(id);
#else
	static_assert(sizeof(Id) <= sizeof(std::uint64_t) && std::has_unique_object_representations_v<Id>);
	std::uint64_t key = 0;
	std::memcpy(&key, &id, sizeof(Id));
	return key;
#endif
}

/// False for a null id, and for a dead one where the engine can tell.
bool IsValid(WorldId world);
bool IsValid(BodyId body);
bool IsValid(FixtureId fixture);
bool IsValid(JointId joint);

/// True if something new may get the very id of something destroyed, so that IsValid cannot tell.
bool ReusesIds();

bool IsLocked(WorldId world);

Vec GetGravity(WorldId world);

/// Box2D 3 hides a shape that has no mask or no category from every search but QueryBody.
constexpr bool hidesFixtures = B2CUT_BOX2D_MAJOR == 3;

// The searches append what they find, in no order and perhaps more than once.

/// The fixtures that the engine's ray cast hits. The ray must have some length.
void CastRay(WorldId world, const Segment& ray, std::vector<FixtureId>& found);

/// Every fixture within a slop of a box, among others that are near. Stops and returns false past `limit` of them.
bool QueryBox(WorldId world, const Box& box, std::vector<FixtureId>& found, std::size_t limit = none);

/// The same for the fixtures of one enabled body.
void QueryBody(BodyId body, const Box& box, std::vector<FixtureId>& found);

} // namespace b2cut::engine
