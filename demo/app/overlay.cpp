#include "app/overlay.h"

namespace demo
{

namespace
{

class Overlay final : public b2Draw
{
public:
	explicit Overlay(Canvas& canvas) : m_canvas(canvas)
	{
		SetFlags(e_shapeBit | e_jointBit);
	}

	void DrawPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) override
	{
		m_canvas.Loop({vertices, vertices + count}, {b2Vec2_zero, b2Rot(0.0f)}, 1.0f, Brighten(color));
	}

	void DrawSolidPolygon(const b2Vec2* vertices, int32 count, const b2Color& color) override
	{
		DrawPolygon(vertices, count, color);
	}

	void DrawCircle(const b2Vec2& center, float radius, const b2Color& color) override
	{
		m_canvas.Ring(center, radius, 1.0f, Brighten(color));
	}

	void DrawSolidCircle(const b2Vec2& center, float radius, const b2Vec2& axis, const b2Color& color) override
	{
		DrawCircle(center, radius, color);
		m_canvas.Line(center, center + radius * axis, 1.0f, Brighten(color));
	}

	void DrawSegment(const b2Vec2& from, const b2Vec2& to, const b2Color& color) override
	{
		m_canvas.Line(from, to, 2.0f, Brighten(color));
	}

	void DrawTransform(const b2Transform& transform) override
	{
		const float arm = m_canvas.GetCamera().Pixels(4.0f);
		for (const b2Vec2 axis : {transform.q.GetXAxis(), transform.q.GetYAxis()})
		{
			m_canvas.Line(transform.p - arm * axis, transform.p + arm * axis, 1.5f, Rgb(0xffe14d));
		}
	}

	void DrawPoint(const b2Vec2& point, float size, const b2Color& color) override
	{
		m_canvas.Disc(point, m_canvas.GetCamera().Pixels(0.5f * size), Brighten(color));
	}

private:
	static Color Brighten(const b2Color& color)
	{
		return Mix({color.r, color.g, color.b, 1.0f}, white, 0.3f);
	}

	Canvas& m_canvas;
};

} // namespace

void DrawOverlay(Canvas& canvas, b2World& world)
{
	const Camera& camera = canvas.GetCamera();
	canvas.Gradient(camera.At(0.0f, 0.0f), camera.At(1.0f, 1.0f), Fade(black, 0.5f), Fade(black, 0.5f));

	Overlay overlay(canvas);
	world.SetDebugDraw(&overlay);
	world.DebugDraw();
	world.SetDebugDraw(nullptr);
	for (const b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext())
	{
		if (body->GetType() == b2_dynamicBody)
		{
			overlay.DrawTransform({body->GetWorldCenter(), body->GetTransform().q});
		}
	}
}

} // namespace demo
