#include "cells/surface/union.h"

#include "cells/surface/ring_tracer.h"
#include "polygon/snapper.h"

namespace b2cut
{
namespace
{

/// Past this many crossings and near misses for each corner, cells count as a heap.
constexpr std::size_t bendsPerCorner = 4;

/// Fewer cells than this are never a heap.
constexpr std::size_t leastHeap = 16;

class Uniter
{
public:
	Uniter(const std::vector<Vec>& points, const SourcesAlike& alike, const Tolerances& tolerances)
	    : m_points(points), m_alike(alike), m_tolerances(tolerances)
	{
	}

	/// The outline with all its gaps, but for those that rounding leaves.
	Boundary Unite(Span<Cell> cells)
	{
		const std::size_t maxBends = bendsPerCorner * AddCells(cells);
		if (m_net.Settle(m_tolerances.Fine(), cells.size() < leastHeap ? none : maxBends) == EdgeNet::Outcome::Tangled)
		{
			// In a heap every cell crosses every other. Uniting halves first buries most of those crossings unseen.
			const std::size_t half = cells.size() / 2;
			const Boundary one = Unite({cells.begin(), half});
			const Boundary other = Unite({cells.begin() + half, cells.size() - half});
			m_net.Reset(one.corners.size() + other.corners.size());
			AddLoops(one);
			AddLoops(other);
			m_net.Settle(m_tolerances.Fine());
		}
		Boundary boundary;
		m_finder.Find(m_net, m_tolerances.Fine(), m_alike, boundary);
		return boundary;
	}

	void CloseGaps(Boundary& boundary)
	{
		m_net.Reset(boundary.corners.size());
		AddLoops(boundary);
		if (m_net.Settle(m_tolerances.slop + m_tolerances.Rounding(0.0)) == EdgeNet::Outcome::Changed)
		{
			m_finder.Find(m_net, m_tolerances.Fine(), m_alike, boundary);
		}
	}

private:
	/// Returns how many corners they have.
	std::size_t AddCells(Span<Cell> cells)
	{
		std::size_t corners = 0;
		for (const Cell& cell : cells)
		{
			corners += cell.corners.Count();
		}
		m_net.Reset(corners);
		for (const Cell& cell : cells)
		{
			for (const Vec p : cell.corners.Of(m_points))
			{
				m_net.AddCorner(p, cell.source);
			}
			m_net.CloseRing();
		}
		return corners;
	}

	void AddLoops(const Boundary& boundary)
	{
		for (const Range loop : boundary.loops)
		{
			for (const ContourCorner& corner : loop.Of(boundary.corners))
			{
				m_net.AddCorner(corner.point, corner.source);
			}
			m_net.CloseRing();
		}
	}

	const std::vector<Vec>& m_points;
	const SourcesAlike& m_alike;
	Tolerances m_tolerances;
	EdgeNet m_net;
	RimFinder m_finder;
};

} // namespace

Boundary FindBoundary(const std::vector<Vec>& points, Span<Cell> cells, const SourcesAlike& alike,
                      const Tolerances& tolerances)
{
	// Gaps close last, when no corner of a seam or of a buried cell is left to pull the surface out of line.
	Uniter uniter(points, alike, tolerances);
	Boundary boundary = uniter.Unite(cells);
	uniter.CloseGaps(boundary);
	return boundary;
}

} // namespace b2cut
