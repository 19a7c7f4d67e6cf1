#include "kit/art.h"
#include "kit/cut_lines.h"
#include "kit/grips.h"
#include "kit/scene.h"
#include "scenes/workshop/art.h"

namespace demo::workshop
{

namespace
{

class Workshop final : public Scene
{
public:
	explicit Workshop(Stage& stage) : m_stage(stage), m_lines(stage), m_grips(stage.world)
	{
		Camera& camera = stage.camera;
		camera.pixelsPerMeter = 30.0f;
		camera.center = {0.0f, 6.5f};

		// Static bodies are left alone unless Options::cutStatic is set.
		stage.AddFloor(Rgb(0x9c8a7c));

		const b2FixtureDef material = Material(5.0f, 0.2f);
		const b2Vec2 halfSize{camera.Pixels(100.0f), camera.Pixels(75.0f)};
		b2Body* crate = MakeBox(stage.world, b2_dynamicBody, {-6.0f, halfSize.y}, halfSize, material);
		stage.entities.Add(crate, {art::crate, Fitted(halfSize), Rgb(0x2a1606)});

		const float radius = camera.Pixels(100.0f);
		const std::vector<b2Vec2> octagon = RegularPolygon(8, radius);
		b2Body* stone = MakePolygon(stage.world, b2_dynamicBody, {6.0f, -octagon[0].y}, octagon, material);
		stage.entities.Add(stone, {carvedStone, Fitted({radius, radius}), Rgb(0x1d2328)});

		b2cut::Options options;
		options.separation = 1.0f;
		options.onSplit = [&stage](const b2cut::Split& split) {
			stage.particles.AlongCut({Speck::Drop, Rgb(0xf2dcb0), 0.09f, 4.0f, 0.7f}, split, 8.0f);
		};
		stage.Configure(options);
	}

	void Press(const Pointer& pointer) override
	{
		if (pointer.button == Button::Right)
		{
			m_grips.Press(pointer);
		}
		else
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
		canvas.Backdrop(wall);
		m_stage.entities.DrawShadows(canvas, {0.3f, -0.25f}, 0.3f);
		m_stage.entities.Draw(canvas);
		m_stage.particles.Draw(canvas);
		m_grips.Draw(canvas);
		m_lines.Draw(canvas, Rgb(0xfff1c9));
	}

	void Script(Autoplay& play) override
	{
		play.Wait(10).Swipe({-10.5f, 5.6f}, {-1.5f, 0.9f}, 20).Wait(10);
		play.Tap(SDLK_f).Swipe({3.5f, 7.5f}, {9.5f, 0.6f}, 25, -1.5f).Tap(SDLK_f).Wait(20);
		play.Press({-4.0f, 3.3f}, Button::Right).Glide({-2.0f, 8.5f}, 30).Wait(40).Release(Button::Right);
		for (int stroke = 0; stroke < 8; ++stroke)
		{
			Random& random = m_stage.random;
			const b2Vec2 from{-16.0f, random.Between(0.3f, 5.0f)};
			play.Wait(20).Swipe(from, {15.0f, random.Between(0.3f, 4.0f)}, 40);
		}
		play.Wait(120).Tap(SDLK_r);
	}

	std::vector<Toggle> GetToggles() override
	{
		return {{"freehand", SDLK_f, &m_freehand}};
	}

private:
	Stage& m_stage;
	CutLines m_lines;
	Grips m_grips;
	bool m_freehand = false;
};

const SceneEntry entry(1, "workshop", Create<Workshop>,
                       "Slice and its preview: every piece keeps its part of the picture",
                       "Drag: cut.   Right button: carry a piece.");

} // namespace

} // namespace demo::workshop
