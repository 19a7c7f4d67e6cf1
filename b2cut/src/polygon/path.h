#pragma once

#include "core/tolerances.h"
#include "polygon/path_edges.h"

#include <optional>
#include <vector>

namespace b2cut
{

/// A stroke or a rim, in a frame of its own, ready to be laid on any number of bodies.
class Path
{
public:
	/// A polyline, simplified within a slop. Returns false if it meets itself more than `maxLoops` times, or is so
	/// tangled that finding out would take as long.
	bool AssignStroke(Span<Vec> points, const Tolerances& tolerances, std::size_t maxLoops);

	/// A ring without repeated points, as it is.
	void AssignRing(Span<Vec> points);

	[[nodiscard]] const KnifeSet& Knives() const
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

	/// Replaces `near` with the knives that come near a box of the frame at `pose`, in that frame.
	void Select(const Pose& pose, const Box& box, std::vector<Knife>& near) const;

	/// Whether a ring encloses the point.
	[[nodiscard]] bool Encloses(Vec p) const;

private:
	void Clear();
	void Append(Vec from, Vec to);
	void AppendSimplified(Span<Vec> points, double tolerance, int depth);
	bool FindLoops(const Tolerances& tolerances, std::size_t maxLoops);
	void NoteMeeting(std::size_t early, std::size_t late, double slop);
	void KeepFiguresOfEight();

	KnifeSet m_set;
	std::vector<Interval> m_loops;

	/// Stretches that return to where they began, but whose signed area is too small to tell that they enclose any.
	std::vector<Interval> m_returns;

	/// Twice the area swept from the path's start to the start of each knife.
	std::vector<double> m_swept;
};

/// Where two segments cross or touch, unless they are parallel.
std::optional<Vec> FindCrossing(const Segment& a, const Segment& b);

/// The fractions along two segments at which they are nearest.
std::pair<double, double> NearestFractions(const Segment& a, const Segment& b);

} // namespace b2cut
