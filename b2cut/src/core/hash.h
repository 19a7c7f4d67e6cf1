#pragma once

#include "core/span.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

namespace b2cut
{

/// Folds the bytes of plain values into one number, by Fibonacci hashing of each word.
template <typename... Values>
std::uint64_t HashOf(const Values&... values)
{
	std::uint64_t hash = 1;
	const auto add = [&hash](const void* value, std::size_t size) {
		for (std::size_t at = 0; at < size; at += sizeof(hash))
		{
			std::uint64_t word = 0;
			std::memcpy(&word, static_cast<const unsigned char*>(value) + at, std::min(sizeof(word), size - at));
			hash = (hash ^ word ^ word >> 32U) * 0x9E3779B97F4A7C15U;
			hash ^= hash >> 32U;
		}
	};
	(add(&values, sizeof(Values)), ...);
	return hash;
}

/// Indices into an array that the caller keeps, by open addressing with linear probing. It cannot be iterated, so no
/// result can depend on a hash.
class HashTable
{
public:
	static constexpr std::uint32_t vacant = UINT32_MAX;

	/// Empties the table, and makes room for at least this many indices.
	void Reset(std::size_t count)
	{
		std::size_t size = 32;
		while (size < 4 * count)
		{
			size *= 2;
		}
		m_slots.assign(size, vacant);
	}

	[[nodiscard]] std::size_t Capacity() const
	{
		return m_slots.size() / 2;
	}

	/// The index that passes `matches`, or `vacant`.
	template <typename Matches>
	[[nodiscard]] std::uint32_t Find(std::uint64_t hash, Matches matches) const
	{
		return m_slots[Locate(hash, matches)];
	}

	/// The index that passes `matches`. If there is none, `index` is added and returned.
	template <typename Matches>
	std::size_t Emplace(std::uint64_t hash, std::size_t index, Matches matches)
	{
		std::uint32_t& slot = m_slots[Locate(hash, matches)];
		slot = slot == vacant ? static_cast<std::uint32_t>(index) : slot;
		return slot;
	}

private:
	template <typename Matches>
	[[nodiscard]] std::size_t Locate(std::uint64_t hash, Matches matches) const
	{
		B2CUT_ASSERT(!m_slots.empty());
		const std::size_t mask = m_slots.size() - 1;
		std::size_t at = static_cast<std::uint32_t>(hash) & mask;
		while (m_slots[at] != vacant && !matches(m_slots[at]))
		{
			at = (at + 1) & mask;
		}
		return at;
	}

	std::vector<std::uint32_t> m_slots;
};

/// Finds an index by the key of an engine id. Once warm it neither allocates nor costs more to clear than it holds.
class KeyMap
{
public:
	void Clear()
	{
		if (!m_items.empty())
		{
			m_table.Reset(m_items.size());
			m_items.clear();
		}
	}

	/// `none` if the key is not there.
	[[nodiscard]] std::size_t Find(std::uint64_t key) const
	{
		const auto matches = [&](std::size_t i) { return m_items[i].key == key; };
		const std::uint32_t item = m_items.empty() ? HashTable::vacant : m_table.Find(HashOf(key), matches);
		return item != HashTable::vacant ? m_items[item].index : none;
	}

	/// The key's index, which becomes `index` if the key is new. The reference is valid until the next call.
	std::size_t& Emplace(std::uint64_t key, std::size_t index)
	{
		if (m_items.size() == std::min(m_table.Capacity(), m_items.capacity()))
		{
			Grow();
		}
		const auto matches = [&](std::size_t i) { return m_items[i].key == key; };
		const std::size_t item = m_table.Emplace(HashOf(key), m_items.size(), matches);
		if (item == m_items.size())
		{
			m_items.push_back({key, index});
		}
		return m_items[item].index;
	}

	void Set(std::uint64_t key, std::size_t index)
	{
		Emplace(key, index) = index;
	}

	/// For use as a set: true if the key is new.
	bool Add(std::uint64_t key)
	{
		const std::size_t count = m_items.size();
		Emplace(key, count);
		return m_items.size() > count;
	}

private:
	struct Item
	{
		std::uint64_t key;
		std::size_t index;
	};

	void Grow()
	{
		// Room comes first, so that a failed allocation leaves no index without its item.
		m_items.reserve(2 * m_items.size() + 16);
		m_table.Reset(m_items.size());
		for (std::size_t i = 0; i < m_items.size(); ++i)
		{
			m_table.Emplace(HashOf(m_items[i].key), i, [](std::size_t) { return false; });
		}
	}

	std::vector<Item> m_items;
	HashTable m_table;
};

} // namespace b2cut
