#pragma once

#include "polygon/path.h"
#include "tools/divider.h"
#include "tools/tool.h"

#include <vector>

#include <b2cut/status.h>

namespace b2cut
{

/// Removes the material inside a simple polygon.
class Carver final : public Tool, private Region
{
public:
	/// Either winding will do, and points may repeat. Returns SelfCrossing or NoArea for a polygon that cannot be
	/// carved.
	Status AssignPolygon(Span<Vec> corners);

	/// Returns false if the circle is too small to have an area.
	bool AssignCircle(Vec center, double radius, std::size_t sides);

	[[nodiscard]] const Path& Ring() const
	{
		return m_ring;
	}

	[[nodiscard]] Kind GetKind() const override
	{
		return Kind::Carve;
	}

	[[nodiscard]] Box Bounds() const override;
	Effect Divide(Workpiece& work, const Pose& pose) override;

private:
	/// Takes the counter-clockwise ring in m_corners, and returns whether it has any area.
	bool AssignCorners();

	void RemoveEnclosedCircles(Workpiece& work, double margin) const;

	[[nodiscard]] bool Contains(Vec p) const override;

	[[nodiscard]] bool IsConvex() const override
	{
		return m_isConvex;
	}

	std::vector<Vec> m_corners;
	Path m_ring;

	/// About how wide the polygon is.
	double m_width = 0.0;

	bool m_isConvex = false;

	/// Of the circle through the corners of a round crater. The radius is zero for a polygon.
	Vec m_center{0.0, 0.0};
	double m_cornerRadius = 0.0;

	Pose m_pose;
	LegSet m_near;
	Divider m_divider;
};

} // namespace b2cut
