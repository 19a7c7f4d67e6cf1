#pragma once

#include <b2cut/trace.h>

#include <array>
#include <numeric>
#include <utility>

namespace b2cut
{

/// A picture as labels of materials, with 0 for none. Pixel corners are named by the pixel to their lower right.
class LabelPicture
{
public:
	/// What meets at a corner.
	enum class Meeting
	{
		Plain,    ///< One border at the most.
		Neck,     ///< Two pixels of one material, which are to be joined.
		Mixed,    ///< The same, of two materials.
		Junction, ///< Several borders in any other way.
	};

	/// Without `hasLabels`, each solid pixel has the label 1. The definition must have been checked.
	LabelPicture(const TraceDef& def, bool hasLabels)
	    : m_def(def),
	      m_rowStride(def.rowStride != 0 ? def.rowStride : std::ptrdiff_t{def.width} * def.pixelStride),
	      m_hasLabels(hasLabels)
	{
		std::iota(m_labels.begin(), m_labels.end(), std::uint8_t{0});
		for (std::uint8_t& label : m_labels)
		{
			label = hasLabels ? label : static_cast<std::uint8_t>(label >= def.threshold);
		}
	}

	[[nodiscard]] bool HasLabels() const
	{
		return m_hasLabels;
	}

	/// Calls `visit(column, before, after)` wherever the label changes along a row, at its ends too.
	template <typename Visit>
	void ScanRow(int row, Visit visit) const
	{
		const std::uint8_t* pixels = m_def.alpha + row * m_rowStride;
		const std::ptrdiff_t stride = m_def.pixelStride;
		const int width = m_def.width;
		std::uint8_t last = 0;
		for (int column = 0; column < width; ++column)
		{
			if (const std::uint8_t label = m_labels[pixels[column * stride]]; label != last)
			{
				visit(column, std::exchange(last, label), label);
			}
		}
		visit(width, last, std::uint8_t{0});
	}

	/// The four labels round a corner: upper left, upper right, lower left and lower right.
	[[nodiscard]] std::array<std::uint8_t, 4> Around(int column, int row) const
	{
		return {At(column - 1, row - 1), At(column, row - 1), At(column - 1, row), At(column, row)};
	}

	[[nodiscard]] Meeting MeetingAt(int column, int row) const
	{
		const auto [a, b, c, d] = Around(column, row);
		if (int{a != b} + int{b != d} + int{d != c} + int{c != a} <= 2)
		{
			return Meeting::Plain;
		}
		const bool isFalling = b == 0 && c == 0;
		if (!m_def.joinCorners || !(isFalling || (a == 0 && d == 0)))
		{
			return Meeting::Junction;
		}
		return (isFalling ? a == d : b == c) ? Meeting::Neck : Meeting::Mixed;
	}

private:
	[[nodiscard]] std::uint8_t At(int column, int row) const
	{
		const bool isInside = column >= 0 && row >= 0 && column < m_def.width && row < m_def.height;
		return isInside ? m_labels[m_def.alpha[row * m_rowStride + std::ptrdiff_t{column} * m_def.pixelStride]]
		                : std::uint8_t{0};
	}

	TraceDef m_def;
	std::ptrdiff_t m_rowStride;
	bool m_hasLabels;
	std::array<std::uint8_t, 256> m_labels{};
};

} // namespace b2cut
