#pragma once

#include "engine/world.h"

#include <b2cut/result.h>

#include <algorithm>
#include <tuple>
#include <vector>

namespace b2cut
{

/// A piece without an area is a reused body that was too large to measure, and comes first. Of pieces with the same
/// area, `heir` comes first.
inline void SortLargestFirst(std::vector<Piece>& pieces, BodyId heir = {})
{
	const auto rank = [heirKey = engine::KeyOf(heir)](const Piece& piece) {
		return std::make_tuple(piece.area > 0.0f, -piece.area, engine::KeyOf(piece.body) != heirKey, piece.centroid.x,
		                       piece.centroid.y);
	};
	std::sort(pieces.begin(), pieces.end(), [&rank](const Piece& a, const Piece& b) {
		return a.area != b.area && a.area > 0.0f && b.area > 0.0f ? a.area > b.area : rank(a) < rank(b);
	});
}

} // namespace b2cut
