#include "world/report.h"

#include "engine/world.h"
#include "world/identity.h"

#include <exception>

namespace b2cut
{
namespace
{

/// Calls onSplit, and holds back the first exception so that the cut can be completed.
class Notifier
{
public:
	void Notify(const Options& options, const Split& split)
	{
#if defined(__cpp_exceptions)
		try
		{
			options.onSplit(split);
		}
		catch (...)
		{
			m_exception = m_exception ? m_exception : std::current_exception();
		}
#else
		options.onSplit(split);
#endif
	}

	void Rethrow() const
	{
		if (m_exception)
		{
			std::rethrow_exception(m_exception);
		}
	}

private:
	std::exception_ptr m_exception;
};

/// A new body at the parent's address would hardly be in just its place, and disabled too. A parent that the game has
/// enabled again is the game's.
bool IsRetired(const PlannedSplit& split)
{
	return !split.reused && !engine::IsEnabled(split.parent) &&
	       (!engine::ReusesIds() || engine::GetPose(split.parent).position == split.pose.position);
}

void Dispose(const PlannedSplit& split, const Options& options)
{
	if (options.keepParent)
	{
		engine::StripFixtures(split.parent);
	}
	else
	{
		engine::Destroy(split.parent);
	}
}

void NotifyAndDispose(WorldId world, Span<PlannedSplit> planned, const Options& options, std::vector<Split>& splits,
                      Notifier& notifier)
{
	Survivors survivors;
	for (const Split& split : splits)
	{
		survivors.Note(split);
	}

	// Looking for what the game has destroyed takes a pass over the world, so it waits for a sign of that.
	bool lostAny = false;
	for (std::size_t i = 0; i < splits.size(); ++i)
	{
		if (!lostAny || (survivors.Sift(world, &splits[i], 1)[0] && (planned[i].reused || IsRetired(planned[i]))))
		{
			const engine::Census before = engine::TakeCensus(world);
			notifier.Notify(options, splits[i]);
			lostAny =
			    lostAny || engine::MayHaveLostBodies(world, before) || engine::TakeCensus(world).joints < before.joints;
		}
	}
	const std::vector<bool> hasParent =
	    lostAny ? survivors.Sift(world, splits.data(), splits.size()) : std::vector<bool>();
	for (std::size_t i = 0; i < splits.size(); ++i)
	{
		if (lostAny ? hasParent[i] && IsRetired(planned[i])
		            : !planned[i].reused && !engine::IsEnabled(planned[i].parent))
		{
			Dispose(planned[i], options);
		}
	}
}

} // namespace

void HandOver(WorldId world, Span<PlannedSplit> planned, const Options& options, const Followers& followers,
              std::vector<Split>& splits)
{
	Notifier notifier;
	if (options.onSplit)
	{
		NotifyAndDispose(world, planned, options, splits, notifier);
	}
	else
	{
		for (const PlannedSplit& split : planned)
		{
			if (!split.reused)
			{
				Dispose(split, options);
			}
		}
	}

	// Only now, since onSplit is where pieces get the user data that their fingerprints cover.
	for (Follower* follower : followers)
	{
		for (std::size_t i = 0; i < splits.size(); ++i)
		{
			follower->Follow(splits[i], planned[i].fingerprint);
		}
	}
	notifier.Rethrow();
}

} // namespace b2cut
