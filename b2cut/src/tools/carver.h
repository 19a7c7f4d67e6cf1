#pragma once

#include "cells/workpiece.h"
#include "polygon/path.h"
#include "tools/divider.h"

#include <vector>

namespace b2cut
{

/// Removes the material inside a simple polygon.
class Carver final : public Tool, private Region
{
public:
	/// The ring is counter-clockwise, with some area and no repeated points.
	void Assign(Span<Vec> ring);

	[[nodiscard]] const Path& Rim() const
	{
		return m_rim;
	}

	[[nodiscard]] Box Reach() const override;
	Verdict Divide(Workpiece& work, const Pose& pose) override;

private:
	[[nodiscard]] bool Contains(Vec p) const override;

	[[nodiscard]] bool IsConvex() const override
	{
		return m_isConvex;
	}

	Path m_rim;

	/// About how wide the polygon is.
	double m_width = 0.0;

	bool m_isConvex = false;

	Pose m_pose;
	KnifeSet m_near;
	Divider m_divider;
};

} // namespace b2cut
