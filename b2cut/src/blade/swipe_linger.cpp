#include "blade/swipe.h"

#include <b2cut/limits.h>

namespace b2cut
{

void Blade::Swipe::LayWake(const Frame& frame)
{
	if (m_isPressed && m_def.lingerTime > 0.0f && frame.move.to != frame.move.from)
	{
		// The stretch is laid during this frame, however long the tip rested before it.
		if (m_wake.size() <= 1)
		{
			m_wake.assign(1, frame.move.from);
			m_marks.assign(1, {m_time - frame.elapsed, 0.0});
		}
		const double length = Length(frame.move.to - frame.move.from);
		m_wake.push_back(frame.move.to);
		m_marks.push_back({m_time, frame.elapsed > 0.0 ? length / frame.elapsed : infinity});
	}

	// A stretch lingers for as long as its newer end does.
	const double oldest = m_time - static_cast<double>(m_def.lingerTime);
	std::size_t faded = m_wake.size() > static_cast<std::size_t>(maxPathPoints) ? m_wake.size() / 2 : 0;
	while (faded < m_wake.size() && m_marks[std::min(faded + 1, m_wake.size() - 1)].time < oldest)
	{
		++faded;
	}
	m_wake.erase(m_wake.begin(), m_wake.begin() + static_cast<std::ptrdiff_t>(faded));
	m_marks.erase(m_marks.begin(), m_marks.begin() + static_cast<std::ptrdiff_t>(faded));
}

void Blade::Swipe::CutWithWake(const Frame& frame, Registry& registry)
{
	const Path* wake = m_wake.size() >= 2 && IsLongEnough() ? m_pipeline->TakeStroke(m_wake) : nullptr;
	if (wake == nullptr)
	{
		return;
	}
	registry.Reset(m_pipeline->GetOptions().maskBits);
	registry.FindAlong(*wake, std::nullopt);
	for (const Registry::Entry& entry : registry.Entries())
	{
		Track* track = m_tracks.Find(entry.body);
		if (track == nullptr || entry.hit != Hit::Material || !m_pipeline->Confirm(entry.body))
		{
			continue;
		}
		const bool isSpared = track->isSpared || (m_isPressed && !track->path.empty());
		if (!isSpared && IsRipe(frame, *track) && !m_pipeline->Filter(entry.body, entry.hit) &&
		    !m_pipeline->PlanSplit(entry.body, entry.pose))
		{
			track->isSpared = true;
		}
	}
}

bool Blade::Swipe::IsRipe(const Frame& frame, Track& track) const
{
	std::size_t nearest = 1;
	double distance = infinity;
	for (std::size_t i = 1; i < m_wake.size(); ++i)
	{
		const double candidate = std::sqrt(Segment{m_wake[i - 1], m_wake[i]}.DistanceSquared(track.center));
		nearest = candidate < distance ? i : nearest;
		distance = std::min(distance, candidate);
	}

	// A cut at first touch would shave a sliver. Wait until the body is as deep in as it will get, or until the fading
	// tail is about to leave it.
	const bool isDeepest = distance >= track.wakeDistance || distance <= 0.5 * track.speed * frame.elapsed;
	track.wakeDistance = distance;
	const double fadesBefore = m_time + frame.elapsed - static_cast<double>(m_def.lingerTime);
	bool isFading = false;
	for (std::size_t i = 1; i <= nearest && m_marks[i].time <= fadesBefore && !isFading && !isDeepest; ++i)
	{
		const Pose pose = engine::GetPose(track.body);
		const Segment stretch{pose.ToLocal(m_wake[i - 1]), pose.ToLocal(m_wake[i])};
		isFading = m_pipeline->ProbeNear(track.body, stretch.Bounds()).FindMaterial(stretch).has_value();
	}
	return (isDeepest || isFading) && m_marks[nearest].speed + track.speed >= static_cast<double>(m_def.minSpeed);
}

} // namespace b2cut
