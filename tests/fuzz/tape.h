#pragma once

#include "support/random.h"

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace b2cut::test
{

/// Turns bytes into choices. A zero byte is always the plainest choice, and a tape that has run out gives zeros.
/// Draw one choice a statement, or inside braces: the order in which arguments are evaluated is up to the compiler.
class Tape
{
public:
	Tape(const std::uint8_t* bytes, std::size_t size) : m_bytes(bytes, bytes + size)
	{
	}

	Tape(Random& random, std::size_t size);

	[[nodiscard]] bool IsEmpty() const
	{
		return m_next == m_bytes.size();
	}

	int Byte()
	{
		return IsEmpty() ? 0 : m_bytes[m_next++];
	}

	/// Both ends are included, and at most 255 apart.
	int Int(int low, int high)
	{
		return low + Byte() % (high - low + 1);
	}

	std::size_t Index(std::size_t count)
	{
		return static_cast<std::size_t>(Byte()) % count;
	}

	bool OneIn(int count)
	{
		return Byte() % count == count - 1;
	}

	template <typename T>
	T Pick(std::initializer_list<T> items)
	{
		return items.begin()[Index(items.size())];
	}

	template <typename T>
	const T& Pick(const std::vector<T>& items)
	{
		return items[Index(items.size())];
	}

	/// A length in m near one of the library's tolerances, of either sign.
	double Nudge();

	/// A number that is huge, tiny, negative or not finite.
	float Wild();

	/// Usually `tame`.
	float MaybeWild(float tame)
	{
		return OneIn(64) ? Wild() : tame;
	}

private:
	std::vector<std::uint8_t> m_bytes;
	std::size_t m_next = 0;
};

/// Sixteen coarse lines each way, so that points coincide and line up.
struct Grid
{
	Point origin{};

	/// In m.
	double cell = 0.5;

	/// On the lines, or nudged off them, or now and then anywhere between.
	Point Draw(Tape& tape) const;
};

/// The nearest point that a b2Vec2 can hold.
Point Rounded(Point p);

} // namespace b2cut::test
