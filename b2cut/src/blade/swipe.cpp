#include "blade/swipe.h"

#include "engine/convert.h"
#include "world/callbacks.h"
#include "world/checks.h"

namespace b2cut
{
namespace
{

/// In slops: a stretch of path that is sure to show a direction, or to be more than a touch of the surface.
constexpr double telling = 4.0;

double LengthOf(Span<Vec> path)
{
	double length = 0.0;
	for (std::size_t i = 1; i < path.size(); ++i)
	{
		length += Length(path[i] - path[i - 1]);
	}
	return length;
}

} // namespace

Blade::Swipe::Swipe(std::shared_ptr<Pipeline> pipeline, const BladeDef& def)
    : m_pipeline(std::move(pipeline)), m_def(def), m_tolerances(engine::GetTolerances())
{
	m_pipeline->AddFollower(*this);
}

Blade::Swipe::~Swipe()
{
	m_pipeline->RemoveFollower(*this);
}

Status Blade::Swipe::Admit() const
{
	return FirstFailure(
	    {m_pipeline->Admit(), CheckSize(m_def.minSpeed), CheckSize(m_def.minLength), CheckSize(m_def.lingerTime)});
}

Status Blade::Swipe::Press(b2Vec2 point)
{
	if (const Status status = FirstFailure({Admit(), CheckPoint(point)}); status != Status::Ok)
	{
		return status;
	}
	m_isPressed = true;
	m_tip = ToVec(point);
	m_length = 0.0;
	m_shortSwipe = {};
	m_tracks.Clear();
	m_ropes.clear();
	m_wake.assign(m_def.lingerTime > 0.0f ? 1 : 0, m_tip);
	m_marks.assign(m_wake.size(), {m_time, 0.0});

	// Note where the near bodies are now, so that their motion until the first move counts.
	const Frame frame{{m_tip, m_tip}, 0.0, false};
	Survey(frame, m_pipeline->Begin());
	CutRopes(frame);
	return Status::Ok;
}

Result Blade::Swipe::MoveTo(b2Vec2 point, float elapsed)
{
	const Status status = FirstFailure({Admit(), CheckPoint(point), CheckSize(elapsed)});
	if (status != Status::Ok)
	{
		return Refusal(status);
	}
	return Advance({{m_tip, m_isPressed ? ToVec(point) : m_tip}, static_cast<double>(elapsed), false});
}

Result Blade::Swipe::Release()
{
	const Status status = Admit();
	return status == Status::Ok && m_isPressed ? Advance({{m_tip, m_tip}, 0.0, true}) : Refusal(status);
}

void Blade::Swipe::Follow(const Split& split, std::uint64_t fingerprint)
{
	m_tracks.Follow(split, fingerprint);
}

Result Blade::Swipe::Advance(const Frame& frame)
{
	const CutInProgress inProgress(m_pipeline->World());
	Registry& registry = m_pipeline->Begin();
	m_skipped.clear();
	m_time += frame.elapsed;
	m_tip = frame.move.to;
	m_shortSwipe.Add(IsLongEnough() ? Box{} : frame.move.Bounds());
	m_length += Length(frame.move.to - frame.move.from);
	LayWake(frame);
	if (!m_isPressed && m_wake.empty())
	{
		m_tracks.Clear();
		return {};
	}

	Survey(frame, registry);
	m_shortSwipe = IsLongEnough() ? Box{} : m_shortSwipe;
	if (m_isPressed)
	{
		for (std::size_t i = 0; i < m_tracks.Count() && m_pipeline->Confirm(m_tracks[i].body); ++i)
		{
			MoveTip(frame, registry.Entries()[i], m_tracks[i]);
		}
		CutRopes(frame);
	}
	CutWithWake(frame, registry);
	m_isPressed = m_isPressed && !frame.releases;
	return m_pipeline->Finish(m_skipped);
}

bool Blade::Swipe::IsLongEnough() const
{
	return m_length >= static_cast<double>(m_def.minLength);
}

void Blade::Swipe::Survey(const Frame& frame, Registry& registry)
{
	// A body must be seen a frame before it meets the blade, for its own motion to count.
	Box reach = frame.move.Bounds();
	reach.Add(m_shortSwipe);
	for (const Vec p : m_wake)
	{
		reach.Add(p);
	}
	m_fixtures.clear();
	engine::QueryBox(m_pipeline->World(), reach.Grown(m_tolerances.Stride()), m_fixtures);

	m_tracks.Expire();
	for (const FixtureId fixture : m_fixtures)
	{
		const std::size_t index = registry.Enter(fixture);
		const Registry::Entry& entry = registry.Entries()[index];
		const Track& track = index < m_tracks.Count()
		                         ? m_tracks[index]
		                         : m_tracks.Renew(entry.body, entry.pose, frame.move.from, frame.elapsed);
		if (m_isPressed)
		{
			registry.Test(index, fixture, {track.tip, entry.pose.ToLocal(frame.move.to)});
		}
	}
}

void Blade::Swipe::MoveTip(const Frame& frame, const Registry::Entry& entry, Track& track)
{
	const Vec last = track.tip;
	track.tip = entry.pose.ToLocal(frame.move.to);
	if (track.path.empty() && entry.hit == Hit::Nothing)
	{
		return;
	}
	track.isSpared = true;
	if (track.path.empty())
	{
		track.path.push_back(last);
		track.hit = Hit::Nothing;
		track.enteredAt = m_time - frame.elapsed;
		track.wasInside = false;
	}
	track.hit = std::max(track.hit, entry.hit);

	// A resting tip adds nothing, and past the limit the oldest half is forgotten.
	if (track.path.size() < 2 || Length(track.tip - track.path.back()) > m_tolerances.Fine())
	{
		const bool isFull = track.path.size() >= static_cast<std::size_t>(maxPathPoints);
		track.path.erase(track.path.begin(), track.path.begin() + (isFull ? maxPathPoints / 2 : 0));
		track.path.push_back(track.tip);
	}
	if (IsLongEnough())
	{
		CutOnLeaving(frame, entry.hit, track);
	}
	else
	{
		track.wasInside = true;
	}
	if (frame.releases)
	{
		track.path.clear();
	}
}

void Blade::Swipe::CutOnLeaving(const Frame& frame, Hit hitNow, Track& track)
{
	if (track.hit < Hit::FilteredMaterial || !m_pipeline->AllowsType(track.body))
	{
		// There is nothing to cut, so it is only reported, once, when the tip is clear of it.
		track.path.assign(1, track.tip);
		track.enteredAt = m_time;
		if (hitNow == Hit::Nothing || frame.releases)
		{
			PlanPath(track, true);
			track.path.clear();
		}
		return;
	}

	const Segment back{track.path.back(), track.path[track.path.size() - 2]};
	Probe& probe = m_pipeline->ProbeNear(track.body, back.Bounds());
	const std::optional<double> open = probe.FindOpen(back);
	const bool isInside = open != 0.0;

	// On the way in, the last of the open comes before the first of the material.
	const double entered = probe.FindMaterial({back.to, back.from}).value_or(1.0);
	const bool hasLeft = open && (!isInside || track.wasInside ||
	                              (1.0 - *open - entered) * Length(back.to - back.from) > telling * m_tolerances.slop);
	if (isInside && frame.releases && m_def.finishCut)
	{
		CarryOn(track);
	}
	if (hasLeft || frame.releases)
	{
		const double seconds = m_time - track.enteredAt;
		if (m_def.minSpeed == 0.0f || LengthOf(track.path) >= static_cast<double>(m_def.minSpeed) * seconds)
		{
			PlanPath(track, !isInside || frame.releases);
		}
		else
		{
			m_skipped.push_back({track.body, SkipReason::TooSlow});
		}
	}

	if (!isInside)
	{
		track.path.clear();
	}
	else if (hasLeft)
	{
		track.path.assign({back.At(*open), back.from});
		track.enteredAt = m_time - *open * frame.elapsed;
	}
	track.wasInside = isInside;
}

void Blade::Swipe::CarryOn(Track& track)
{
	const Vec tip = track.path.back();
	const auto isTelling = [&](Vec p) { return Length(tip - p) > telling * m_tolerances.slop; };
	const auto earlier = std::find_if(track.path.rbegin(), track.path.rend(), isTelling);
	if (earlier == track.path.rend())
	{
		return;
	}
	const Vec direction = Normalized(tip - *earlier);
	for (double length = m_tolerances.Stride(); length < static_cast<double>(maxCoordinate); length *= 4.0)
	{
		const Segment ahead{tip, tip + length * direction};
		if (const std::optional<double> open = m_pipeline->ProbeNear(track.body, ahead.Bounds()).FindOpen(ahead))
		{
			track.path.push_back(ahead.At(*open));
			return;
		}
	}
}

void Blade::Swipe::PlanPath(const Track& track, bool reportsSkip)
{
	std::optional<SkipReason> reason = m_pipeline->Filter(track.body, track.hit);
	if (!reason && m_pipeline->TakeStroke(track.path) != nullptr)
	{
		reason = m_pipeline->PlanSplit(track.body, {});
	}

	// A blade grazes its own pieces all the time.
	if (reason && reportsSkip && reason != SkipReason::OnlyDust)
	{
		m_skipped.push_back({track.body, *reason});
	}
}

} // namespace b2cut
