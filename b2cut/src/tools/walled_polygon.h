#pragma once

#include "cells/cell.h"
#include "core/buffer.h"

namespace b2cut
{

/// A convex polygon that is trimmed by one wall after another, and knows which wall made each edge.
class WalledPolygon
{
public:
	struct Corner
	{
		Vec point;

		/// The wall of the edge that ends here, or `none`.
		std::size_t wall;
	};

	/// The edges get the walls from `firstWall` on, unless that is `none`.
	void Assign(Convex corners, std::size_t firstWall);

	/// Keeps the part where Dot(normal, p) <= offset, unless no more than `tolerance` of that would go, and returns
	/// whether it did. If no more than that would stay, nothing does. An edge that lies on the wall becomes the wall's.
	bool Trim(Vec normal, double offset, double tolerance, std::size_t wall);

	[[nodiscard]] Span<Corner> Corners() const
	{
		return {m_corners.Items().begin() + m_first, m_corners.size() - m_first};
	}

private:
	/// Each trim appends its result, which starts at m_first.
	Shortlist<Corner> m_corners;
	std::size_t m_first = 0;

	Shortlist<double> m_heights;
};

} // namespace b2cut
