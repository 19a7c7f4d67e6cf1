#pragma once

#include "core/span.h"
#include "core/vec.h"

#include <vector>

namespace b2cut
{

/// A cubic Hermite curve from one point of a path to the next, which meets its neighbours without a kink and never
/// loops.
class Curve
{
public:
	/// `from` and `to` must differ. At an end of the path, pass that end as its own neighbour.
	Curve(Vec before, Vec from, Vec to, Vec after);

	/// From 0 to 1.
	[[nodiscard]] Vec At(double t) const;

	/// The value of t by which it has surely gone this far, or 1.
	[[nodiscard]] double Reaches(double distance) const;

	/// How many edges it needs up to t, to look smooth and have none much longer than `spacing`.
	[[nodiscard]] int CountSteps(double t, double spacing) const;

private:
	Vec m_from;
	Vec m_chord;

	/// How far the velocity at each end is from the chord.
	Vec m_startBend;
	Vec m_endBend;
};

/// A polyline that follows curves until it is as long as it may be. It repeats no point at once.
class Spine
{
public:
	Spine(Vec start, double maxLength);

	/// Follows a curve that starts at the last point, up to `t`.
	void Follow(const Curve& curve, double t, double spacing);

	[[nodiscard]] Span<Vec> Points() const
	{
		return m_points;
	}

private:
	std::vector<Vec> m_points;
	double m_room;
};

} // namespace b2cut
