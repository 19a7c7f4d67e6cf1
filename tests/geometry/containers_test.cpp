#include "core/disjoint_sets.h"
#include "core/hash.h"

#include <gtest/gtest.h>

namespace b2cut
{
namespace
{

TEST(KeyMap, KeepsItsKeysAsItGrowsAndNoneOnceCleared)
{
	KeyMap map;
	for (const std::size_t count : {5000U, 3U, 700U})
	{
		for (std::size_t i = 0; i < count; ++i)
		{
			ASSERT_EQ(map.Find(std::uint64_t{i} << 40U), none);
			ASSERT_EQ(map.Emplace(std::uint64_t{i} << 40U, i), i);
		}
		for (std::size_t i = 0; i < count; ++i)
		{
			ASSERT_FALSE(map.Add(std::uint64_t{i} << 40U));
			ASSERT_EQ(map.Find(std::uint64_t{i} << 40U), i);
		}
		map.Clear();
	}
}

TEST(DisjointSets, TheRootThatIsGivenStandsForAllOfAChain)
{
	DisjointSets sets;
	sets.Reset(101);
	for (std::size_t i = 1; i < 100; ++i)
	{
		sets.Unite(i, i - 1);
	}
	for (std::size_t i = 0; i <= 100; ++i)
	{
		EXPECT_EQ(sets.Find(i), i < 100 ? 99U : 100U);
	}
}

} // namespace
} // namespace b2cut
