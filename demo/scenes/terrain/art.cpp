#include "scenes/terrain/art.h"

#include "kit/paint.h"

#include <algorithm>

namespace demo::terrain
{

namespace
{

using namespace paint;

Color Sky(b2Vec2 p)
{
	Color color = Mix(Rgb(0xfdf0d2), Rgb(0x3f9be0), 0.25f + 0.8f * p.y);
	const float sun = Circle(p, {-0.55f, 0.6f}, 0.085f);
	Fill(color, Rgb(0xfff6cf, 0.6f), sun, 0.3f);
	Fill(color, Rgb(0xfffdf0), sun, 0.012f);
	if (p.y > 0.15f)
	{
		const float cloud = Clouds(p, 2, 7) * Ramp(0.15f, 0.4f, p.y);
		color = Mix(color, white, 0.85f * Ramp(0.1f, 0.5f, cloud));
	}
	for (const float range : {1.0f, 2.0f, 3.0f})
	{
		const float crest = 0.36f - 0.15f * range + 0.17f * Ridge((1.0f + 0.3f * range) * p.x, range);
		const float pines =
		    range < 3.0f ? 0.0f : 0.05f * Dice(p.x / 0.03f + 0.5f) - 3.0f * std::abs(Repeat(p.x, 0.03f));
		const Color slope = Mix(Rgb(0xb4cfe6), Rgb(0x5f9a9c), 0.5f * (range - 1.0f));
		Fill(color, Mix(slope, Rgb(0xe4eee6), 1.3f * (crest - p.y)), p.y - crest - std::max(pines, 0.0f), 0.004f);
	}
	return color;
}

Color Robot(b2Vec2 p)
{
	const b2Vec2 q{std::abs(p.x), p.y};
	Color color = Shade(Rgb(0xf2503a), 0.95f + 0.2f * p.y);
	Fill(color, Rgb(0x141c2b), Box(p, {0.0f, 0.42f}, {0.66f, 0.34f}, 0.22f), 0.02f);
	Fill(color, Rgb(0x7df3ff), Box(q, {0.28f, 0.42f}, {0.11f, 0.17f}, 0.1f), 0.02f);
	Fill(color, Rgb(0x232833), p.y + 0.5f, 0.02f);
	Fill(color, Rgb(0xaab3c2), Circle({Repeat(p.x, 0.52f), p.y}, {0.0f, -0.75f}, 0.16f), 0.02f);
	return color;
}

Color Bedrock(b2Vec2 p)
{
	const Cell cell = Mosaic(p, 4);
	return Shade(Rgb(0x4a4659),
	             0.4f + 0.45f * Ramp(0.0f, 0.06f, cell.border) + 0.25f * cell.dice + 0.15f * cell.offset.y);
}

Color Sandstone(b2Vec2 p)
{
	const float bed = Clouds({0.0f, p.y + 0.09f * Clouds(p, 2, 2)}, 1, 8);
	return Shade(Mix(Rgb(0xcf7f45), Rgb(0xf0bd7c), Ramp(-0.3f, 0.3f, bed)), 1.0f + 0.07f * Clouds(p, 32, 32));
}

Color Soil(b2Vec2 p)
{
	const Cell cell = Mosaic(p, 10);
	Color color = Shade(Rgb(0x7a4d2f), 1.0f + 0.22f * Clouds(p, 16, 16));
	const float pebble = std::max(cell.offset.Length() - 0.9f * cell.dice + 0.55f, 0.1f - cell.border);
	Fill(color, Rgb(0x4d2e1a), pebble - 0.04f, 0.04f);
	Fill(color, Shade(Rgb(0xb39574), 1.0f + cell.offset.y), pebble, 0.03f);
	return color;
}

Color Grass(b2Vec2 p)
{
	return Mix(Rgb(0x4aa636), Rgb(0x9be053), 0.5f + Clouds(p, 32, 8));
}

} // namespace

const Picture sky(1200, 675, Sky);
const Picture robot(112, 128, Robot);
const Picture bedrock(256, 256, Bedrock);
const Picture sandstone(256, 256, Sandstone);
const Picture soil(256, 256, Soil);
const Picture grass(256, 256, Grass);

} // namespace demo::terrain
