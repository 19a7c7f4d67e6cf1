#pragma once

#include "polygon/path.h"
#include "tools/divider.h"
#include "tools/tool.h"

#include <map>
#include <vector>

#include "polygon/overlay.h"
#include <b2cut/status.h>

namespace b2cut
{

/// Removes the material inside an outline. A round one is smaller for harder materials.
class Carver final : public Tool
{
public:
	/// Any rings will do. Returns NoArea or OverLimit for an outline that cannot be carved.
	Status AssignOutline(const OutlineSet& outline);

	/// The same for clean rings. Returns whether they have any area.
	bool AssignRings(const RingSet& rings);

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
		/// Takes the clean rings in `outline`, and returns whether they have any area.
		bool Assign();

		bool AssignRound(const Segment& core, double radius, std::size_t sides);

		[[nodiscard]] bool Contains(Vec p) const override;

		[[nodiscard]] bool IsConvex() const override
		{
			return isConvex;
		}

		RingSet outline;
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

	Overlay m_overlay;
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
