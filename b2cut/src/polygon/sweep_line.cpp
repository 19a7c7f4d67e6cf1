#include "polygon/sweep_line.h"

#include "core/assert.h"

namespace b2cut
{

void SweepLine::Reset()
{
	constexpr std::size_t usualSlots = 16;
	m_slots.reserve(usualSlots);
	m_slots.assign(1, Slot{});
	m_root = floor;
	m_spare = noIndex;
}

Index SweepLine::InsertAbove(Index slot)
{
	Index added = m_spare;
	if (added == noIndex)
	{
		added = static_cast<Index>(m_slots.size());
		m_slots.emplace_back();
	}
	else
	{
		m_spare = Above(added);
	}
	m_slots[added] = {noIndex, slot, Above(slot)};
	m_slots[Above(slot)].below = added;
	m_slots[slot].above = added;

	Splay(slot);
	Attach(added, 1, m_slots[slot].children[1]);
	Attach(slot, 1, added);
	return added;
}

void SweepLine::Erase(Index slot)
{
	B2CUT_ASSERT(slot != floor);
	const Index below = Below(slot);
	m_slots[below].above = Above(slot);
	m_slots[Above(slot)].below = below;

	// The slot below is the highest of the lower subtree, so at that subtree's root it has room for the upper one.
	Splay(slot);
	m_slots[m_slots[slot].children[0]].parent = noIndex;
	Splay(below);
	Attach(below, 1, m_slots[slot].children[1]);

	m_slots[slot].above = m_spare;
	m_spare = slot;
}

std::size_t SweepLine::SideOf(Index slot) const
{
	return m_slots[m_slots[slot].parent].children[1] == slot ? 1 : 0;
}

void SweepLine::Attach(Index parent, std::size_t side, Index child)
{
	m_slots[parent].children[side] = child;
	if (child != noIndex)
	{
		m_slots[child].parent = parent;
	}
}

void SweepLine::Raise(Index slot)
{
	const Index parent = m_slots[slot].parent;
	const Index grandparent = m_slots[parent].parent;
	const std::size_t side = SideOf(slot);
	if (grandparent != noIndex)
	{
		m_slots[grandparent].children[SideOf(parent)] = slot;
	}
	m_slots[slot].parent = grandparent;
	Attach(parent, side, m_slots[slot].children[1 - side]);
	Attach(slot, 1 - side, parent);
}

void SweepLine::Splay(Index slot)
{
	while (m_slots[slot].parent != noIndex)
	{
		const Index parent = m_slots[slot].parent;
		if (m_slots[parent].parent != noIndex)
		{
			Raise(SideOf(slot) == SideOf(parent) ? parent : slot);
		}
		Raise(slot);
	}
	m_root = slot;
}

} // namespace b2cut
