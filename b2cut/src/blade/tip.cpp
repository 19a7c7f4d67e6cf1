#include "blade/parts.h"

#include "polygon/rings.h"
#include "world/callbacks.h"

#include <b2cut/limits.h>

namespace b2cut
{
namespace
{

/// In slops: a stretch of path that is sure to show a direction, or to be more than a touch of the surface.
constexpr double clearStretch = 4.0;

void AddTarget(const Track& track, bool reportsSkip, Job& job)
{
	job.targets.push_back({track.stamp.body, {}, track.hit, job.AddStroke(track.path), reportsSkip});
}

} // namespace

void Tip::Move(const Frame& frame, Track& track, Job& job, std::vector<Skipped>& skipped)
{
	const Vec last = track.tip;
	track.tip = track.pose.ToLocal(frame.move.to);
	if (track.path.empty() && track.hitNow == Hit::Nothing)
	{
		return;
	}
	track.isSpared = true;
	if (track.path.empty())
	{
		track.path.push_back(last);
		track.hit = Hit::Nothing;
		track.enteredAt = frame.time - frame.elapsed;
		track.wasInside = false;
	}
	track.hit = std::max(track.hit, track.hitNow);

	// A resting tip adds nothing, and past the limit the oldest half is forgotten.
	if (track.path.size() < 2 || Length(track.tip - track.path.back()) > frame.tolerances.Fine())
	{
		const bool isFull = track.path.size() >= static_cast<std::size_t>(maxPathPoints);
		track.path.erase(track.path.begin(), track.path.begin() + (isFull ? maxPathPoints / 2 : 0));
		track.path.push_back(track.tip);
	}
	if (frame.mayCut)
	{
		CutOnLeaving(frame, track, job, skipped);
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

void Tip::CutOnLeaving(const Frame& frame, Track& track, Job& job, std::vector<Skipped>& skipped)
{
	if (track.hit < Hit::FilteredMaterial || !AllowsType(frame.options, track.stamp.body))
	{
		// There is nothing to cut, so it is only reported, once, when the tip is clear of it.
		track.path.assign(1, track.tip);
		track.enteredAt = frame.time;
		if (track.hitNow == Hit::Nothing || frame.releases)
		{
			AddTarget(track, true, job);
			track.path.clear();
		}
		return;
	}

	const Segment back{track.path.back(), track.path[track.path.size() - 2]};
	Probe& probe = m_probe.Near(track.stamp.body, back.Bounds(), frame);
	const std::optional<double> open = probe.FindOpen(back);
	const bool isInside = open != 0.0;

	// A tip that is inside now may have come out and gone in again during this frame. It has, if the last point where
	// it was in the open is well past the first point where it was in material.
	const double entered = probe.FindMaterial({back.to, back.from}).value_or(1.0);
	const bool hasLeft =
	    open && (!isInside || track.wasInside ||
	             (1.0 - *open - entered) * Length(back.to - back.from) > clearStretch * frame.tolerances.slop);
	if (isInside && frame.releases && frame.def.finishCut)
	{
		CarryOn(frame, track);
	}
	if (hasLeft || frame.releases)
	{
		const double seconds = frame.time - track.enteredAt;
		if (frame.def.minSpeed == 0.0f || PathLength(track.path) >= static_cast<double>(frame.def.minSpeed) * seconds)
		{
			AddTarget(track, !isInside || frame.releases, job);
		}
		else
		{
			skipped.push_back({track.stamp.body, SkipReason::TooSlow});
		}
	}

	if (!isInside)
	{
		track.path.clear();
	}
	else if (hasLeft)
	{
		track.path.assign({back.At(*open), back.from});
		track.enteredAt = frame.time - *open * frame.elapsed;
	}
	track.wasInside = isInside;
}

void Tip::CarryOn(const Frame& frame, Track& track)
{
	const Vec tip = track.path.back();
	const auto showsDirection = [&](Vec p) { return Length(tip - p) > clearStretch * frame.tolerances.slop; };
	const auto earlier = std::find_if(track.path.rbegin(), track.path.rend(), showsDirection);
	if (earlier == track.path.rend())
	{
		return;
	}
	track.path.push_back(m_probe.FindExit(track.stamp.body, tip, Normalized(tip - *earlier), frame));
}

} // namespace b2cut
