#include "kit/scene.h"
#include "kit/swipes.h"
#include "scenes/snake/art.h"
#include "scenes/snake/serpent.h"

#include <algorithm>
#include <array>

namespace demo::snake
{

namespace
{

constexpr float arenaRadius = 30.0f;
constexpr float pastureRadius = arenaRadius - 4.0f;
constexpr float cruiseSpeed = 5.0f;
constexpr float dashSpeed = 7.5f;
constexpr std::size_t berryCount = 90;

/// The player's is first.
constexpr std::array<Color, 5> colors{Rgb(0x7be042), Rgb(0xff8a3d), Rgb(0x4cc3ff), Rgb(0xd77bff), Rgb(0xffd83d)};

b2Vec2 HeadOf(const Serpent& serpent)
{
	return serpent.GetBodies()[0]->GetPosition();
}

class Snake final : public Scene
{
public:
	explicit Snake(Stage& stage) : m_stage(stage), m_swipes(stage)
	{
		stage.camera.pixelsPerMeter = 36.0f;
		stage.world.SetGravity(b2Vec2_zero);
		stage.bounds = {{-arenaRadius, -arenaRadius}, {arenaRadius, arenaRadius}};
		m_serpents.emplace_back(stage, b2Vec2_zero, 0.0f, colors[0], static_cast<int>(colors.size()));
		for (std::size_t i = 1; i < colors.size(); ++i)
		{
			const float angle = fullTurn * (static_cast<float>(i) + 0.4f) / 4.0f;
			m_serpents.emplace_back(stage, Polar(angle, 8.0f), angle + 2.0f, colors[i], static_cast<int>(i));
		}

		b2cut::Options options;
		options.cutKinematic = true;
		options.staysStatic = [](const b2cut::PieceInfo&) { return false; };
		options.canCut = [&stage](b2Body* body) {
			const Entity& entity = stage.entities[body];
			return entity.kind == Section || (entity.kind == Scrap && entity.cuts < 2);
		};
		options.separation = 2.0f;
		options.onSplit = [this](const b2cut::Split& split) {
			m_stage.particles.AlongCut({Speck::Spark, Rgb(0xd8ffb0), 0.16f, 7.0f, 0.6f}, split, 14.0f);
			for (Serpent& serpent : m_serpents)
			{
				serpent.OnSplit(split);
			}
		};
		stage.Configure(options);
	}

	/// A mouse steers while it hovers. On a touch screen the first finger steers, and the others cut.
	void Press(const Pointer& pointer) override
	{
		if (pointer.button == Button::Finger && m_steeringFinger == 0)
		{
			m_steeringFinger = pointer.id;
			Hover(pointer.point);
		}
		else
		{
			m_swipes.Press(pointer);
		}
	}

	void Move(const Pointer& pointer) override
	{
		if (pointer.id == m_steeringFinger)
		{
			Hover(pointer.point);
		}
		m_swipes.Move(pointer);
	}

	void Release(const Pointer& pointer) override
	{
		m_steeringFinger = pointer.id == m_steeringFinger ? 0 : m_steeringFinger;
		m_swipes.Release(pointer);
	}

	void Hover(b2Vec2 point) override
	{
		m_course = point - HeadOf(m_serpents[0]);
	}

	void Step(float seconds) override
	{
		SteerByKeys();
		for (Serpent& serpent : m_serpents)
		{
			const bool isPlayer = &serpent == m_serpents.data();
			const b2Vec2 course = isPlayer ? m_course : NearestMeal(serpent) - HeadOf(serpent);
			const bool isAtRim = HeadOf(serpent).Length() > arenaRadius - 3.0f;
			const float speed = isPlayer && m_stage.IsHeld(SDLK_SPACE) ? dashSpeed : cruiseSpeed;
			serpent.Slither(isAtRim ? -HeadOf(serpent) : course, speed, seconds);
		}
		m_stage.Step(seconds);
		m_swipes.Advance(seconds);
		for (Serpent& serpent : m_serpents)
		{
			Eat(serpent);
		}
		SowBerries();
		m_stage.camera.center = Lerp(m_stage.camera.center, HeadOf(m_serpents[0]), 4.0f * seconds);
	}

	void Draw(Canvas& canvas) override
	{
		canvas.Tiles(paving, {7.76f, 4.48f});
		canvas.Ring(b2Vec2_zero, arenaRadius, 6.0f, Rgb(0xff5470));
		for (b2Body* body : m_stage.entities.OfKind(Food))
		{
			canvas.Glow(body->GetPosition(), 1.2f, Fade(m_stage.entities[body].look.tint, 0.6f));
		}
		m_stage.entities.DrawShadows(canvas, {0.12f, -0.18f}, 0.25f);
		m_stage.entities.Draw(canvas);
		for (const Serpent& serpent : m_serpents)
		{
			serpent.DrawFace(canvas);
		}
		m_stage.particles.Draw(canvas);
		m_swipes.Draw(canvas, white);
	}

	/// Chases food, dashes, and now and then swings across a long snake that is in view.
	void Script(Autoplay& play) override
	{
		if (++m_scriptTurn % 6 != 0)
		{
			const b2Vec2 course = NearestMeal(m_serpents[0]) - HeadOf(m_serpents[0]);
			play.Glide(HeadOf(m_serpents[0]) + 6.0f * Unit(course), 1)
			    .Wait(14)
			    .KeyDown(SDLK_SPACE)
			    .Wait(5)
			    .KeyUp(SDLK_SPACE);
			return;
		}
		for (auto serpent = m_serpents.rbegin(); serpent != m_serpents.rend(); ++serpent)
		{
			const std::vector<b2Body*>& bodies = serpent->GetBodies();
			const b2Body* target = bodies[std::min<std::size_t>(bodies.size() / 2, 14)];
			if (bodies.size() > 20 && b2Distance(target->GetPosition(), m_stage.camera.center) < 7.5f)
			{
				play.Swipe(target->GetWorldPoint({0.6f, 3.5f}), target->GetWorldPoint({-0.6f, -3.5f}), 10, 0.4f);
				return;
			}
		}
	}

	[[nodiscard]] std::vector<Counter> GetCounters() const override
	{
		return {{"sections", static_cast<double>(m_serpents[0].GetBodies().size() - 1)},
		        {"scraps", static_cast<double>(m_stage.entities.OfKind(Scrap).size())}};
	}

private:
	void SteerByKeys()
	{
		const auto held = [this](SDL_Keycode key) { return m_stage.IsHeld(key) ? 1.0f : 0.0f; };
		const b2Vec2 arrows{held(SDLK_RIGHT) - held(SDLK_LEFT), held(SDLK_UP) - held(SDLK_DOWN)};
		m_course = arrows != b2Vec2_zero ? arrows : m_course;
	}

	[[nodiscard]] std::vector<b2Body*> GetMeals() const
	{
		std::vector<b2Body*> meals = m_stage.entities.OfKind(Food);
		const std::vector<b2Body*> scraps = m_stage.entities.OfKind(Scrap);
		meals.insert(meals.end(), scraps.begin(), scraps.end());
		return meals;
	}

	/// Nearest to a point ahead, or a snake would circle for ever round a meal that is inside its turn.
	[[nodiscard]] b2Vec2 NearestMeal(const Serpent& serpent) const
	{
		const b2Vec2 ahead = serpent.GetBodies()[0]->GetWorldPoint({3.0f, 0.0f});
		b2Vec2 nearest{4.0f * arenaRadius, 0.0f};
		for (const b2Body* meal : GetMeals())
		{
			if (meal->GetPosition().Length() < pastureRadius &&
			    b2DistanceSquared(meal->GetPosition(), ahead) < b2DistanceSquared(nearest, ahead))
			{
				nearest = meal->GetPosition();
			}
		}
		return nearest;
	}

	void Eat(Serpent& serpent)
	{
		const b2Vec2 mouth = serpent.GetBodies()[0]->GetWorldPoint({serpent.GetRadius(), 0.0f});
		for (b2Body* meal : GetMeals())
		{
			if (b2Distance(meal->GetPosition(), mouth) < 1.6f * serpent.GetRadius() + 0.3f)
			{
				const Spray crumbs{Speck::Spark, m_stage.entities[meal].look.tint, 0.14f, 3.0f, 0.5f};
				m_stage.particles.Burst(crumbs, meal->GetPosition(), 8);
				m_stage.entities.Destroy(meal);
				serpent.Feed();
			}
		}
	}

	void SowBerries()
	{
		constexpr float radius = 0.22f;
		for (std::size_t count = m_stage.entities.OfKind(Food).size(); count < berryCount; ++count)
		{
			const b2Vec2 place = m_stage.random.InDisc(pastureRadius);
			b2Body* body = MakeBall(m_stage.world, b2_dynamicBody, place, radius, Material(1.0f, 0.1f));
			body->SetLinearDamping(3.0f);
			body->SetFixedRotation(true);
			const Color color = Mix(colors[m_stage.random.Below(colors.size())], white, 0.2f);
			m_stage.entities.Add(body, {berry, Fitted({radius, radius}), color, color}, Food).timeLeft =
			    m_stage.random.Between(30.0f, 90.0f);
		}
	}

	Stage& m_stage;
	Swipes m_swipes;
	std::vector<Serpent> m_serpents;
	b2Vec2 m_course{0.0f, 0.0f};
	unsigned m_steeringFinger = 0;
	int m_scriptTurn = 0;
};

const SceneEntry entry(4, "snake", Create<Snake>,
                       "Kinematic bodies: cut through a section, and the tail comes loose to be eaten",
                       "Point, or arrow keys: steer.   Space: dash.   Swipe: cut a snake.");

} // namespace

} // namespace demo::snake
