#include "kit/particles.h"

#include "kit/art.h"

#include <algorithm>
#include <utility>

namespace demo
{

namespace
{

constexpr std::size_t maxParticles = 4000;
constexpr float noticeSeconds = 1.1f;

} // namespace

void Particles::Burst(const Spray& spray, b2Vec2 point, int count, b2Vec2 drift)
{
	for (int i = 0; i < count && m_particles.size() < maxParticles; ++i)
	{
		Particle particle{spray, point, drift + m_random.InDisc(spray.speed), 0.0f};
		particle.spray.radius *= m_random.Between(0.4f, 1.0f);
		particle.spray.lifetime *= m_random.Between(0.5f, 1.0f);
		m_particles.push_back(particle);
	}
}

void Particles::AlongCut(const Spray& spray, const b2cut::Split& split, float countPerMeter)
{
	for (const b2cut::CutEdge& edge : split.cutEdges)
	{
		// Rounding at random keeps the rate on a curve made of many short edges.
		const float share = countPerMeter * b2Distance(edge.from, edge.to);
		for (int left = static_cast<int>(share + m_random.Between(0.0f, 1.0f)); left > 0; --left)
		{
			Burst(spray, Lerp(edge.from, edge.to, m_random.Between(0.0f, 1.0f)), 1,
			      0.6f * spray.speed * split.direction);
		}
	}
}

void Particles::Announce(std::string text, b2Vec2 point, float height, Color color)
{
	m_notices.push_back({std::move(text), point, height, color, 0.0f});
}

void Particles::Advance(float seconds, b2Vec2 gravity)
{
	for (Particle& particle : m_particles)
	{
		const bool floats = particle.spray.speck == Speck::Smoke || particle.spray.speck == Speck::Flash;
		particle.velocity += seconds * (floats ? -3.0f * particle.velocity : gravity - particle.velocity);
		particle.position += seconds * particle.velocity;
		particle.age += seconds;
	}
	const auto isSpent = [](const Particle& particle) { return particle.age >= particle.spray.lifetime; };
	m_particles.erase(std::remove_if(m_particles.begin(), m_particles.end(), isSpent), m_particles.end());

	for (Notice& notice : m_notices)
	{
		notice.age += seconds;
	}
	while (!m_notices.empty() && m_notices.front().age >= noticeSeconds)
	{
		m_notices.erase(m_notices.begin());
	}
}

void Particles::Draw(Canvas& canvas) const
{
	for (const auto& [spray, position, velocity, age] : m_particles)
	{
		const float left = 1.0f - age / spray.lifetime;
		switch (spray.speck)
		{
		case Speck::Drop:
			canvas.Disc(position, spray.radius * std::sqrt(left), spray.color);
			break;
		case Speck::Spark:
			canvas.Sprite(art::glow, position, {2.0f * spray.radius + 0.03f * velocity.Length(), spray.radius},
			              Fade(spray.color, 2.0f * left), AngleOf(velocity));
			break;
		case Speck::Smoke:
			canvas.Sprite(art::puff, position, (2.0f - left) * b2Vec2{spray.radius, spray.radius},
			              Fade(spray.color, left), 40.0f * spray.lifetime);
			break;
		case Speck::Flash:
			canvas.Glow(position, spray.radius, Fade(spray.color, left));
			break;
		}
	}
	for (const Notice& notice : m_notices)
	{
		const b2Vec2 rise{0.0f, canvas.GetCamera().Pixels(45.0f * notice.age)};
		const float opacity = Saturate(3.0f * (noticeSeconds - notice.age));
		canvas.Text(notice.position + rise, notice.text, notice.height, Fade(notice.color, opacity));
	}
}

} // namespace demo
