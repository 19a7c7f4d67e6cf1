#pragma once

#include <b2cut/engine.h>

#include <limits>
#include <vector>

namespace b2cut
{

/// How a body breaks.
struct Pattern
{
	/// The numbers are fixed, so that they can be stored.
	enum class Kind
	{
		Voronoi = 0,   ///< Stone: blocky shards, smallest near the impact.
		Radial = 1,    ///< Glass: cracks that run out from the impact, and rings round it.
		Splinters = 2, ///< Wood: long shards along the grain.
		Grid = 3,      ///< Squares, in rows along the grain.
		Bricks = 4,    ///< Staggered rows of bricks along the grain.
		Sites = 5,     ///< A shard round each of `sites`.
	};

	Kind kind = Kind::Voronoi;

	/// About how many shards. A concave body may give more, and a body too small for that many gives fewer.
	int count = 20;

	/// In m. Only what is about this near the impact breaks, with a ragged rim, and the rest stays whole.
	float radius = std::numeric_limits<float>::infinity();

	/// A direction in the body's frame.
	b2Vec2 grain{1.0f, 0.0f};

	/// In the body's frame.
	std::vector<b2Vec2> sites{};

	/// In m/s: shards are thrown away from the impact, with spin, and the nearest at this speed. Out of a crater they
	/// are thrown toward the open side.
	float blast = 0.0f;

	/// In m². A shard that would be smaller goes to its neighbours, which bends the pattern there.
	float leastShard = 0.0f;

	/// In m/s. Fixtures with a higher Material::breakingSpeed stay whole, if Options::materialOf is set.
	float speed = std::numeric_limits<float>::infinity();
};

} // namespace b2cut
