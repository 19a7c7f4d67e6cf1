#include "blade/parts.h"

#include <b2cut/limits.h>

namespace b2cut
{

void LingeringPath::Start(const Frame& frame)
{
	m_points.assign(frame.def.lingerTime > 0.0f ? 1 : 0, frame.move.to);
	m_marks.assign(m_points.size(), {frame.time, 0.0});
}

void LingeringPath::Extend(const Frame& frame)
{
	if (frame.isPressed && frame.def.lingerTime > 0.0f && frame.move.to != frame.move.from)
	{
		// The stretch is laid during this frame, however long the tip rested before it.
		if (m_points.size() <= 1)
		{
			m_points.assign(1, frame.move.from);
			m_marks.assign(1, {frame.time - frame.elapsed, 0.0});
		}
		const double length = Length(frame.move.to - frame.move.from);
		m_points.push_back(frame.move.to);
		m_marks.push_back({frame.time, frame.elapsed > 0.0 ? length / frame.elapsed : infinity});
	}

	// A stretch lingers for as long as its newer end does.
	const double oldest = frame.time - static_cast<double>(frame.def.lingerTime);
	std::size_t faded = m_points.size() > static_cast<std::size_t>(maxPathPoints) ? m_points.size() / 2 : 0;
	while (faded < m_points.size() && m_marks[std::min(faded + 1, m_points.size() - 1)].time < oldest)
	{
		++faded;
	}
	m_points.erase(m_points.begin(), m_points.begin() + static_cast<std::ptrdiff_t>(faded));
	m_marks.erase(m_marks.begin(), m_marks.begin() + static_cast<std::ptrdiff_t>(faded));
}

Status LingeringPath::FindTargets(const Frame& frame, Tracks& tracks, Job& job)
{
	if (m_points.size() < 2 || !frame.mayCut)
	{
		return Status::Ok;
	}
	if (!m_path.AssignStroke(m_points, frame.tolerances, mostFragments))
	{
		return Status::OverLimit;
	}
	m_registry.FindAlong(m_path, std::nullopt, frame.options.maskBits);
	Range stroke;
	for (const Registry::Record& record : m_registry.Records())
	{
		Track* track = tracks.Find(record.body);
		if (track != nullptr && record.hit == Hit::Material && !track->isSpared && IsDue(frame, *track))
		{
			stroke = stroke.Count() > 0 ? stroke : job.AddStroke(m_points);
			job.targets.push_back({record.body, record.pose, record.hit, stroke, false});
			track->isTarget = true;
		}
	}
	return Status::Ok;
}

bool LingeringPath::IsDue(const Frame& frame, Track& track)
{
	std::size_t nearest = 1;
	double distance = infinity;
	for (std::size_t i = 1; i < m_points.size(); ++i)
	{
		const double candidate = std::sqrt(Segment{m_points[i - 1], m_points[i]}.DistanceSquared(track.seen.center));
		nearest = candidate < distance ? i : nearest;
		distance = std::min(distance, candidate);
	}

	// A cut at first touch would shave a sliver. Wait until the body is as deep in as it will get, or until the fading
	// tail is about to leave it.
	const bool isDeepest = distance >= track.lingerDistance || distance <= 0.5 * track.seen.speed * frame.elapsed;
	track.lingerDistance = distance;
	const double fadesBefore = frame.time + frame.elapsed - static_cast<double>(frame.def.lingerTime);
	bool isFading = false;
	for (std::size_t i = 1; i <= nearest && m_marks[i].time <= fadesBefore && !isFading && !isDeepest; ++i)
	{

		const Segment stretch{track.pose.ToLocal(m_points[i - 1]), track.pose.ToLocal(m_points[i])};
		isFading = m_probe.Near(track.stamp.body, stretch.Bounds(), frame).FindMaterial(stretch).has_value();
	}
	return (isDeepest || isFading) &&
	       m_marks[nearest].speed + track.seen.speed >= static_cast<double>(frame.def.minSpeed);
}

} // namespace b2cut
