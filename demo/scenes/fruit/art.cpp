#include "scenes/fruit/art.h"

#include "kit/paint.h"

#include <algorithm>

namespace demo::fruit
{

namespace
{

using namespace paint;

constexpr Color pip = Rgb(0x35190c);
constexpr Color leafGreen = Rgb(0x4fa832);

/// The same point in the first of `count` equal sectors, which lies along x.
b2Vec2 InSector(b2Vec2 p, float count)
{
	return Polar(Repeat(AngleOf(p), fullTurn / count), p.Length());
}

Color WithStalk(Color fruit, b2Vec2 p, float foot)
{
	const b2Vec2 inLeaf = b2MulT(b2Rot(0.4f), p - b2Vec2{0.24f, foot + 0.25f});
	Fill(fruit, Shade(leafGreen, inLeaf.y > 0.0f ? 1.1f : 0.85f), Ellipse(inLeaf, b2Vec2_zero, {0.24f, 0.1f}), 0.01f);
	Fill(fruit, Rgb(0x6b4220), Line(p, {0.0f, foot}, {0.04f, foot + 0.3f}, 0.04f), 0.01f);
	return fruit;
}

// Each painter shows the flesh if IsCut, and the skin if not.

template <bool IsCut>
Color Melon(b2Vec2 p)
{
	const float shape = Ellipse(p, b2Vec2_zero, {0.97f, 0.78f});
	const b2Vec2 round{p.x / 0.97f, p.y / 0.78f};
	const float grain = Clouds(p, 8, 8);
	const float latitude = round.y / std::sqrt(std::max(1.05f - round.x * round.x, 0.01f));
	Color color =
	    Ball(Mix(Rgb(0x7fca4a), Rgb(0x1c6b2c), 0.5f + 2.0f * std::cos(13.0f * latitude) + 2.5f * grain), round, 0.4f);
	if (IsCut)
	{
		Fill(color, Rgb(0xe4f5c0), shape + 0.05f, 0.015f);
		Fill(color, Mix(Rgb(0xf02d47), Rgb(0xff7078), 0.7f * round.LengthSquared() + 0.4f * grain), shape + 0.13f,
		     0.03f);
		Fill(color, pip, Ellipse(InSector(round, 13.0f), {0.56f, 0.0f}, {0.06f, 0.03f}), 0.008f);
		Fill(color, pip, Ellipse(InSector(round, 6.0f), {0.29f, 0.0f}, {0.06f, 0.03f}), 0.008f);
	}
	return Cutout(color, shape);
}

template <bool IsCut>
Color Orange(b2Vec2 p)
{
	const float shape = p.Length() - 0.96f;
	Color color = Ball(Shade(Rgb(0xff9416), 1.0f + 0.06f * Noise(24.0f * p.x, 24.0f * p.y)), p, 0.45f);
	Fill(color, Rgb(0x4d7a22), Ellipse(InSector(p - b2Vec2{0.2f, 0.62f}, 5.0f), b2Vec2_zero, {0.13f, 0.05f}), 0.01f);
	if (IsCut)
	{
		const float segment = Triangle(InSector(p, 9.0f), {0.12f, 0.0f}, {1.0f, -0.32f}, {1.0f, 0.32f});
		const float pulp = Noise(22.0f * AngleOf(p), 5.0f * p.Length());
		Fill(color, Rgb(0xfff2d2), shape + 0.07f, 0.015f);
		Fill(color, Mix(Rgb(0xff9a12), Rgb(0xffc64a), 0.4f + 0.5f * pulp), -Melt(-segment, -shape - 0.15f, 0.1f),
		     0.01f);
	}
	return Cutout(color, shape);
}

void PaintCore(Color& color, b2Vec2 p, float shape, float height)
{
	const b2Vec2 q{std::abs(p.x), p.y - height};
	Fill(color, Mix(Rgb(0xf3e5a4), Rgb(0xfffbe2), -5.0f * shape), shape + 0.04f, 0.01f);
	Fill(color, Rgb(0xe3cf8a, 0.7f), Ellipse(q, b2Vec2_zero, {0.22f, 0.28f}), 0.04f);
	Fill(color, pip, Ellipse(b2MulT(b2Rot(0.3f), q), {0.09f, -0.03f}, {0.042f, 0.09f}), 0.01f);
}

template <bool IsCut>
Color Apple(b2Vec2 p)
{
	const b2Vec2 q{std::abs(p.x), p.y};
	const float shape = Melt(Circle(q, {0.3f, 0.08f}, 0.56f), Circle(q, {0.2f, -0.45f}, 0.42f), 0.22f);
	const Color blush = Mix(Rgb(0xe81e2d), Rgb(0xffa23a), 0.3f * Noise(9.0f * p.x, 1.2f * p.y) - 0.35f * p.y);
	Color color = Ball(blush, 1.1f * (p + b2Vec2{0.0f, 0.12f}), 0.7f);
	if (IsCut)
	{
		PaintCore(color, p, shape, -0.12f);
	}
	return WithStalk(Cutout(color, shape), p, 0.52f);
}

template <bool IsCut>
Color Pear(b2Vec2 p)
{
	const float shape = Melt(Circle(p, {0.0f, -0.38f}, 0.57f), Circle(p, {0.0f, 0.32f}, 0.28f), 0.35f);
	const Color ripe = Mix(Rgb(0xc4dc3c), Rgb(0xf0b93a), 0.3f + 0.8f * p.x);
	Color color = Ball(Shade(ripe, 1.0f - 0.25f * Ramp(0.55f, 0.8f, Noise(26.0f * p.x, 26.0f * p.y))),
	                   {1.6f * p.x, 0.9f * (p.y + 0.4f)}, 0.4f);
	if (IsCut)
	{
		PaintCore(color, p, shape, -0.35f);
	}
	return WithStalk(Cutout(color, shape), p, 0.54f);
}

template <bool IsCut>
Color Banana(b2Vec2 p)
{
	const b2Vec2 fromHub = p - b2Vec2{0.0f, 0.72f};
	const float along = std::atan2(fromHub.x, -fromHub.y);
	const float across = fromHub.Length() - 0.98f;
	const float halfWidth = 0.05f + 0.18f * std::sqrt(Saturate(1.0f - std::pow(along / 1.05f, 4.0f)));
	const float shape = std::max(std::abs(across) - halfWidth, std::abs(along - 0.05f) - 1.16f);
	Color color = Mix(Rgb(0xffe553), Rgb(0xe0a416), 0.35f + 0.5f * across / halfWidth);
	Fill(color, Rgb(0xb98410, 0.5f), std::abs(std::abs(across) - 0.4f * halfWidth) - 0.005f, 0.01f);
	color = Mix(Mix(color, Rgb(0x9bb72e), Ramp(0.7f, 1.1f, along)), Rgb(0x55351a),
	            Ramp(1.02f, 1.08f, std::abs(along - 0.04f)));
	if (IsCut)
	{
		Fill(color, Mix(Rgb(0xf0dda0), Rgb(0xfffadf), 9.0f * std::abs(across)), shape + 0.055f, 0.01f);
		Fill(color, Rgb(0x8a6a3a),
		     std::max(Circle({Repeat(along, 0.13f), across}, b2Vec2_zero, 0.013f), shape + 0.15f));
	}
	return Cutout(color, shape);
}

template <bool IsCut>
Color Strawberry(b2Vec2 p)
{
	const float shape =
	    Melt(Ellipse(p, {0.0f, 0.2f}, {0.74f, 0.52f}), Ellipse(p, {0.0f, -0.38f}, {0.38f, 0.54f}), 0.3f);
	const b2Vec2 nearSeed{Repeat(p.x + 0.13f * std::round(p.y / 0.22f), 0.26f), Repeat(p.y, 0.22f)};
	Color color = Rgb(0xf5223f);
	Fill(color, Rgb(0xa50e28), Ellipse(nearSeed, b2Vec2_zero, {0.04f, 0.06f}), 0.03f);
	Fill(color, Rgb(0xffe28a), Ellipse(nearSeed, b2Vec2_zero, {0.02f, 0.036f}), 0.01f);
	color = Ball(color, {1.2f * p.x, p.y}, 0.5f);
	if (IsCut)
	{
		const float veins = 0.15f * std::cos(16.0f * AngleOf(p));
		Fill(color, Mix(Rgb(0xff4058), Rgb(0xffe6e0), -2.2f * shape - 0.15f + veins), shape + 0.04f, 0.01f);
	}
	color = Cutout(color, shape);
	const b2Vec2 inCrown = InSector({p.x, 1.9f * (p.y - 0.68f)}, 7.0f);
	Fill(color, Shade(leafGreen, 0.8f + 0.7f * inCrown.x),
	     Triangle(inCrown, {-0.1f, -0.17f}, {0.58f, 0.0f}, {-0.1f, 0.17f}), 0.012f);
	return color;
}

Color Bomb(b2Vec2 p)
{
	Color color = Cutout(Ball(Rgb(0x3a3f4d), (1.0f / 0.7f) * p, 0.7f), p.Length() - 0.7f);
	const b2Vec2 q = b2Abs(p);
	Fill(color, Rgb(0xff3434), Line(q, b2Vec2_zero, {0.2f, 0.2f}, 0.06f), 0.01f);
	Fill(color, Rgb(0xd8bd85), Line(p, {0.0f, 0.7f}, {0.0f, 0.94f}, 0.04f), 0.01f);
	Fill(color, Shade(Rgb(0x9aa3b2), 0.9f - 2.0f * p.x), Box(p, {0.0f, 0.7f}, {0.16f, 0.09f}, 0.03f), 0.01f);
	return color;
}

Color Heart(b2Vec2 p)
{
	const float shape = Line({std::abs(p.x), p.y}, {0.0f, -0.15f}, {0.42f, 0.32f}, 0.5f);
	const float tip = Triangle(p, {0.0f, -0.9f}, {0.75f, -0.05f}, {-0.75f, -0.05f});
	return Cutout(Ball(Rgb(0xff3b55), p, 0.7f), std::min(shape, tip), 0.03f);
}

Color Splash(b2Vec2 p)
{
	const b2Vec2 way = Unit(p);
	const float reach = 0.42f + 0.3f * Noise(3.5f * way.x, 3.5f * way.y);
	const Cell cell = Mosaic(p, 9);
	const float droplet = 0.2f * (cell.offset.Length() - 0.6f * cell.dice * Ramp(1.0f, 0.4f, p.Length())) + 0.015f;
	return Cutout(white, Melt(0.6f * (p.Length() - reach), droplet, 0.06f));
}

Color Boards(b2Vec2 p)
{
	constexpr float width = 0.42f;
	Color color = Wood(Rgb(0x7a4d2c), {0.8f * p.y, 0.8f * p.x}, std::round(p.x / width));
	const float toGap = 0.5f * width - std::abs(Repeat(p.x, width));
	color = Shade(color, 0.8f + 0.2f * Ramp(0.0f, 0.04f, toGap));
	Fill(color, Rgb(0x1d0f07), toGap - 0.004f, 0.003f);
	const float nail = Circle({toGap, std::abs(p.y)}, {0.07f, 0.72f}, 0.011f);
	Fill(color, Rgb(0x21150e), nail, 0.004f);
	return Vignette(color, p, 0.7f);
}

} // namespace

const std::array<Variety, 6> varieties{{
    {{256, 256, Melon<false>}, {256, 256, Melon<true>}, Rgb(0xff3a52), 3.0f},
    {{192, 192, Orange<false>}, {192, 192, Orange<true>}, Rgb(0xffa51f), 1.7f},
    {{192, 192, Apple<false>}, {192, 192, Apple<true>}, Rgb(0xfdf0b0), 2.0f},
    {{192, 192, Pear<false>}, {192, 192, Pear<true>}, Rgb(0xdff07a), 2.3f},
    {{256, 256, Banana<false>}, {256, 256, Banana<true>}, Rgb(0xffec8a), 2.8f},
    {{192, 192, Strawberry<false>}, {192, 192, Strawberry<true>}, Rgb(0xff3565), 1.7f},
}};
const Picture bomb(192, 192, Bomb);
const Picture heart(64, 64, Heart);
const Picture splash(256, 256, Splash);
const Picture boards(1200, 675, Boards);

} // namespace demo::fruit
