#include "scenes/portrait/art.h"

#include "kit/paint.h"

#include <algorithm>

namespace demo::portrait
{

namespace
{

using namespace paint;

constexpr Color gold = Rgb(0xe2b04a);
constexpr Color cream = Rgb(0xfff1dc);
constexpr Color soot = Rgb(0x2b1a14);

Color Wallpaper(b2Vec2 p)
{
	Color color = Shade(Rgb(0x6b2434), 1.0f + 0.05f * Clouds(p, 64, 64));
	const float column = std::round(p.x / 0.2f);
	const b2Vec2 q{std::abs(Repeat(p.x, 0.2f)), Repeat(p.y + 0.15f * column, 0.3f)};
	const float leaf = Ellipse(b2MulT(b2Rot(0.7f), q), {0.035f, -0.022f}, {0.032f, 0.012f});
	const float flower =
	    std::min({Ellipse(q, {0.0f, 0.025f}, {0.016f, 0.048f}), leaf, Circle(q, {0.0f, -0.05f}, 0.009f)});
	Fill(color, Fade(gold, 0.17f), std::min(flower, 0.098f - q.x), 0.003f);

	if (p.y < -0.3f)
	{
		const float panel = Box({Repeat(p.x, 0.5f), p.y}, {0.0f, -0.57f}, {0.2f, 0.13f});
		const Color oak = Shade(Wood(Rgb(0x4f3122), {p.y, p.x}, 4.0f), panel < 0.0f ? 0.85f : 1.0f);
		Fill(color, Fade(black, 0.4f), p.y + 0.335f, 0.02f);
		Fill(color, oak, p.y + 0.35f, 0.002f);
		Fill(color, Fade(black, 0.4f), std::abs(panel) - 0.005f, 0.004f);
		Fill(color, Shade(Rgb(0x6e4630), 1.0f + 12.0f * (p.y + 0.365f)), std::abs(p.y + 0.365f) - 0.02f, 0.002f);
	}
	const float spotlight = Ramp(1.25f, 0.1f, b2Vec2{p.x, 0.75f * (p.y - 0.25f)}.Length());
	return Vignette(Mix(Shade(color, 0.75f + 0.6f * spotlight), cream, 0.07f * spotlight), p, 0.5f);
}

// The cat is symmetric, so these take a point whose x is positive.

void PaintCoat(Color& color, b2Vec2 q, float cloth)
{
	const float shoulders = Ellipse(q, {0.0f, -0.75f}, {0.5f, 0.52f});
	Fill(color, Shade(Rgb(0x27386b), 1.1f - 0.6f * q.x + 0.1f * cloth), shoulders);
	const float shirt = Triangle(q, {0.0f, -0.72f}, {0.2f, -0.25f}, {-0.2f, -0.25f});
	Fill(color, Rgb(0x182348), std::max(shirt - 0.07f, shoulders));
	Fill(color, cream, shirt);
	Fill(color, gold, std::min(Circle(q, {0.0f, -0.5f}, 0.014f), Circle(q, {0.0f, -0.58f}, 0.014f)));
	Fill(color, Shade(Rgb(0xc8283a), 0.8f + 2.0f * q.x),
	     Triangle(q, {0.0f, -0.38f}, {0.15f, -0.45f}, {0.15f, -0.31f}) - 0.012f);
	Fill(color, Rgb(0xe04050), Box(q, {0.0f, -0.38f}, {0.03f, 0.035f}, 0.02f));
}

void PaintHead(Color& color, b2Vec2 q, float fur)
{
	const float ear = Triangle(q, {0.1f, 0.2f}, {0.37f, 0.08f}, {0.35f, 0.46f});
	const float skull =
	    Melt(Ellipse(q, {0.0f, 0.02f}, {0.36f, 0.28f}), Ellipse(q, {0.0f, -0.1f}, {0.41f, 0.2f}), 0.05f);
	const float head = Melt(skull, ear, 0.04f) + 0.008f * fur;
	Color coat = Mix(Rgb(0xf7a845), Rgb(0xc9681f), Ramp(-0.13f, 0.02f, head) + 0.25f * fur);
	const float brow = Ellipse({Repeat(q.x, 0.085f), q.y}, {0.0f, 0.27f}, {0.02f, 0.14f - 0.4f * q.x});
	const float cheek = Ellipse({q.x, Repeat(q.y + 0.2f * q.x, 0.075f)}, {0.41f, 0.0f}, {0.11f, 0.017f});
	Fill(coat, Rgb(0xa84c14, 0.85f), std::min(std::max(brow, q.x - 0.13f), std::max(cheek, q.y - 0.03f)) + 0.006f * fur,
	     0.008f);
	Fill(coat, Rgb(0xf0a6a0), std::max(ear + 0.04f, 0.01f - skull), 0.012f);
	Fill(coat, cream, Melt(Circle(q, {0.07f, -0.14f}, 0.095f), Circle(q, {0.0f, -0.21f}, 0.08f), 0.03f) + 0.01f * fur,
	     0.02f);
	Fill(color, Fade(black, 0.35f), head - 0.01f, 0.035f);
	Fill(color, coat, head);
}

void PaintFace(Color& color, b2Vec2 p, b2Vec2 q)
{
	const b2Vec2 eyeCenter{0.155f, 0.025f};
	const b2Vec2 inEye = b2MulT(b2Rot(0.2f), q - eyeCenter);
	const float eye = Ellipse(inEye, b2Vec2_zero, {0.075f, 0.062f});
	Fill(color, soot, eye - 0.009f);
	Fill(color, Mix(Rgb(0xd5e86a), Rgb(0x3f9a4d), 0.5f + 9.0f * inEye.y), eye);
	Fill(color, soot, Ellipse(q, eyeCenter, {0.026f, 0.052f}));
	Fill(color, white, Circle(p, {std::copysign(eyeCenter.x, p.x) - 0.022f, 0.05f}, 0.014f));

	const float lip = std::max(std::abs(Circle(q, {0.052f, -0.135f}, 0.052f)) - 0.005f, q.y + 0.145f);
	Fill(color, soot, std::min(lip, Line(q, {0.0f, -0.1f}, {0.0f, -0.145f}, 0.005f)), 0.003f);
	Fill(color, Rgb(0xd9636f), Triangle(q, {0.0f, -0.115f}, {0.042f, -0.068f}, {-0.042f, -0.068f}) - 0.004f);
	for (const float droop : {0.0f, 0.02f, 0.04f})
	{
		Fill(color, cream, Line(q, {0.13f, -0.12f - droop}, {0.5f - droop, -0.08f - 3.5f * droop}, 0.002f), 0.003f);
	}

	const float monocle = Circle(p, eyeCenter, 0.11f);
	const float chain = std::max(std::abs(Ellipse(p, {0.2f, -0.28f}, {0.13f, 0.28f})) - 0.004f, 0.24f - p.x);
	Fill(color, Fade(white, 0.15f), monocle);
	Fill(color, Rgb(0xffe08a), std::min(std::abs(monocle) - 0.008f, chain), 0.003f);
}

Color FramedCat(b2Vec2 p)
{
	const b2Vec2 q{std::abs(p.x), p.y};
	const float grain = Clouds(p, 16, 16);
	Color color = Shade(Mix(Rgb(0x4f9a8a), Rgb(0x12332f), 1.3f * p.Length()), 1.0f + 0.15f * grain);
	PaintCoat(color, q, grain);
	PaintHead(color, q, Noise(45.0f * AngleOf(q), 9.0f * q.Length()));
	PaintFace(color, p, q);

	// The frame has a scalloped edge and rings, so its outline is concave and has holes.
	const b2Vec2 radii{0.6f, 0.72f};
	const float oval = Ellipse(p, b2Vec2_zero, radii);
	const float angle = AngleOf({q.x / radii.x, q.y / radii.y});
	const float scallop = std::abs(std::cos(14.0f * angle));
	const float light = 1.0f + 0.18f * (p.y - p.x) + 0.1f * grain;
	Color frame = Shade(gold, light * (0.8f + 0.22f * std::cos(95.0f * oval)));
	Fill(frame, Shade(gold, light * (0.55f + 0.55f * scallop)), 0.085f - oval);
	const float bead = b2Vec2{0.65f * Repeat(angle, fullTurn / 84.0f), oval - 0.035f}.Length();
	Fill(frame, Mix(cream, Shade(gold, 0.6f), bead / 0.022f), bead - 0.021f);
	const float ring = std::min(Circle(q, {0.0f, 0.905f}, 0.066f), Circle(q, {0.765f, 0.0f}, 0.066f));
	Fill(frame, Shade(gold, light * (1.15f - 22.0f * std::abs(ring))), std::abs(ring) - 0.024f);
	Fill(color, Fade(black, 0.5f), -oval - 0.01f, 0.04f);
	Fill(color, frame, -oval);
	return Cutout(color, std::min(oval - 0.105f - 0.025f * scallop, std::abs(ring) - 0.022f), 0.002f);
}

Color Pin(b2Vec2 p)
{
	return Cutout(Ball(Rgb(0xff3b3b), p, 0.9f), p.Length() - 0.95f, 0.04f);
}

} // namespace

const Picture wallpaper(1200, 675, Wallpaper);
const Picture framedCat(704, 800, FramedCat);
const Picture pin(64, 64, Pin);

} // namespace demo::portrait
