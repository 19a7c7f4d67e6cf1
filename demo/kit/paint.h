#pragma once

#include "kit/color.h"
#include "kit/vectors.h"

/// Brushes for a Picture's painter. A shape is the distance from a point to its edge, negative inside.
namespace demo::paint
{

/// Eases from 0 where `value` is `from` to 1 where it is `to`.
float Ramp(float from, float to, float value);

/// A sawtooth: the offset from the nearest multiple of `period`.
float Repeat(float value, float period);

/// A fixed number from 0 to 1 for each unit square.
float Dice(float x, float y = 0.0f);

/// Smooth noise from about -1 to 1, with features of size 1.
float Noise(float x, float y);

/// Four octaves of noise, the coarsest with `across` by `up` features in each 2 by 2 square. It tiles.
float Clouds(b2Vec2 p, int across, int up);

struct Cell
{
	/// From the cell's centre to the point, and the distance to its border, in cells.
	b2Vec2 offset{0.0f, 0.0f};
	float border = 0.0f;

	/// From 0 to 1, the same all over the cell.
	float dice = 0.0f;
};

/// An irregular mosaic of `count` by `count` cells in each 2 by 2 square. It tiles.
Cell Mosaic(b2Vec2 p, int count);

float Circle(b2Vec2 p, b2Vec2 center, float radius);
float Ellipse(b2Vec2 p, b2Vec2 center, b2Vec2 radii);
float Box(b2Vec2 p, b2Vec2 center, b2Vec2 halfSize, float rounding = 0.0f);
float Line(b2Vec2 p, b2Vec2 from, b2Vec2 to, float halfWidth);

/// The corners go counter-clockwise.
float Triangle(b2Vec2 p, b2Vec2 a, b2Vec2 b, b2Vec2 c);

/// The union of two shapes, with a fillet.
float Melt(float first, float second, float fillet);

/// Lays `color` over `canvas` inside a shape.
void Fill(Color& canvas, Color color, float shape, float blur = 0.005f);

/// `color` inside the shape, transparent outside.
Color Cutout(Color color, float shape, float blur = 0.008f);

/// Lights `color` as a ball of radius 1 about the origin, from the upper left.
Color Ball(Color color, b2Vec2 p, float gloss);

/// Darkens the corners of a backdrop.
Color Vignette(Color color, b2Vec2 p, float strength);

/// A plank whose grain runs along x. Each `plank` number gives another grain.
Color Wood(Color color, b2Vec2 p, float plank);

/// Courses of bricks of the given size.
Color Bricks(Color color, b2Vec2 p, b2Vec2 size);

/// The height of a mountain range, from about -1 to 1. Each `range` number gives another.
float Ridge(float x, float range);

} // namespace demo::paint
