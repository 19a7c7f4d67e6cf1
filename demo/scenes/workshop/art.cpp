#include "scenes/workshop/art.h"

#include "kit/paint.h"

#include <algorithm>

namespace demo::workshop
{

namespace
{

using namespace paint;

void Hang(Color& color, Color tool, float shape)
{
	Fill(color, Fade(black, 0.35f), shape - 0.006f, 0.014f);
	Fill(color, Shade(tool, 1.0f + 0.2f * Ramp(-0.012f, 0.0f, shape)), shape, 0.003f);
}

void PaintTools(Color& color, b2Vec2 p)
{
	constexpr Color steel = Rgb(0x93a3ae);
	constexpr Color handle = Rgb(0xa8632f);

	const float teeth = 0.5f * std::abs(Repeat(p.x, 0.024f));
	const float blade = std::max(Box(p, {-0.52f, 0.5f}, {0.26f, 0.08f}), 0.385f - 0.144f * p.x + teeth - p.y);
	Hang(color, steel, std::max(blade, -Circle(p, {-0.74f, 0.545f}, 0.011f)));
	Hang(color, handle,
	     std::max(Box(p, {-0.21f, 0.505f}, {0.075f, 0.078f}, 0.04f),
	              -Box(p, {-0.195f, 0.505f}, {0.024f, 0.045f}, 0.022f)));

	Hang(color, handle, Line(p, {0.04f, 0.34f}, {0.04f, 0.6f}, 0.015f));
	Hang(color, steel, Box(p, {0.04f, 0.58f}, {0.07f, 0.028f}, 0.008f));

	for (const float x : {0.22f, 0.3f, 0.38f})
	{
		Hang(color, steel, Box(p, {x, 0.45f}, {0.04f * x, 0.16f - 0.2f * x}));
		Hang(color, Rgb(0xb8442f), Line(p, {x, 0.52f}, {x, 0.6f}, 0.019f));
	}

	const float square = Triangle(p, {0.52f, 0.35f}, {0.8f, 0.35f}, {0.52f, 0.63f});
	Hang(color, Rgb(0xc9a23f), std::max(square, -square - 0.042f));
}

Color Wall(b2Vec2 p)
{
	Color color = Bricks(Rgb(0x3b5560), p, {0.25f, 0.11f});

	const float board = Box(p, {0.0f, 0.48f}, {0.9f, 0.22f}, 0.015f);
	Fill(color, Fade(black, 0.5f), Box(p, {0.0f, 0.46f}, {0.9f, 0.22f}), 0.03f);
	if (board < 0.01f)
	{
		Fill(color, Wood(Rgb(0x6d4c30), p, 1.0f), board, 0.003f);
		Fill(color, Wood(Rgb(0x4d3a2b), p, 2.0f), board + 0.022f, 0.003f);
		const float peg = Circle({Repeat(p.x, 0.06f), Repeat(p.y, 0.06f)}, b2Vec2_zero, 0.005f);
		Fill(color, Fade(black, 0.5f), std::max(peg, board + 0.03f), 0.003f);
		PaintTools(color, p);
	}

	const float lamp = Ramp(1.5f, 0.0f, b2Vec2{0.75f * p.x, 0.8f * (p.y - 0.15f)}.Length());
	return Vignette(Mix(Shade(color, 0.8f + 0.4f * lamp), Rgb(0xffd9a0), 0.1f * lamp), p, 0.55f);
}

/// A sun dial's face, so that it is plain to see the picture stay put.
Color CarvedStone(b2Vec2 p)
{
	const float grain = Clouds(p, 4, 4);
	Color color = Shade(Mix(Rgb(0xa7b0b5), Rgb(0xcfc8b8), 0.5f + grain), 1.0f + 0.09f * Clouds(p, 32, 32));
	const auto grooves = [](b2Vec2 q) {
		const float radius = q.Length();
		const float sector = Repeat(AngleOf(q), fullTurn / 8.0f);
		const float ray = Triangle(Polar(sector, radius), {0.3f, -0.11f}, {0.64f, 0.0f}, {0.3f, 0.11f});
		const float dot = Circle(Polar(std::abs(sector), radius), Polar(fullTurn / 16.0f, 0.55f), 0.04f);
		return std::min({std::abs(radius - 0.76f) - 0.028f, std::abs(radius - 0.17f) - 0.04f, ray, dot});
	};
	Fill(color, Fade(white, 0.6f), grooves(p + b2Vec2{-0.01f, 0.014f}), 0.008f);
	Fill(color, Rgb(0x2f4a52), grooves(p), 0.006f);
	Fill(color, Shade(Rgb(0x4b8a8c), 1.0f + 0.3f * grain), std::max(grooves(p), grooves(p + b2Vec2{-0.012f, 0.018f})));
	Fill(color, Rgb(0x4c5258, 0.5f * Ramp(0.0f, 0.3f, grain)), Mosaic(p, 3).border - 0.004f, 0.006f);
	return Shade(color, 1.05f - 0.22f * Ramp(0.75f, 1.0f, p.Length()));
}

} // namespace

const Picture wall(1200, 675, Wall);
const Picture carvedStone(384, 384, CarvedStone);

} // namespace demo::workshop
