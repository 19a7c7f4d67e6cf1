#include "world/listeners.h"

#include "engine/world.h"

#include <algorithm>
#include <atomic>

namespace b2cut
{
namespace
{

/// Not every platform that Box2D runs on has std::mutex, and this is held only while a cutter is made.
class SpinLock
{
public:
	explicit SpinLock(std::atomic_flag& flag) : m_flag(flag)
	{
		while (m_flag.test_and_set(std::memory_order_acquire))
		{
		}
	}

	SpinLock(const SpinLock&) = delete;
	SpinLock& operator=(const SpinLock&) = delete;

	~SpinLock()
	{
		m_flag.clear(std::memory_order_release);
	}

private:
	std::atomic_flag& m_flag;
};

struct Listing
{
	std::uint64_t world;
	std::weak_ptr<Followers> followers;
};

} // namespace

std::shared_ptr<Followers> FollowersOf(WorldId world)
{
	static std::atomic_flag isBusy = ATOMIC_FLAG_INIT;
	static std::vector<Listing> listings;
	const SpinLock lock(isBusy);

	const auto hasExpired = [](const Listing& listing) { return listing.followers.expired(); };
	listings.erase(std::remove_if(listings.begin(), listings.end(), hasExpired), listings.end());
	for (const Listing& listing : listings)
	{
		if (auto followers = listing.world == engine::KeyOf(world) ? listing.followers.lock() : nullptr)
		{
			return followers;
		}
	}
	auto followers = std::make_shared<Followers>();
	listings.push_back({engine::KeyOf(world), followers});
	return followers;
}

} // namespace b2cut
