#include "world/listeners.h"

#include "engine/bodies.h"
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
	std::weak_ptr<SplitListeners> listeners;
};

} // namespace

std::shared_ptr<SplitListeners> ListenersOf(WorldId world)
{
	static std::atomic_flag isBusy = ATOMIC_FLAG_INIT;
	static std::vector<Listing> listings;
	const SpinLock lock(isBusy);

	const auto hasExpired = [](const Listing& listing) { return listing.listeners.expired(); };
	listings.erase(std::remove_if(listings.begin(), listings.end(), hasExpired), listings.end());
	for (const Listing& listing : listings)
	{
		if (auto listeners = listing.world == engine::KeyOf(world) ? listing.listeners.lock() : nullptr)
		{
			return listeners;
		}
	}
	auto listeners = std::make_shared<SplitListeners>();
	listings.push_back({engine::KeyOf(world), listeners});
	return listeners;
}

Whereabouts Whereabouts::Of(BodyId body)
{
	const Pose pose = engine::GetPose(body);
	return {pose.position, pose.ToWorld(engine::GetMass(body).center), Length(engine::GetMotion(body).velocity)};
}

bool Whereabouts::CanReach(const Whereabouts& later, double seconds, double jump) const
{
	// A game may step for longer than it says. A turn moves the origin, and an edit may move the centre.
	constexpr double leastSeconds = 0.1;
	const double range = jump + 2.0 * std::max(speed, later.speed) * std::max(seconds, leastSeconds);
	return std::min(Length(later.origin - origin), Length(later.center - center)) <= range;
}

SplitListener::SplitListener(WorldId world) : m_listeners(ListenersOf(world))
{
	m_listeners->push_back(this);
}

SplitListener::~SplitListener()
{
	m_listeners->erase(std::find(m_listeners->begin(), m_listeners->end(), this));
}

} // namespace b2cut
