#pragma once

#include "core/buffer.h"

#include <numeric>

namespace b2cut
{

/// Union-find with path halving, over the numbers from 0.
class DisjointSets
{
public:
	/// Puts each number in a set of its own.
	void Reset(std::size_t count)
	{
		std::size_t* const parents = m_parents.Reset(count);
		std::iota(parents, parents + count, std::size_t{0});
	}

	/// The number that stands for the item's set.
	std::size_t Find(std::size_t item)
	{
		// Two steps at once leave the loop little to do, which makes it predictable.
		std::size_t root = m_parents[m_parents[item]];
		while (m_parents[root] != root)
		{
			m_parents[root] = m_parents[m_parents[root]];
			root = m_parents[root];
		}
		m_parents[item] = root;
		return root;
	}

	/// Makes one set of two, which are given by the numbers that stand for them. `root` stands for the union.
	void Unite(std::size_t root, std::size_t other)
	{
		B2CUT_ASSERT(m_parents[root] == root && m_parents[other] == other);
		m_parents[other] = root;
	}

private:
	Buffer<std::size_t> m_parents;
};

} // namespace b2cut
