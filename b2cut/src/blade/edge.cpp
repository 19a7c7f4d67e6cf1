#include "blade/parts.h"

#include "world/callbacks.h"

#include "engine/bodies.h"
#include "engine/fixtures.h"
#include <array>

namespace b2cut
{
namespace
{

/// The edge is followed at points two slops apart, but at no more than this many.
constexpr std::size_t mostPoints = 256;

/// In slops: how far past the surface a stroke is sure to be inside.
constexpr double bite = 4.0;

/// How far a body reaches along a direction of its frame.
double FarthestAlong(BodyId body, Vec direction)
{
	std::vector<FixtureId> fixtures;
	std::vector<Vec> corners;
	engine::ListFixtures(body, fixtures);
	for (const FixtureId fixture : fixtures)
	{
		engine::ReadFixture(fixture, corners);
	}
	double farthest = -infinity;
	for (const Vec p : corners)
	{
		farthest = std::max(farthest, Dot(p, direction));
	}
	return farthest;
}

} // namespace

bool Edge::Move(const Frame& frame, double reach, Track& track, Job& job)
{
	const Segment last{track.hilt, track.tip};
	const Segment now{track.pose.ToLocal(frame.hiltMove.to), track.pose.ToLocal(frame.move.to)};
	const double rate = frame.elapsed > 0.0 ? 1.0 / frame.elapsed : 0.0;
	const std::array<Vec, 2> velocities{rate * (now.from - last.from), rate * (now.to - last.to)};
	const std::array<Vec, 2> earlier = std::exchange(track.lastVelocities, velocities);
	track.hilt = now.from;
	track.tip = now.to;

	Box swept = last.Bounds();
	swept.Add(now.Bounds());
	Probe& probe = m_probe.Near(track.stamp.body, swept.Grown(reach), frame);
	if (!probe.HasCells())
	{
		return false;
	}

	const double slop = frame.tolerances.slop;
	const auto gaps =
	    static_cast<std::size_t>(std::clamp(Length(now.to - now.from) / (2.0 * slop), 1.0, double{mostPoints}));
	bool touches = false;
	m_strikes.clear();
	for (std::size_t i = 0; i <= gaps; ++i)
	{
		// A solid sword has been stopped by what it hit, so the frame before shows the blow.
		const double along = static_cast<double>(i) / static_cast<double>(gaps);
		const Vec current = Lerp(velocities[0], velocities[1], along);
		const Vec before = Lerp(earlier[0], earlier[1], along);
		const Vec velocity = LengthSquared(current) >= 0.5 * LengthSquared(before) ? current : before;
		if (LengthSquared(velocity) == 0.0)
		{
			touches = touches || probe.IsCovered(now.At(along), reach);
			continue;
		}
		const Vec direction = Normalized(velocity);
		const Segment way{last.At(along), now.At(along) + reach * direction};
		const std::optional<double> time = probe.FindMaterial(way);
		touches = touches || time || probe.IsCovered(now.At(along), reach);
		if (time && Length(velocity) >= static_cast<double>(frame.def.minSpeed))
		{
			m_strikes.push_back({*time, way.At(*time), direction, Length(way.to - way.from)});
		}
	}
	if (!m_strikes.empty() && !track.isSpared)
	{
		AddTarget(frame, ChooseStrike(probe, frame), track, job);
	}
	return touches;
}

const Edge::Strike& Edge::ChooseStrike(Probe& probe, const Frame& frame)
{
	// A point that would only scrape along the surface counts if there is no other.
	const double depth = bite * frame.tolerances.slop;
	const auto goesIn = [&](const Strike& strike) {
		const Vec inside = strike.point + depth * strike.direction;
		return probe.IsCovered(inside, 0.0) && !probe.FindSurface(inside);
	};
	const auto scrapes = std::stable_partition(m_strikes.begin(), m_strikes.end(), goesIn);
	m_strikes.erase(scrapes != m_strikes.begin() ? scrapes : m_strikes.end(), m_strikes.end());

	// Of an edge that lands all but flat, the middle counts.

	const auto isEarlier = [](const Strike& a, const Strike& b) { return a.time < b.time; };
	const double first = std::min_element(m_strikes.begin(), m_strikes.end(), isEarlier)->time;
	const auto isLate = [first, depth](const Strike& strike) { return (strike.time - first) * strike.travel > depth; };
	m_strikes.erase(std::remove_if(m_strikes.begin(), m_strikes.end(), isLate), m_strikes.end());
	return m_strikes[m_strikes.size() / 2];
}

void Edge::AddTarget(const Frame& frame, Strike strike, Track& track, Job& job)
{
	const BodyId body = track.stamp.body;
	const Vec step = bite * frame.tolerances.slop * strike.direction;
	std::array<Vec, 2> stroke{strike.point, strike.point + step};
	if (AllowsType(frame.options, body))
	{
		stroke = {m_probe.FindExit(body, stroke[0], -strike.direction, frame) - 0.25 * step,
		          m_probe.FindExit(body, stroke[1], strike.direction, frame)};
	}
	if (engine::GetType(body) == BodyType::Dynamic)
	{
		// It goes on through a hollow body, but not through a whole level.
		stroke[1] +=
		    std::max(FarthestAlong(body, strike.direction) - Dot(stroke[1], strike.direction), 0.0) * strike.direction +
		    step;
	}
	stroke = {track.pose.ToWorld(stroke[0]), track.pose.ToWorld(stroke[1])};
	const Span<Vec> points{stroke.data(), stroke.size()};
	if (m_path.AssignStroke(points, frame.tolerances, 0))
	{
		m_registry.FindAlong(m_path, body, frame.options.maskBits);
		for (const Registry::Record& record : m_registry.Records())
		{
			job.targets.push_back({body, record.pose, record.hit, job.AddStroke(points)});
			track.isTarget = true;
			track.drift = engine::GetMotion(body).velocity;
			track.swing = frame.move.to - frame.move.from - frame.elapsed * track.drift;
			track.rest = 0.0;
		}
	}
}

} // namespace b2cut
