#include "kit/scene.h"
#include "kit/swipes.h"
#include "scenes/fruit/art.h"

#include <algorithm>
#include <deque>
#include <string>

namespace demo::fruit
{

namespace
{

/// The other kinds of entity are indices of `varieties`.
constexpr int bombKind = -1;

constexpr int startLives = 3;
constexpr int maxCuts = 2;
constexpr float comboSeconds = 0.3f;
constexpr float stainSeconds = 3.5f;

/// Fruit is tossed from this height, below the view, and is lost when it falls back past it.
constexpr float tossHeight = -7.5f;

b2cut::BladeDef SharpOnlyWhenSwung()
{
	b2cut::BladeDef def;
	def.minSpeed = 3.0f;
	def.minLength = 0.3f;
	def.finishCut = true;
	return def;
}

class Fruit final : public Scene
{
public:
	explicit Fruit(Stage& stage) : m_stage(stage), m_swipes(stage, SharpOnlyWhenSwung())
	{
		stage.camera.pixelsPerMeter = 60.0f;
		stage.world.SetGravity({0.0f, -8.0f});
		for (const Variety& variety : varieties)
		{
			m_shapes.push_back(variety.skin.Trace({variety.size, variety.size}));
		}

		b2cut::Options options;
		options.canCut = [this](b2Body* body) { return m_lives > 0 && m_stage.entities[body].cuts < maxCuts; };
		options.separation = 2.5f;
		options.onSplit = [this](const b2cut::Split& split) { OnSplit(split); };
		stage.Configure(options);
	}

	void Press(const Pointer& pointer) override
	{
		if (m_lives == 0 && m_flying.empty())
		{
			m_lives = startLives;
			m_score = 0;
			m_wave = 0;
		}
		m_swipes.Press(pointer);
	}

	void Move(const Pointer& pointer) override
	{
		m_swipes.Move(pointer);
	}

	void Release(const Pointer& pointer) override
	{
		m_swipes.Release(pointer);
	}

	void Step(float seconds) override
	{
		m_clock += seconds;
		m_stage.Step(seconds);
		m_swipes.Advance(seconds);
		WatchFlyers();
		TossWaves();
		ScoreCombo();
		while (!m_stains.empty() && m_clock - m_stains.front().time > stainSeconds)
		{
			m_stains.pop_front();
		}
	}

	void Draw(Canvas& canvas) override
	{
		canvas.Backdrop(boards);
		for (const Stain& stain : m_stains)
		{
			const float opacity =
			    0.32f * Saturate(2.0f - 2.0f * static_cast<float>(m_clock - stain.time) / stainSeconds);
			canvas.Sprite(splash, stain.point, {stain.radius, stain.radius}, Fade(stain.color, opacity), stain.angle);
		}
		m_stage.entities.DrawShadows(canvas, {0.25f, -0.35f}, 0.3f);
		m_stage.entities.Draw(canvas);
		m_stage.particles.Draw(canvas);
		m_swipes.Draw(canvas, Rgb(0xe4f7ff));
		DrawScore(canvas);
	}

	/// Swings at a fruit near the top of its flight, unless a bomb is near.
	void Script(Autoplay& play) override
	{
		const auto soon = [](const b2Body* body) { return body->GetWorldCenter() + 0.07f * body->GetLinearVelocity(); };
		const std::vector<b2Body*> bombs = m_stage.entities.OfKind(bombKind);
		for (const b2Body* body : m_flying)
		{
			const auto isNear = [&](const b2Body* other) { return b2Distance(soon(other), soon(body)) < 3.0f; };
			if (body->GetLinearVelocity().y < 3.0f && soon(body).y > -4.0f &&
			    std::none_of(bombs.begin(), bombs.end(), isNear))
			{
				const b2Vec2 reach = Polar(m_stage.random.Between(-0.7f, 0.7f), soon(body).x < 0.0f ? 2.8f : -2.8f);
				play.Swipe(soon(body) - reach, soon(body) + reach, 8, 0.3f).Wait(3);
				return;
			}
		}
		if (m_lives == 0)
		{
			play.Wait(120).Click(b2Vec2_zero);
		}
	}

	[[nodiscard]] std::vector<Counter> GetCounters() const override
	{
		return {{"wave", static_cast<double>(m_wave)},
		        {"score", static_cast<double>(m_score)},
		        {"best", static_cast<double>(m_best)},
		        {"lives", static_cast<double>(m_lives)}};
	}

private:
	struct Stain
	{
		b2Vec2 point;
		float radius;
		float angle;
		Color color;
		double time;
	};

	void TossWaves()
	{
		if (m_lives > 0 && m_leftInWave == 0 && m_flying.empty())
		{
			m_leftInWave = std::min(3 + m_wave++, 9);
			m_nextToss = m_clock + 0.5;
		}
		if (m_leftInWave > 0 && m_clock >= m_nextToss)
		{
			--m_leftInWave;
			m_nextToss = m_clock + m_stage.random.Between(0.05f, 0.35f);
			const bool isBomb = m_wave > 1 && m_stage.random.Chance(0.15f);
			Toss(isBomb ? bombKind : static_cast<int>(m_stage.random.Below(varieties.size())));
		}
	}

	void Toss(int kind)
	{
		Random& random = m_stage.random;
		const auto index = static_cast<std::size_t>(kind);
		const b2cut::Tracing& shape = kind == bombKind ? m_bombShape : m_shapes[index];
		const b2Vec2 start{random.Between(-8.0f, 8.0f), tossHeight};
		b2Body* body = MakeBody(m_stage.world, b2_dynamicBody, start, random.Angle());
		b2FixtureDef material = Material(1.0f, 0.0f);
		material.filter.groupIndex = -1; // Fruit passes through fruit.
		Check(b2cut::AddFixtures(body, shape.outlines, material));
		body->SetLinearVelocity({-0.2f * start.x + random.Between(-1.0f, 1.0f), random.Between(11.5f, 13.3f)});
		body->SetAngularVelocity(random.Between(-3.5f, 3.5f));
		m_stage.entities.Add(body, {kind == bombKind ? bomb : varieties[index].skin, shape.map, Rgb(0x2a1206, 0.7f)},
		                     kind);
		m_flying.push_back(body);
	}

	void WatchFlyers()
	{
		for (b2Body* body : std::vector(m_flying))
		{
			const bool isBomb = m_stage.entities[body].kind == bombKind;
			if (isBomb)
			{
				m_stage.particles.Burst({Speck::Spark, Rgb(0xffc04a), 0.12f, 3.0f, 0.35f},
				                        body->GetWorldPoint({0.0f, 0.95f}), 2);
			}
			if (body->GetPosition().y < tossHeight && body->GetLinearVelocity().y < 0.0f)
			{
				if (!isBomb)
				{
					LoseLife("missed", {body->GetPosition().x, -4.2f});
				}
				Forget(body);
				m_stage.entities.Destroy(body);
			}
		}
	}

	void OnSplit(const b2cut::Split& split)
	{
		Forget(split.parent);
		if (split.pieces.empty())
		{
			return;
		}
		const int kind = m_stage.entities[split.pieces[0].body].kind;
		if (kind == bombKind)
		{
			Explode(split);
			return;
		}

		// Both pictures have the same map, so swapping one for the other is all that it takes to show the flesh.
		const Variety& variety = varieties[static_cast<std::size_t>(kind)];
		for (const b2cut::Piece& piece : split.pieces)
		{
			m_stage.entities[piece.body].look.pictures = {&variety.flesh};
		}
		const b2Vec2 point = split.parent->GetWorldCenter();
		m_stage.particles.AlongCut({Speck::Drop, variety.juice, 0.12f, 6.0f, 0.9f}, split, 18.0f);
		AddScore(1);
		if (m_stage.entities[split.pieces[0].body].cuts == 1)
		{
			m_stains.push_back({point, 0.8f * variety.size, m_stage.random.Angle(), variety.juice, m_clock});
			++m_combo;
			m_comboEnd = m_clock + comboSeconds;
			m_comboPoint = point;
		}
	}

	void Explode(const b2cut::Split& split)
	{
		const b2Vec2 point = split.parent->GetWorldCenter();
		for (const b2cut::Piece& piece : split.pieces)
		{
			m_stage.entities.Destroy(piece.body);
		}
		m_stage.particles.Burst({Speck::Smoke, Rgb(0x2b2628, 0.8f), 1.3f, 9.0f, 1.6f}, point, 24);
		m_stage.particles.Burst({Speck::Flash, Rgb(0xffb050), 12.0f, 0.0f, 0.7f}, point, 4);
		m_stage.particles.Burst({Speck::Spark, Rgb(0xffd070), 0.16f, 22.0f, 1.0f}, point, 120);
		m_stains.push_back({point, 3.5f, m_stage.random.Angle(), black, m_clock});
		LoseLife("boom", point);
	}

	void ScoreCombo()
	{
		if (m_clock > m_comboEnd)
		{
			if (m_combo > 1)
			{
				AddScore(m_combo);
				m_stage.particles.Announce("combo +" + std::to_string(m_combo), m_comboPoint + b2Vec2{0.0f, 1.2f},
				                           44.0f, Rgb(0xffd84a));
			}
			m_combo = 0;
		}
	}

	void AddScore(int points)
	{
		m_score += points;
		m_best = std::max(m_best, m_score);
	}

	void LoseLife(const char* reason, b2Vec2 point)
	{
		if (m_lives > 0)
		{
			m_stage.particles.Announce(reason, point, 40.0f, Rgb(0xff5a5a));
			--m_lives;
			m_leftInWave = m_lives > 0 ? m_leftInWave : 0;
		}
	}

	void Forget(const b2Body* body)
	{
		m_flying.erase(std::remove(m_flying.begin(), m_flying.end(), body), m_flying.end());
	}

	void DrawScore(Canvas& canvas) const
	{
		const b2Vec2 corner = m_stage.camera.At(0.0f, 1.0f);
		canvas.Text(corner + b2Vec2{1.5f, -1.35f}, std::to_string(m_score), 56.0f, Rgb(0xffd84a));
		for (int life = 0; life < startLives; ++life)
		{
			const b2Vec2 place = corner + b2Vec2{0.8f + 0.7f * static_cast<float>(life), -2.2f};
			canvas.Sprite(heart, place, {0.3f, 0.3f}, life < m_lives ? white : Fade(black, 0.45f));
		}
		if (m_lives == 0)
		{
			canvas.Text({0.0f, 0.6f}, "game over", 56.0f);
			canvas.Text({0.0f, -0.4f}, m_flying.empty() ? "click to play again" : "", 26.0f);
		}
	}

	Stage& m_stage;
	Swipes m_swipes;
	std::vector<b2cut::Tracing> m_shapes;
	b2cut::Tracing m_bombShape = bomb.Trace({2.0f, 2.0f});

	/// Whole fruit and bombs.
	std::vector<b2Body*> m_flying;

	std::deque<Stain> m_stains;
	double m_clock = 0.0;
	double m_nextToss = 0.0;
	double m_comboEnd = 0.0;
	b2Vec2 m_comboPoint{0.0f, 0.0f};
	int m_combo = 0;
	int m_wave = 0;
	int m_leftInWave = 0;
	int m_score = 0;
	int m_best = 0;
	int m_lives = startLives;
};

const SceneEntry entry(3, "fruit", Create<Fruit>,
                       "Blade and Trail: cut along the real swipe, and canCut allows each half one more cut",
                       "Swipe: cut the fruit, but not the bombs.   Several at once make a combo.");

} // namespace

} // namespace demo::fruit
