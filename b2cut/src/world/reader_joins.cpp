#include "world/reader.h"

#include "engine/bodies.h"
#include "engine/values.h"

// What a snapshot holds beyond one body's fixtures: new material, and the bodies that are merged into it.
namespace b2cut
{
namespace
{

/// What a static or kinematic body would weigh if it were dynamic.
Mass WeighFixtures(BodyId body)
{
	const Moments moments = WeighBody(body).moments;
	return moments.mass > 0.0 ? Mass{moments.mass, moments.Center(), moments.Inertia()} : Mass{};
}

} // namespace

Status Reader::AddNewSource(const engine::FixtureSettings& settings)
{
	const std::optional<b2Filter> ground = m_snapshot.IsDynamic() ? std::nullopt : engine::FindTerrainFilter(m_body);
	if (ground && !engine::SameMaskAndGroup(*ground, settings.def.filter))
	{
		return Status::MixedFilter;
	}
	const Role role = ground ? Role::Fill : Role::Solid;
	m_model.reset();
	for (std::size_t i = 0; i < m_fixtures.size() && !m_model; ++i)
	{
		if (m_snapshot.sources[i].role == role && engine::Alike(engine::ReadSettings(m_fixtures[i]), settings))
		{
			m_model = m_fixtures[i];
		}
	}
	m_snapshot.addedSource = m_snapshot.sources.size();
	m_snapshot.sources.push_back({{role, false, true, static_cast<double>(settings.def.density)}, {}});
	return Status::Ok;
}

Status Reader::Absorb(Span<BodyId> others, bool smooths, std::size_t circleSides)
{
	B2CUT_ASSERT(m_snapshot.IsWhole());
	if (const Status status = AddUpMotion(others); status != Status::Ok)
	{
		return status;
	}
	m_snapshot.isMerged = true;
	m_seen.Clear();
	m_seen.Add(engine::KeyOf(m_body));
	std::vector<Vec>& points = m_snapshot.material.points;
	for (std::size_t i = 0; i < others.size(); ++i)
	{
		const Pose place = m_snapshot.pose.Relative(engine::GetPose(others[i]));
		m_seen.Add(engine::KeyOf(others[i]));
		ReadJoints(others[i], place);
		engine::ListFixtures(others[i], m_fixtures);
		for (const FixtureId fixture : Range{m_snapshot.sources.size(), m_fixtures.size()}.Of(m_fixtures))
		{
			const std::size_t first = points.size();
			const FixtureInfo info = engine::ReadFixture(fixture, points, circleSides);
			const Vec center = InnerPoint(Range{first, points.size()}.Of(points));
			const Pose move = info.isCircle ? Pose{place.ToWorld(center) - center} : place;
			std::for_each(points.data() + first, points.data() + points.size(),
			              [&move](Vec& p) { p = move.ToWorld(p); });
			m_snapshot.AddSource(info);
			m_snapshot.sources.back().isForeign = true;
			if (IsMaterial(m_snapshot.sources.back().role))
			{
				m_snapshot.material.cells.back().shard = i + 1;
			}
		}
	}
	for (std::size_t i = 0; i < m_joints.size(); ++i)
	{
		m_snapshot.joints[i].isInner =
		    m_seen.Find(engine::KeyOf(engine::GetBodies(m_joints[i].joint)[1 - m_joints[i].side])) != none;
	}
	const auto isSmooth = [](const Source& source) { return source.role == Role::Fill; };
	smooths = smooths || std::any_of(m_snapshot.sources.begin(), m_snapshot.sources.end(), isSmooth);
	return smooths && !m_snapshot.IsDynamic() ? MakeSmooth() : Status::Ok;
}

Status Reader::AddUpMotion(Span<BodyId> others)
{
	// Sums are about the first body's centre, in a frame that moves with it.
	const Pose& pose = m_snapshot.pose;
	Mass& mass = m_snapshot.mass;
	Motion& motion = m_snapshot.motion;
	Moments all{mass.mass, {0.0, 0.0}, mass.inertia};
	Vec momentum{0.0, 0.0};
	double angularMomentum = mass.inertia * motion.spin;
	for (const BodyId other : others)
	{
		const Pose place = engine::GetPose(other);
		const Motion moves = engine::GetMotion(other);
		const Mass weight = engine::GetType(other) == BodyType::Dynamic ? engine::GetMass(other) : WeighFixtures(other);
		const Vec arm = place.ToWorld(weight.center) - pose.ToWorld(mass.center);
		const Vec velocity = moves.velocity - motion.velocity;
		all.Add({weight.mass, weight.mass * arm, weight.inertia + weight.mass * LengthSquared(arm)});
		momentum += weight.mass * velocity;
		angularMomentum += weight.inertia * moves.spin + weight.mass * Cross(arm, velocity);
	}
	if (m_snapshot.IsDynamic() && all.mass > 0.0)
	{
		const bool turns = (mass.inertia > 0.0 || mass.mass == 0.0) && all.Inertia() > 0.0;
		mass = {all.mass, mass.center + pose.TurnToLocal(all.Center()), turns ? all.Inertia() : 0.0};
		motion.velocity += (1.0 / all.mass) * momentum;
		motion.spin = turns ? (angularMomentum - Cross(all.Center(), momentum)) / all.Inertia() : motion.spin;
	}
	return std::isfinite(all.second + angularMomentum + LengthSquared(momentum)) ? Status::Ok : Status::NotFinite;
}

Status Reader::MakeSmooth()
{
	std::optional<b2Filter> shared;
	for (Cell& cell : m_snapshot.material.cells)
	{
		const b2Filter filter = engine::ReadSettings(m_fixtures[cell.source]).def.filter;
		if (!engine::SameMaskAndGroup(shared ? *shared : shared.emplace(filter), filter))
		{
			return Status::MixedFilter;
		}
		cell.changed = std::exchange(m_snapshot.sources[cell.source].role, Role::Fill) != Role::Fill;
		cell.curved = false;
	}
	m_snapshot.hasExtras = true;
	return Status::Ok;
}

} // namespace b2cut
