#include "world/finder.h"

#include "core/predicates.h"
#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/world.h"
#include "world/burdens.h"
#include "world/outlines.h"

namespace b2cut
{
namespace
{

/// Box2D's own rule.
bool MayCollide(const b2Filter& a, const b2Filter& b)
{
	return a.groupIndex == b.groupIndex && a.groupIndex != 0
	           ? a.groupIndex > 0
	           : (a.maskBits & b.categoryBits) != 0 && (a.categoryBits & b.maskBits) != 0;
}

} // namespace

Finder::Finder(WorldId world, const Tolerances& tolerances, const BodySnapshot& snapshot)
    : m_world(world),
      m_tolerances(tolerances),
      m_collapser(snapshot),
      m_registry(world, tolerances),
      m_beam(world, tolerances)
{
}

Status Finder::Find(const Cut& cut, Span<b2Vec2> points, const Options& options, Job& job)
{
	job.Reset(cut.kerf.value_or(options.kerf), cut.separation.value_or(options.separation));
	Status status = Status::Ok;
	switch (cut.kind)
	{
	case Cut::Kind::Slice:
		job.points.assign({ToVec(cut.from), ToVec(cut.to)});
		status = FindAlongStroke(cut, options, job);
		break;
	case Cut::Kind::SlicePath:
		AppendPoints(points, job.points);
		status = FindAlongStroke(cut, options, job);
		break;
	case Cut::Kind::CarvePolygon:
		m_outline.Clear();
		AppendOutline(points, cut.holes, m_outline);
		if (status = m_carver.AssignOutline(m_outline); status == Status::Ok)
		{
			job.tool = &m_carver;
			m_registry.FindWithin(m_carver.Ring(), cut.body, options.maskBits);
		}
		break;
	case Cut::Kind::CarveCircle:
	case Cut::Kind::Drill:
		if (m_carver.AssignRound({ToVec(cut.from), ToVec(cut.kind == Cut::Kind::Drill ? cut.to : cut.from)},
		                         static_cast<double>(cut.radius), static_cast<std::size_t>(options.circleSides)))
		{
			job.tool = &m_carver;
			m_registry.FindWithin(m_carver.Ring(), cut.body, options.maskBits);
		}
		break;
	case Cut::Kind::Burn:
		status = FindAlongBeam(cut, options, job);
		break;
	case Cut::Kind::Fill:
		return FindRoom(cut, points, options, job);
	case Cut::Kind::Merge:
		FindMembers(cut, options, job);
		return Status::Ok;
	case Cut::Kind::Separate:
		job.tool = &m_separator;
		m_registry.FindWhole(cut.body.value_or(BodyId{}), options.maskBits);
		break;
	case Cut::Kind::Collapse:
		FindLoads(cut.body.value_or(BodyId{}), options, job);
		break;
	case Cut::Kind::Shatter:
		FindCracks(cut, options, job);
		break;
	}

	for (const Registry::Record& record : job.tool != nullptr ? m_registry.Records() : Span<Registry::Record>())
	{
		if (record.hit != Hit::Nothing)
		{
			Target& target = job.targets.emplace_back(Target{record.body, record.pose, record.hit});
			target.isAllowed = cut.kind == Cut::Kind::Burn ? m_beam.AnswerFor(record.body) : std::nullopt;
		}
	}
	return status;
}

Status Finder::FindAlongStroke(const Cut& cut, const Options& options, Job& job)
{
	if (!m_slicer.Assign(job.points, job.kerf, m_tolerances))
	{
		return Status::OverLimit;
	}
	const Path& stroke = m_slicer.Stroke();
	job.tool = &m_slicer;
	m_registry.FindAlong(stroke, cut.body, options.maskBits);

	m_ropes.clear();
	if (!cut.body)
	{
		m_ropeFinder.Find(m_world, stroke.Bounds(), options, m_ropes);
	}
	for (const engine::Rope& rope : m_ropes)
	{
		stroke.Legs().tree.Cast(rope.line, 0.0, [&](std::size_t i) {
			if (const std::optional<Vec> point = FindCrossing(stroke.Legs().legs[i].line, rope.line))
			{
				job.ropes.push_back({rope.joint, *point, rope.isHinge});
			}
		});
	}
	return Status::Ok;
}

Status Finder::FindAlongBeam(const Cut& cut, const Options& options, Job& job)
{
	Status status = m_beam.Trace(cut, options, m_registry);
	job.beamEnd = m_beam.End();
	if (status != Status::Ok || !m_beam.MakeChannel(cut, m_outline) || m_carver.AssignOutline(m_outline) != Status::Ok)
	{
		return status;
	}
	m_registry.FindWithin(m_carver.Ring(), cut.body, options.maskBits);
	status = options.materialOf ? m_beam.AddShadows(cut, options, m_registry, m_outline) : Status::Ok;
	if (status == Status::Ok && m_outline.rings.rings.size() > 1)
	{
		status = m_carver.AssignOutline(m_outline);
	}
	job.tool = status == Status::Ok ? &m_carver : nullptr;
	return status == Status::NoArea ? Status::Ok : status;
}

void Finder::FindCracks(const Cut& cut, const Options& options, Job& job)
{
	const Pattern& pattern = cut.pattern;
	const Vec grain = ToVec(pattern.grain);
	Fracture fracture{static_cast<Fracture::Kind>(pattern.kind),
	                  ToVec(cut.from),
	                  static_cast<std::size_t>(pattern.count),
	                  pattern.radius < maxCoordinate ? static_cast<double>(pattern.radius) : infinity,
	                  LengthSquared(grain) > 0.0 ? Normalized(grain) : Vec{1.0, 0.0},
	                  static_cast<double>(pattern.blast),
	                  static_cast<double>(pattern.leastShard),
	                  cut.seed,
	                  {}};
	AppendPoints(pattern.sites, job.points);
	fracture.sites = job.points;
	fracture.speed = pattern.speed;
	m_shatterer.Assign(fracture, job.kerf);
	job.tool = &m_shatterer;
	if (fracture.radius == infinity)
	{
		m_registry.FindWhole(cut.body.value_or(BodyId{}), options.maskBits);
	}
	else
	{
		m_carver.AssignRound({fracture.impact, fracture.impact}, fracture.radius + m_tolerances.slop, leastCircleSides);
		m_registry.FindWithin(m_carver.Ring(), cut.body, options.maskBits);
	}
}

void Finder::FindLoads(BodyId body, const Options& options, Job& job)
{
	m_collapser.Assign(engine::GetPose(body).TurnToLocal(engine::GetGravity(m_world)),
	                   static_cast<double>(options.defaultDensity), FindBurdens(body), job.kerf);
	job.tool = &m_collapser;
	m_registry.FindWhole(body, options.maskBits);
}

Status Finder::FindRoom(const Cut& cut, Span<b2Vec2> points, const Options& options, Job& job)
{
	m_outline.Clear();
	AppendOutline(points, cut.holes, m_outline);
	if (const Status status = m_filler.Assign(m_outline, cut.replaces, m_tolerances); status != Status::Ok)
	{
		return status;
	}
	if (m_filler.Bounds().Magnitude() > engine::GetWorldLimit() ||
	    Length(m_filler.Bounds().Size()) > m_tolerances.LongestCarved())
	{
		return Status::OverLimit;
	}
	const BodyId body = cut.body.value_or(BodyId{});
	engine::FixtureSettings& settings = job.added.emplace();
	engine::MakeSettings(cut.fixtureDef.value_or(FixtureDef{}), settings);
	settings.def.isSensor = false;
	job.tool = &m_filler;
	job.targets.push_back(
	    {body, engine::GetPose(body),
	     (settings.def.filter.categoryBits & options.maskBits) != 0 ? Hit::Material : Hit::FilteredMaterial});

	std::vector<FixtureId> fixtures;
	KeyMap seen;
	engine::QueryBox(m_world, m_filler.Bounds(), fixtures);
	for (const FixtureId fixture : cut.buries ? Span<FixtureId>() : fixtures)
	{
		const BodyId other = engine::GetBody(fixture);
		if (engine::KeyOf(other) == engine::KeyOf(body) || !IsMaterial(engine::GetRole(fixture)) ||
		    !seen.Add(engine::KeyOf(fixture)) ||
		    !MayCollide(settings.def.filter, engine::ReadSettings(fixture).def.filter))
		{
			continue;
		}
		job.points.clear();
		const bool isCurved = engine::ReadFixture(fixture, job.points).curved;
		const double roundness = isCurved ? 0.002 * Perimeter(job.points) : 0.0;
		const Pose pose = engine::GetPose(other);
		std::for_each(job.points.begin(), job.points.end(), [&pose](Vec& p) { p = pose.ToWorld(p); });
		const bool areFixed = engine::GetType(other) == BodyType::Static && engine::GetType(body) == BodyType::Static;
		m_filler.LeaveRoom(job.points, areFixed ? 0.0 : m_tolerances.restingGap + m_tolerances.slop + roundness);
	}
	return Status::Ok;
}

void Finder::FindMembers(const Cut& cut, const Options& options, Job& job)
{
	job.tool = &m_welder;
	job.merges = true;
	job.smooths = cut.smooths;
	KeyMap seen;
	for (std::size_t i = 0; i <= cut.others.size(); ++i)
	{
		if (const BodyId body = i == 0 ? cut.body.value_or(BodyId{}) : cut.others[i - 1]; seen.Add(engine::KeyOf(body)))
		{
			m_registry.FindWhole(body, options.maskBits);
			const Registry::Record& record = m_registry.Records()[0];
			job.targets.push_back({body, record.pose, record.hit == Hit::Attachment ? Hit::Material : record.hit});
		}
	}
}

} // namespace b2cut
