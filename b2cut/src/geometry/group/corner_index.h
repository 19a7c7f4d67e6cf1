#pragma once

#include "geometry/cells.h"

#include <array>
#include <cstdint>
#include <optional>

namespace b2cut
{

/// The indices of one point in two cells.
struct CommonCorner
{
	std::size_t inA;
	std::size_t inB;
};

/// A hash of one cell's corners, which finds a corner that two cells have in common without comparing each with each.
class CornerIndex
{
public:
	/// Corners within `rounding` of each other are the same. It must be equal for all cells that are compared.
	void Assign(Convex corners, double rounding)
	{
		const double scale = 1.0 / (gridInRoundings * rounding);
		m_bits = 0;
		for (std::size_t i = 0; i < std::min<std::size_t>(corners.size(), UINT8_MAX); ++i)
		{
			// The odd factors keep round coordinates off the lines of the grid.
			const auto square =
			    static_cast<std::int64_t>(scale * (corners[i].x + 0.754877666 * corners[i].y) + 0.318309886);
			const std::uint64_t bit = std::uint64_t{1}
			                          << (static_cast<std::uint64_t>(square) * 0x9E3779B97F4A7C15U >> 58U);
			m_bits |= bit;
			m_cornerOfSlot[SlotOf(bit)] = static_cast<std::uint8_t>(i);
		}
	}

	/// It may miss one, if another corner has the same hash or rounding has put the two in different squares.
	static std::optional<CommonCorner> Find(Convex a, const CornerIndex& indexA, Convex b, const CornerIndex& indexB,
	                                        double rounding)
	{
		for (std::uint64_t bits = indexA.m_bits & indexB.m_bits; bits != 0; bits &= bits - 1)
		{
			const std::size_t slot = SlotOf(bits & (~bits + 1));
			const CommonCorner corner{indexA.m_cornerOfSlot[slot], indexB.m_cornerOfSlot[slot]};
			const Vec apart = a[corner.inA] - b[corner.inB];
			if (std::max(std::abs(apart.x), std::abs(apart.y)) <= rounding)
			{
				return corner;
			}
		}
		return std::nullopt;
	}

private:
	static constexpr double gridInRoundings = 64.0;

	/// A de Bruijn sequence gives each single bit a slot of its own.
	static std::size_t SlotOf(std::uint64_t bit)
	{
		return static_cast<std::size_t>(bit * 0x03F79D71B4CB0A89U >> 58U);
	}

	std::uint64_t m_bits = 0;

	/// Only the slots of m_bits are in use.
	std::array<std::uint8_t, 64> m_cornerOfSlot{};
};

} // namespace b2cut
