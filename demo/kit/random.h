#pragma once

#include "kit/vectors.h"

#include <cstddef>
#include <cstdint>

namespace demo
{

/// Scrambles the bits of a number.
constexpr std::uint32_t Hash(std::uint32_t bits)
{
	bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
	bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
	return bits ^ (bits >> 16U);
}

/// The same seed gives the same numbers with any standard library. Draw one number in each statement, or use braces:
/// compilers evaluate a call's arguments in different orders.
class Random
{
public:
	explicit Random(std::uint32_t seed) : m_count(Hash(seed))
	{
	}

	std::uint32_t Bits()
	{
		return Hash(++m_count);
	}

	float Between(float low, float high)
	{
		return low + (high - low) * static_cast<float>(Bits() >> 8U) / 16777216.0f;
	}

	std::size_t Below(std::size_t count)
	{
		return Bits() % count;
	}

	bool Chance(float probability)
	{
		return Between(0.0f, 1.0f) < probability;
	}

	float Angle()
	{
		return Between(0.0f, fullTurn);
	}

	b2Vec2 InDisc(float radius)
	{
		const float angle = Angle();
		return Polar(angle, radius * std::sqrt(Between(0.0f, 1.0f)));
	}

private:
	std::uint32_t m_count;
};

} // namespace demo
