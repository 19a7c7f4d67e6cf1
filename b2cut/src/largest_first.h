#pragma once

#include <b2cut/result.h>

#include <algorithm>
#include <tuple>
#include <vector>

namespace b2cut
{

/// A piece without an area is a reused body that was too large to measure, and comes first.
inline void SortLargestFirst(std::vector<Piece>& pieces)
{
	const auto rank = [](const Piece& piece) {
		return std::make_tuple(piece.area > 0.0f, -piece.area, piece.centroid.x, piece.centroid.y);
	};
	std::sort(pieces.begin(), pieces.end(), [&rank](const Piece& a, const Piece& b) { return rank(a) < rank(b); });
}

} // namespace b2cut
