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

/// Keeps something about bodies across frames, and so must hear of every cut in its world for as long as it lives.
class SplitListener
{
public:
	explicit SplitListener(WorldId world);
	SplitListener(const SplitListener&) = delete;
	SplitListener& operator=(const SplitListener&) = delete;
	virtual ~SplitListener();

	/// Called at the end of a cut, with the stamp that the parent had before it. The pieces exist.
	virtual void OnSplit(const Split& split, const engine::BodyStamp& parent) = 0;

private:
	std::shared_ptr<SplitListeners> m_listeners;
};

} // namespace b2cut
