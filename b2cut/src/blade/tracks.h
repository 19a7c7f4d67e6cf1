#pragma once

#include "world/registry.h"

#include <b2cut/result.h>

#include <cstdint>
#include <vector>

namespace b2cut
{

/// What a blade remembers of one body near it. Points are in the body's frame.
struct Track
{
	BodyId body{};
	std::uint64_t fingerprint = 0;
	std::uint64_t birthmark = 0;

	/// It was made by the last cut, and the game may not have given it its user data yet.
	bool isNew = false;

	/// In the world, when it was last seen.
	Vec center{0.0, 0.0};
	double speed = 0.0;

	Vec tip{0.0, 0.0};

	/// The way that the blade has come since before it entered, and the most that it has touched. Empty while it is
	/// clear.
	std::vector<Vec> path;
	Hit hit = Hit::Nothing;
	double enteredAt = 0.0;

	/// The tip is in the material, or has been since the path was last tried.
	bool wasInside = false;

	/// The lingering path leaves it alone, since this swipe has been through it or its parent.
	bool isSpared = false;

	/// From the body's centre to the lingering path, if they touched at the last call.
	double wakeDistance = infinity;
};

/// Where a blade has entered each body, kept across frames. A body's pointer is used only once the world has handed it
/// out again.
class Tracks
{
public:
	void Clear();

	/// Starts a frame. Only the tracks that are renewed in it last.
	void Expire();

	/// The body's track from the last frame, or a new one that takes the body to have been at rest since the tip was at
	/// `lastTip`, a world point. Its index is the number of tracks before the call.
	Track& Renew(BodyId body, const Pose& pose, Vec lastTip, double elapsed);

	/// Null if the body has no track.
	Track* Find(BodyId body);

	Track& operator[](std::size_t index)
	{
		return m_tracks[index];
	}

	[[nodiscard]] std::size_t Count() const
	{
		return m_tracks.size();
	}

	/// Hands the parent's track on to its pieces.
	void Follow(const Split& split, std::uint64_t fingerprint);

private:
	std::vector<Track> m_tracks;
	KeyMap m_indexOfBody;
	std::vector<Track> m_expired;
	KeyMap m_expiredOfBody;
};

} // namespace b2cut
