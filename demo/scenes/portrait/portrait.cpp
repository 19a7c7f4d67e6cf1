#include "kit/cut_lines.h"
#include "kit/grips.h"
#include "kit/scene.h"
#include "scenes/portrait/art.h"

#include <string>

namespace demo::portrait
{

namespace
{

float AreaOf(const b2Fixture& fixture)
{
	b2MassData atUnitDensity{};
	fixture.GetShape()->ComputeMass(&atUnitDensity, 1.0f);
	return atUnitDensity.mass;
}

/// `wish` if the picture has material there, or else the middle of its largest fixture.
b2Vec2 PlaceAnchor(const b2Body& body, b2Vec2 wish)
{
	const b2Fixture* largest = body.GetFixtureList();
	for (const b2Fixture* fixture = largest; fixture != nullptr; fixture = fixture->GetNext())
	{
		if (fixture->TestPoint(wish))
		{
			return wish;
		}
		largest = AreaOf(*fixture) > AreaOf(*largest) ? fixture : largest;
	}
	return body.GetWorldPoint(static_cast<const b2PolygonShape*>(largest->GetShape())->m_centroid);
}

class Portrait final : public Scene
{
public:
	explicit Portrait(Stage& stage) : m_stage(stage), m_lines(stage), m_grips(stage.world)
	{
		stage.camera.pixelsPerMeter = 50.0f;
		stage.camera.center = {0.0f, 5.1f};
		stage.AddFloor(Rgb(0x8a6f60));

		const Picture& picture = stage.image ? *stage.image : framedCat;
		const b2cut::Tracing tracing = picture.Trace({12.0f, 8.6f});
		Check(tracing.status);
		b2Body* body = MakeBody(stage.world, b2_staticBody, m_center);
		Check(b2cut::AddFixtures(body, tracing.outlines, Material(1.0f, 0.5f)));
		stage.entities.Add(body, {picture, tracing.map, Rgb(0x2a1408, 0.9f)});
		for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext())
		{
			m_wholeArea += AreaOf(*fixture);
		}
		m_hangingArea = m_wholeArea;
		m_anchor = PlaceAnchor(*body, m_center + b2Vec2{0.0f, 2.1f});

		// The floor is the only other static body, and it is below y = 0.
		b2cut::Options options;
		options.cutStatic = true;
		options.canCut = [](b2Body* candidate) {
			return candidate->GetType() == b2_dynamicBody || candidate->GetPosition().y > 0.0f;
		};
		options.anchors = {m_anchor};
		options.kerf = 0.03f;
		options.separation = 1.5f;
		options.onSplit = [this](const b2cut::Split& split) { OnSplit(split); };
		stage.Configure(options);
	}

	void Press(const Pointer& pointer) override
	{
		if (!m_grips.Press(pointer))
		{
			m_lines.Press(pointer, m_freehand);
		}
	}

	void Move(const Pointer& pointer) override
	{
		m_grips.Move(pointer);
		m_lines.Move(pointer);
	}

	void Release(const Pointer& pointer) override
	{
		m_grips.Release(pointer);
		m_lines.Release(pointer);
	}

	void Step(float seconds) override
	{
		m_stage.Step(seconds);
	}

	void Draw(Canvas& canvas) override
	{
		canvas.Backdrop(wallpaper);
		m_stage.entities.DrawShadows(canvas, {0.14f, -0.18f}, 0.35f);
		m_stage.entities.Draw(canvas);
		canvas.Disc(m_anchor + b2Vec2{0.05f, -0.07f}, 0.2f, Fade(black, 0.4f));
		canvas.Ring(m_anchor, 0.3f, 2.0f, Fade(white, 0.8f));
		canvas.Sprite(pin, m_anchor, {0.19f, 0.19f});
		m_stage.particles.Draw(canvas);
		m_grips.Draw(canvas);
		m_lines.Draw(canvas, Rgb(0xff2d2d));

		canvas.Text({-8.8f, 9.2f}, std::to_string(std::lround(PercentCutOff())) + "%", 56.0f, Rgb(0xffe3a3));
		canvas.Text({-8.8f, 8.4f}, "cut off", 17.0f);
	}

	void Script(Autoplay& play) override
	{
		for (int stroke = 0; stroke < 6; ++stroke)
		{
			const float side = stroke % 2 == 0 ? 1.0f : -1.0f;
			const float inward = 0.3f * static_cast<float>(stroke) + m_stage.random.Between(0.0f, 0.4f);
			const b2Vec2 from = m_center + b2Vec2{side * (5.4f - inward), 4.4f};
			play.Wait(25).Swipe(from, m_center + b2Vec2{side * (0.9f - inward), -4.7f}, 30);
		}
		play.Wait(90).Press({3.0f, 0.3f}).Glide({8.0f, 5.0f}, 40).Release().Wait(90).Tap(SDLK_r);
	}

	[[nodiscard]] std::vector<Counter> GetCounters() const override
	{
		return {{"percent_off", PercentCutOff(), 1}};
	}

	std::vector<Toggle> GetToggles() override
	{
		return {{"freehand", SDLK_f, &m_freehand}};
	}

private:
	void OnSplit(const b2cut::Split& split)
	{
		m_stage.particles.AlongCut({Speck::Drop, Rgb(0xffe3a3), 0.05f, 2.0f, 0.8f}, split, 12.0f);
		if (split.parent->GetType() == b2_staticBody)
		{
			m_hangingArea = 0.0f;
			for (const b2cut::Piece& piece : split.pieces)
			{
				m_hangingArea += piece.body->GetType() == b2_staticBody ? piece.area : 0.0f;
			}
		}
	}

	[[nodiscard]] float PercentCutOff() const
	{
		return 100.0f * Saturate(1.0f - m_hangingArea / m_wholeArea);
	}

	Stage& m_stage;
	CutLines m_lines;
	Grips m_grips;
	b2Vec2 m_center{0.0f, 6.4f};
	b2Vec2 m_anchor{0.0f, 0.0f};
	float m_wholeArea = 0.0f;
	float m_hangingArea = 0.0f;
	bool m_freehand = false;
};

const SceneEntry entry(2, "portrait", Create<Portrait>,
                       "Trace and anchors: what holds the pin stays, and the rest falls",
                       "Drag: cut, or carry a loose piece.   Drop a PNG or JPEG here to hang it.");

} // namespace

} // namespace demo::portrait
