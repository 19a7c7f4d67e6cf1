#include "blade/tracks.h"

#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/world.h"

namespace b2cut
{
namespace
{

/// A game may step for longer than it tells the blade, so a body is allowed at least this many seconds of its motion.
constexpr double leastElapsed = 0.1;

void Observe(Track& track, BodyId body, const Pose& pose)
{
	track.body = body;
	track.fingerprint = engine::Fingerprint(body);
	track.birthmark = engine::Birthmark(body);
	track.center = pose.ToWorld(engine::GetMass(body).center);
	track.speed = Length(engine::GetMotion(body).velocity);
}

} // namespace

void Tracks::Clear()
{
	m_tracks.clear();
	m_indexOfBody.Clear();
}

void Tracks::Expire()
{
	m_tracks.swap(m_expired);
	std::swap(m_indexOfBody, m_expiredOfBody);
	Clear();
}

Track& Tracks::Renew(BodyId body, const Pose& pose, Vec lastTip, double elapsed)
{
	Track now;
	Observe(now, body, pose);
	now.tip = pose.ToLocal(lastTip);
	if (const std::size_t index = m_expiredOfBody.Find(engine::KeyOf(body)); index != none)
	{
		Track& last = m_expired[index];
		const double range =
		    engine::GetTolerances().Jump() + 2.0 * std::max(last.speed, now.speed) * std::max(elapsed, leastElapsed);
		const bool mayBeEdited = last.isNew || last.path.empty();
		const bool isSame =
		    last.fingerprint == now.fingerprint || (mayBeEdited && engine::HasBirthmark(body, last.birthmark));
		if (isSame && Length(now.center - last.center) <= range)
		{
			last.fingerprint = now.fingerprint;
			last.isNew = false;
			last.center = now.center;
			last.speed = now.speed;
			now = std::move(last);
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

void Tracks::Follow(const Split& split, std::uint64_t fingerprint)
{
	Track* found = Find(split.parent);
	if (found == nullptr || found->fingerprint != fingerprint)
	{
		return;
	}
	const Track parent = std::move(*found);
	m_indexOfBody.Set(engine::KeyOf(split.parent), none);
	for (const Piece& piece : split.pieces)
	{
		m_indexOfBody.Set(engine::KeyOf(piece.body), m_tracks.size());
		Track& track = m_tracks.emplace_back(parent);
		Observe(track, piece.body, engine::GetPose(piece.body));

		// The parent may have moved since it was seen, and a piece may fly off faster.
		track.speed = std::max(track.speed, parent.speed);
		track.isNew = true;
		track.tip += -ToVec(piece.offset);
		for (Vec& p : track.path)
		{
			p += -ToVec(piece.offset);
		}
	}
}

} // namespace b2cut
