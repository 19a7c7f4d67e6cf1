#pragma once

#include "cells/surface/union.h"
#include "polygon/snapper.h"

#include <vector>

namespace b2cut
{

/// Follows the edges that a Snapper has settled and that have material on one side only.
///
/// A place is material if its winding number is positive. One ray finds that number at a point of each connected set of
/// edges, and from there it is carried along the edges and round their ends.
class RingTracer
{
public:
	/// Replaces `surface` with the rings, straightened to within `tolerance`.
	void Find(const Snapper& snapper, double tolerance, const SourcesAlike& alike, SurfaceRings& surface);

private:
	/// An edge as seen from one of its ends.
	struct Spoke
	{
		double bearing;
		std::size_t edge;
		std::size_t otherEnd;

		/// What the winding gains across it, counter-clockwise. Positive if the edge leaves.
		int gain;
	};

	struct State
	{
		bool known = false;
		bool onSurface = false;
		int windingOnRight = 0;
		std::size_t next = none;
	};

	/// A point, and an edge of known winding that ends there.
	struct Arrival
	{
		std::size_t point;
		std::size_t edge;
	};

	/// Rays run along x in this frame, which is the short way out of the edges.
	[[nodiscard]] Vec Turned(std::size_t point) const;

	void ListSpokes();

	/// Counter-clockwise from the ray. Two spokes are in order already, if it does not matter which is first.
	Span<Spoke> SortSpokes(std::size_t point, bool fromRay);

	/// Just counter-clockwise of the ray from the point.
	int CastForWinding(std::size_t point);

	/// The winding before the first spoke, from that of one edge.
	[[nodiscard]] int CarryWinding(Span<Spoke> spokes, std::size_t edge) const;

	void Spread(std::size_t seed);

	/// Each edge that arrives goes on along the other side of the same wedge of material.
	void LinkSurface(Span<Spoke> spokes);

	void TakeRing(std::size_t first);

	const Snapper* m_snapper = nullptr;
	bool m_wide = false;
	std::vector<Spoke> m_spokes;
	std::vector<std::size_t> m_firstSpokes;
	std::vector<char> m_visited;
	std::vector<State> m_states;
	std::vector<Arrival> m_arrivals;
	std::vector<SurfaceCorner> m_ring;
	std::vector<std::size_t> m_order;

	/// The edges of unknown winding that a ray crosses: where, and what each takes from the winding.
	std::vector<std::pair<std::pair<double, double>, int>> m_crossings;
};

} // namespace b2cut
