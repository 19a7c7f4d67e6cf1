#include "blade/swipe.h"

#include <b2cut/limits.h>

namespace b2cut
{

void Blade::Swipe::LayTrail(const Frame& frame)
{
	if (m_isPressed && m_def.lingerTime > 0.0f && frame.move.to != frame.move.from)
	{
		// The stretch is laid during this frame, however long the tip rested before it.
		if (m_trail.size() <= 1)
		{
			m_trail.assign(1, frame.move.from);
			m_marks.assign(1, {m_time - frame.elapsed, 0.0});
		}
		const double length = Length(frame.move.to - frame.move.from);
		m_trail.push_back(frame.move.to);
		m_marks.push_back({m_time, frame.elapsed > 0.0 ? length / frame.elapsed : infinity});
	}

	// A stretch lingers for as long as its newer end does.
	const double oldest = m_time - static_cast<double>(m_def.lingerTime);
	std::size_t faded = m_trail.size() > static_cast<std::size_t>(maxPathPoints) ? m_trail.size() / 2 : 0;
	while (faded < m_trail.size() && m_marks[std::min(faded + 1, m_trail.size() - 1)].time < oldest)
	{
		++faded;
	}
	m_trail.erase(m_trail.begin(), m_trail.begin() + static_cast<std::ptrdiff_t>(faded));
	m_marks.erase(m_marks.begin(), m_marks.begin() + static_cast<std::ptrdiff_t>(faded));
}

void Blade::Swipe::CutWithTrail(const Frame& frame, Registry& registry)
{
	const Path* trail = m_trail.size() >= 2 && IsLongEnough() ? m_pipeline->TakeStroke(m_trail) : nullptr;
	if (trail == nullptr)
	{
		return;
	}
	registry.Reset(m_pipeline->GetOptions().maskBits);
	registry.FindAlong(*trail, std::nullopt);
	for (const Registry::Entry& entry : registry.Entries())
	{
		Track* track = m_tracks.Find(entry.body);
		if (track == nullptr || entry.hit != Hit::Material || !m_pipeline->Confirm(entry.body))
		{
			continue;
		}
		const bool isSpared = m_time <= track->sparedUntil || (m_isPressed && !track->path.empty());
		if (!isSpared && IsRipe(frame, *track) && !m_pipeline->Filter(entry.body, entry.hit) &&
		    !m_pipeline->PlanSplit(entry.body, entry.pose))
		{
			track->sparedUntil = m_time + static_cast<double>(m_def.lingerTime);
		}
	}
}

bool Blade::Swipe::IsRipe(const Frame& frame, Track& track) const
{
	std::size_t nearest = 1;
	double distance = infinity;
	for (std::size_t i = 1; i < m_trail.size(); ++i)
	{
		const double candidate = std::sqrt(Segment{m_trail[i - 1], m_trail[i]}.DistanceSquared(track.center));
		nearest = candidate < distance ? i : nearest;
		distance = std::min(distance, candidate);
	}

	// A cut at first touch would shave a sliver. Wait until the body is as deep in as it will get, or until the fading
	// tail is about to leave it.
	const bool isDeepest = distance >= track.trailDistance || distance <= 0.5 * track.speed * frame.elapsed;
	track.trailDistance = distance;
	const double fadesBefore = m_time + frame.elapsed - static_cast<double>(m_def.lingerTime);
	bool isFading = false;
	for (std::size_t i = 1; i <= nearest && m_marks[i].time <= fadesBefore && !isFading && !isDeepest; ++i)
	{
		const Pose pose = engine::GetPose(track.body);
		const Segment stretch{pose.ToLocal(m_trail[i - 1]), pose.ToLocal(m_trail[i])};
		isFading = m_pipeline->ProbeNear(track.body, stretch.Bounds()).FindMaterial(stretch).has_value();
	}
	return (isDeepest || isFading) && m_marks[nearest].speed + track.speed >= static_cast<double>(m_def.minSpeed);
}

} // namespace b2cut
