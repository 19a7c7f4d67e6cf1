#pragma once

#include "core/span.h"

#include <b2cut/engine.h>
#include <b2cut/status.h>

#include <cstdint>
#include <optional>

namespace b2cut
{

/// A cut as a game asked for it, in world coordinates. It does not own its points.
struct Cut
{
	enum class Kind
	{
		Slice,
		CarvePolygon,
		CarveCircle,
		Shatter,
	};

	Kind kind = Kind::Slice;

	/// The only body to cut, if there is one.
	std::optional<BodyId> body;

	/// The path, the polygon, the centre or the impact.
	Span<b2Vec2> points;

	float radius = 0.0f;
	int count = 0;
	std::uint32_t seed = 0;
};

/// Checks the numbers and the body. It is safe during the world's step.
Status Check(const Cut& cut, WorldId world);

} // namespace b2cut
