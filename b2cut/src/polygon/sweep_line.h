#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace b2cut
{

/// Names a vertex or an edge of an outline. Half the size of std::size_t keeps large outlines in the cache.
using Index = std::uint32_t;

constexpr Index noIndex = static_cast<Index>(-1);

/// The edges that a vertical line meets, from the lowest up, each in a slot that keeps its number.
/// It is a splay tree, so no order of calls takes more than logarithmic time on average.
class SweepLine
{
public:
	/// The slot under all edges. Its own edge is noIndex.
	static constexpr Index floor = 0;

	/// Call it before anything else.
	void Reset();

	/// The highest slot whose edge passes `isBelow`, or the floor. The edges that pass must be the lowest ones.
	template <typename IsBelow>
	Index Find(IsBelow isBelow)
	{
		Index found = floor;
		Index last = floor;
		for (Index at = m_root; at != noIndex;)
		{
			last = at;
			const bool below = at == floor || isBelow(m_slots[at].edge);
			found = below ? at : found;
			at = m_slots[at].children[below ? 1 : 0];
		}
		Splay(last);
		return found;
	}

	Index InsertAbove(Index slot);
	void Erase(Index slot);

	/// Above the highest slot is the floor again.
	[[nodiscard]] Index Above(Index slot) const
	{
		return m_slots[slot].above;
	}

	[[nodiscard]] Index Below(Index slot) const
	{
		return m_slots[slot].below;
	}

	Index& EdgeIn(Index slot)
	{
		return m_slots[slot].edge;
	}

private:
	struct Slot
	{
		Index edge = noIndex;
		Index below = floor;
		Index above = floor;
		Index parent = noIndex;
		std::array<Index, 2> children{noIndex, noIndex};
	};

	[[nodiscard]] std::size_t SideOf(Index slot) const;
	void Attach(Index parent, std::size_t side, Index child);
	void Raise(Index slot);
	void Splay(Index slot);

	std::vector<Slot> m_slots;
	Index m_root = floor;

	/// Erased slots, linked through `above`.
	Index m_spare = noIndex;
};

} // namespace b2cut
