#include "world/callbacks.h"

namespace b2cut
{
namespace
{

/// A callback may cut another world, so the marks form a stack.
thread_local const CutInProgress* innermost = nullptr;

} // namespace

CutInProgress::CutInProgress(WorldId world) : m_world(engine::KeyOf(world)), m_outer(innermost)
{
	innermost = this;
}

CutInProgress::~CutInProgress()
{
	B2CUT_ASSERT(innermost == this);
	innermost = m_outer;
}

bool CutInProgress::In(WorldId world)
{
	const CutInProgress* cut = innermost;
	while (cut != nullptr && cut->m_world != engine::KeyOf(world))
	{
		cut = cut->m_outer;
	}
	return cut != nullptr;
}

} // namespace b2cut
