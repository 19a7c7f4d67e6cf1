#include "engine/impacts.h"

#include "engine/convert.h"
#include "engine/world.h"
#include <iterator>

namespace b2cut::engine
{

void ImpactLog::Note(b2Contact& contact, bool isSolved)
{
	if (isSolved)
	{
		// A contact that the game has switched off gets no PostSolve.
		if (const std::size_t index = m_impactOfContact.Find(KeyOf(&contact)); index != none)
		{
			m_impacts[index].isSolved = true;
		}
		return;
	}

	// Most contacts are at rest, and get no farther than this.
	b2Body& a = *contact.GetFixtureA()->GetBody();
	b2Body& b = *contact.GetFixtureB()->GetBody();
	const float spins = std::abs(a.GetAngularVelocity()) + std::abs(b.GetAngularVelocity());
	const float swing = spins * (b2DistanceSquared(a.GetWorldCenter(), b.GetWorldCenter()) / b2_lengthUnitsPerMeter +
	                             b2_lengthUnitsPerMeter);
	const auto half = static_cast<float>(0.5 * m_minSpeed);
	if (swing < half && b2DistanceSquared(a.GetLinearVelocity(), b.GetLinearVelocity()) < half * half)
	{
		return;
	}

	b2WorldManifold manifold{};
	contact.GetWorldManifold(&manifold);
	Vec sum{0.0, 0.0};
	double speeds = 0.0;
	double fastest = 0.0;
	for (int32 i = 0; i < contact.GetManifold()->pointCount; ++i)
	{
		const b2Vec2 p = manifold.points[i];
		const double speed =
		    std::max(Dot(ToVec(a.GetLinearVelocityFromWorldPoint(p) - b.GetLinearVelocityFromWorldPoint(p)),
		                 ToVec(manifold.normal)),
		             0.0);
		sum += speed * ToVec(p);
		speeds += speed;
		fastest = std::max(fastest, speed);
	}
	if (fastest <= m_minSpeed)
	{
		return;
	}
	const auto describe = [point = (1.0 / speeds) * sum](b2Fixture* fixture) {
		b2Body* body = fixture->GetBody();
		return DescribeSide(fixture, GetPose(body).ToLocal(point), static_cast<double>(fixture->GetDensity()),
		                    GetMotion(body));
	};
	m_impactOfContact.Set(KeyOf(&contact), m_impacts.size());
	m_impacts.push_back(
	    {{describe(contact.GetFixtureA()), describe(contact.GetFixtureB())}, ToVec(manifold.normal), fastest});
}

void ImpactLog::Take(WorldId /*world*/, std::vector<Impact>& impacts)
{
	impacts.clear();
	std::copy_if(m_impacts.begin(), m_impacts.end(), std::back_inserter(impacts),
	             [](const Impact& impact) { return impact.isSolved; });
	m_impacts.clear();
	m_impactOfContact.Clear();
}

void ListPartners(BodyId body, std::vector<BodyId>& partners)
{
	for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next)
	{
		if (const b2Contact& contact = *edge->contact;
		    contact.IsTouching() && !contact.GetFixtureA()->IsSensor() && !contact.GetFixtureB()->IsSensor())
		{
			partners.push_back(edge->other);
		}
	}
	for (const b2JointEdge* edge = body->GetJointList(); edge != nullptr; edge = edge->next)
	{
		partners.push_back(edge->other);
	}
}

void ListTouches(BodyId body, std::vector<Touch>& touches)
{
	for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next)
	{
		// A sensor's contact has no points.
		if (const b2Contact& contact = *edge->contact; contact.IsEnabled() && contact.GetManifold()->pointCount > 0)
		{
			b2WorldManifold manifold;
			contact.GetWorldManifold(&manifold);
			const double sign = contact.GetFixtureA()->GetBody() == body ? 1.0 : -1.0;
			for (int i = 0; i < contact.GetManifold()->pointCount; ++i)
			{
				touches.push_back({edge->other, ToVec(manifold.points[i]), sign * ToVec(manifold.normal)});
			}
		}
	}
}

void ListAwake(WorldId world, std::vector<BodyId>& bodies)
{
	for (b2Body* body = world->GetBodyList(); body != nullptr; body = body->GetNext())
	{
		if (body->IsAwake() && body->IsEnabled() && body->GetType() != b2_staticBody)
		{
			bodies.push_back(body);
		}
	}
}

bool MaySleep(BodyId body)
{
	return body->GetType() == b2_dynamicBody && body->IsSleepingAllowed() && body->GetWorld()->GetAllowSleeping();
}

void PutToSleep(BodyId body)
{
	body->SetAwake(false);
}

void SetMotion(BodyId body, const Motion& motion)
{
	body->SetLinearVelocity(ToEngine(motion.velocity));
	body->SetAngularVelocity(static_cast<float>(motion.spin));
}

} // namespace b2cut::engine
