#pragma once

#include "cells/workpiece.h"
#include "plan/snapshot.h"
#include "polygon/clip.h"

namespace b2cut
{

/// Static neighbours on opposite sides of a body, such as a pane's frame. Between them its pieces cannot spread to the
/// engine's resting gap, so the cut has to make room.
class PaneFrame
{
public:
	/// Returns whether the body has one. Otherwise it is left empty.
	bool Find(const BodySnapshot& body, const Tolerances& tolerances);

	void Clear()
	{
		m_bars.Clear();
	}

	/// Takes off the material that is nearer to the frame than the resting gap, as dust.
	void Trim(Workpiece& work);

private:
	CellSet m_bars;

	/// How deep the body may be sunk into a bar and still be trimmed.
	double m_deepest = 0.0;

	ClippedPolygon m_clipped;
};

} // namespace b2cut
