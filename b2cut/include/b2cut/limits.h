#pragma once

/// Input past one of these limits is refused at once, with Status::OverLimit.
namespace b2cut
{

/// Points in a path.
constexpr int maxPathPoints = 100'000;

/// Bodies in one Merge.
constexpr int maxMergedBodies = 100'000;

/// Corners in a carved or filled shape, and Options::circleSides.
constexpr int maxCarveCorners = 10'000;

/// Corners in an outline, holes included.
constexpr int maxOutlineCorners = 1'000'000;

/// Places where the edges of one call's outlines cross.
constexpr int maxCrossings = 200'000;

/// Shards asked of one Shatter.
constexpr int maxShards = 10'000;

/// Convex fragments that one cut adds to one body, and places where one path meets itself. A path is also refused if
/// thousands of its stretches lie side by side.
constexpr int maxFragments = 200'000;

/// Width and height of a traced picture, in pixels.
constexpr int maxPictureSide = 16'384;

/// Magnitude of any coordinate, radius, kerf or speed, in Box2D's length units. Box2D 3 also holds no
/// fixture 100 km or more from the world's origin along an axis, so none is cut or added there. No carve is made in a
/// fixture that is over 10 km across.
constexpr float maxCoordinate = 1.0e7f;

} // namespace b2cut
