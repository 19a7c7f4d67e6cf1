#pragma once

#include "engine/stamps.h"

#include <b2cut/result.h>

#include <memory>
#include <vector>

namespace b2cut
{

class SplitListener;
using SplitListeners = std::vector<SplitListener*>;

/// The one list that all of a world's cutters share, for as long as any of them holds it.
std::shared_ptr<SplitListeners> ListenersOf(WorldId world);

/// Where a body was and how fast it went, which tells it from a twin that is made elsewhere.
struct Whereabouts
{
	Vec origin{0.0, 0.0};
	Vec center{0.0, 0.0};
	double speed = 0.0;

	static Whereabouts Of(BodyId body);

	/// Whether a body can have come from here to there in this many seconds, and a jump of this many m.
	[[nodiscard]] bool CanReach(const Whereabouts& later, double seconds, double jump) const;
};

/// Keeps something about bodies across frames, and so must hear of every cut in its world for as long as it lives.
class SplitListener
{
public:
	explicit SplitListener(WorldId world);
	SplitListener(const SplitListener&) = delete;
	SplitListener& operator=(const SplitListener&) = delete;
	virtual ~SplitListener();

	/// Called before a cut changes anything, with the stamp that a parent has now. The game may have edited it since it
	/// was last seen.
	virtual void BeforeSplit(const engine::BodyStamp& parent) = 0;

	/// Called at the end of a cut, with the stamp that the parent had before it. The pieces exist.
	virtual void OnSplit(const Split& split, const engine::BodyStamp& parent) = 0;

private:
	std::shared_ptr<SplitListeners> m_listeners;
};

} // namespace b2cut
