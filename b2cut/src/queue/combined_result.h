#pragma once

#include "engine/stamps.h"

#include <b2cut/cut.h>
#include <b2cut/result.h>

#include <vector>

namespace b2cut
{

/// Adds up the results of cuts in a row as if they were one cut, so that it names no piece that a later one destroyed.
class CombinedResult
{
public:
	/// Call this before the results of each request.
	void Begin(const Cut& request);

	void Add(Result next);
	void Skip(BodyId body, SkipReason reason);

	/// With `dropsDestroyed`, leaves out what a later cut's onSplit destroyed.
	Result Take(WorldId world, bool dropsDestroyed);

private:
	struct Place
	{
		std::size_t split;
		std::size_t piece;
	};

	void Fold(const Split& later, Place place);
	void NotePieces(std::size_t split, std::size_t first);
	void NoteJoint(const JointChange& change, std::size_t split);

	Result m_result;

	/// Of the request in hand, if it is a Burn.
	std::optional<b2Vec2> m_beamStart;
	bool m_beamHasRun = false;

	int m_cuts = 0;
	bool m_wasWorldChanged = false;
	std::vector<Place> m_places;
	KeyMap m_placeOfBody;

	/// For each body that a cut has replaced, how many splits there were by then.
	KeyMap m_splitsAtEnd;

	std::vector<engine::BodyStamp> m_stamps;

	/// Each joint from its first id to its last.
	std::vector<JointChange> m_joints;
	KeyMap m_jointOfId;
	KeyMap m_listedJoints;
};

} // namespace b2cut
