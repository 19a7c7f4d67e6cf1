#pragma once

#include "core/hash.h"
#include "core/vec.h"

#include <b2cut/engine.h>

#include <vector>

namespace b2cut
{

/// Light shards under a heavy pile overlap or tremble for ever, and Box2D keeps the whole pile awake for them. This
/// puts piles to sleep that have stopped all the same.
class Settler
{
public:
	/// Call it about twice a second. A pile sleeps if it is where the last call found it.
	void Settle(WorldId world);

private:
	/// Fills m_pile with the bodies that lean on each other, from one of them.
	void FindPile(BodyId seed);

	[[nodiscard]] bool HasStopped() const;

	/// Where each body that was awake at the last call had its centre.
	KeyMap m_placeOfBody;
	std::vector<Vec> m_places;

	std::vector<BodyId> m_awake;
	std::vector<BodyId> m_pile;
	std::vector<BodyId> m_partners;
	KeyMap m_seen;
};

} // namespace b2cut
