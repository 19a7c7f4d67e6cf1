#include "kit/art.h"

#include "kit/paint.h"

namespace demo::art
{

namespace
{

using namespace paint;

Color Disc(b2Vec2 p)
{
	return Cutout(white, p.Length() - 0.95f, 0.04f);
}

Color Puff(b2Vec2 p)
{
	return Fade(white, Ramp(0.9f, 0.1f, p.Length() + 0.15f * Clouds(p, 4, 4)));
}

Color Glow(b2Vec2 p)
{
	const float nearness = Saturate(1.0f - p.Length());
	return Fade(white, nearness * nearness);
}

Color Streak(b2Vec2 p)
{
	return Fade(white, Ramp(1.0f, 0.6f, std::abs(p.y)) * Ramp(-1.3f, 0.2f, p.x));
}

/// A raised board with its shadow and a lit edge.
void NailOn(Color& color, Color wood, float board)
{
	Fill(color, Rgb(0x1e0f05, 0.6f), board - 0.02f, 0.05f);
	Fill(color, Rgb(0x4a2a10), board);
	Fill(color, Shade(wood, 1.0f + 0.16f * Ramp(-0.05f, -0.015f, board)), board + 0.012f);
}

Color Crate(b2Vec2 p)
{
	constexpr Color pine = Rgb(0xe0a55c);
	Color color = Wood(Rgb(0xc4843f), p, std::round(p.y / 0.3f));
	Fill(color, Rgb(0x3a1f0b), 0.139f - std::abs(Repeat(p.y, 0.3f)), 0.008f);

	const b2Vec2 alongBrace = b2MulT(b2Rot(0.61f), p);
	const b2Vec2 corner = b2Abs(p);
	NailOn(color, Wood(pine, alongBrace, 11.0f), std::abs(alongBrace.y) - 0.14f);
	NailOn(color, Wood(pine, {p.y, p.x}, 12.0f), std::abs(corner.x - 1.2f) - 0.14f);
	NailOn(color, Wood(pine, p, 13.0f), std::abs(corner.y - 0.865f) - 0.14f);

	const float bracket =
	    std::min(Box(corner, {1.15f, 0.9f}, {0.24f, 0.14f}, 0.04f), Box(corner, {1.24f, 0.8f}, {0.14f, 0.24f}, 0.04f));
	NailOn(color, Shade(Rgb(0x68727d), 1.0f + 0.2f * Clouds(p, 8, 8)), bracket);
	for (const b2Vec2 nail : {b2Vec2{1.22f, 0.88f}, {1.01f, 0.88f}, {1.22f, 0.67f}, {0.35f, 0.87f}, {1.2f, 0.0f}})
	{
		Fill(color, Rgb(0x20242a), Circle(corner, nail, 0.036f));
		Fill(color, Rgb(0xc5ccd4), Circle(corner, nail, 0.022f), 0.012f);
	}
	return color;
}

Color IronBall(b2Vec2 p)
{
	return Cutout(Ball(Shade(Rgb(0x8791a3), 1.0f + 0.15f * Clouds(p, 4, 4)), p, 0.85f), p.Length() - 0.99f, 0.015f);
}

Color Masonry(b2Vec2 p)
{
	return Bricks(Rgb(0xa9a49c), {p.x, p.y + 0.25f}, {1.0f, 0.5f});
}

Color Rock(b2Vec2 p)
{
	const float grain = Clouds(p, 8, 8);
	const Cell cell = Mosaic(p, 5);
	const float facet = Ramp(0.2f, 0.03f, cell.border) * (cell.offset.y - 0.5f * cell.offset.x);
	Color color = Shade(Rgb(0xb4b4b8), 0.84f + 0.22f * cell.dice + 0.1f * grain + 0.3f * facet);
	Fill(color, Rgb(0x55545e), cell.border - 0.018f + 0.015f * grain, 0.015f);
	return color;
}

} // namespace

const Picture disc(64, 64, Disc);
const Picture puff(64, 64, Puff);
const Picture glow(128, 128, Glow, Blend::Add);
const Picture streak(64, 64, Streak);
const Picture crate(512, 384, Crate);
const Picture ironBall(128, 128, IronBall);
const Picture masonry(256, 256, Masonry);
const Picture rock(384, 384, Rock);

} // namespace demo::art
