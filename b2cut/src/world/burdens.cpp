#include "world/burdens.h"

#include "core/hash.h"
#include "engine/impacts.h"
#include "engine/joints.h"
#include "engine/world.h"

#include <map>

namespace b2cut
{
namespace
{

/// A body that the first one bears.
struct Rider
{
	BodyId body{};
	std::vector<engine::Touch> touches{};

	/// How many links it is from something that is not a rider.
	std::size_t level = none;

	/// In kg, with what it bears.
	double load = 0.0;
};

/// A joint is listed as a touch without a normal, at its anchor on the first body that it was seen from.
std::vector<engine::Touch> ListLinks(BodyId body, std::map<std::uint64_t, Vec>& anchors)
{
	std::vector<engine::Touch> links;
	engine::ListTouches(body, links);
	std::vector<engine::JointEnd> ends;
	engine::ListJointEnds(body, ends);
	for (const engine::JointEnd& end : ends)
	{
		if (end.hold.anchor)
		{
			const Vec anchor = engine::GetPose(body).ToWorld(*end.hold.anchor);
			links.push_back({engine::GetBodies(end.joint)[1 - end.side],
			                 anchors.emplace(engine::KeyOf(end.joint), anchor).first->second,
			                 {0.0, 0.0}});
		}
	}
	return links;
}

/// Whether a link can pass weight on in a direction. A wall cannot.
bool Leads(const engine::Touch& link, Vec direction)
{
	return link.normal == Vec{0.0, 0.0} || Dot(link.normal, direction) > 0.05;
}

class Riders
{
public:
	Riders(BodyId body, Vec down) : m_riders{{body}}, m_down(down)
	{
		std::map<std::uint64_t, Vec> anchors;
		m_numbers.Emplace(engine::KeyOf(body), 0);
		for (std::size_t i = 0; i < m_riders.size(); ++i)
		{
			std::vector<engine::Touch> links = ListLinks(m_riders[i].body, anchors);
			for (const engine::Touch& link : links)
			{
				if (Leads(link, -down) && engine::GetType(link.other) == BodyType::Dynamic &&
				    m_numbers.Emplace(engine::KeyOf(link.other), m_riders.size()) == m_riders.size())
				{
					m_riders.push_back({link.other});
				}
			}
			m_riders[i].touches = std::move(links);
		}
	}

	/// Each point of the first body in world coordinates, with the kg on it.
	std::vector<std::pair<Vec, double>> PassLoadsDown();

private:
	/// Sets the levels by a breadth-first search, and returns the riders in their order.
	std::vector<std::size_t> Rank();

	[[nodiscard]] std::size_t NumberOf(const engine::Touch& link) const
	{
		return m_numbers.Find(engine::KeyOf(link.other));
	}

	[[nodiscard]] bool Bears(const engine::Touch& link, std::size_t level) const
	{
		const std::size_t other = NumberOf(link);
		return Leads(link, m_down) && (other == none || m_riders[other].level < level);
	}

	std::vector<Rider> m_riders;
	KeyMap m_numbers;
	Vec m_down;
};

std::vector<std::size_t> Riders::Rank()
{
	std::vector<std::size_t> order;
	m_riders[0].level = 0;
	for (std::size_t i = 1; i < m_riders.size(); ++i)
	{
		const std::vector<engine::Touch>& links = m_riders[i].touches;
		if (std::any_of(links.begin(), links.end(), [this](const engine::Touch& link) { return Bears(link, 1); }))
		{
			m_riders[i].level = 1;
			order.push_back(i);
		}
	}
	for (std::size_t done = 0; done < order.size(); ++done)
	{
		const Rider& rider = m_riders[order[done]];
		for (const engine::Touch& link : rider.touches)
		{
			if (const std::size_t other = NumberOf(link);
			    other != none && m_riders[other].level == none && Leads(link, -m_down))
			{
				m_riders[other].level = rider.level + 1;
				order.push_back(other);
			}
		}
	}
	return order;
}

std::vector<std::pair<Vec, double>> Riders::PassLoadsDown()
{
	std::vector<std::pair<Vec, double>> loads;
	const std::vector<std::size_t> order = Rank();
	for (auto i = order.rbegin(); i != order.rend(); ++i)
	{
		Rider& rider = m_riders[*i];
		const double gravityScale = engine::ReadPieceDef(rider.body).def.gravityScale;
		rider.load += gravityScale * engine::GetMass(rider.body).mass;
		const auto bears = [&](const engine::Touch& link) { return Bears(link, rider.level); };
		const auto end = std::stable_partition(rider.touches.begin(), rider.touches.end(), bears);
		for (auto link = rider.touches.begin(); link != end; ++link)
		{
			const double share = rider.load / static_cast<double>(end - rider.touches.begin());
			if (const std::size_t other = NumberOf(*link); other == 0)
			{
				loads.emplace_back(link->point, share);
			}
			else if (other != none)
			{
				m_riders[other].load += share;
			}
		}
	}
	return loads;
}

} // namespace

std::vector<Burden> FindBurdens(BodyId body)
{
	const Vec gravity = engine::GetGravity(engine::GetWorld(body));
	const Pose pose = engine::GetPose(body);
	std::vector<Burden> burdens;
	for (const auto& [point, mass] : Riders(body, Normalized(gravity)).PassLoadsDown())
	{
		burdens.push_back({pose.ToLocal(point), mass * pose.TurnToLocal(gravity)});
	}
	return burdens;
}

} // namespace b2cut
