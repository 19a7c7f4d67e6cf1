#pragma once

#include "point.h"

#include <cstdint>

namespace b2cut::test
{

/// SplitMix64: the same numbers from a seed with any compiler and standard library. Draw one number a statement, or
/// inside braces, since the order in which arguments and operands are evaluated is up to the compiler.
class Random
{
public:
	explicit Random(std::uint64_t seed) : m_state(seed)
	{
	}

	std::uint32_t Bits()
	{
		m_state += 0x9E3779B97F4A7C15U;
		std::uint64_t z = m_state;
		z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
		z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
		return static_cast<std::uint32_t>(z >> 32U);
	}

	/// From `low` up to but not including `high`.
	double Real(double low, double high)
	{
		return low + (high - low) * (Bits() / 4294967296.0);
	}

	/// From `low` to `high`, both included.
	int Int(int low, int high)
	{
		return low + static_cast<int>(Bits() % static_cast<std::uint32_t>(high - low + 1));
	}

	std::size_t Index(std::size_t count)
	{
		return Bits() % count;
	}

	bool Chance(double probability)
	{
		return Real(0.0, 1.0) < probability;
	}

	template <typename T>
	const T& Pick(const std::vector<T>& items)
	{
		return items[Index(items.size())];
	}

	Point InBox(Point lower, Point upper)
	{
		return {Real(lower.x, upper.x), Real(lower.y, upper.y)};
	}

	/// A unit vector.
	Point Direction()
	{
		for (;;)
		{
			const Point p = InBox({-1.0, -1.0}, {1.0, 1.0});
			if (const double length = Length(p); length > 0.1 && length <= 1.0)
			{
				return (1.0 / length) * p;
			}
		}
	}

private:
	std::uint64_t m_state;
};

} // namespace b2cut::test
