#include "scenes/snake/serpent.h"

#include "scenes/snake/art.h"

#include <algorithm>

namespace demo::snake
{

namespace
{

constexpr float turnsPerSecond = 0.55f;
constexpr float secondsPerGrowth = 0.15f;
constexpr float thickening = 1.01f;
constexpr float scrapSeconds = 25.0f;

/// So that the game can run for ever.
constexpr std::size_t maxBodies = 100;
constexpr float maxRadius = 1.0f;

} // namespace

Serpent::Serpent(Stage& stage, b2Vec2 position, float heading, Color color, int layer)
    : m_stage(stage),
      m_track(position - Polar(heading, spacing * (startSections + 2)), position),
      m_color(color),
      m_layer(layer * static_cast<int>(maxBodies + 1)),
      m_heading(heading)
{
	for (const b2Vec2 place : m_track.Sample(spacing, startSections + 1))
	{
		AddBody(place, heading);
	}
}

void Serpent::Slither(b2Vec2 direction, float speed, float seconds)
{
	m_secondsSinceGrowth += seconds;
	if (m_growthQueued > 0 && m_secondsSinceGrowth >= secondsPerGrowth)
	{
		Grow();
	}

	if (direction != b2Vec2_zero)
	{
		const float maxTurn = turnsPerSecond * fullTurn * seconds;
		const float turn = b2Clamp(std::remainder(AngleOf(direction) - m_heading, fullTurn), -maxTurn, maxTurn);
		m_heading = std::remainder(m_heading + turn, fullTurn);
	}
	const b2Vec2 nose = m_bodies[0]->GetPosition() + Polar(m_heading, speed * seconds);
	m_track.Extend(nose, spacing * static_cast<float>(m_bodies.size() + 1));

	// Velocities rather than SetTransform, so that sections push what they meet and pieces inherit their motion.
	const std::vector<b2Vec2> places = m_track.Sample(spacing, m_bodies.size());
	for (std::size_t i = 0; i < m_bodies.size(); ++i)
	{
		b2Body* body = m_bodies[i];
		const float angle = i == 0 ? m_heading : AngleOf(places[i - 1] - places[i]);
		body->SetLinearVelocity((1.0f / seconds) * (places[i] - body->GetPosition()));
		body->SetAngularVelocity(std::remainder(angle - body->GetAngle(), fullTurn) / seconds);
	}
}

void Serpent::Feed()
{
	++m_growthQueued;
}

void Serpent::OnSplit(const b2cut::Split& split)
{
	const auto severed = std::find(m_bodies.begin(), m_bodies.end(), split.parent);
	std::for_each(severed, m_bodies.end(), [this](b2Body* body) {
		// A parent is disabled, and about to be destroyed. One stroke may have cut several sections.
		if (body->IsEnabled())
		{
			Loosen(body);
		}
	});
	m_bodies.erase(severed, m_bodies.end());
	for (const b2cut::Piece& piece : split.pieces)
	{
		if (m_stage.entities[piece.body].kind == Section)
		{
			Loosen(piece.body);
		}
	}
}

const std::vector<b2Body*>& Serpent::GetBodies() const
{
	return m_bodies;
}

float Serpent::GetRadius() const
{
	return m_radius;
}

void Serpent::DrawFace(Canvas& canvas) const
{
	const b2Body* body = m_bodies[0];
	const float flick = Saturate(3.0f * std::sin(body->GetPosition().x + body->GetPosition().y) - 1.0f);
	if (flick > 0.0f)
	{
		const auto point = [&](float x, float y) {
			return body->GetWorldPoint(m_radius * b2Vec2{1.15f + flick * x, flick * y});
		};
		canvas.Path({point(0.0f, 0.0f), point(0.5f, 0.0f), point(0.8f, 0.2f)}, 2.5f, Rgb(0xff4f6a));
		canvas.Line(point(0.5f, 0.0f), point(0.8f, -0.2f), 2.5f, Rgb(0xff4f6a));
	}
	canvas.Sprite(eyes, body->GetPosition(), 1.15f * b2Vec2{m_radius, m_radius}, white, body->GetAngle());
}

void Serpent::AddBody(b2Vec2 position, float angle)
{
	const bool isHead = m_bodies.empty();
	const Color stripe = m_bodies.size() % 6 < 4 ? m_color : Mix(m_color, white, 0.65f);
	Look look(isHead ? head : scales, {}, Shade(m_color, 0.25f), stripe);
	look.layer = m_layer - static_cast<int>(m_bodies.size());
	m_bodies.push_back(MakeBody(m_stage.world, b2_kinematicBody, position, angle));
	m_stage.entities.Add(m_bodies.back(), look, isHead ? Head : Section);
	FitCircle(m_bodies.back());
}

void Serpent::Grow()
{
	--m_growthQueued;
	m_secondsSinceGrowth = 0.0f;
	if (m_bodies.size() < maxBodies)
	{
		AddBody(m_track.Sample(spacing, m_bodies.size() + 1).back(), m_bodies.back()->GetAngle());
		m_radius = std::min(thickening * m_radius, maxRadius);
		for (b2Body* body : m_bodies)
		{
			FitCircle(body);
		}
	}
}

void Serpent::FitCircle(b2Body* body)
{
	if (b2Fixture* old = body->GetFixtureList())
	{
		body->DestroyFixture(old);
	}
	b2CircleShape circle;
	circle.m_radius = body == m_bodies[0] ? 1.15f * m_radius : m_radius;
	body->CreateFixture(&circle, 1.0f);
	m_stage.entities[body].look.map = Fitted({circle.m_radius, circle.m_radius});
	m_stage.entities.Reshape(body);
}

void Serpent::Loosen(b2Body* body)
{
	body->SetType(b2_dynamicBody);
	body->SetLinearVelocity(0.3f * body->GetLinearVelocity() + m_stage.random.InDisc(3.0f));
	body->SetLinearDamping(1.5f);
	body->SetAngularDamping(1.5f);
	Entity& entity = m_stage.entities[body];
	entity.kind = Scrap;
	entity.look.layer = 0;
	entity.timeLeft = m_stage.random.Between(0.8f, 1.0f) * scrapSeconds;
}

} // namespace demo::snake
