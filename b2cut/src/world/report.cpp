#include "world/report.h"

#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/world.h"

#include <exception>
#include <tuple>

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

/// For each of some splits, whether its parent is as the cut left it. A parent that the game has enabled again is the
/// game's. Its fixtures may have changed, so it is known by being disabled and in just its place.
std::vector<bool> WhichParentsRemain(WorldId world, const WorldPlan& plan, Range splits)
{
	std::vector<engine::BodyStamp> addresses;
	for (const Parent& parent : splits.Of(plan.parents))
	{
		addresses.push_back({parent.body});
	}
	std::vector<bool> remains;
	for (const engine::Match match : engine::Recognize(world, addresses))
	{
		const PlannedSplit& split = plan.splits[splits.first + remains.size()];
		const BodyId body = addresses[remains.size()].body;
		remains.push_back(
		    match != engine::Match::Gone &&
		    (split.reused || (!engine::IsEnabled(body) &&
		                      (!engine::ReusesIds() || engine::GetPose(body).position == split.pose.position))));
	}
	return remains;
}

/// Calls onSplit for each split whose parent remains. Returns whether the game may have destroyed anything.
bool NotifyAll(WorldId world, const WorldPlan& plan, const Options& options, std::vector<Split>& splits,
               Notifier& notifier)
{
	std::vector<engine::BodyStamp> stamps;
	for (const Split& split : splits)
	{
		StampPieces(split, stamps);
	}

	// Looking for what the game has destroyed takes a pass over the world, so it waits for a sign of that.
	bool lostAny = false;
	for (std::size_t i = 0; i < splits.size(); ++i)
	{
		if (lostAny)
		{
			DropDestroyed(world, plan.splits[plan.splits[i].isMergedAway ? 0 : i].pieces.Of(stamps), &splits[i], 1);
		}
		if (!lostAny || WhichParentsRemain(world, plan, {i, i + 1})[0])
		{
			const engine::WorldStamp before = engine::Stamp(world);
			notifier.Notify(options, splits[i]);
			lostAny =
			    lostAny || engine::MayHaveLostBodies(world, before) || engine::Stamp(world).joints < before.joints;
		}
	}
	if (lostAny)
	{
		DropDestroyed(world, stamps, splits.data(), splits.size());
	}
	return lostAny;
}

} // namespace

std::vector<CutEdge> ListCutEdges(const WorldPlan& plan, const PlannedSplit& split)
{
	std::vector<CutEdge> cutEdges;
	cutEdges.reserve(split.cutEdges.Count());
	for (const FreshEdge& edge : split.cutEdges.Of(plan.cutEdges))
	{
		const FixtureId fixture = plan.sources[edge.source];
		cutEdges.push_back({ToEngine(edge.line.from), ToEngine(edge.line.to), fixture, engine::GetUserData(fixture),
		                    edge.isSolidOnLeft});
	}
	return cutEdges;
}

std::vector<Removal> ListRemovals(const WorldPlan& plan, const PlannedSplit& split)
{
	std::vector<Removal> removals;
	removals.reserve(split.removedAreas.Count());
	for (const auto& [source, area] : split.removedAreas.Of(plan.removedAreas))
	{
		if (area > 0.0)
		{
			removals.push_back(
			    {plan.sources[source], engine::GetUserData(plan.sources[source]), static_cast<float>(area)});
		}
	}
	return removals;
}

void SortLargestFirst(std::vector<Piece>& pieces, BodyId first)
{
	const auto tieRank = [first](const Piece& piece) {
		return std::make_tuple(engine::KeyOf(piece.body) != engine::KeyOf(first), piece.centroid.x, piece.centroid.y);
	};
	std::sort(pieces.begin(), pieces.end(), [&tieRank](const Piece& a, const Piece& b) {
		return a.area != b.area ? a.area > b.area : tieRank(a) < tieRank(b);
	});
}

void StampPieces(const Split& split, std::vector<engine::BodyStamp>& stamps)
{
	for (const Piece& piece : split.pieces)
	{
		stamps.push_back(engine::Stamp(piece.body));
	}
}

void DropDestroyed(WorldId world, Span<engine::BodyStamp> stamps, Split* splits, std::size_t count)
{
	KeyMap stampOfBody;
	for (std::size_t i = 0; i < stamps.size(); ++i)
	{
		stampOfBody.Set(engine::KeyOf(stamps[i].body), i);
	}
	std::vector<JointId> joints;
	for (const Split& split : Span<Split>(splits, count))
	{
		for (const JointChange& change : split.joints)
		{
			joints.push_back(change.after);
		}
	}

	const std::vector<engine::Match> matches = engine::Recognize(world, stamps);
	const auto isGone = [&](const Piece& piece) {
		return matches[stampOfBody.Find(engine::KeyOf(piece.body))] == engine::Match::Gone;
	};
	const std::vector<bool> jointExists = engine::WhichExist(world, joints);
	auto exists = jointExists.begin();
	for (Split* split = splits; split != splits + count; ++split)
	{
		split->pieces.erase(std::remove_if(split->pieces.begin(), split->pieces.end(), isGone), split->pieces.end());
		if (split->mergedInto && isGone(*split->mergedInto))
		{
			split->mergedInto.reset();
		}
		for (JointChange& change : split->joints)
		{
			change.after = *exists++ ? change.after : JointId{};
		}
	}
}

void Report(WorldId world, const WorldPlan& plan, const Options& options, const SplitListeners& listeners,
            std::vector<Split>& splits)
{
	Notifier notifier;
	const bool lostAny = options.onSplit && NotifyAll(world, plan, options, splits, notifier);
	const std::vector<bool> remains =
	    lostAny ? WhichParentsRemain(world, plan, {0, splits.size()}) : std::vector<bool>();
	for (std::size_t i = 0; i < splits.size(); ++i)
	{
		if (!splits[i].reused && (lostAny ? remains[i] : !engine::IsEnabled(splits[i].parent)))
		{
			(options.keepParent ? engine::StripFixtures : engine::Destroy)(splits[i].parent);
		}
	}

	// Only now, since onSplit is where pieces get the user data that their stamps cover.
	for (SplitListener* listener : listeners)
	{
		for (std::size_t i = 0; i < splits.size(); ++i)
		{
			listener->OnSplit(splits[i], plan.parents[i].stamp);
		}
	}
	notifier.Rethrow();
}

} // namespace b2cut
