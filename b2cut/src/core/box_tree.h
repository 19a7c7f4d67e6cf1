#pragma once

#include "core/assert.h"
#include "core/vec.h"

#include <array>
#include <cstdint>
#include <vector>

namespace b2cut
{

/// A bounding volume hierarchy over a fixed set of boxes, each known by its index, built from their Z-order curve.
/// A few boxes are just kept in a list, so it is cheap for small bodies too.
class BoxTree
{
public:
	enum class Order
	{
		Any,

		/// Each item is next to the one before, like the links of a chain, which saves sorting them.
		Chained,
	};

	/// `boxOf(i)` gives the box of each item from 0 to count - 1.
	template <typename BoxOf>
	void Build(std::size_t count, BoxOf boxOf, Order order = Order::Any)
	{
		m_items.resize(count);
		Box all;
		for (std::size_t i = 0; i < count; ++i)
		{
			m_items[i] = {boxOf(i), i};
			all.Add(m_items[i].box);
		}
		m_nodes.clear();
		m_keys.clear();
		if (count <= listSize)
		{
			m_nodes.push_back({all, 0, count, 1});
		}
		else
		{
			Arrange(order);
		}
	}

	/// Round all items. The tree must have been built.
	[[nodiscard]] const Box& Bounds() const
	{
		B2CUT_ASSERT(!m_nodes.empty());
		return m_nodes[0].box;
	}

	/// Whether searches visit items in the order of their indices.
	[[nodiscard]] bool KeepsOrder() const
	{
		return m_keys.empty();
	}

	/// Calls `visit(i)` for each item whose box passes `enters(box)`. That test must pass for any box that holds a
	/// passing one. It may grow stricter during the search, though a few items that no longer pass are then visited.
	template <typename Enters, typename Visit>
	void Search(Enters enters, Visit visit) const
	{
		for (std::size_t at = 0; at < m_nodes.size();)
		{
			const Node& node = m_nodes[at];
			const bool entered = enters(node.box);
			if (entered && node.next == at + 1)
			{
				SearchLeaf(node, enters, visit);
			}
			at = entered ? at + 1 : node.next;
		}
	}

	/// Calls `visit(i)` for each item that overlaps the box.
	template <typename Visit>
	void Query(const Box& box, Visit visit) const
	{
		Search([&box](const Box& other) { return box.Overlaps(other); }, visit);
	}

	/// Calls `visit(i)` for each item that may be within `margin` of the segment.
	template <typename Visit>
	void Cast(const Segment& segment, double margin, Visit visit) const
	{
		Search([&segment, margin](const Box& box) { return segment.MayReach(box, margin); }, visit);
	}

	/// Calls `visit(i, j)` once for each two items that overlap.
	template <typename Visit>
	void ForEachPair(Visit visit) const
	{
		if (!m_nodes.empty())
		{
			VisitPairs(0, 0, visit);
		}
	}

private:
	/// Up to here one flat list beats sorting.
	static constexpr std::size_t listSize = 32;
	static constexpr std::size_t leafSize = 8;

	struct Item
	{
		Box box;
		std::size_t index;
	};

	/// Nodes are in depth-first order: the first child follows its parent, and `next` follows the whole subtree.
	struct Node
	{
		Box box;
		std::size_t first;
		std::size_t last;
		std::size_t next;
	};

	void Arrange(Order order);
	void SortAlongCurve();
	void AddNode(std::size_t first, std::size_t last);

	/// Which boxes pass is hard to predict, so both of these gather them without a branch first.
	template <typename Enters, typename Visit>
	void SearchLeaf(const Node& leaf, Enters& enters, Visit& visit) const
	{
		if (leaf.last - leaf.first == 1)
		{
			visit(m_items[leaf.first].index);
			return;
		}
		std::array<std::size_t, listSize> passed; // NOLINT(cppcoreguidelines-pro-type-member-init)
		std::size_t count = 0;
		for (std::size_t i = leaf.first; i < leaf.last; ++i)
		{
			passed[count] = m_items[i].index;
			count += static_cast<std::size_t>(enters(m_items[i].box));
		}
		for (std::size_t k = 0; k < count; ++k)
		{
			visit(passed[k]);
		}
	}

	template <typename Visit>
	void VisitLeafPairs(const Node& one, const Node& other, Visit& visit) const
	{
		using Pair = std::array<std::uint32_t, 2>;
		std::array<Pair, listSize * listSize / 2> pairs; // NOLINT(cppcoreguidelines-pro-type-member-init)
		std::size_t count = 0;
		const bool isSame = &one == &other;
		for (std::size_t i = one.first; i < one.last; ++i)
		{
			const Item item = m_items[i];
			if (!isSame && !item.box.Overlaps(other.box))
			{
				continue;
			}
			for (std::size_t j = isSame ? i + 1 : other.first; j < other.last; ++j)
			{
				pairs[count] = {static_cast<std::uint32_t>(item.index), static_cast<std::uint32_t>(m_items[j].index)};
				count += static_cast<std::size_t>(item.box.Overlaps(m_items[j].box));
			}
		}
		for (std::size_t k = 0; k < count; ++k)
		{
			visit(pairs[k][0], pairs[k][1]);
		}
	}

	template <typename Visit>
	void VisitPairs(std::size_t a, std::size_t b, Visit& visit) const
	{
		const Node& one = m_nodes[a];
		const Node& other = m_nodes[b];
		if (a != b && !one.box.Overlaps(other.box))
		{
			return;
		}
		const bool oneIsLeaf = one.next == a + 1;
		const bool otherIsLeaf = other.next == b + 1;
		if (oneIsLeaf && otherIsLeaf)
		{
			VisitLeafPairs(one, other, visit);
		}
		else if (a == b)
		{
			const std::size_t second = m_nodes[a + 1].next;
			VisitPairs(a + 1, a + 1, visit);
			VisitPairs(second, second, visit);
			VisitPairs(a + 1, second, visit);
		}
		else if (otherIsLeaf || (!oneIsLeaf && one.last - one.first > other.last - other.first))
		{
			VisitPairs(a + 1, b, visit);
			VisitPairs(m_nodes[a + 1].next, b, visit);
		}
		else
		{
			VisitPairs(a, b + 1, visit);
			VisitPairs(a, m_nodes[b + 1].next, visit);
		}
	}

	std::vector<Item> m_items;
	std::vector<Node> m_nodes;
	std::vector<Item> m_unsorted;
	std::vector<std::uint64_t> m_keys;
	std::vector<std::uint64_t> m_spareKeys;
};

} // namespace b2cut
