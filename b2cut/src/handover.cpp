#include "handover.h"

#include "engine/world.h"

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

/// A new body at the parent's address would hardly be in just its place, and disabled too.
bool IsStillThere(WorldId world, const PlannedSplit& split, bool mayBeGone)
{
	if (mayBeGone && !engine::Exists(world, split.parent))
	{
		return false;
	}
	return split.reused || (!engine::IsEnabled(split.parent) &&
	                        (!mayBeGone || engine::GetPose(split.parent).position == split.pose.position));
}

void Dispose(const PlannedSplit& split, const Options& options)
{
	if (split.reused)
	{
		return;
	}
	if (options.keepParent)
	{
		engine::StripFixtures(split.parent);
	}
	else
	{
		engine::Destroy(split.parent);
	}
}

} // namespace

void HandOver(WorldId world, Span<PlannedSplit> planned, Span<Split> splits, const Options& options)
{
	if (!options.onSplit)
	{
		for (const PlannedSplit& split : planned)
		{
			Dispose(split, options);
		}
		return;
	}

	Notifier notifier;
	bool gameDestroyedBodies = false;
	for (std::size_t i = 0; i < planned.size(); ++i)
	{
		if (!IsStillThere(world, planned[i], gameDestroyedBodies))
		{
			continue;
		}
		const engine::Census before = engine::TakeCensus(world);
		notifier.Notify(options, splits[i]);
		const bool destroyedNow = engine::MayHaveLostBodies(world, before);
		gameDestroyedBodies = gameDestroyedBodies || destroyedNow;
		if (IsStillThere(world, planned[i], destroyedNow))
		{
			Dispose(planned[i], options);
		}
	}
	notifier.Rethrow();
}

} // namespace b2cut
