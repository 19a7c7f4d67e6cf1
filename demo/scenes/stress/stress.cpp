#include "kit/art.h"
#include "kit/scene.h"
#include "kit/swipes.h"
#include "scenes/stress/art.h"

#include <chrono>

namespace demo::stress
{

namespace
{

constexpr int columns = 44;
constexpr int rows = 27;
constexpr float pitch = 2.8f;
constexpr float gemRadius = 1.15f;
constexpr float top = 0.5f * rows * pitch;
constexpr float fallSpeed = 9.0f;

constexpr float secondsPerStroke = 0.05f;
constexpr float radiansPerStroke = 0.09f;
constexpr float reach = 80.0f;

/// Follows a noisy figure slowly enough to be read.
void Smooth(double& mean, double sample)
{
	mean = mean == 0.0 ? sample : mean + 0.05 * (sample - mean);
}

template <typename Work>
double Milliseconds(const Work& work)
{
	const auto start = std::chrono::steady_clock::now();
	work();
	return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

class Stress final : public Scene
{
public:
	explicit Stress(Stage& stage) : m_stage(stage), m_swipes(stage)
	{
		stage.camera.pixelsPerMeter = 10.0f;
		stage.bounds = {{-reach, -top}, {reach, 2.0f * top}};
		stage.world.SetGravity({0.0f, -fallSpeed}); // With a damping of 1, that is the speed at which gems fall.
		for (int row = rows - 1; row >= 0; --row)
		{
			AddRow(top - pitch * static_cast<float>(row));
		}

		b2cut::Options options;
		options.canCut = [&stage](b2Body* body) { return stage.entities[body].cuts < 2; };
		options.separation = 1.2f;
		stage.Configure(options);
	}

	void Press(const Pointer& pointer) override
	{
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
		m_stage.Step(seconds);
		Smooth(m_stepMilliseconds, m_stage.world.GetProfile().step);
		m_swipes.Advance(seconds);

		m_fallen += fallSpeed * seconds;
		if (m_fallen >= pitch)
		{
			m_fallen -= pitch;
			AddRow(top - m_fallen);
		}
		m_sinceStroke += m_bladeOn ? seconds : 0.0f;
		if (m_sinceStroke >= secondsPerStroke)
		{
			m_sinceStroke -= secondsPerStroke;
			Stroke();
		}
	}

	void Draw(Canvas& canvas) override
	{
		canvas.Backdrop(dusk);
		m_stage.entities.Draw(canvas);
		if (m_bladeOn)
		{
			canvas.Sprite(art::glow, b2Vec2_zero, {2.0f * reach, 4.0f}, Rgb(0x8fd8ff), m_angle);
			canvas.Line(Polar(m_angle, -reach), Polar(m_angle, reach), 3.0f, white);
		}
		m_stage.particles.Draw(canvas);
		m_swipes.Draw(canvas, white);
	}

	void Script(Autoplay& play) override
	{
		const float height = m_stage.random.Between(5.0f, 20.0f);
		play.Wait(60).Swipe({-45.0f, height}, {45.0f, height}, 30, 6.0f);
	}

	[[nodiscard]] std::vector<Counter> GetCounters() const override
	{
		return {{"contacts", static_cast<double>(m_stage.world.GetContactCount())},
		        {"cuts_a_stroke", m_splitsPerStroke},
		        {"cut_ms", m_splitsPerStroke > 0.0 ? m_strokeMilliseconds / m_splitsPerStroke : 0.0, 4},
		        {"stroke_ms", m_strokeMilliseconds, 2},
		        {"step_ms", m_stepMilliseconds, 2}};
	}

	std::vector<Toggle> GetToggles() override
	{
		return {{"blade", SDLK_b, &m_bladeOn}};
	}

private:
	void AddRow(float y)
	{
		const std::vector<b2Vec2> hexagon = RegularPolygon(6, gemRadius);
		m_hue = std::fmod(m_hue + 0.012f, 1.0f);
		for (int column = 0; column < columns; ++column)
		{
			const float across = (static_cast<float>(column) + 0.5f) / columns - 0.5f;
			const b2Vec2 place = b2Vec2{across * columns * pitch, y} + m_stage.random.InDisc(0.25f);
			b2Body* gem = MakePolygon(m_stage.world, b2_dynamicBody, place, hexagon, Material(1.0f, 0.1f));
			gem->SetLinearDamping(1.0f);
			gem->SetLinearVelocity({0.0f, -fallSpeed});
			gem->SetAngularVelocity(m_stage.random.Between(-1.0f, 1.0f));
			m_stage.entities.Add(gem, {facets, Fitted({gemRadius, gemRadius}), {}, Rainbow(m_hue + 0.7f * across)});
		}
	}

	/// The time includes onSplit, where the entities are handed on.
	void Stroke()
	{
		m_angle = std::fmod(m_angle + radiansPerStroke, b2_pi);
		b2cut::Result result;
		Smooth(m_strokeMilliseconds,
		       Milliseconds([&] { result = m_stage.cutter.Slice(Polar(m_angle, -reach), Polar(m_angle, reach)); }));
		Smooth(m_splitsPerStroke, static_cast<double>(result.splits.size()));
		for (const b2cut::Split& split : result.splits)
		{
			m_stage.particles.AlongCut({Speck::Spark, white, 0.45f, 12.0f, 0.3f}, split, 0.6f);
		}
	}

	Stage& m_stage;
	Swipes m_swipes;
	bool m_bladeOn = true;
	float m_angle = 0.0f;
	float m_sinceStroke = 0.0f;
	float m_fallen = 0.0f;
	float m_hue = 0.0f;
	double m_splitsPerStroke = 0.0;
	double m_strokeMilliseconds = 0.0;
	double m_stepMilliseconds = 0.0;
};

const SceneEntry entry(8, "stress", Create<Stress>,
                       "Speed: the time of one cut and of a whole stroke, beside the time of Box2D's step",
                       "Swipe: cut as well.");

} // namespace

} // namespace demo::stress
