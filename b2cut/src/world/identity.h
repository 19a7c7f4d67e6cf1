#pragma once

#include "core/key_map.h"

#include <b2cut/result.h>

#include <cstdint>
#include <vector>

namespace b2cut
{

/// Takes out of splits what a game has destroyed since they were made, so that they hold no dangling pointer.
class Survivors
{
public:
	/// Notes what the split's pieces look like, in case a new body takes the address of one.
	void Note(const Split& split);

	/// Removes dead pieces and nulls dead joints. Returns, for each split, whether the world has a body at its parent's
	/// address. It takes one pass over the world's bodies.
	std::vector<bool> Sift(WorldId world, Split* splits, std::size_t count) const;

private:
	KeyMap m_markOfBody;
	std::vector<std::uint64_t> m_marks;
};

} // namespace b2cut
