#include "world/reader.h"

#include "engine/bodies.h"
#include "engine/fixtures.h"
#include "engine/world.h"

namespace b2cut
{
namespace
{

/// Up to this many fixtures, reading them all costs less than finding the near ones and perhaps starting again.
constexpr std::size_t smallBody = 48;

} // namespace

bool ListIfFew(BodyId body, std::vector<FixtureId>& fixtures)
{
	// A disabled body is not in the broad phase.
	fixtures.clear();
	const bool isFew = engine::ListFixtures(body, fixtures, engine::IsEnabled(body) ? smallBody : none);
	fixtures.resize(isFew ? fixtures.size() : 0);
	return isFew;
}

Reader::Reader()
{
	m_snapshot.alike = [this](std::size_t a, std::size_t b) { return engine::Alike(m_fixtures[a], m_fixtures[b]); };
}

Status Reader::ReadState(BodyId body)
{
	m_body = body;
	m_snapshot.type = engine::GetType(body);
	m_snapshot.pose = engine::GetPose(body);
	m_snapshot.mass = engine::GetMass(body);
	m_snapshot.motion = engine::GetMotion(body);
	m_snapshot.joints.clear();
	m_joints.clear();
	engine::ListJointEnds(body, m_joints);
	for (const engine::JointEnd& end : m_joints)
	{
		m_snapshot.joints.push_back(end.hold);
	}

	const double sum = LengthSquared(m_snapshot.pose.position) + LengthSquared(m_snapshot.pose.turn) +
	                   LengthSquared(m_snapshot.motion.velocity) + m_snapshot.motion.spin + m_snapshot.mass.inertia;
	return std::isfinite(sum) ? Status::Ok : Status::NotFinite;
}

void Reader::ReadFixtures(BodyId body, const Box& window, std::size_t circleSides)
{
	m_fixtures.clear();
	const bool isWhole =
	    window.Contains(everywhere) ? engine::ListFixtures(body, m_fixtures) : ListIfFew(body, m_fixtures);
	m_snapshot.window = isWhole ? everywhere : window;
	if (!isWhole)
	{
		engine::QueryBody(body, engine::GetPose(body).ToWorld(window), m_fixtures);
		m_seen.Clear();
		const auto isRepeat = [this](FixtureId fixture) { return !m_seen.Add(engine::KeyOf(fixture)); };
		m_fixtures.erase(std::remove_if(m_fixtures.begin(), m_fixtures.end(), isRepeat), m_fixtures.end());
	}

	m_snapshot.ClearSources();
	for (const FixtureId fixture : m_fixtures)
	{
		const FixtureInfo info = engine::ReadFixture(fixture, m_snapshot.material.points, circleSides);
		if (info.role == Role::Surface)
		{
			m_snapshot.surface.emplace_back(engine::ReadSurface(fixture)).source = m_snapshot.sources.size();
		}
		m_snapshot.AddSource(info);
	}
}

void Reader::MeasureWhole()
{
	if (!m_snapshot.IsWhole())
	{
		m_snapshot.wholeArea = engine::MeasureMaterial(m_body);
	}
}

} // namespace b2cut
