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
bool LooksLikeParent(const PlannedSplit& split)
{
	return split.reused || (!engine::IsEnabled(split.parent) &&
	                        (!engine::ReusesIds() || engine::GetPose(split.parent).position == split.pose.position));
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

/// Returns whether the game may have destroyed any bodies.
bool NotifyAll(WorldId world, Span<PlannedSplit> planned, const Options& options, Span<Split> splits,
               Notifier& notifier)
{
	bool lostBodies = false;
	for (std::size_t i = 0; i < planned.size(); ++i)
	{
		if (!lostBodies || (engine::Exists(world, planned[i].parent) && LooksLikeParent(planned[i])))
		{
			const engine::Census before = engine::TakeCensus(world);
			notifier.Notify(options, splits[i]);
			lostBodies = lostBodies || engine::MayHaveLostBodies(world, before);
		}
	}
	return lostBodies;
}

void DisposeOfSurvivors(WorldId world, Span<PlannedSplit> planned, const Options& options, std::vector<Split>& splits)
{
	std::vector<BodyId> bodies;
	for (const Split& split : splits)
	{
		bodies.push_back(split.parent);
		for (const Piece& piece : split.pieces)
		{
			bodies.push_back(piece.body);
		}
	}
	const std::vector<bool> exists = engine::WhichExist(world, bodies);
	std::size_t next = 0;
	for (std::size_t i = 0; i < splits.size(); ++i)
	{
		if (exists[next++] && LooksLikeParent(planned[i]))
		{
			Dispose(planned[i], options);
		}
		std::vector<Piece> survivors;
		for (const Piece& piece : splits[i].pieces)
		{
			if (exists[next++])
			{
				survivors.push_back(piece);
			}
		}
		splits[i].pieces.swap(survivors);
	}
}

} // namespace

void HandOver(WorldId world, Span<PlannedSplit> planned, const Options& options,
              const std::vector<Follower*>& followers, std::vector<Split>& splits)
{
	Notifier notifier;
	if (options.onSplit && NotifyAll(world, planned, options, splits, notifier))
	{
		DisposeOfSurvivors(world, planned, options, splits);
	}
	else
	{
		for (const PlannedSplit& split : planned)
		{
			// A game that has enabled a parent again means to keep it.
			if (!engine::IsEnabled(split.parent))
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
