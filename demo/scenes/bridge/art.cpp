#include "scenes/bridge/art.h"

#include "kit/paint.h"

#include <algorithm>

namespace demo::bridge
{

namespace
{

using namespace paint;

constexpr Color safetyYellow = Rgb(0xffcb2e);
constexpr Color rubber = Rgb(0x1f2026);

Color Sunset(b2Vec2 p)
{
	Color color = Mix(Mix(Rgb(0xffd98a), Rgb(0xf0806e), 2.2f * (p.y + 0.05f)), Rgb(0x4b3f86), 1.35f * (p.y - 0.22f));
	const float sun = Circle(p, {0.12f, 0.02f}, 0.17f);
	Fill(color, Rgb(0xfff0b8, 0.7f), sun, 0.35f);
	Fill(color, Rgb(0xfffbe2), sun, 0.006f);
	color = Mix(color, Rgb(0xffc2a8), 0.5f * Ramp(0.1f, 0.5f, Clouds(p, 1, 12)) * Ramp(0.1f, 0.4f, p.y));
	for (const float range : {0.0f, 1.0f, 2.0f, 3.0f})
	{
		const float butte = Ramp(-0.1f, 0.35f, Ridge(1.7f * p.x, range + 1.0f));
		const float crest =
		    -0.14f - 0.21f * range + 0.16f * butte + 0.05f * range * std::abs(p.x) + 0.015f * Ridge(7.0f * p.x, range);
		const Color slope = Mix(Rgb(0xe8977a), Rgb(0x54305e), range / 3.0f);
		Fill(color, Mix(slope, Rgb(0xf7b38c), (0.9f - 0.25f * range) * (crest - p.y)), p.y - crest, 0.003f);
	}
	return color;
}

Color Timber(b2Vec2 p)
{
	return Wood(Rgb(0xb97c45), {0.4f * p.x, 0.2f * p.y}, 5.0f);
}

Color Truck(b2Vec2 p)
{
	const float cab = std::max(Box(p, {0.35f, 0.3f}, {1.05f, 0.68f}, 0.25f), 0.8f * (p.x + 0.55f * p.y - 1.5f));
	const float arches = Circle({std::abs(p.x), p.y}, {1.4f, -1.0f}, 0.7f);
	const float shell = std::max(Melt(Box(p, {0.0f, -0.4f}, {2.35f, 0.55f}, 0.25f), cab, 0.12f), -arches);
	Color color = Shade(Rgb(0x1fb5c4), 1.0f + 0.25f * p.y);
	Fill(color, Rgb(0xfff6e0), std::abs(p.y + 0.12f) - 0.06f, 0.02f);
	const float window = std::max({cab + 0.15f, 0.17f - p.y, 0.05f - std::abs(p.x - 0.1f)});
	Fill(color, Mix(Rgb(0x23365c), Rgb(0xbfe3f5), 0.3f + 0.5f * p.y + 0.15f * p.x), window, 0.02f);
	Fill(color, Rgb(0xc7ced8), p.y + 0.75f, 0.02f);
	Fill(color, rubber, arches - 0.1f, 0.02f);
	Fill(color, Rgb(0xfff2a0), Circle(p, {2.25f, -0.25f}, 0.19f), 0.02f);
	Fill(color, Rgb(0xf0403a), Box(p, {-2.3f, -0.25f}, {0.13f, 0.15f}), 0.02f);
	return Cutout(color, shell, 0.015f);
}

Color Tyre(b2Vec2 p)
{
	Color color = Shade(rubber, 1.2f + 0.5f * std::cos(16.0f * AngleOf(p)) * Ramp(0.75f, 0.85f, p.Length()));
	Fill(color, Rgb(0xe3e8ef), p.Length() - 0.56f, 0.03f);
	Fill(color, Rgb(0x4c5564), Circle(Polar(Repeat(AngleOf(p), fullTurn / 5.0f), p.Length()), {0.32f, 0.0f}, 0.11f),
	     0.03f);
	return color;
}

Color Weight(b2Vec2 p)
{
	Color color = Shade(Rgb(0x5b6475), 1.0f + 0.25f * p.y - 0.1f * p.x + 0.12f * Clouds(p, 8, 8));
	const Color stripe = Mix(rubber, safetyYellow, Ramp(0.13f, 0.17f, std::abs(Repeat(p.x - p.y, 0.6f))));
	Fill(color, stripe, std::abs(p.y + 0.35f) - 0.26f, 0.015f);
	Fill(color, Rgb(0xc5ccd8), Circle({Repeat(p.x, 0.45f), p.y}, {0.0f, 0.65f}, 0.06f), 0.02f);
	return color;
}

Color DummyHead(b2Vec2 p)
{
	const b2Vec2 q{std::abs(p.x), p.y};
	Color color = Ball(safetyYellow, p, 0.4f);
	Fill(color, rubber, Ellipse(q, {0.33f, 0.12f}, {0.13f, 0.19f}), 0.03f);
	Fill(color, rubber, Ellipse(p, {0.0f, -0.45f}, {0.18f, 0.15f}), 0.03f);
	return color;
}

Color DummyLimb(b2Vec2 p)
{
	Color color = Shade(safetyYellow, 1.05f - 0.8f * std::abs(p.x + 0.1f) * std::abs(p.x + 0.1f));
	Fill(color, rubber, 0.86f - std::abs(p.y), 0.02f);
	Fill(color, rubber, std::abs(p.Length() - 0.3f) - 0.025f, 0.02f);
	Fill(color, rubber, std::max(p.Length() - 0.3f, 8.0f * p.x * p.y), 0.02f);
	return color;
}

} // namespace

const Picture sunset(1200, 675, Sunset);
const Picture timber(256, 64, Timber);
const Picture truck(384, 160, Truck);
const Picture tyre(96, 96, Tyre);
const Picture weight(192, 128, Weight);
const Picture dummyHead(64, 64, DummyHead);
const Picture dummyLimb(48, 96, DummyLimb);

} // namespace demo::bridge
