#pragma once

#include "polygon/path.h"
#include "tools/divider.h"
#include "tools/tool.h"

#include <map>
#include <vector>

#include <b2cut/status.h>

namespace b2cut
{

/// Removes the material inside a simple polygon. A round one is smaller for harder materials.
class Carver final : public Tool
{
public:
	/// Either winding will do, and points may repeat. Returns SelfCrossing or NoArea for a polygon that cannot be
	/// carved.
	Status AssignPolygon(Span<Vec> corners);

	/// All within `radius` of a line, which may be a point. Returns false if that is too small to have an area.
	bool AssignRound(const Segment& core, double radius, std::size_t sides);

	[[nodiscard]] const Path& Ring() const
	{
		return m_shape.ring;
	}

	[[nodiscard]] Kind GetKind() const override
	{
		return Kind::Carve;
	}

	[[nodiscard]] Box Bounds() const override;
	Effect Divide(Workpiece& work, const Pose& pose) override;

private:
	/// A polygon in the tool's frame, as a region of the body's.
	class Shape final : public Region
	{
	public:
		/// Takes the counter-clockwise ring in `corners`, and returns whether it has any area.
		bool Assign();

		bool AssignRound(const Segment& core, double radius, std::size_t sides);

		[[nodiscard]] bool Contains(Vec p) const override;

		[[nodiscard]] bool IsConvex() const override
		{
			return isConvex;
		}

		std::vector<Vec> corners;
		Path ring;
		Pose pose;

		/// About how wide it is.
		double width = 0.0;

		bool isConvex = false;

		/// From the core of a round shape to its corners. Zero for a polygon.
		double cornerRadius = 0.0;
	};

	/// Spares the cells in reach that resist, and lists the nearest distance of each finite hardness among them.
	/// Returns whether there are any.
	bool SpareHardCells(Workpiece& work);

	bool RemoveHardMaterials(Workpiece& work, double bite);

	/// Returns false past a limit.
	bool Remove(Workpiece& work, const Shape& shape, const LegSet& ring, double bite);

	Shape m_shape;
	LegSet m_near;

	/// Of a round shape. The radius is zero for a polygon.
	Segment m_core{};
	double m_radius = 0.0;
	std::size_t m_sides = 0;

	/// Each hardness with its distance from the core.
	std::map<float, double> m_distances;
	Shape m_hardShape;
	std::vector<HardBite> m_hardBites;

	Divider m_divider;
};

} // namespace b2cut
