#pragma once

#include "core/span.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace b2cut
{

/// Finds an index by an engine id's key. It cannot be iterated, so no result can depend on addresses, and once warm it
/// neither allocates nor costs more to clear than it holds.
class KeyMap
{
public:
	void Clear()
	{
		m_count = 0;
		++m_epoch;
	}

	/// `none` if the key is not there.
	[[nodiscard]] std::size_t Find(std::uint64_t key) const
	{
		if (m_count == 0)
		{
			return none;
		}
		const Slot& slot = m_slots[Locate(key)];
		return slot.epoch == m_epoch ? slot.index : none;
	}

	/// The key's index, which becomes `index` if the key is new. The reference is valid until the next new key.
	std::size_t& Emplace(std::uint64_t key, std::size_t index)
	{
		if (2 * m_count >= m_slots.size())
		{
			Grow();
		}
		Slot& slot = m_slots[Locate(key)];
		if (slot.epoch != m_epoch)
		{
			slot = {key, index, m_epoch};
			++m_count;
		}
		return slot.index;
	}

	void Set(std::uint64_t key, std::size_t index)
	{
		Emplace(key, index) = index;
	}

	/// For use as a set: true if the key is new.
	bool Add(std::uint64_t key)
	{
		const std::size_t count = m_count;
		Emplace(key, count);
		return m_count > count;
	}

private:
	struct Slot
	{
		std::uint64_t key = 0;
		std::size_t index = 0;

		/// The slot is in use if this is the map's epoch.
		std::uint64_t epoch = 0;
	};

	[[nodiscard]] std::size_t Locate(std::uint64_t key) const
	{
		const std::size_t mask = m_slots.size() - 1;
		std::size_t at = static_cast<std::uint32_t>((key ^ key >> 32U) * 0x9E3779B97F4A7C15U >> 32U) & mask;
		while (m_slots[at].epoch == m_epoch && m_slots[at].key != key)
		{
			at = (at + 1) & mask;
		}
		return at;
	}

	void Grow()
	{
		std::vector<Slot> old(std::max<std::size_t>(16, 2 * m_slots.size()));
		old.swap(m_slots);
		for (const Slot& slot : old)
		{
			if (slot.epoch == m_epoch)
			{
				m_slots[Locate(slot.key)] = slot;
			}
		}
	}

	std::vector<Slot> m_slots;
	std::size_t m_count = 0;
	std::uint64_t m_epoch = 1;
};

} // namespace b2cut
