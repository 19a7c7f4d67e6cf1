#pragma once

#include "core/span.h"

#include <vector>

namespace b2cut
{

/// A vector for hot loops: it reuses its items without initialising them, and AddIf has no branch. Its memory only
/// grows.
template <typename T>
class Buffer
{
public:
	void AddIf(bool passes, const T& item)
	{
		*Room(1) = item;
		m_count += static_cast<std::size_t>(passes);
	}

	void Add(const T& item)
	{
		AddIf(true, item);
	}

	/// Appends items of no particular value, and returns the first.
	T* Extend(std::size_t count)
	{
		T* first = Room(count);
		m_count += count;
		return first;
	}

	/// Keeps the first `count` items, which must have been added or extended since the list was last cleared.
	void Truncate(std::size_t count)
	{
		B2CUT_ASSERT(count <= m_room);
		m_count = count;
	}

	/// Leaves `count` items of no particular value, and returns the first.
	T* Reset(std::size_t count)
	{
		Clear();
		return Extend(count);
	}

	void Clear()
	{
		m_count = 0;
	}

	[[nodiscard]] Span<T> Items() const
	{
		return {m_items.data(), m_count};
	}

	[[nodiscard]] const T* begin() const
	{
		return m_items.data();
	}

	[[nodiscard]] const T* end() const
	{
		return m_items.data() + m_count;
	}

	[[nodiscard]] T* begin()
	{
		return m_items.data();
	}

	[[nodiscard]] T* end()
	{
		return m_items.data() + m_count;
	}

	[[nodiscard]] std::size_t size() const
	{
		return m_count;
	}

	[[nodiscard]] bool empty() const
	{
		return m_count == 0;
	}

	T& operator[](std::size_t index)
	{
		B2CUT_ASSERT(index < m_count);
		return m_items[index];
	}

	const T& operator[](std::size_t index) const
	{
		B2CUT_ASSERT(index < m_count);
		return m_items[index];
	}

private:
	T* Room(std::size_t count)
	{
		if (m_count + count > m_room)
		{
			m_items.resize(2 * m_count + count);
			m_room = m_items.size();
		}
		return m_items.data() + m_count;
	}

	std::vector<T> m_items;
	std::size_t m_room = 0;
	std::size_t m_count = 0;
};

} // namespace b2cut
