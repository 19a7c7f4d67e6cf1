#pragma once

#include "core/key_map.h"
#include "engine/world.h"

#include <vector>

namespace b2cut::engine
{

/// Which of some bodies or joints, dead or alive, are in one of the world's lists. It reads none of them.
template <typename Item>
std::vector<bool> WhichAreListed(const Item* list, const std::vector<Item*>& items)
{
	KeyMap indexOfItem;
	std::size_t distinct = 0;
	for (Item* item : items)
	{
		distinct += indexOfItem.Emplace(KeyOf(item), distinct) == distinct ? 1U : 0U;
	}
	std::vector<bool> isFound(distinct);
	for (std::size_t found = 0; list != nullptr && found < distinct; list = list->GetNext())
	{
		if (const std::size_t index = indexOfItem.Find(reinterpret_cast<std::uintptr_t>(list)); index != none)
		{
			isFound[index] = true;
			++found;
		}
	}
	std::vector<bool> listed;
	listed.reserve(items.size());
	for (Item* item : items)
	{
		listed.push_back(isFound[indexOfItem.Find(KeyOf(item))]);
	}
	return listed;
}

} // namespace b2cut::engine
