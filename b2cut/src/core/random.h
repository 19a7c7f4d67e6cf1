#pragma once

#include <cstdint>

namespace b2cut
{

/// The SplitMix64 generator. The standard library's distributions differ between vendors.
class SplitMix
{
public:
	explicit SplitMix(std::uint64_t seed) : m_state(seed)
	{
	}

	std::uint64_t NextBits()
	{
		m_state += 0x9E3779B97F4A7C15U;
		std::uint64_t bits = (m_state ^ m_state >> 30U) * 0xBF58476D1CE4E5B9U;
		bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
		return bits ^ bits >> 31U;
	}

	/// From -1 to 1.
	double NextSigned()
	{
		return static_cast<std::uint32_t>(NextBits()) * 0x1.0p-31 - 1.0;
	}

private:
	std::uint64_t m_state;
};

} // namespace b2cut
