#pragma once

#include "core/span.h"
#include "core/tolerances.h"
#include "core/vec.h"

#include <b2cut/engine.h>

#include <cstdint>
#include <vector>

/// Every call that reads or changes a world, body, fixture or joint is in this namespace. The headers serve both
/// versions of Box2D, and each version has a folder that implements them.
namespace b2cut::engine
{

Tolerances GetTolerances();

/// The engine asserts on a new fixture that has a world coordinate past this.
double GetWorldReach();

/// A number that is equal for equal ids and zero for a null one. It is for look-up only: never order by it.
std::uint64_t KeyOf(WorldId world);
std::uint64_t KeyOf(BodyId body);
std::uint64_t KeyOf(FixtureId fixture);
std::uint64_t KeyOf(JointId joint);

/// False for a null id, and for a dead one where the engine can tell.
bool IsValid(WorldId world);
bool IsValid(BodyId body);
bool IsValid(FixtureId fixture);
bool IsValid(JointId joint);

/// True if something new may get the very id of something destroyed, so that IsValid cannot tell.
bool ReusesIds();

bool IsLocked(WorldId world);

/// A cheap summary of what a world holds. It changes when a body, fixture or joint is created or destroyed, but may
/// miss a swap of one for another where IsValid tells of that.
struct Census
{
	std::uint64_t newestBody = 0;

	/// Tells the newest body from another that took its address.
	std::uint64_t newestLook = 0;

	/// Its Birthmark.
	std::uint64_t newestMark = 0;

	int bodies = 0;
	int fixtures = 0;
	int joints = 0;

	bool operator==(const Census& other) const
	{
		return newestBody == other.newestBody && newestLook == other.newestLook && bodies == other.bodies &&
		       fixtures == other.fixtures && joints == other.joints;
	}
};

Census TakeCensus(WorldId world);

/// False if every body of the census is sure to be there still.
bool MayHaveLostBodies(WorldId world, const Census& census);

/// Appends every fixture that is within a slop of a segment or a box, among others that are near. A fixture may
/// come more than once. The segment may have no length.
/// Box2D 3 hides some fixtures from every search: both return false if they have passed one over.
bool CastSegment(WorldId world, const Segment& segment, std::vector<FixtureId>& found);
bool QueryBox(WorldId world, const Box& box, std::vector<FixtureId>& found);

/// QueryBox for up to `limit` fixtures. Returns false if there are more, or may be.
bool QueryFew(WorldId world, const Box& box, std::size_t limit, std::vector<FixtureId>& found);

/// Appends the hidden fixtures of an enabled body that are near a world box. It takes a pass over all its fixtures.
void ListHidden(BodyId body, const Box& box, std::vector<FixtureId>& found);

} // namespace b2cut::engine
