#pragma once

#include "engine/convert.h"
#include "polygon/overlay.h"
#include "world/checks.h"

/// From a game's outlines to the library's.
namespace b2cut
{

using Holes = std::vector<std::vector<b2Vec2>>;

/// Checks the numbers, and takes the corners off `room`.
inline Status CheckOutline(Span<b2Vec2> outer, const Holes& holes, int& room)
{
	Status status = Status::Ok;
	for (std::size_t i = 0; i <= holes.size() && status == Status::Ok; ++i)
	{
		const Span<b2Vec2> ring = i == 0 ? outer : holes[i - 1];
		status = CheckPoints(ring, room);
		room -= status == Status::Ok ? static_cast<int>(ring.size()) : 0;
	}
	return status;
}

inline void AppendOutline(Span<b2Vec2> outer, const Holes& holes, OutlineSet& outlines)
{
	for (std::size_t i = 0; i <= holes.size(); ++i)
	{
		AppendPoints(i == 0 ? outer : holes[i - 1], outlines.rings.points);
		outlines.rings.Close();
	}
	outlines.Close();
}

} // namespace b2cut
