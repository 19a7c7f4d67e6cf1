#pragma once

#include "polygon/half_edge_mesh.h"

#include <vector>

namespace b2cut
{

/// Fills what an arrangement's rings go round with triangles, which have its vertices as corners and some area each.
class Triangulator
{
public:
	/// In linear time. The triangles are Delaunay, and so as fat as can be, unless that would take much longer.
	void Triangulate(const Arrangement& arrangement, HalfEdgeMesh& faces);

private:
	void Sweep(const Arrangement& arrangement, HalfEdgeMesh& faces);
	void Advance(const Arrangement& arrangement, const Arrangement::Vertex& vertex, HalfEdgeMesh& faces);
	void FlipToDelaunay(HalfEdgeMesh& faces);

	/// For the gap above each edge, the side that starts at its latest vertex. What is left to fill behind that vertex
	/// is bounded by two concave chains, which lead back from it to the edges under and over the gap.
	std::vector<Index> m_fronts;

	std::vector<Index> m_suspects;
	std::vector<Index> m_nextSuspects;
	std::vector<std::uint8_t> m_isSuspect;
};

} // namespace b2cut
