#pragma once

#include "core/tolerances.h"
#include "polygon/legs.h"

#include "polygon/rings.h"
#include <vector>

namespace b2cut
{

/// A stroke or a ring, in a frame of its own, ready to be laid on any number of bodies.
class Path
{
public:
	/// A polyline, simplified within a slop. Returns false if it meets itself more than `maxLoops` times, or is so
	/// tangled that finding out would take as long.
	bool AssignStroke(Span<Vec> points, const Tolerances& tolerances, std::size_t maxLoops);

	/// Rings without repeated points, as they are.
	void AssignRings(const RingSet& rings);

	[[nodiscard]] const LegSet& Legs() const
	{
		return m_set;
	}

	[[nodiscard]] const Box& Bounds() const
	{
		return m_set.tree.Bounds();
	}

	/// The stretches of a stroke that return to where they began, round some area.
	[[nodiscard]] const std::vector<Interval>& Loops() const
	{
		return m_loops;
	}

	/// Replaces `near` with the legs that come near a box of the frame at `pose`, in that frame.
	void Select(const Pose& pose, const Box& box, std::vector<Leg>& near) const;

	/// Whether the rings enclose the point, by the even-odd rule.
	[[nodiscard]] bool Encloses(Vec p) const;

private:
	void Clear();
	void Append(Vec from, Vec to);
	void AppendSimplified(Span<Vec> points, double tolerance);
	bool FindLoops(const Tolerances& tolerances, std::size_t maxLoops);
	void NoteMeeting(std::size_t early, std::size_t late, double slop);
	void KeepFiguresOfEight();

	LegSet m_set;
	std::vector<Interval> m_loops;

	/// Stretches that return to where they began, but whose signed area is too small to tell that they enclose any.
	std::vector<Interval> m_returns;

	/// Twice the area swept from the path's start to the start of each leg.
	std::vector<double> m_swept;
};

/// These two tell where a tool comes within a slop of a shape: a convex polygon if it has an area, or else a polyline.
/// This gives the fractions at which the segment enters and leaves it, or else at which it is first and last near it.
/// They are empty if it never is.
Interval FindTouch(Span<Vec> shape, bool hasArea, const Segment& segment, double slop);

bool Touches(Span<Vec> shape, bool hasArea, const Path& path, double slop);

} // namespace b2cut
