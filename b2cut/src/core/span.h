#pragma once

#include "core/assert.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace b2cut
{

/// A read-only view of consecutive elements, valid until their container grows.
template <typename T>
class Span
{
public:
	Span() = default;

	Span(const T* first, std::size_t count) : m_first(first), m_count(count)
	{
	}

	Span(const std::vector<T>& all) : m_first(all.data()), m_count(all.size())
	{
	}

	[[nodiscard]] const T* begin() const
	{
		return m_first;
	}

	[[nodiscard]] const T* end() const
	{
		return m_first + m_count;
	}

	[[nodiscard]] std::size_t size() const
	{
		return m_count;
	}

	[[nodiscard]] bool empty() const
	{
		return m_count == 0;
	}

	[[nodiscard]] const T& back() const
	{
		return (*this)[m_count - 1];
	}

	const T& operator[](std::size_t index) const
	{
		B2CUT_ASSERT(index < m_count);
		return m_first[index];
	}

private:
	const T* m_first = nullptr;
	std::size_t m_count = 0;
};

/// Consecutive elements of a vector, by index, so that it stays valid when the vector grows.
struct Range
{
	std::size_t first = 0;
	std::size_t last = 0;

	[[nodiscard]] std::size_t Count() const
	{
		return last - first;
	}

	template <typename T>
	[[nodiscard]] Span<T> Of(const std::vector<T>& all) const
	{
		return Of(Span<T>(all));
	}

	template <typename T>
	[[nodiscard]] Span<T> Of(Span<T> all) const
	{
		B2CUT_ASSERT(first <= last && last <= all.size());
		return {all.begin() + first, last - first};
	}
};

/// An index into a ring of `count` elements, from one that has gone round at most once.
inline std::size_t InRing(std::size_t index, std::size_t count)
{
	B2CUT_ASSERT(index < 2 * count);
	return std::min(index, index - count);
}

/// The index that names no element.
constexpr std::size_t none = static_cast<std::size_t>(-1);

} // namespace b2cut
