#include "core/box_tree.h"

#include <array>

namespace b2cut
{
namespace
{

/// A key is a place on the Z-order curve, above the item's index.
constexpr unsigned indexBits = 32;
constexpr double gridSide = 4095.0;
constexpr unsigned curveBits = 24;

std::uint64_t SpreadBits(double coordinate)
{
	auto bits = static_cast<std::uint64_t>(coordinate > 0.0 ? std::min(coordinate, gridSide) : 0.0);
	bits = (bits | bits << 8U) & 0x00FF00FFU;
	bits = (bits | bits << 4U) & 0x0F0F0F0FU;
	bits = (bits | bits << 2U) & 0x33333333U;
	return (bits | bits << 1U) & 0x55555555U;
}

} // namespace

void BoxTree::Arrange(Order order)
{
	// A long chain may wind back past itself, as a spiral does.
	if (order == Order::Any || m_items.size() > listSize * leafSize)
	{
		SortAlongCurve();
	}
	AddNode(0, m_items.size());
}

void BoxTree::SortAlongCurve()
{
	Box centers;
	for (const Item& item : m_items)
	{
		centers.Add(item.box.Center());
	}
	const double side = std::max(centers.Size().x, centers.Size().y);
	const double scale = side > 0.0 ? gridSide / side : 0.0;
	m_keys.clear();
	for (const Item& item : m_items)
	{
		const Vec place = scale * (item.box.Center() - centers.lower);
		m_keys.push_back((SpreadBits(place.x) | SpreadBits(place.y) << 1U) << indexBits | item.index);
	}

	// Radix sort, a byte at a time.
	m_spareKeys.resize(m_keys.size());
	for (unsigned shift = indexBits; shift < indexBits + curveBits; shift += 8)
	{
		std::array<std::uint32_t, 257> starts{};
		for (const std::uint64_t key : m_keys)
		{
			++starts[(key >> shift & 0xFFU) + 1];
		}
		for (std::size_t digit = 1; digit < starts.size(); ++digit)
		{
			starts[digit] += starts[digit - 1];
		}
		for (const std::uint64_t key : m_keys)
		{
			m_spareKeys[starts[key >> shift & 0xFFU]++] = key;
		}
		m_keys.swap(m_spareKeys);
	}

	m_items.swap(m_unsorted);
	m_items.clear();
	for (const std::uint64_t key : m_keys)
	{
		m_items.push_back(m_unsorted[static_cast<std::uint32_t>(key)]);
	}
}

void BoxTree::AddNode(std::size_t first, std::size_t last)
{
	const std::size_t at = m_nodes.size();
	m_nodes.push_back({{}, first, last, 0});
	Box box;
	if (last - first <= leafSize)
	{
		for (std::size_t i = first; i < last; ++i)
		{
			box.Add(m_items[i].box);
		}
	}
	else
	{
		// Divide where the curve jumps: at the highest bit that differs.
		const std::uint64_t differing = m_keys.empty() ? 0 : (m_keys[first] ^ m_keys[last - 1]) >> indexBits;
		std::size_t middle = (first + last) / 2;
		if (differing != 0)
		{
			std::uint64_t bit = std::uint64_t{1} << (curveBits - 1);
			while ((differing & bit) == 0)
			{
				bit >>= 1U;
			}
			const std::uint64_t* keys = m_keys.data();
			const auto isLow = [bit](std::uint64_t key) { return (key >> indexBits & bit) == 0; };
			middle = static_cast<std::size_t>(std::partition_point(keys + first, keys + last, isLow) - keys);
		}
		AddNode(first, middle);
		AddNode(middle, last);
		box = m_nodes[at + 1].box;
		box.Add(m_nodes[m_nodes[at + 1].next].box);
	}
	m_nodes[at].box = box;
	m_nodes[at].next = m_nodes.size();
}

} // namespace b2cut
