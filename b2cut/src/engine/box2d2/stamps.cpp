#include "engine/stamps.h"

#include "engine/convert.h"
#include "engine/world.h"

namespace b2cut::engine
{
namespace
{

/// Two points that the shape's data holds, which tell it from most others.
std::pair<b2Vec2, b2Vec2> Landmarks(const b2Shape& shape)
{
	switch (shape.GetType())
	{
	case b2Shape::e_polygon: {
		const auto& polygon = static_cast<const b2PolygonShape&>(shape);
		return {polygon.m_vertices[0], polygon.m_centroid};
	}
	case b2Shape::e_circle:
		return {static_cast<const b2CircleShape&>(shape).m_p, {shape.m_radius, 0.0f}};
	case b2Shape::e_edge: {
		const auto& edge = static_cast<const b2EdgeShape&>(shape);
		return {edge.m_vertex1, edge.m_vertex2};
	}
	default: {
		const auto& chain = static_cast<const b2ChainShape&>(shape);
		return {chain.m_vertices[0], chain.m_vertices[1]};
	}
	}
}

std::uint64_t HashFixture(b2Fixture* fixture)
{
	const auto [first, second] = Landmarks(*fixture->GetShape());
	return HashOf(first, second);
}

std::uint64_t RankOf(b2Body& body)
{
	return body.GetWorld()->GetBodyList() != &body ? KeyOf(body.GetNext()) + 1 : 0;
}

/// The addresses among `wanted` that are in one of the world's lists. It reads nothing at the others.
template <typename Item, typename Wanted, typename AddressOf>
KeyMap FindListed(Item* list, Span<Wanted> wanted, AddressOf addressOf)
{
	KeyMap sought;
	std::size_t missing = 0;
	for (const Wanted& item : wanted)
	{
		missing += addressOf(item) != nullptr && sought.Add(KeyOf(addressOf(item))) ? 1U : 0U;
	}
	KeyMap listed;
	for (; list != nullptr && missing > 0; list = list->GetNext())
	{
		missing -= sought.Find(KeyOf(list)) != none && listed.Add(KeyOf(list)) ? 1U : 0U;
	}
	return listed;
}

bool IsNearItsPlace(b2World& world, const BodyStamp& stamp)
{
	struct Finder : b2QueryCallback
	{
		const b2Body* sought = nullptr;
		bool found = false;

		bool ReportFixture(b2Fixture* fixture) override
		{
			found = fixture->GetBody() == sought;
			return !found;
		}
	} finder;
	finder.sought = stamp.body;
	world.QueryAABB(&finder, ToEngineBox(Around(stamp.place, GetTolerances().MaxTranslation())));
	return finder.found;
}

} // namespace

BodyStamp Stamp(BodyId body)
{
	b2Fixture* newest = body->GetFixtureList();
	while (newest != nullptr && newest->IsSensor() && newest->GetNext() != nullptr)
	{
		newest = newest->GetNext();
	}
	const std::uint64_t fixture = newest != nullptr ? HashFixture(newest) : 0;
	const b2Vec2 place = newest != nullptr ? Landmarks(*newest->GetShape()).first : b2Vec2(0.0f, 0.0f);
	return {body, fixture, HashOf(KeyOf(body), fixture, body->GetUserData(), body->GetType(), body->GetMass()),
	        ToVec(body->GetWorldPoint(place)), RankOf(*body)};
}

Match Recognize(const BodyStamp& stamp)
{
	if (Stamp(stamp.body).fingerprint == stamp.fingerprint)
	{
		return Match::Same;
	}
	b2Fixture* fixture = stamp.body->GetFixtureList();
	while (stamp.fixture != 0 && fixture != nullptr && HashFixture(fixture) != stamp.fixture)
	{
		fixture = fixture->GetNext();
	}
	return stamp.fixture == 0 || fixture != nullptr ? Match::Edited : Match::Gone;
}

bool HasKeptRank(const BodyStamp& stamp)
{
	return stamp.rank != 0 && stamp.rank == RankOf(*stamp.body);
}

std::vector<Match> Recognize(WorldId world, Span<BodyStamp> stamps)
{
	if (stamps.size() == 1 && stamps[0].fixture != 0 && IsNearItsPlace(*world, stamps[0]))
	{
		return {Recognize(stamps[0])};
	}
	const KeyMap listed = FindListed(world->GetBodyList(), stamps, [](const BodyStamp& stamp) { return stamp.body; });
	std::vector<Match> matches(stamps.size());
	std::transform(stamps.begin(), stamps.end(), matches.begin(), [&listed](const BodyStamp& stamp) {
		return listed.Find(KeyOf(stamp.body)) != none ? Recognize(stamp) : Match::Gone;
	});
	return matches;
}

std::vector<bool> WhichExist(WorldId world, Span<JointId> joints)
{
	const KeyMap listed = FindListed(world->GetJointList(), joints, [](b2Joint* joint) { return joint; });
	std::vector<bool> exists(joints.size());
	std::transform(joints.begin(), joints.end(), exists.begin(),
	               [&listed](b2Joint* joint) { return listed.Find(KeyOf(joint)) != none; });
	return exists;
}

WorldStamp Stamp(WorldId world)
{
	b2Body* newest = world->GetBodyList();
	return {newest != nullptr ? Stamp(newest) : BodyStamp{}, world->GetBodyCount(), world->GetProxyCount(),
	        world->GetJointCount()};
}

bool MayHaveLostBodies(WorldId world, const WorldStamp& stamp)
{
	// The list runs newest first, so if none was lost, the stamp's newest body comes just after all that are new.
	b2Body* body = world->GetBodyCount() >= stamp.bodies ? world->GetBodyList() : nullptr;
	for (int added = world->GetBodyCount() - stamp.bodies; added > 0; --added)
	{
		body = body->GetNext();
	}
	return body == nullptr || body != stamp.newest.body || stamp.newest.fixture == 0 ||
	       Recognize(stamp.newest) == Match::Gone;
}

} // namespace b2cut::engine
