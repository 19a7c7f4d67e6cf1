#include "blade/tracks.h"

#include "blade/parts.h"
#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/fixtures.h"
#include "engine/world.h"
#include "polygon/path.h"

namespace b2cut
{
namespace
{

void Observe(Track& track, BodyId body)
{
	track.stamp = engine::Stamp(body);
	track.pose = engine::GetPose(body);
	track.seen = Whereabouts::Of(body);
	track.hitNow = Hit::Nothing;
	track.isTarget = false;
}

} // namespace

void Tracks::Clear()
{
	m_tracks.clear();
	m_indexOfBody.Clear();
}

void Tracks::Update(const Frame& frame, const Box& box)
{
	m_tracks.swap(m_expired);
	std::swap(m_indexOfBody, m_expiredOfBody);
	Clear();

	m_fixtures.clear();
	engine::QueryBox(frame.world, box, m_fixtures);
	for (const FixtureId fixture : m_fixtures)
	{
		Track* found = Find(engine::GetBody(fixture));
		Track& track = found != nullptr ? *found : Renew(frame, engine::GetBody(fixture));
		if (const Hit hit = frame.isPressed ? HitOn(fixture, frame.options.maskBits) : Hit::Nothing; hit > track.hitNow)
		{
			m_shape.clear();
			const bool hasArea = engine::ReadFixture(fixture, m_shape).hasArea;
			const Segment move{track.tip, track.pose.ToLocal(frame.move.to)};
			track.hitNow =
			    FindTouch(m_shape, hasArea, move, frame.tolerances.slop).Length() >= 0.0 ? hit : track.hitNow;
		}
	}
}

Track& Tracks::Renew(const Frame& frame, BodyId body)
{
	Track now;
	Observe(now, body);
	now.tip = now.pose.ToLocal(frame.move.from);
	now.hilt = now.pose.ToLocal(frame.hiltMove.from);
	if (const std::size_t index = m_expiredOfBody.Find(engine::KeyOf(body)); index != none)
	{
		Track& last = m_expired[index];
		if (engine::Recognize(last.stamp) != engine::Match::Gone &&
		    last.seen.CanReach(now.seen, frame.elapsed, frame.tolerances.Jump()))
		{
			now = std::move(last);
			Observe(now, body);
		}
	}
	m_indexOfBody.Set(engine::KeyOf(body), m_tracks.size());
	return m_tracks.emplace_back(std::move(now));
}

Track* Tracks::Find(BodyId body)
{
	const std::size_t index = m_indexOfBody.Find(engine::KeyOf(body));
	return index != none ? &m_tracks[index] : nullptr;
}

void Tracks::Restamp(const engine::BodyStamp& stamp)
{
	if (Track* track = Find(stamp.body); track != nullptr && engine::Recognize(track->stamp) != engine::Match::Gone)
	{
		track->stamp = stamp;
	}
}

void Tracks::HandOn(const Split& split, const engine::BodyStamp& parent)
{
	Track* found = Find(split.parent);
	if (found == nullptr || found->stamp.fingerprint != parent.fingerprint)
	{
		return;
	}
	const Track whole = std::move(*found);
	m_indexOfBody.Set(engine::KeyOf(split.parent), none);
	for (const Piece& piece : split.pieces)
	{
		m_indexOfBody.Set(engine::KeyOf(piece.body), m_tracks.size());
		Track& track = m_tracks.emplace_back(whole);
		Observe(track, piece.body);

		// The parent may have moved since it was seen, and a piece may fly off faster.
		track.seen.speed = std::max(track.seen.speed, whole.seen.speed);
		track.isSpared = whole.isSpared || whole.isTarget;
		track.tip += -ToVec(piece.offset);
		track.hilt += -ToVec(piece.offset);
		for (Vec& p : track.path)
		{
			p += -ToVec(piece.offset);
		}
	}
}

} // namespace b2cut
