#include "scenes/snake/art.h"

#include "kit/paint.h"

#include <algorithm>

namespace demo::snake
{

namespace
{

using namespace paint;

/// Lit from straight above, so that a section looks the same whichever way it turns.
Color Dome(b2Vec2 p)
{
	return Shade(white, 1.0f - 0.45f * Ramp(0.3f, 1.1f, p.Length()));
}

Color Scales(b2Vec2 p)
{
	Color color = Dome(p);
	const float diamond = std::abs(p.x + 0.45f) + 0.9f * std::abs(p.y) - 0.42f;
	Fill(color, Fade(black, 0.35f), diamond, 0.03f);
	Fill(color, white, diamond + 0.24f, 0.03f);
	return Shade(color, 0.92f + 0.08f * Ramp(0.0f, 0.15f, Mosaic(p, 7).border));
}

Color Snout(b2Vec2 p)
{
	Color color = Dome(p);
	Fill(color, Fade(black, 0.7f), Circle({p.x, std::abs(p.y)}, {0.8f, 0.17f}, 0.055f), 0.02f);
	return color;
}

Color Berry(b2Vec2 p)
{
	return Ball(white, p, 1.0f);
}

Color Eyes(b2Vec2 p)
{
	const b2Vec2 q{p.x, std::abs(p.y)};
	const float eye = Circle(q, {0.22f, 0.46f}, 0.35f);
	Color color = Cutout(Rgb(0x10141c), eye - 0.05f, 0.02f);
	Fill(color, white, eye, 0.02f);
	Fill(color, Rgb(0x10141c), Circle(q, {0.33f, 0.44f}, 0.2f), 0.02f);
	Fill(color, white, Circle(q, {0.27f, 0.51f}, 0.06f), 0.02f);
	return color;
}

Color Paving(b2Vec2 p)
{
	constexpr float length = 97.0f / 56.0f;
	const b2Vec2 even{Repeat(p.x, length), Repeat(p.y, 1.0f)};
	const b2Vec2 odd{Repeat(p.x + 0.5f * length, length), Repeat(p.y + 0.5f, 1.0f)};
	const b2Vec2 q = even.LengthSquared() < odd.LengthSquared() ? even : odd;
	const float hexagon = std::max(std::abs(q.y), 0.866f * std::abs(q.x) + 0.5f * std::abs(q.y)) - 0.465f;
	const float dice = Dice(3.0f * Repeat(p.x - q.x + 0.1f, 2.0f * length), 3.0f * Repeat(p.y - q.y + 0.1f, 2.0f));
	const float bevel = Ramp(-0.06f, 0.0f, hexagon) * (q.y - 0.4f * q.x);
	const float grain = Clouds({p.x / length, p.y}, 16, 8);
	Color color = Rgb(0x0c151d);
	Fill(color, Shade(Rgb(0x1e3242), 0.88f + 0.25f * dice + 0.2f * q.y + 0.7f * bevel + 0.08f * grain), hexagon, 0.01f);
	return color;
}

} // namespace

const Picture scales(96, 96, Scales);
const Picture head(96, 96, Snout);
const Picture berry(48, 48, Berry);
const Picture eyes(96, 96, Eyes);
const Picture paving(388, 224, Paving);

} // namespace demo::snake
