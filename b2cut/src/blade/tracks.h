#pragma once

#include "world/listeners.h"
#include "world/registry.h"

#include <b2cut/result.h>

#include <array>
#include <vector>

namespace b2cut
{

struct Frame;

/// What a blade remembers of one body near it. Points are in the body's frame.
struct Track
{
	engine::BodyStamp stamp;

	/// In the world, when it was last seen.
	Pose pose;
	Whereabouts seen;

	Vec tip{0.0, 0.0};

	/// Of a sword: its hilt, and the velocities of its hilt and tip in the last frame.
	Vec hilt{0.0, 0.0};
	std::array<Vec, 2> lastVelocities{};

	/// When the sword cut the body or its parent: that body's velocity, and the way that the sword went past it.
	Vec drift{0.0, 0.0};
	Vec swing{0.0, 0.0};

	/// For how many seconds the sword's tip has gone along with that drift.
	double rest = 0.0;

	/// The most that the tip touches in this frame.
	Hit hitNow = Hit::Nothing;

	/// The way that the blade has come since before it entered, and the most that it has touched. Empty while it is
	/// clear.
	std::vector<Vec> path;
	Hit hit = Hit::Nothing;
	double enteredAt = 0.0;

	/// The tip is in the material, or has been since the path was last tried.
	bool wasInside = false;

	/// The lingering path or the sword leaves it alone, since this swipe has been through it or its parent.
	bool isSpared = false;

	/// One of them is cutting it now, so any pieces are to be spared.
	bool isTarget = false;

	/// From the body's centre to the lingering path, if they touched at the last call.
	double lingerDistance = infinity;
};

/// Where a blade has entered each body, kept across frames. A body's pointer is used only once the world has handed it
/// out again.
class Tracks
{
public:
	void Clear();

	/// Keeps a track for just the bodies in a world box, and notes what the tip touches of each.
	void Update(const Frame& frame, const Box& box);

	/// Null if the body has no track.
	Track* Find(BodyId body);

	auto begin()
	{
		return m_tracks.begin();
	}

	auto end()
	{
		return m_tracks.end();
	}

	/// Brings the stamp of a body's track up to date.
	void Restamp(const engine::BodyStamp& stamp);

	/// Hands the parent's track on to its pieces.
	void HandOn(const Split& split, const engine::BodyStamp& parent);

private:
	/// The body's track from the last frame, or a new one that takes the body to have been at rest since then.
	Track& Renew(const Frame& frame, BodyId body);

	std::vector<Track> m_tracks;
	KeyMap m_indexOfBody;
	std::vector<Track> m_expired;
	KeyMap m_expiredOfBody;
	std::vector<FixtureId> m_fixtures;
	std::vector<Vec> m_shape;
};

} // namespace b2cut
