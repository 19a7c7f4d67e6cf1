#include "engine/world.h"

#include "engine/bodies.h"
#include "engine/box2d2/broad_phase.h"
#include "engine/hash.h"

namespace b2cut::engine
{
namespace
{

constexpr double slop = static_cast<double>(b2_linearSlop);

/// Along a longer ray, float error could exceed the margin of the fat boxes.
constexpr double longestRay = 4.0e6 * slop;

std::uint64_t AddressOf(const void* pointer)
{
	return reinterpret_cast<std::uintptr_t>(pointer);
}

auto AppendTo(std::vector<FixtureId>& found, std::size_t limit = none)
{
	return [&found, limit](b2Fixture* fixture) {
		found.push_back(fixture);
		return found.size() <= limit;
	};
}

} // namespace

Tolerances GetTolerances()
{
	return {slop, b2_maxPolygonVertices};
}

double GetWorldReach()
{
	return infinity;
}

std::uint64_t KeyOf(WorldId world)
{
	return AddressOf(world);
}

std::uint64_t KeyOf(BodyId body)
{
	return AddressOf(body);
}

std::uint64_t KeyOf(FixtureId fixture)
{
	return AddressOf(fixture);
}

std::uint64_t KeyOf(JointId joint)
{
	return AddressOf(joint);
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

Census TakeCensus(WorldId world)
{
	b2Body* newest = world->GetBodyList();
	Hash look;
	if (newest != nullptr)
	{
		look.Add(Fingerprint(newest));
		look.Add(newest->GetPosition());
	}
	return {KeyOf(newest),         look.Value(),           newest != nullptr ? Birthmark(newest) : 0,
	        world->GetBodyCount(), world->GetProxyCount(), world->GetJointCount()};
}

bool MayHaveLostBodies(WorldId world, const Census& census)
{
	// The list runs newest first, so new bodies come before the census's newest.
	int expected = census.bodies;
	for (b2Body* body = world->GetBodyList(); body != nullptr && expected <= world->GetBodyCount();
	     body = body->GetNext())
	{
		if (KeyOf(body) == census.newestBody)
		{
			// A new body may have taken that very address.
			return expected != world->GetBodyCount() || census.newestMark == 0 ||
			       !HasBirthmark(body, census.newestMark);
		}
		++expected;
	}
	return true;
}

bool CastSegment(WorldId world, const Segment& segment, std::vector<FixtureId>& found)
{
	BroadPhaseSearch search(*world, AppendTo(found));
	const double length = Length(segment.to - segment.from);
	const int parts = static_cast<int>(length / longestRay) + 1;
	Vec from = segment.from;
	for (int part = 1; part <= parts; ++part)
	{
		const Vec to = part == parts ? segment.to : segment.At(static_cast<double>(part) / parts);

		// A ray of no length asserts.
		if (b2DistanceSquared(ToEngine(from), ToEngine(to)) > b2_linearSlop * b2_linearSlop)
		{
			search.Cast(ToEngine(from), ToEngine(to));
		}
		else
		{
			search.Query(Segment{from, to}.Bounds());
		}
		from = to;
	}
	return true;
}

bool QueryBox(WorldId world, const Box& box, std::vector<FixtureId>& found)
{
	BroadPhaseSearch(*world, AppendTo(found)).Query(box);
	return true;
}

bool QueryFew(WorldId world, const Box& box, std::size_t limit, std::vector<FixtureId>& found)
{
	const std::size_t most = found.size() + limit;
	BroadPhaseSearch(*world, AppendTo(found, most)).Query(box);
	return found.size() <= most;
}

void ListHidden(BodyId /*body*/, const Box& /*box*/, std::vector<FixtureId>& /*found*/)
{
}

} // namespace b2cut::engine
