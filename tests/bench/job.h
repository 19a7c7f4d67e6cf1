#pragma once

#include "support/random.h"
#include "support/world.h"

#include <vector>

namespace b2cut::test
{

/// A body to be made, and the circle round it in world coordinates.
struct Target
{
	Shape shape;
	BodySpec spec;
	Circle bounds;
};

enum class CutKind
{
	Slice,   ///< Between two points.
	Path,    ///< Along the points.
	Crater,  ///< Round one point.
	Notch,   ///< Carves the polygon of the points.
	Shatter, ///< From one point.
	Drill,   ///< Between two points.
	Beam,    ///< From one point toward another, as wide and as deep as its radius.
};

constexpr int shardCount = 20;

struct AimedCut
{
	CutKind kind = CutKind::Slice;

	/// In world coordinates.
	std::vector<b2Vec2> points;

	float radius = 0.0f;

	/// The index of the body that it is aimed at, which also seeds a shatter.
	std::uint32_t target = 0;
};

/// The same bodies and cuts for every contender.
struct Job
{
	std::vector<Target> targets;
	std::vector<AimedCut> cuts;
};

/// Copies of the shapes in turn, at rest and at random angles, so far apart that a cut of one misses the others.
std::vector<Target> LayOut(Random& random, const std::vector<Shape>& shapes, std::size_t copies);

/// A cut through a random place in the material of one of the targets.
AimedCut Aim(Random& random, CutKind kind, const std::vector<Target>& targets, std::size_t index);

/// Lays the shapes out, and cuts every `stride`th body once.
Job MakeJob(Random& random, CutKind kind, const std::vector<Shape>& shapes, std::size_t copies, std::size_t stride = 1);

/// The box round a cut, in world coordinates.
b2AABB BoundsOf(const AimedCut& cut);

} // namespace b2cut::test
