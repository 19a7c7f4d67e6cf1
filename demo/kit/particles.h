#pragma once

#include "kit/canvas.h"
#include "kit/random.h"

#include <b2cut/result.h>

#include <string>
#include <vector>

namespace demo
{

enum class Speck
{
	Drop,  ///< Falls and shrinks.
	Spark, ///< A bright streak along its velocity.
	Smoke, ///< Slows down and swells.
	Flash, ///< A glow that stays put.
};

/// One kind of particle. Each gets a random part of the size, speed and lifetime.
struct Spray
{
	Speck speck = Speck::Drop;
	Color color = white;

	/// In m, m/s and s.
	float radius = 0.1f;
	float speed = 3.0f;
	float lifetime = 0.8f;
};

/// Decoration that the physics knows nothing of.
class Particles
{
public:
	void Burst(const Spray& spray, b2Vec2 point, int count, b2Vec2 drift = b2Vec2_zero);

	/// Sprays from the fresh surface of a split, drifting the way that the blade went.
	void AlongCut(const Spray& spray, const b2cut::Split& split, float countPerMeter);

	/// Text that rises and fades.
	void Announce(std::string text, b2Vec2 point, float height, Color color);

	void Advance(float seconds, b2Vec2 gravity);
	void Draw(Canvas& canvas) const;

private:
	struct Particle
	{
		Spray spray;
		b2Vec2 position;
		b2Vec2 velocity;
		float age;
	};

	struct Notice
	{
		std::string text;
		b2Vec2 position;
		float height;
		Color color;
		float age;
	};

	Random m_random{1};
	std::vector<Particle> m_particles;
	std::vector<Notice> m_notices;
};

} // namespace demo
