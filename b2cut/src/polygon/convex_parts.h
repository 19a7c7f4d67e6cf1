#pragma once

#include "polygon/rings.h"
#include "polygon/triangulator.h"

#include <vector>

namespace b2cut
{

/// Joins triangles into convex parts by the method of Hertel and Mehlhorn: it takes out every diagonal that no corner
/// needs.
class ConvexPartitioner
{
public:
	/// Appends the parts, and uses up the mesh. A dent no deeper than `dent` is filled in, so that points which were
	/// in line before rounding cost no parts. If such dents add up to a deep one, it appends nothing and returns false.
	bool Join(HalfEdgeMesh& mesh, double dent, RingSet& parts);

private:
	struct Diagonal
	{
		/// The least height over it of its two triangles, squared.
		float heightSquared;
		Index side;
	};

	void RemoveDiagonals(HalfEdgeMesh& mesh, double dent);
	void TakeFace(HalfEdgeMesh& mesh, Index start);
	bool AppendHull(double depth, RingSet& parts);

	std::vector<Diagonal> m_diagonals;

	/// One face from its leftmost corner round to that corner again, and the places in it of its hull.
	std::vector<Vec> m_face;
	std::vector<std::size_t> m_hull;
};

} // namespace b2cut
