#pragma once

#include "cells/probe.h"
#include "polygon/path.h"
#include "tools/tool.h"

#include <optional>
#include <vector>

namespace b2cut
{

/// Lays a stroke on one body so that it has no end in the material. A bend or an end within a slop under the surface
/// moves to it, and a dead end, which starts or stops deeper than that, is dropped but for its loops. So is a run that
/// reaches indestructible material.
class StrokeFitter
{
public:
	/// `pose` places the body in the stroke's frame. Returns false if the stroke comes nowhere within `margin` of its
	/// bounds.
	bool Fit(const Path& stroke, const Pose& pose, double margin, Workpiece& work);

	/// The parts that may cut, in the body's frame.
	[[nodiscard]] const LegSet& Legs() const
	{
		return m_live;
	}

	[[nodiscard]] bool HasDeadEnd() const
	{
		return m_through.lower > -infinity || m_through.upper < infinity;
	}

	[[nodiscard]] bool IsBlocked() const
	{
		return !m_blocked.empty();
	}

	/// Where a stroke that starts inside comes out, and where one that ends inside goes in.
	[[nodiscard]] std::optional<Vec> FirstExit() const;
	[[nodiscard]] std::optional<Vec> LastEntry() const;

private:
	void SnapBends(const Workpiece& work);
	void FindDeadEnds(const Workpiece& work);

	/// Also spares the indestructible cells within `margin`.
	void FindBlocks(Workpiece& work, double margin);

	void KeepLiveParts(Span<Interval> loops, const Tolerances& tolerances);

	/// The first arc after this one, or the last before it, at which the stroke is in the open. It is infinite if there
	/// is none.
	double FindOpenAfter(double arc);
	double FindOpenBefore(double arc);

	/// The end of a leg, moved to the surface if it is just under it.
	Vec Surfaced(Vec end, Vec otherEnd);

	[[nodiscard]] std::optional<Vec> PointAt(double arc) const;

	/// The stroke near the body.
	std::vector<Leg> m_near;

	/// The stretch between the dead ends.
	Interval m_through;

	/// The stretches that are in indestructible material, in order.
	std::vector<Interval> m_blocked;

	std::vector<Interval> m_stretches;
	LegSet m_live;
	Probe m_probe;
	BoxTree m_bends;
	std::vector<std::size_t> m_shallowBends;
};

} // namespace b2cut
