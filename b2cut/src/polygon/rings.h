#pragma once

#include "core/span.h"
#include "core/vec.h"
#include "polygon/convex.h"

#include <vector>

/// Closed polylines, whose last point joins the first.
namespace b2cut
{

/// Rings that share one pool of points, and fill it in order.
struct RingSet
{
	std::vector<Vec> points;
	std::vector<Range> rings;

	void Clear()
	{
		points.clear();
		rings.clear();
	}

	/// Makes a ring of the points that have been added since the last one.
	void Close()
	{
		rings.push_back({rings.empty() ? 0 : rings.back().last, points.size()});
	}

	/// The ring must not be in the pool.
	void Add(Span<Vec> ring, bool reverses = false)
	{
		points.insert(points.end(), ring.begin(), ring.end());
		std::reverse(points.end() - static_cast<std::ptrdiff_t>(reverses ? ring.size() : 0), points.end());
		Close();
	}

	void Add(const RingSet& others, bool reverses = false)
	{
		for (const Range ring : others.rings)
		{
			Add(ring.Of(others.points), reverses);
		}
	}

	void ToLocal(const Pose& pose)
	{
		std::for_each(points.begin(), points.end(), [&pose](Vec& p) { p = pose.ToLocal(p); });
	}

	/// Valid until the pool grows.
	Span<Vec> operator[](std::size_t ring) const
	{
		return rings[ring].Of(points);
	}
};

/// Of an open line.
double PathLength(Span<Vec> path);

/// The ring must have a point.
double Perimeter(Span<Vec> ring);

/// Drops repeated points and a repeated closing point. Points within `weld` of each other count as repeated.
void CleanRing(std::vector<Vec>& ring, double weld = 0.0);

/// True if the ring crosses itself, between corners or at one, or goes round anything twice. It may touch itself.
/// It is exact, and takes n log n time. A few corners need no memory unless they touch.
bool CrossesItself(Span<Vec> ring);

/// For each clockwise ring, the smallest ring that lies round it, or none. Counter-clockwise rings get none.
/// Each is judged by one point, `margin` inside it, so rings may touch but are taken not to cross.
std::vector<std::size_t> FindRingsRoundHoles(const RingSet& rings, double margin);

} // namespace b2cut
