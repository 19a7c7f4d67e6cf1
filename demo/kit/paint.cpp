#include "kit/paint.h"

#include "kit/random.h"

#include <algorithm>

namespace demo::paint
{

namespace
{

std::uint32_t Square(float coordinate)
{
	return static_cast<std::uint32_t>(static_cast<int>(std::floor(coordinate)));
}

/// Perlin's quintic, whose slope and curvature are zero at both ends.
float Ease(float from, float to, float t)
{
	return from + (to - from) * t * t * t * (10.0f + t * (6.0f * t - 15.0f));
}

/// The number of the unit square that a coordinate is in, from 0 to `period` - 1.
std::uint32_t WrappedSquare(float coordinate, int period)
{
	const int square = static_cast<int>(std::floor(coordinate)) % period;
	return static_cast<std::uint32_t>(square < 0 ? square + period : square);
}

/// Gradient noise that repeats after `columns` by `rows` unit squares. Each corner of a square has a random height as
/// well as a slope, which hides the grid.
float GradientNoise(b2Vec2 p, int columns, int rows, std::uint32_t seed)
{
	const b2Vec2 square{std::floor(p.x), std::floor(p.y)};
	const b2Vec2 inSquare = p - square;
	const auto plane = [&](float across, float up) {
		const std::uint32_t bits = Hash(WrappedSquare(square.x + across, columns) +
		                                7919U * WrappedSquare(square.y + up, rows) + (seed << 24U));
		const auto dice = [&](std::uint32_t shift) {
			return static_cast<float>((bits >> shift) & 255U) / 127.5f - 1.0f;
		};
		return 0.45f * dice(0U) + 1.1f * b2Dot({dice(8U), dice(16U)}, inSquare - b2Vec2{across, up});
	};
	return Ease(Ease(plane(0.0f, 0.0f), plane(1.0f, 0.0f), inSquare.x),
	            Ease(plane(0.0f, 1.0f), plane(1.0f, 1.0f), inSquare.x), inSquare.y);
}

} // namespace

float Ramp(float from, float to, float value)
{
	const float t = Saturate((value - from) / (to - from));
	return t * t * (3.0f - 2.0f * t);
}

float Repeat(float value, float period)
{
	return value - period * std::floor(value / period + 0.5f);
}

float Dice(float x, float y)
{
	return Random(Square(x) + 7919U * Square(y)).Between(0.0f, 1.0f);
}

float Noise(float x, float y)
{
	return 1.4f * GradientNoise({x, y}, 256, 256, 16U);
}

float Clouds(b2Vec2 p, int across, int up)
{
	float sum = 0.0f;
	for (int octave = 1; octave <= 8; octave *= 2)
	{
		const int columns = across * octave;
		const int rows = up * octave;
		const b2Vec2 point{0.5f * p.x * static_cast<float>(columns), 0.5f * p.y * static_cast<float>(rows)};
		sum += GradientNoise(point, columns, rows, static_cast<std::uint32_t>(octave)) / static_cast<float>(octave);
	}
	return sum;
}

Cell Mosaic(b2Vec2 p, int count)
{
	const auto period = static_cast<float>(count);
	const b2Vec2 point = 0.5f * period * p;
	Cell cell;
	float nearest = 9.0f;
	float second = 9.0f;
	for (const float up : {-1.0f, 0.0f, 1.0f})
	{
		for (const float across : {-1.0f, 0.0f, 1.0f})
		{
			const b2Vec2 middle{std::floor(point.x) + across + 0.5f, std::floor(point.y) + up + 0.5f};
			Random random(Square(Repeat(middle.x + 0.25f, period)) + 7919U * Square(Repeat(middle.y + 0.25f, period)));
			const b2Vec2 offset = point - middle - b2Vec2{random.Between(-0.4f, 0.4f), random.Between(-0.4f, 0.4f)};
			const float distance = offset.Length();
			second = std::min(second, std::max(nearest, distance));
			if (distance < nearest)
			{
				nearest = distance;
				cell.offset = offset;
				cell.dice = random.Between(0.0f, 1.0f);
			}
		}
	}
	cell.border = 0.5f * (second - nearest);
	return cell;
}

float Circle(b2Vec2 p, b2Vec2 center, float radius)
{
	return b2Distance(p, center) - radius;
}

float Ellipse(b2Vec2 p, b2Vec2 center, b2Vec2 radii)
{
	const b2Vec2 scaled{(p.x - center.x) / radii.x, (p.y - center.y) / radii.y};
	return (scaled.Length() - 1.0f) * std::min(radii.x, radii.y);
}

float Box(b2Vec2 p, b2Vec2 center, b2Vec2 halfSize, float rounding)
{
	const b2Vec2 outside = b2Abs(p - center) - halfSize + b2Vec2{rounding, rounding};
	return b2Max(outside, b2Vec2_zero).Length() + std::min(std::max(outside.x, outside.y), 0.0f) - rounding;
}

float Line(b2Vec2 p, b2Vec2 from, b2Vec2 to, float halfWidth)
{
	const float share = Saturate(b2Dot(p - from, to - from) / b2DistanceSquared(from, to));
	return Circle(p, Lerp(from, to, share), halfWidth);
}

float Triangle(b2Vec2 p, b2Vec2 a, b2Vec2 b, b2Vec2 c)
{
	return std::max({b2Cross(p - a, Unit(b - a)), b2Cross(p - b, Unit(c - b)), b2Cross(p - c, Unit(a - c))});
}

float Melt(float first, float second, float fillet)
{
	const float overlap = std::max(fillet - std::abs(first - second), 0.0f);
	return std::min(first, second) - 0.25f * overlap * overlap / fillet;
}

void Fill(Color& canvas, Color color, float shape, float blur)
{
	const float cover = color.a * Ramp(blur, -blur, shape);
	if (cover > 0.0f)
	{
		const float alpha = cover + canvas.a * (1.0f - cover);
		canvas = Mix(canvas, color, cover / alpha);
		canvas.a = alpha;
	}
}

Color Cutout(Color color, float shape, float blur)
{
	return Fade(color, Ramp(blur, -blur, shape));
}

Color Ball(Color color, b2Vec2 p, float gloss)
{
	const float height = std::sqrt(std::max(1.0f - p.LengthSquared(), 0.0f));
	const float light = -0.35f * p.x + 0.45f * p.y + 0.82f * height;
	const Color lit = Shade(color, 0.58f + 0.5f * light);
	return Mix(lit, white, gloss * std::exp(-22.0f * b2DistanceSquared(p, {-0.35f, 0.45f})));
}

Color Vignette(Color color, b2Vec2 p, float strength)
{
	return Shade(color, 1.0f - strength * Ramp(0.4f, 2.2f, p.Length()));
}

Color Wood(Color color, b2Vec2 p, float plank)
{
	const float dice = Dice(plank, 3.0f);
	const b2Vec2 q{p.x + 40.0f * dice, p.y + 17.0f * dice};
	const float rings = std::abs(Repeat(15.0f * q.y + 2.2f * Noise(0.9f * q.x, 4.0f * q.y), 1.0f));
	const float fibres = Noise(3.0f * q.x, 110.0f * q.y);
	const Color dark{color.r * 0.72f, color.g * 0.62f, color.b * 0.55f, 1.0f};
	return Shade(Mix(color, dark, 0.55f * Ramp(0.22f, 0.0f, rings) + 0.2f + 0.3f * fibres), 0.92f + 0.2f * dice);
}

Color Bricks(Color color, b2Vec2 p, b2Vec2 size)
{
	const float row = std::round(p.y / size.y);
	const float x = p.x + 0.5f * size.x * row;
	const b2Vec2 inBrick{Repeat(x, size.x), Repeat(p.y, size.y)};
	const float grain = Clouds(p, 16, 16);
	const float brick = Box(inBrick, b2Vec2_zero, 0.5f * size, 0.12f * size.y) + size.y * (0.04f + 0.02f * grain);
	const float bevel = Ramp(-0.12f * size.y, 0.0f, brick) * inBrick.y / size.y;
	const float dice = Dice(Repeat(x - inBrick.x + 0.01f, 2.0f) / size.x + 0.1f, row);
	Color wall = Shade(color, 0.55f);
	Fill(wall, Shade(color, 0.86f + 0.24f * dice + 0.12f * grain + 0.45f * bevel), brick, 0.03f * size.y);
	return wall;
}

float Ridge(float x, float range)
{
	return Noise(x, 7.3f * range) + 0.35f * Noise(2.7f * x, 5.1f * range) + 0.1f * Noise(8.0f * x, 3.3f * range);
}

} // namespace demo::paint
