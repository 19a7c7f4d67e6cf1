#pragma once

#include "support/random.h"

#include <b2cut/outline.h>

#include <vector>

/// The shapes that the benchmark cuts. Generated ones stand in for the corpus where it is absent.
namespace b2cut::test
{

/// Bodies of three polygons and more.
std::vector<Shape> SmallShapes(Random& random);

/// Outlines of 150 corners and more, filled by AddFixtures.
std::vector<Shape> LargeShapes(Random& random);

/// Single polygons of four to six corners.
std::vector<Shape> ConvexShapes(Random& random, std::size_t count);

/// Octagons that share edges. No two can merge, so a cut must keep them all.
Shape OctagonTiles(int columns, int rows);

/// A rough island with a cave for every 50 corners of its coast. Its edges are about 0.2 m long whatever their number.
Outline Island(Random& random, int corners);

} // namespace b2cut::test
