#include "world/finder.h"

#include "core/predicates.h"
#include "engine/convert.h"
#include "world/outlines.h"

namespace b2cut
{

Finder::Finder(WorldId world, const Tolerances& tolerances)
    : m_world(world), m_tolerances(tolerances), m_registry(world, tolerances), m_beam(world, tolerances)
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
	case Cut::Kind::Shatter:
		m_shatterer.Assign(ToVec(cut.from), static_cast<std::size_t>(cut.count), cut.seed, job.kerf);
		job.tool = &m_shatterer;
		m_registry.FindWhole(cut.body.value_or(BodyId{}), options.maskBits);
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

} // namespace b2cut
