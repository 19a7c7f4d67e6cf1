#include "kit/art.h"
#include "kit/scene.h"
#include "scenes/glass/art.h"

#include <algorithm>
#include <utility>

namespace demo::glass
{

namespace
{

/// The floor's kind of entity is 0. Each pane and its shards have one of their own, from 1 up.
constexpr int ballKind = -1;

constexpr float ballRadius = 0.36f;
constexpr float throwSpeed = 24.0f;
constexpr float lobSpeed = 8.5f;

/// A ball breaks glass if it comes at it this fast, in m/s, and the glass is at least this large, in m².
constexpr float breakingSpeed = 10.0f;
constexpr float smallestBreakable = 0.3f;

/// From a pane's first crack until it is gone, and a new one is put in.
constexpr float wreckSeconds = 7.0f;

/// Loose shards fall in front of the glass that still stands, so that they do not heap up against it.
constexpr uint16 standingGlass = 0x0002;

float MiddleOfBay(int index)
{
	return -8.1f + bayWidth * static_cast<float>(index);
}

void LetFallPastPanes(b2Body& shard)
{
	b2Filter filter;
	filter.maskBits ^= standingGlass;
	for (b2Fixture* fixture = shard.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
	{
		fixture->SetFilterData(filter);
	}
}

class Glass final : public Scene, private b2ContactListener
{
public:
	explicit Glass(Stage& stage) : m_stage(stage), m_queue(stage.cutter)
	{
		stage.camera.pixelsPerMeter = 50.0f;
		stage.camera.center = {0.0f, 4.9f};
		stage.world.SetContactListener(this);
		stage.AddFloor(Rgb(0x666b8f));
		Reglaze();

		b2cut::Options options;
		options.cutStatic = true;
		options.staysStatic = [](const b2cut::PieceInfo& piece) {
			return piece.bounds.lowerBound.y < 0.1f && piece.area > smallestBreakable;
		};
		options.separation = 1.5f;
		options.onSplit = [this](const b2cut::Split& split) { OnSplit(split); };
		stage.Configure(options);
	}

	void Press(const Pointer& pointer) override
	{
		m_target = pointer.point;
		b2Body* ball = MakeBall(m_stage.world, b2_dynamicBody, m_hand, ballRadius, Material(25.0f, 0.4f, 0.35f));
		ball->SetBullet(true);
		ball->SetLinearVelocity(GetVelocity(pointer.button == Button::Right ? lobSpeed : throwSpeed));
		const Look look(art::ironBall, Fitted({ballRadius, ballRadius}), Rgb(0xc8d0e6));
		m_stage.entities.Add(ball, look, ballKind).timeLeft = 5.0f;
	}

	void Hover(b2Vec2 point) override
	{
		m_target = point;
	}

	void Step(float seconds) override
	{
		m_stage.Step(seconds);
		Check(m_queue.Run().status);
		for (const b2Vec2 point : std::exchange(m_impacts, {}))
		{
			m_stage.particles.Burst({Speck::Flash, Rgb(0xcfe4ff), 2.5f, 0.0f, 0.3f}, point, 1);
		}
		Reglaze();
	}

	void Draw(Canvas& canvas) override
	{
		canvas.Backdrop(night);
		for (int index = -5; index <= 8; ++index)
		{
			canvas.Sprite(bay, {MiddleOfBay(index), 0.5f * bayHeight}, {0.505f * bayWidth, 0.5f * bayHeight});
		}
		for (int dot = 1; dot <= 12; ++dot)
		{
			const float t = 0.025f * static_cast<float>(dot);
			const b2Vec2 point = m_hand + t * GetVelocity(throwSpeed) + 0.5f * t * t * m_stage.world.GetGravity();
			canvas.Disc(point, 0.06f, Fade(white, 0.9f - 2.8f * t));
		}
		canvas.Glow(m_hand, 1.6f, Rgb(0x8fb0ff, 0.8f));
		canvas.Sprite(art::ironBall, m_hand, {ballRadius, ballRadius});
		m_stage.entities.Draw(canvas);
		m_stage.particles.Draw(canvas);
	}

	void Script(Autoplay& play) override
	{
		Random& random = m_stage.random;
		play.Wait(10).Click({-6.0f, 3.5f}, Button::Right).Wait(70);
		play.Click({-4.7f, random.Between(3.5f, 4.5f)}).Wait(70);
		for (int ball = 0; ball < 6; ++ball)
		{
			const b2Vec2 target{random.Between(-3.0f, 8.0f), random.Between(0.5f, 8.0f)};
			play.Glide(target, 50).Click(target);
		}
		play.Wait(200);
	}

	[[nodiscard]] std::vector<Counter> GetCounters() const override
	{
		return {{"shards_broken", static_cast<double>(m_shardsBroken)}};
	}

private:
	/// The world is locked here, so the break waits in the queue.
	void PreSolve(b2Contact* contact, const b2Manifold* /*oldManifold*/) override
	{
		b2Body* a = contact->GetFixtureA()->GetBody();
		b2Body* b = contact->GetFixtureB()->GetBody();
		const bool isBallA = m_stage.entities[a].kind == ballKind;
		b2Body* glass = isBallA ? b : a;
		if (m_stage.entities[isBallA ? a : b].kind != ballKind || !IsBreakable(glass))
		{
			return;
		}
		b2WorldManifold manifold{};
		contact->GetWorldManifold(&manifold);
		const float speed = b2Dot(a->GetLinearVelocity() - b->GetLinearVelocity(), manifold.normal);
		if (speed >= breakingSpeed)
		{
			const int count = m_stage.entities[glass].cuts == 0 ? static_cast<int>(3.0f * speed) : 7;
			m_queue.Shatter(glass, manifold.points[0], count, m_stage.random.Bits());
			m_impacts.push_back(manifold.points[0]);
			contact->SetEnabled(false); // The ball goes on through, into the shards.
		}
	}

	/// A fresh shard is spared, or one ball would grind a pane to powder.
	bool IsBreakable(b2Body* body)
	{
		const Entity& entity = m_stage.entities[body];
		return entity.kind > 0 && (entity.cuts == 0 || entity.age > 0.4f) &&
		       (body->GetType() == b2_staticBody || body->GetMass() >= smallestBreakable);
	}

	void OnSplit(const b2cut::Split& split)
	{
		m_stage.particles.AlongCut({Speck::Spark, Rgb(0xdff0ff), 0.08f, 5.0f, 0.9f}, split, 1.5f);
		for (const b2cut::Piece& piece : split.pieces)
		{
			if (piece.body->GetType() == b2_dynamicBody)
			{
				LetFallPastPanes(*piece.body);
			}
			Entity& shard = m_stage.entities[piece.body];
			shard.timeLeft = std::min(shard.timeLeft, wreckSeconds);
			shard.look.outline = Rgb(0xe6f4ff, 0.75f);
			m_shardsBroken += &piece == split.pieces.data() && shard.cuts > 1 ? 1 : 0;
		}
	}

	void Reglaze()
	{
		for (std::size_t index = 0; index < panes.size(); ++index)
		{
			const int kind = 1 + static_cast<int>(index);
			if (m_stage.entities.OfKind(kind).empty())
			{
				const b2cut::Tracing shape = panes[index].Trace({paneHeight, paneHeight});
				b2Body* body = MakeBody(m_stage.world, b2_staticBody, {MiddleOfBay(kind), 0.5f * paneHeight});
				b2FixtureDef material = Material(1.0f, 0.3f);
				material.filter.categoryBits = standingGlass;
				Check(b2cut::AddFixtures(body, shape.outlines, material));
				m_stage.entities.Add(body, {panes[index], shape.map, Rgb(0x12121c)}, kind);
			}
		}
	}

	[[nodiscard]] b2Vec2 GetVelocity(float speed) const
	{
		const float seconds = std::max(b2Distance(m_hand, m_target) / throwSpeed, 0.05f);
		return speed * Unit(LaunchVelocity(m_hand, m_target, m_stage.world.GetGravity(), seconds));
	}

	Stage& m_stage;
	b2cut::Queue m_queue;
	b2Vec2 m_hand{-9.5f, 2.5f};
	b2Vec2 m_target{-4.7f, 4.0f};
	std::vector<b2Vec2> m_impacts;
	int m_shardsBroken = 0;
};

const SceneEntry entry(6, "glass", Create<Glass>,
                       "Shatter and Queue: glass breaks where a ball hits it hard, and shards break again",
                       "Click: throw a ball.   Right button: lob one gently.");

} // namespace

} // namespace demo::glass
