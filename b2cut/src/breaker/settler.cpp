#include "breaker/settler.h"

#include "engine/impacts.h"
#include "engine/joints.h"
#include "engine/world.h"

namespace b2cut
{
namespace
{

/// Fewer bodies are no pile.
constexpr std::size_t smallestPile = 10;

/// In slops between two calls: how far any one body may creep. Their mean by mass may be one slop, which is Box2D's own
/// limit.
constexpr double farthestCreep = 10.0;

Vec CenterOf(BodyId body)
{
	return engine::GetPose(body).ToWorld(engine::GetMass(body).center);
}

} // namespace

void Settler::Settle(WorldId world)
{
	m_awake.clear();
	m_seen.Clear();
	engine::ListAwake(world, m_awake);
	for (const BodyId seed : m_awake)
	{
		if (FindPile(seed); m_pile.size() >= smallestPile && HasStopped())
		{
			std::for_each(m_pile.begin(), m_pile.end(), engine::PutToSleep);
		}
	}
	m_placeOfBody.Clear();
	m_places.clear();
	for (const BodyId body : m_awake)
	{
		m_placeOfBody.Set(engine::KeyOf(body), m_places.size());
		m_places.push_back(CenterOf(body));
	}
}

void Settler::FindPile(BodyId seed)
{
	m_pile.assign(m_seen.Add(engine::KeyOf(seed)) ? 1 : 0, seed);
	for (std::size_t done = 0; done < m_pile.size();)
	{
		m_partners.clear();
		engine::ListPartners(m_pile[done++], m_partners);
		for (const BodyId partner : m_partners)
		{
			if (engine::GetType(partner) != BodyType::Static && m_seen.Add(engine::KeyOf(partner)))
			{
				m_pile.push_back(partner);
			}
		}
	}
}

bool Settler::HasStopped() const
{
	const double slop = engine::GetTolerances().slop;
	double excess = 0.0;
	std::vector<engine::JointEnd> joints;
	for (const BodyId body : m_pile)
	{
		// A joint may have a slow motor, and a kinematic body may be a slow lift.
		const std::size_t last = m_placeOfBody.Find(engine::KeyOf(body));
		const double creep = last != none ? Length(CenterOf(body) - m_places[last]) : infinity;
		engine::ListJointEnds(body, joints);
		if (creep > farthestCreep * slop || !joints.empty() || !engine::MaySleep(body))
		{
			return false;
		}
		excess += engine::GetMass(body).mass * (creep - slop);
	}
	return excess < 0.0;
}

} // namespace b2cut
