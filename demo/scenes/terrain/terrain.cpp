#include "kit/art.h"
#include "kit/scene.h"
#include "scenes/terrain/art.h"
#include "scenes/terrain/ground.h"

#include <algorithm>
#include <utility>

namespace demo::terrain
{

namespace
{

enum Kind
{
	Ground = 1,
	Crate,
	Walker,
	Shell,
};

constexpr float craterRadius = 1.4f;
constexpr float shellSpeed = 35.0f;
constexpr float loftSeconds = 0.6f;
constexpr float walkSpeed = 4.5f;
constexpr float jumpSpeed = 8.0f;
constexpr float walkLimit = 19.0f;

/// The walker and its shells pass through each other.
constexpr int16 walkerGroup = -1;

class Terrain final : public Scene, private b2ContactListener
{
public:
	explicit Terrain(Stage& stage) : m_stage(stage), m_queue(stage.cutter), m_caveWall(BuildCaveWall(stage.world))
	{
		stage.camera.center = {0.0f, 9.2f};
		stage.world.SetContactListener(this);
		stage.crumbArea = 0.3f;

		b2cut::Options options;
		options.cutStatic = true;
		options.reuseBody = true; // A crater then costs the same in ground of any size.
		options.measureReused = false;
		options.anchors = {{0.0f, bedrockTop - 2.0f}};
		options.canCut = [&stage](b2Body* body) {
			return stage.entities[body].kind == Ground || stage.entities[body].kind == Crate;
		};
		stage.Configure(options);
		AddGround(stage, Ground);
		for (const b2Vec2 place : {b2Vec2{9.9f, 15.8f}, {11.7f, 16.1f}, {10.8f, 17.4f}, {-15.0f, 13.1f}})
		{
			const b2Vec2 halfSize{0.8f, 0.6f};
			b2Body* crate = MakeBox(stage.world, b2_dynamicBody, place, halfSize, Material(0.5f, 0.8f));
			stage.entities.Add(crate, {art::crate, Fitted(halfSize), Rgb(0x2a1606)}, Crate);
		}

		const b2Vec2 halfSize{0.63f, 0.72f};
		b2FixtureDef material = Material(2.0f, 0.0f);
		material.filter.groupIndex = walkerGroup;
		m_walker = MakeBox(stage.world, b2_dynamicBody, m_start, halfSize, material);
		m_walker->SetFixedRotation(true);
		stage.entities.Add(m_walker, {robot, Fitted(halfSize), Rgb(0x1c1016)}, Walker).look.layer = 1;
	}

	void Press(const Pointer& pointer) override
	{
		m_target = pointer.point;
		constexpr float radius = 0.22f;
		b2FixtureDef material = Material(4.0f, 0.5f);
		material.filter.groupIndex = walkerGroup;
		b2Body* shell = MakeBall(m_stage.world, b2_dynamicBody, m_walker->GetPosition(), radius, material);
		shell->SetBullet(true);
		shell->SetLinearVelocity(GetMuzzleVelocity());
		m_stage.entities.Add(shell, {art::ironBall, Fitted({radius, radius}), black}, Shell);
	}

	void Hover(b2Vec2 point) override
	{
		m_target = point;
	}

	void Step(float seconds) override
	{
		Walk();
		m_stage.Step(seconds);
		Check(m_queue.Run().status);
		for (b2Body* shell : m_stage.entities.OfKind(Shell))
		{
			m_stage.particles.Burst({Speck::Smoke, Fade(white, 0.7f), 0.25f, 0.6f, 0.7f}, shell->GetPosition(), 1);
		}
		for (const b2Vec2 point : std::exchange(m_blasts, {}))
		{
			ShowBlast(point);
		}
	}

	void Draw(Canvas& canvas) override
	{
		canvas.Backdrop(sky);
		canvas.Mesh(m_caveWall, {b2Vec2_zero, b2Rot(0.0f)}, &art::rock, Rgb(0x54392e));
		m_stage.entities.Draw(canvas);
		const b2Vec2 pivot = m_walker->GetPosition() - b2Vec2{0.0f, 0.15f};
		const b2Vec2 muzzle = pivot + 1.15f * Unit(GetMuzzleVelocity());
		canvas.Line(pivot, muzzle, 10.0f, Rgb(0x1c2230));
		canvas.Line(pivot, muzzle, 5.0f, Rgb(0x8d99ad));
		canvas.Disc(pivot, 0.24f, Rgb(0x1c2230));
		canvas.Ring(m_target, 0.35f, 2.0f, Fade(white, 0.8f));
		m_stage.particles.Draw(canvas);
	}

	/// Shoots the neck from under the rock, then walks to and fro over what more shells leave.
	void Script(Autoplay& play) override
	{
		play.Wait(20).Click({2.0f, 8.5f}).Wait(25).Click({-9.0f, 9.0f}).Wait(25).Click({10.8f, 10.4f}).Wait(20);
		play.Click({10.8f, 10.4f}).Wait(60);
		for (int round = 0; round < 24; ++round)
		{
			const SDL_Keycode key = round % 6 < 3 ? SDLK_d : SDLK_a;
			const b2Vec2 target{m_stage.random.Between(-18.0f, 18.0f), m_stage.random.Between(6.0f, 12.0f)};
			play.KeyDown(key).Glide(target, 25).Click(target).KeyDown(SDLK_w).Wait(20).KeyUp(SDLK_w).KeyUp(key);
		}
		play.Wait(120).Tap(SDLK_r);
	}

	[[nodiscard]] std::vector<Counter> GetCounters() const override
	{
		return {{"chunks", static_cast<double>(m_stage.entities.OfKind(Ground).size() - 1)}};
	}

private:
	/// The world is locked here, so the crater waits in the queue.
	void BeginContact(b2Contact* contact) override
	{
		for (b2Body* body : {contact->GetFixtureA()->GetBody(), contact->GetFixtureB()->GetBody()})
		{
			Entity& entity = m_stage.entities[body];
			if (entity.kind == Shell && entity.timeLeft > 0.0f)
			{
				entity.timeLeft = 0.0f;
				const b2Vec2 point = body->GetPosition();
				m_queue.Carve({point.x, std::max(point.y, bedrockTop + craterRadius)}, craterRadius);
				m_blasts.push_back(point);
			}
		}
	}

	void ShowBlast(b2Vec2 point)
	{
		Particles& particles = m_stage.particles;
		particles.Burst({Speck::Smoke, Rgb(0x8a7766, 0.7f), 0.8f, 5.0f, 1.3f}, point, 14, {0.0f, 2.0f});
		particles.Burst({Speck::Smoke, Rgb(0xffa12e), 0.7f, 4.0f, 0.45f}, point, 10);
		particles.Burst({Speck::Drop, Rgb(0x6b4226), 0.18f, 10.0f, 1.2f}, point, 40, {0.0f, 6.0f});
		particles.Burst({Speck::Flash, Rgb(0xffc060), 4.5f, 0.0f, 0.35f}, point, 2);
	}

	/// The walker is a plain box. It does not catch on the seams in the ground, since AddTerrain leaves none.
	void Walk()
	{
		const float x = m_walker->GetPosition().x;
		const bool right = (m_stage.IsHeld(SDLK_d) || m_stage.IsHeld(SDLK_RIGHT)) && x < walkLimit;
		const bool left = (m_stage.IsHeld(SDLK_a) || m_stage.IsHeld(SDLK_LEFT)) && x > -walkLimit;
		const bool jump = m_stage.IsHeld(SDLK_w) || m_stage.IsHeld(SDLK_UP) || m_stage.IsHeld(SDLK_SPACE);

		bool isStanding = false;
		for (b2ContactEdge* edge = m_walker->GetContactList(); edge != nullptr; edge = edge->next)
		{
			b2Contact& contact = *edge->contact;
			if (contact.IsTouching())
			{
				b2WorldManifold manifold{};
				contact.GetWorldManifold(&manifold);
				const float up = contact.GetFixtureB()->GetBody() == m_walker ? manifold.normal.y : -manifold.normal.y;
				isStanding = isStanding || up > 0.4f;
				contact.SetFriction(left == right ? 2.0f : 0.0f);
			}
		}

		b2Vec2 velocity = m_walker->GetLinearVelocity();
		velocity.x = (right ? walkSpeed : 0.0f) - (left ? walkSpeed : 0.0f);
		velocity.y = jump && isStanding ? jumpSpeed : velocity.y;
		m_walker->SetLinearVelocity(velocity);

		// A falling rock can press it through the ground, or off the edge of the view.
		if (m_walker->GetPosition().y < bedrockTop || std::abs(x) > walkLimit + 2.0f)
		{
			m_walker->SetTransform({m_start.x, 18.0f}, 0.0f);
		}
	}

	[[nodiscard]] b2Vec2 GetMuzzleVelocity() const
	{
		const b2Vec2 from = m_walker->GetPosition();
		const float seconds = loftSeconds + b2Distance(from, m_target) / shellSpeed;
		return LaunchVelocity(from, m_target, m_stage.world.GetGravity(), seconds);
	}

	Stage& m_stage;
	b2cut::Queue m_queue;
	b2cut::Mesh m_caveWall;
	b2Body* m_walker = nullptr;
	b2Vec2 m_start{-3.5f, 9.2f};
	b2Vec2 m_target{11.0f, 10.4f};
	std::vector<b2Vec2> m_blasts;
};

const SceneEntry entry(5, "terrain", Create<Terrain>,
                       "AddTerrain, Carve and Queue: craters from a contact callback, and undermined ground falls",
                       "Click: fire.   A and D, or arrow keys: walk.   W or Space: jump.");

} // namespace

} // namespace demo::terrain
