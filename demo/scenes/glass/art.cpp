#include "scenes/glass/art.h"

#include "kit/paint.h"

#include <algorithm>

namespace demo::glass
{

namespace
{

using namespace paint;

Color Night(b2Vec2 p)
{
	Color color = Mix(Rgb(0x4a4a8c), Rgb(0x0d1233), 0.45f + 0.8f * p.y);
	const Cell cell = Mosaic(p, 26);
	Fill(color, Fade(white, cell.dice * cell.dice), cell.offset.Length() - 0.025f, 0.025f);
	const float moon = Circle(p, {-1.17f, 0.16f}, 0.09f);
	Fill(color, Rgb(0xb8c4ff, 0.4f), moon, 0.2f);
	Fill(color, Shade(Rgb(0xf4f1dc), 0.95f + 0.12f * Clouds(p, 16, 16)), moon);
	Fill(color, Rgb(0x232750), p.y + 0.22f - 0.12f * Ridge(1.5f * p.x, 1.0f), 0.003f);
	Fill(color, Rgb(0x151936), p.y + 0.4f - 0.08f * Ridge(2.0f * p.x, 2.0f), 0.003f);
	return color;
}

float Arch(b2Vec2 p)
{
	return std::max(Circle({std::abs(p.x), std::max(p.y, 0.22f)}, {-0.35f, 0.22f}, 0.85f), -1.0f - p.y);
}

Color Bay(b2Vec2 p)
{
	const b2Vec2 meters = 0.5f * bayHeight * b2Vec2{p.x, p.y + 1.0f};
	const float opening = 0.5f * paneHeight * Arch(2.0f / paneHeight * meters - b2Vec2{0.0f, 1.0f});
	const float grain = Clouds(meters, 4, 4);
	Color color = Bricks(Rgb(0x454a6b), 0.15f * meters, {0.2f, 0.1f});
	Fill(color, Fade(black, 0.5f), opening - 0.3f, 0.08f);
	Fill(color, Shade(Rgb(0x646b94), 1.1f - 1.2f * opening + 0.1f * grain), opening - 0.25f, 0.015f);

	// A column hides the seam between two bays.
	const float toSeam = 0.5f * bayWidth - std::abs(meters.x);
	const float capital = Box({toSeam, meters.y}, {0.0f, 5.0f}, {0.42f, 0.14f}, 0.08f);
	Fill(color, Fade(black, 0.5f), toSeam - 0.3f, 0.1f);
	Fill(color, Shade(Rgb(0x6d74a0), 1.0f - 6.0f * toSeam * toSeam + 0.08f * grain), toSeam - 0.26f, 0.015f);
	Fill(color, Shade(Rgb(0x7b82b0), 1.0f + 2.0f * (meters.y - 5.0f)), capital, 0.015f);
	return Cutout(Shade(color, 1.0f - 0.55f * Ramp(3.0f, 13.0f, meters.y)), -opening - 0.04f, 0.015f);
}

struct Palette
{
	Color field;
	Color petal;
	Color heart;
	Color border;
};

constexpr std::array<Palette, 3> palettes{{
    {Rgb(0x2f7bf5), Rgb(0xffc933), Rgb(0xf5463a), Rgb(0x43dcc8)},
    {Rgb(0xe8365a), Rgb(0x6fe0ff), Rgb(0xffe45c), Rgb(0xffa53a)},
    {Rgb(0x22b56e), Rgb(0xe97bff), Rgb(0xfff0a0), Rgb(0xc5ec4f)},
}};

/// Sets a piece of glass in lead.
void Glaze(Color& color, Color glass, float shape)
{
	Fill(color, Shade(glass, 0.8f + 0.3f * Ramp(0.0f, -0.05f, shape)), shape, 0.002f);
	Fill(color, Rgb(0x12121c), std::abs(shape) - 0.005f, 0.003f);
}

void GlazeRose(Color& color, const Palette& palette, b2Vec2 p, float radius, float petals)
{
	const b2Vec2 inPetal = Polar(Repeat(AngleOf({p.y, p.x}), fullTurn / petals), p.Length());
	Glaze(color, Mix(palette.field, white, 0.6f), p.Length() - radius);
	Glaze(color, palette.petal, Ellipse(inPetal, {0.58f * radius, 0.0f}, {0.4f * radius, 1.7f * radius / petals}));
	Glaze(color, palette.heart, p.Length() - 0.27f * radius);
}

template <std::size_t Index>
Color Pane(b2Vec2 p)
{
	const Palette& palette = palettes[Index];
	const float arch = Arch(p);
	const Cell cell = Mosaic(p, 13);
	Color color = Rgb(0x12121c);
	Glaze(color, Mix(Shade(palette.field, 0.75f + 0.4f * cell.dice), white, 0.8f * cell.dice - 0.5f),
	      -0.15f * cell.border);
	GlazeRose(color, palette, p - b2Vec2{0.0f, 0.27f}, 0.33f, 8.0f + 2.0f * Index);
	GlazeRose(color, palette, p - b2Vec2{0.0f, -0.34f}, 0.22f, 6.0f);
	Glaze(color, palette.heart, 0.7f * (std::abs(Repeat(p.x, 0.26f)) + std::abs(p.y + 0.75f) - 0.12f));
	const float joint = std::abs(Repeat(p.y + 0.08f, 0.2f)) - 0.1f;
	Glaze(color, palette.border, std::max(-arch - 0.085f, joint));
	color = Shade(color, 1.05f + 0.14f * Clouds(p, 8, 16));
	return Cutout(Fade(color, 0.92f), arch, 0.003f);
}

} // namespace

const Picture night(1200, 675, Night);
const Picture bay(260, 1300, Bay);
const std::array<Picture, 3> panes{{{256, 512, Pane<0>}, {256, 512, Pane<1>}, {256, 512, Pane<2>}}};

} // namespace demo::glass
