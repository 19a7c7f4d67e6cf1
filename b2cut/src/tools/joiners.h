#pragma once

#include "polygon/decomposer.h"
#include "tools/carver.h"

/// The tools that take nothing away.
namespace b2cut
{

/// What the tools that add material share.
class Joiner : public Tool
{
public:
	[[nodiscard]] Kind GetKind() const override
	{
		return Kind::Join;
	}

protected:
	/// Cells that lie side by side cross by a hair at each corner, which is no tangle.
	static constexpr std::size_t crossingsPerCorner = 16;

	/// Sets m_parts to convex parts of a region, less the cells. It uses up the region, and returns false past a limit.
	bool FillAround(RingSet& region, const RingSet& cells, const Tolerances& tolerances);

	Overlay m_overlay{crossingsPerCorner};
	RingSet m_parts;

private:
	Decomposer m_decomposer;
};

/// Adds material inside an outline, where there is none.
class Filler final : public Joiner
{
public:
	/// Returns NoArea or OverLimit for an outline that cannot be filled. With `replaces`, what is there goes first.
	Status Assign(const OutlineSet& outline, bool replaces, const Tolerances& tolerances);

	/// Keeps new material `gap` away from a convex shape.
	void LeaveRoom(Convex shape, double gap);

	[[nodiscard]] Box Bounds() const override
	{
		return m_bounds;
	}

	Effect Divide(Workpiece& work, const Pose& pose) override;

private:
	/// Adds the narrow gaps between a region and the cells to that region.
	bool CloseGaps(RingSet& region, const RingSet& cells, const Tolerances& tolerances);

	/// In the tool's frame. The rooms are clockwise.
	RingSet m_outline;
	RingSet m_rooms;
	Box m_bounds;
	bool m_replaces = false;

	Carver m_carver;
	Path m_ring;
};

/// Makes one piece of the cells of several bodies, each with its own Cell::shard, and bridges narrow gaps between them.
class Welder final : public Joiner
{
public:
	[[nodiscard]] Box Bounds() const override
	{
		return everywhere;
	}

	Effect Divide(Workpiece& work, const Pose& pose) override;

private:
	/// Each appends to the region that is to be filled: the gaps between faces, and a patch wherever a corner is all
	/// that joins two bodies.
	bool FindGaps(const Workpiece& work, RingSet& region);
	static void FindCorners(const Workpiece& work, RingSet& region);

	bool AddBridges(Workpiece& work, RingSet& region);
};

/// Parts cells that do not hold together.
class Separator final : public Tool
{
public:
	[[nodiscard]] Kind GetKind() const override
	{
		return Kind::Separate;
	}

	[[nodiscard]] Box Bounds() const override
	{
		return everywhere;
	}

	Effect Divide(Workpiece& work, const Pose& /*pose*/) override
	{
		work.keepsDust = true;
		return Effect::Parted;
	}
};

} // namespace b2cut
