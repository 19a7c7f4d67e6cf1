#pragma once

#include <b2cut/cutter.h>

#include <functional>
#include <memory>

namespace b2cut
{

struct SwordDef
{
	/// The least speed of the edge, relative to a body, that cuts it, in m/s.
	float minSpeed = 2.0f;

	/// If the sword is a solid body: how wide that is across the line from hilt to tip, in m.
	float width = 0.0f;

	/// True for the bodies that it never cuts, such as its own and its wielder's. It must only read the world.
	std::function<bool(BodyId)> ignores;
};

/// A blade with length. When its edge meets a body fast enough, it slices right through from that point, in the
/// direction of their relative motion. It cuts a body and its pieces once in a swing. A swing ends when the sword has
/// turned back or come to rest.
class Sword
{
public:
	/// If a setting is bad, every call returns the status that says so.
	explicit Sword(Cutter& cutter, SwordDef def = {});

	Sword(const Sword&) = delete;
	Sword& operator=(const Sword&) = delete;
	Sword(Sword&& other) noexcept;
	Sword& operator=(Sword&& other) noexcept;
	~Sword();

	/// Call this once after each step, with world points, even if the sword is still: bodies move too. `elapsed` is the
	/// time in seconds since the last call. The first call only places the sword.
	Result MoveTo(b2Vec2 hilt, b2Vec2 tip, float elapsed = 1.0f / 60.0f);

	/// Lets the next call only place the sword, as when it is drawn or its wielder is teleported.
	void Sheathe();

private:
	class Swing;
	std::unique_ptr<Swing> m_swing;
};

} // namespace b2cut
