#include "kit/scene.h"

#include <algorithm>

namespace demo
{

namespace
{

std::vector<const SceneEntry*>& Registry()
{
	static std::vector<const SceneEntry*> entries;
	return entries;
}

} // namespace

SceneEntry::SceneEntry(int placeInList, const char* sceneName, Factory factory, const char* whatItTeaches,
                       const char* keyHelp) noexcept
    : place(placeInList), name(sceneName), create(factory), lesson(whatItTeaches), help(keyHelp)
{
	std::vector<const SceneEntry*>& entries = Registry();
	const auto isLater = [this](const SceneEntry* entry) { return entry->place > place; };
	entries.insert(std::find_if(entries.begin(), entries.end(), isLater), this);
}

const std::vector<const SceneEntry*>& GetScenes()
{
	return Registry();
}

} // namespace demo
