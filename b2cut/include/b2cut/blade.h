#pragma once

#include <b2cut/cutter.h>

#include <memory>

namespace b2cut
{

/// A blade's settings, all off by default.
struct BladeDef
{
	/// The least mean speed through a body that cuts it, relative to that body, in m/s.
	float minSpeed = 0.0f;

	/// Nothing is cut until the swipe is this long, in m. Bodies that it has crossed by then are cut then; ropes are
	/// not.
	float minLength = 0.0f;

	/// For this many seconds, the path behind the tip still cuts the bodies that fly into it. Press ends that.
	float lingerTime = 0.0f;

	/// When the swipe ends inside a body, carry the cut straight on to the surface.
	bool finishCut = false;
};

/// A swipe over many frames. A body is cut at the moment when the blade leaves it, along the path that the blade took
/// in that body's own frame. Several blades may share a cutter, and each follows the pieces of any cut in its world.
/// The game may create, edit and destroy bodies in mid-swipe. Box2D 2.4 reuses addresses, so there a body is known by
/// its newest solid fixture's shape and by a place that it can have reached.
class Blade
{
public:
	/// If a setting is bad, every call returns the status that says so.
	explicit Blade(Cutter& cutter, const BladeDef& def = {});

	Blade(const Blade&) = delete;
	Blade& operator=(const Blade&) = delete;
	Blade(Blade&& other) noexcept;
	Blade& operator=(Blade&& other) noexcept;
	~Blade();

	/// Starts a swipe at a world point, and abandons any swipe under way.
	Status Press(b2Vec2 point);

	/// Call this each frame, even if the point is the same: bodies move too. `elapsed` is the time in seconds since
	/// the last call. While the blade is not pressed, only its lingering path cuts.
	Result MoveTo(b2Vec2 point, float elapsed = 1.0f / 60.0f);

	/// Ends the swipe. Closed loops inside a body are cut now.
	Result Release();

	[[nodiscard]] bool IsPressed() const;

private:
	class Swipe;
	std::unique_ptr<Swipe> m_swipe;
};

} // namespace b2cut
