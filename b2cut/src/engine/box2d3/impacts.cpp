#include "engine/impacts.h"

#include "engine/convert.h"
#include "engine/joints.h"
#include "engine/world.h"

// Shapes may have their hit events off, so impacts are read from the contacts of the bodies that were moving.
namespace b2cut::engine
{
namespace
{

/// In rad/s. A body that turns more slowly strikes nothing, unless it is very long.
constexpr double leastSpin = 0.05;

Span<b2ContactData> ContactsOf(b2BodyId body, std::vector<b2ContactData>& memory)
{
	memory.resize(static_cast<std::size_t>(b2Body_GetContactCapacity(body)));
	return {memory.data(),
	        static_cast<std::size_t>(b2Body_GetContactData(body, memory.data(), static_cast<int>(memory.size())))};
}

/// Replaces the motions before an impact with the ones that a single impulse would explain, if they do not explain it.
void CheckMotions(Impact& impact, const std::array<Vec, 2>& arms)
{
	const auto closingSpeed = [&](const Motion& a, const Motion& b) {
		return Dot(a.velocity + a.spin * Left(arms[0]) - b.velocity - b.spin * Left(arms[1]), impact.normal);
	};
	if (std::abs(closingSpeed(impact.sides[0].motion, impact.sides[1].motion) - impact.speed) < 0.1 * impact.speed)
	{
		return;
	}
	std::array<Motion, 2> responses;
	for (std::size_t i = 0; i < 2; ++i)
	{
		Impact::Side& side = impact.sides.at(i);
		const Vec push = i == 0 ? impact.normal : -impact.normal;
		const double inertia = side.mass < infinity ? GetMass(side.stamp.body).inertia : 0.0;
		side.motion = GetMotion(side.stamp.body);
		responses.at(i) = {(1.0 / side.mass) * push, inertia > 0.0 ? Cross(arms.at(i), push) / inertia : 0.0};
	}
	const double response = closingSpeed(responses[0], responses[1]);
	const double impulse =
	    response > 0.0 ? (impact.speed - closingSpeed(impact.sides[0].motion, impact.sides[1].motion)) / response : 0.0;
	for (std::size_t i = 0; i < 2; ++i)
	{
		impact.sides.at(i).motion.velocity += impulse * responses.at(i).velocity;
		impact.sides.at(i).motion.spin += impulse * responses.at(i).spin;
	}
}

} // namespace

void ImpactLog::Take(WorldId world, std::vector<Impact>& impacts)
{
	impacts.clear();
	m_readBodies.Clear();
	const b2BodyEvents moved = b2World_GetBodyEvents(world);
	const Span<b2BodyMoveEvent> moves{moved.moveEvents, static_cast<std::size_t>(moved.moveCount)};
	for (const b2BodyMoveEvent& move : moves)
	{
		const Sighting* seen = LastSeen(move.bodyId);
		if (seen == nullptr || Length(seen->motion.velocity) > 0.25 * m_minSpeed ||
		    std::abs(seen->motion.spin) > leastSpin)
		{
			ReadContacts(move.bodyId, impacts);
		}
	}

	// These tell of a body that the game has only just set going.
	const b2ContactEvents events = b2World_GetContactEvents(world);
	for (const b2ContactHitEvent& hit :
	     Span<b2ContactHitEvent>(events.hitEvents, static_cast<std::size_t>(events.hitCount)))
	{
		if (b2Shape_IsValid(hit.shapeIdA) && b2Shape_IsValid(hit.shapeIdB))
		{
			const b2BodyId a = b2Shape_GetBody(hit.shapeIdA);
			ReadContacts(b2Body_GetType(a) == b2_dynamicBody ? a : b2Shape_GetBody(hit.shapeIdB), impacts);
		}
	}

	++m_call;
	for (const b2BodyMoveEvent& move : moves)
	{
		if (const auto index = static_cast<std::size_t>(move.bodyId.index1); b2Body_IsValid(move.bodyId))
		{
			m_sightings.resize(std::max(m_sightings.size(), index + 1));
			m_sightings[index] = {KeyOf(move.bodyId), m_call, GetMotion(move.bodyId)};
		}
	}
}

const ImpactLog::Sighting* ImpactLog::LastSeen(BodyId body) const
{
	const auto index = static_cast<std::size_t>(body.index1);
	return index < m_sightings.size() && m_sightings[index].key == KeyOf(body) && m_sightings[index].call == m_call
	           ? &m_sightings[index]
	           : nullptr;
}

void ImpactLog::ReadContacts(BodyId body, std::vector<Impact>& impacts)
{
	if (!b2Body_IsValid(body) || m_readBodies.Find(KeyOf(body)) != none)
	{
		return;
	}
	for (const b2ContactData& contact : ContactsOf(body, m_contacts))
	{
		Impact impact;
		impact.normal = ToVec(contact.manifold.normal);
		std::array<Vec, 2> arms{};
		double speeds = 0.0;
		for (const b2ManifoldPoint& point :
		     Span<b2ManifoldPoint>(contact.manifold.points, static_cast<std::size_t>(contact.manifold.pointCount)))
		{
			const double speed =
			    point.totalNormalImpulse > 0.0f ? std::max(static_cast<double>(-point.normalVelocity), 0.0) : 0.0;
			arms = {arms[0] + speed * ToVec(point.anchorA), arms[1] + speed * ToVec(point.anchorB)};
			speeds += speed;
			impact.speed = std::max(impact.speed, speed);
		}
		const std::array<b2ShapeId, 2> shapes{contact.shapeIdA, contact.shapeIdB};
		const auto wasRead = [this](b2ShapeId shape) {
			return m_readBodies.Find(KeyOf(b2Shape_GetBody(shape))) != none;
		};
		if (impact.speed <= m_minSpeed || wasRead(shapes[0]) || wasRead(shapes[1]))
		{
			continue;
		}
		for (std::size_t i = 0; i < 2; ++i)
		{
			// After a step, the anchors are from the centres of mass. A body that was not seen was most likely asleep.
			const b2BodyId owner = b2Shape_GetBody(shapes.at(i));
			const Sighting* seen = LastSeen(owner);
			arms.at(i) = (1.0 / speeds) * arms.at(i);
			impact.sides.at(i) = DescribeSide(
			    shapes.at(i), GetMass(owner).center + GetPose(owner).TurnToLocal(arms.at(i)),
			    static_cast<double>(b2Shape_GetDensity(shapes.at(i))), seen != nullptr ? seen->motion : Motion{});
		}
		CheckMotions(impact, arms);
		impacts.push_back(impact);
	}
	m_readBodies.Add(KeyOf(body));
}

void ListPartners(BodyId body, std::vector<BodyId>& partners)
{
	thread_local std::vector<b2ContactData> contacts;
	for (const b2ContactData& contact : ContactsOf(body, contacts))
	{
		const b2BodyId a = b2Shape_GetBody(contact.shapeIdA);
		partners.push_back(KeyOf(a) != KeyOf(body) ? a : b2Shape_GetBody(contact.shapeIdB));
	}
	std::vector<JointEnd> ends;
	ListJointEnds(body, ends);
	for (const JointEnd& end : ends)
	{
		partners.push_back(GetBodies(end.joint)[1 - end.side]);
	}
}

void ListTouches(BodyId body, std::vector<Touch>& touches)
{
	std::vector<b2ContactData> contacts;
	for (const b2ContactData& contact : ContactsOf(body, contacts))
	{
		const bool isA = KeyOf(b2Shape_GetBody(contact.shapeIdA)) == KeyOf(body);
		for (const b2ManifoldPoint& point :
		     Span<b2ManifoldPoint>(contact.manifold.points, static_cast<std::size_t>(contact.manifold.pointCount)))
		{
			touches.push_back({b2Shape_GetBody(isA ? contact.shapeIdB : contact.shapeIdA), ToVec(point.point),
			                   (isA ? 1.0 : -1.0) * ToVec(contact.manifold.normal)});
		}
	}
}

void ListAwake(WorldId world, std::vector<BodyId>& bodies)
{
	const b2BodyEvents moved = b2World_GetBodyEvents(world);
	for (const b2BodyMoveEvent& move :
	     Span<b2BodyMoveEvent>(moved.moveEvents, static_cast<std::size_t>(moved.moveCount)))
	{
		if (b2Body_IsValid(move.bodyId) && b2Body_IsAwake(move.bodyId))
		{
			bodies.push_back(move.bodyId);
		}
	}
}

bool MaySleep(BodyId body)
{
	return b2Body_GetType(body) == b2_dynamicBody && b2Body_IsSleepEnabled(body) &&
	       b2World_IsSleepingEnabled(b2Body_GetWorld(body));
}

void PutToSleep(BodyId body)
{
	b2Body_SetAwake(body, false);
}

void SetMotion(BodyId body, const Motion& motion)
{
	b2Body_SetLinearVelocity(body, ToEngine(motion.velocity));
	b2Body_SetAngularVelocity(body, static_cast<float>(motion.spin));
}

} // namespace b2cut::engine
