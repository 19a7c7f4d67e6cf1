#include "world/reader.h"

#include "engine/bodies.h"
#include "engine/fixtures.h"
#include "engine/world.h"
#include "world/rope_finder.h"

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

Load WeighBody(BodyId body)
{
	std::vector<FixtureId> fixtures;
	engine::ListFixtures(body, fixtures);
	Load load;
	std::vector<Vec> corners;
	for (const FixtureId fixture : fixtures)
	{
		corners.clear();
		if (const FixtureInfo info = engine::ReadFixture(fixture, corners); info.hasArea)
		{
			load.Add(corners, info.density);
		}
	}
	return load;
}

Reader::Reader()
{
	m_snapshot.neighbors = &m_neighbors;
	m_snapshot.alike = [this](std::size_t a, std::size_t b) {
		if (m_snapshot.isMerged && engine::GetRole(m_fixtures[a]) != engine::GetRole(m_fixtures[b]) &&
		    m_snapshot.sources[a].role == m_snapshot.sources[b].role)
		{
			// One of them is about to become smooth.
			return engine::Alike(engine::ReadSettings(m_fixtures[a]), engine::ReadSettings(m_fixtures[b]));
		}
		if (std::max(a, b) != m_snapshot.addedSource)
		{
			return engine::Alike(m_fixtures[a], m_fixtures[b]);
		}
		return a == b || (m_model && engine::Alike(m_fixtures[std::min(a, b)], *m_model));
	};
}

Status Reader::ReadState(BodyId body)
{
	m_body = body;
	m_neighbors.Attach(body);
	m_snapshot.type = engine::GetType(body);
	m_snapshot.pose = engine::GetPose(body);
	m_snapshot.mass = engine::GetMass(body);
	m_snapshot.motion = engine::GetMotion(body);
	m_snapshot.mayBeWedged = engine::MayBeWedged(body);
	m_snapshot.joints.clear();
	m_joints.clear();
	ReadJoints(body, {});

	const double sum = LengthSquared(m_snapshot.pose.position) + LengthSquared(m_snapshot.pose.turn) +
	                   LengthSquared(m_snapshot.motion.velocity) + m_snapshot.motion.spin + m_snapshot.mass.inertia;
	return std::isfinite(sum) ? Status::Ok : Status::NotFinite;
}

void Reader::ReadJoints(BodyId body, const Pose& place)
{
	engine::ListJointEnds(body, m_joints);
	for (const engine::JointEnd& end : Range{m_snapshot.joints.size(), m_joints.size()}.Of(m_joints))
	{
		JointHold& hold = m_snapshot.joints.emplace_back(end.hold);
		hold.otherArea = MovingArea(engine::GetBodies(end.joint)[1 - end.side]);
		hold.anchor = hold.anchor ? std::optional(place.ToWorld(*hold.anchor)) : std::nullopt;
	}
}

void Reader::ReadFixtures(BodyId body, const Box& window, std::size_t circleSides)
{
	m_fixtures.clear();
	const bool isWhole =
	    window.Contains(everywhere) ? engine::ListFixtures(body, m_fixtures) : ListIfFew(body, m_fixtures);
	m_snapshot.window = isWhole ? everywhere : window;
	if (!isWhole)
	{
		ListNear(body, window);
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

void Reader::ListNear(BodyId body, const Box& window)
{
	const Pose pose = engine::GetPose(body);
	engine::QueryBody(body, pose.ToWorld(window), m_fixtures);

	// An edge of smooth ground may turn about its far end, where the next edge has it as a ghost.
	const std::size_t nearCount = m_fixtures.size();
	for (std::size_t i = 0; i < nearCount; ++i)
	{
		if (engine::GetRole(m_fixtures[i]) != Role::Surface)
		{
			continue;
		}
		const SurfaceEdge edge = engine::ReadSurface(m_fixtures[i]);
		for (const Vec end : {edge.from, edge.to})
		{
			if (window.Contains({end, end}) || !Segment{edge.from, edge.to}.MayReach(window, 0.0))
			{
				continue;
			}
			const auto isOther = [end](FixtureId fixture) {
				return engine::GetRole(fixture) != Role::Surface ||
				       (engine::ReadSurface(fixture).from != end && engine::ReadSurface(fixture).to != end);
			};
			const auto found = static_cast<std::ptrdiff_t>(m_fixtures.size());
			engine::QueryBody(body, Around(pose.ToWorld(end), 0.0), m_fixtures);
			m_fixtures.erase(std::remove_if(m_fixtures.begin() + found, m_fixtures.end(), isOther), m_fixtures.end());
		}
	}

	m_seen.Clear();
	const auto isRepeat = [this](FixtureId fixture) { return !m_seen.Add(engine::KeyOf(fixture)); };
	m_fixtures.erase(std::remove_if(m_fixtures.begin(), m_fixtures.end(), isRepeat), m_fixtures.end());
}

std::optional<FixtureId> Reader::ModelOf(std::size_t source) const
{
	return source != m_snapshot.addedSource ? m_fixtures[source] : m_model;
}

void Reader::MeasureWhole()
{
	if (!m_snapshot.IsWhole())
	{
		m_snapshot.wholeArea = engine::MeasureMaterial(m_body);
	}
}

} // namespace b2cut
