#include "arena.h"

namespace b2cut::test
{

Arena::Arena(const Job& job, Point gravity) : m_job(job), m_world(gravity)
{
}

void Arena::Reset()
{
	m_world.Step();
	for (const BodyId body : m_world.Bodies())
	{
		Destroy(body);
	}
	m_bodies.clear();
	for (const Target& target : m_job.targets)
	{
		BodySpec spec = target.spec;
		spec.tag = static_cast<Tag>(m_bodies.size());
		m_bodies.push_back(m_world.AddBody(target.shape, spec));
	}
}

void Arena::Rest(std::size_t /*next*/)
{
	m_world.Step();
}

Contender Arena::Enter(const std::string& name)
{
	return {name, m_job.cuts.size(), [this] { Reset(); }, [this](std::size_t index) { Apply(index); },
	        [this](std::size_t next) { Rest(next); }};
}

void Arena::Play()
{
	Reset();
	Rest(0);
	for (std::size_t i = 0; i < m_job.cuts.size(); ++i)
	{
		Apply(i);
	}
}

World& Arena::GetWorld()
{
	return m_world;
}

std::size_t Arena::CountFixtures() const
{
	std::size_t count = 0;
	for (const BodyId body : m_world.Bodies())
	{
		count += Fixtures(body).size();
	}
	return count;
}

} // namespace b2cut::test
