#pragma once

#include "engine/world.h"

#include <b2cut/result.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <tuple>
#include <vector>

namespace b2cut
{

/// Sorts a shatter's worth of pieces by area alone, without a branch on it. The bits of an area order as it does.
inline void SortByCounting(std::vector<Piece>& pieces)
{
	constexpr std::size_t fewest = 6;
	constexpr std::size_t most = 32;
	if (pieces.size() < fewest || pieces.size() > most)
	{
		return;
	}
	std::array<Piece, most> unsorted;
	std::array<std::uint64_t, most> keys{};
	for (std::size_t i = 0; i < pieces.size(); ++i)
	{
		std::uint32_t bits = 0;
		std::memcpy(&bits, &pieces[i].area, sizeof(bits));
		keys[i] = std::uint64_t{bits} << 32U | i;
		unsorted[i] = pieces[i];
	}
	for (std::size_t i = 0; i < pieces.size(); ++i)
	{
		std::size_t larger = 0;
		for (std::size_t j = 0; j < pieces.size(); ++j)
		{
			larger += static_cast<std::size_t>(keys[j] > keys[i]);
		}
		pieces[larger] = unsorted[i];
	}
}

/// Of pieces with the same area, `heir` comes first.
inline void SortLargestFirst(std::vector<Piece>& pieces, BodyId heir = {})
{
	const auto tieRank = [heir](const Piece& piece) {
		return std::make_tuple(engine::KeyOf(piece.body) != engine::KeyOf(heir), piece.centroid.x, piece.centroid.y);
	};
	const auto comesFirst = [&tieRank](const Piece& a, const Piece& b) {
		return a.area != b.area ? a.area > b.area : tieRank(a) < tieRank(b);
	};
	SortByCounting(pieces);
	if (!std::is_sorted(pieces.begin(), pieces.end(), comesFirst))
	{
		std::sort(pieces.begin(), pieces.end(), comesFirst);
	}
}

} // namespace b2cut
