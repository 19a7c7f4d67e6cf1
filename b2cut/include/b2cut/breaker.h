#pragma once

#include <b2cut/cutter.h>

#include <functional>
#include <memory>

namespace b2cut
{

/// One body's side of a collision.
struct Blow
{
	BodyId body{};
	FixtureId fixture{};

	/// Null if the game has destroyed it since the step.
	BodyId striker{};

	/// In world coordinates. The normal points into the body.
	b2Vec2 point{0.0f, 0.0f};
	b2Vec2 normal{0.0f, 0.0f};

	/// How fast the two closed, in m/s, and what it would take to stop that, in N·s.
	float speed = 0.0f;
	float impulse = 0.0f;

	/// What is about to happen. A callback may change all three.
	bool breaks = false;
	Pattern pattern;

	/// In N·s: what the striker loses if the body breaks. For a blow that would not break it, half of `impulse`.
	float cost = 0.0f;
};

struct BreakerDef
{
	/// Slower collisions are ignored, whatever the materials. In m/s.
	float minSpeed = 0.5f;

	/// In m²: the least that a blow must be able to break off. So a small body needs a harder blow, and a cascade ends.
	float chipArea = 0.02f;

	/// How many shards one Run may ask for. The hardest blows come first, and one that gets none breaks nothing.
	int maxShards = 60;

	std::uint32_t seed = 0;

	/// Sees each blow on a body that the cutter may cut, whether it breaks or not. It must only read the world.
	std::function<void(Blow&)> onBlow;
};

/// Breaks bodies that are hit faster than their Material::breakingSpeed, and lets what hit them go on through.
///
/// On Box2D 2.4, make it the world's contact listener, or forward PreSolve and PostSolve to it from your own. It must
/// then live for as long as the world steps. On Box2D 3 it needs nothing, not even hit events.
class Breaker
#if B2CUT_BOX2D_MAJOR == 2
    : public b2ContactListener
#endif
{
public:
	/// If a setting is bad, Run returns the status that says so.
	explicit Breaker(Cutter& cutter, BreakerDef def = {});

	Breaker(const Breaker&) = delete;
	Breaker& operator=(const Breaker&) = delete;

	/// Call this once after each step, before you change any velocity. Once it has broken anything, it also puts piles
	/// to sleep that have stopped, but that a few trembling shards would keep awake.
	Result Run();

#if B2CUT_BOX2D_MAJOR == 2
	// These are inline, so that the class has its type information wherever a game needs it.
	void PreSolve(b2Contact* contact, const b2Manifold* /*oldManifold*/) override
	{
		Note(*contact, false);
	}

	void PostSolve(b2Contact* contact, const b2ContactImpulse* /*impulse*/) override
	{
		Note(*contact, true);
	}
#endif

private:
	class Judge;

#if B2CUT_BOX2D_MAJOR == 2
	void Note(b2Contact& contact, bool isSolved);
#endif

	std::unique_ptr<Judge, void (*)(Judge*)> m_judge;
};

} // namespace b2cut
