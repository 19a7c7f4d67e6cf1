#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace b2cut::engine
{

/// Folds the bytes of plain values into one number, for fingerprints.
class Hash
{
public:
	template <typename T>
	void Add(const T& value)
	{
		const auto* bytes = static_cast<const unsigned char*>(static_cast<const void*>(&value));
		for (std::size_t at = 0; at < sizeof(T); at += sizeof(m_value))
		{
			std::uint64_t word = 0;
			std::memcpy(&word, bytes + at, std::min(sizeof(word), sizeof(T) - at));
			m_value = (m_value ^ word) * 0x9E3779B97F4A7C15U;
			m_value ^= m_value >> 32U;
		}
	}

	[[nodiscard]] std::uint64_t Value() const
	{
		return m_value;
	}

private:
	std::uint64_t m_value = 1;
};

} // namespace b2cut::engine
