#pragma once

#include "geometry/box_tree.h"
#include "geometry/cells.h"

#include <vector>

namespace b2cut
{

/// A convex polygon that is trimmed by one wall after another, and knows which wall made each edge.
class WalledPolygon
{
public:
	struct Corner
	{
		Vec point;

		/// The wall of the edge that ends here, or `none` if it is an edge of the first polygon.
		std::size_t wall;
	};

	void Assign(Convex corners);

	/// Keeps the part where Dot(normal, p) <= offset, unless no more than `tolerance` of that would go, and returns
	/// whether it did. If no more than that would stay, nothing does. An edge that lies on the wall becomes the wall's.
	bool Trim(Vec normal, double offset, double tolerance, std::size_t wall);

	[[nodiscard]] Span<Corner> Corners() const
	{
		return {m_corners.data(), m_count};
	}

private:
	/// These only grow. The first m_count are in use.
	std::vector<Corner> m_corners;
	std::vector<Corner> m_spare;
	std::vector<double> m_heights;
	std::size_t m_count = 0;
};

/// The regions of points that are nearer to one site than to any other.
class Voronoi
{
public:
	/// The sites must differ, and stay as they are while this is in use. `spacing` is about how far apart they are.
	void Assign(Span<Vec> sites, const Box& bounds, double spacing);

	/// A site's region within the bounds, whose walls are the indices of other sites. Valid until the next call.
	Span<WalledPolygon::Corner> RegionOf(std::size_t site);

private:
	Span<std::size_t> FindNeighbors(Vec center, Interval distancesSquared);
	[[nodiscard]] double ReachSquared(Vec center) const;

	Span<Vec> m_sites;
	Box m_bounds;
	double m_spacing = 0.0;
	BoxTree m_tree;
	std::vector<std::size_t> m_neighbors;
	WalledPolygon m_region;
};

} // namespace b2cut
