#pragma once

#include "engine/world.h"

#include <b2cut/result.h>

#include <algorithm>
#include <tuple>
#include <vector>

namespace b2cut
{

/// Of pieces with the same area, `heir` comes first.
inline void SortLargestFirst(std::vector<Piece>& pieces, BodyId heir = {})
{
	const auto tieRank = [heir](const Piece& piece) {
		return std::make_tuple(engine::KeyOf(piece.body) != engine::KeyOf(heir), piece.centroid.x, piece.centroid.y);
	};
	std::sort(pieces.begin(), pieces.end(), [&tieRank](const Piece& a, const Piece& b) {
		return a.area != b.area ? a.area > b.area : tieRank(a) < tieRank(b);
	});
}

} // namespace b2cut
