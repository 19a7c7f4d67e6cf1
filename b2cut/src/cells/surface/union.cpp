#include "cells/surface/union.h"

#include "cells/surface/ring_tracer.h"
#include "polygon/simplify.h"
#include "polygon/snapper.h"

#include <tuple>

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
	SurfaceRings Unite(Span<Cell> cells)
	{
		const std::size_t maxBends = bendsPerCorner * AddCells(cells);
		if (m_snapper.Settle(m_tolerances.Fine(), cells.size() < leastHeap ? none : maxBends) ==
		    Snapper::Outcome::Tangled)
		{
			// In a heap every cell crosses every other. Uniting halves first buries most of those crossings unseen.
			const std::size_t half = cells.size() / 2;
			const SurfaceRings one = Unite({cells.begin(), half});
			const SurfaceRings other = Unite({cells.begin() + half, cells.size() - half});
			m_snapper.Reset(one.corners.size() + other.corners.size());
			AddRings(one);
			AddRings(other);
			m_snapper.Settle(m_tolerances.Fine());
		}
		SurfaceRings surface;
		m_tracer.Find(m_snapper, m_tolerances.Fine(), m_alike, surface);
		return surface;
	}

	void CloseGaps(SurfaceRings& surface)
	{
		m_snapper.Reset(surface.corners.size());
		AddRings(surface);
		if (m_snapper.Settle(m_tolerances.slop + m_tolerances.Rounding(0.0)) == Snapper::Outcome::Changed)
		{
			m_tracer.Find(m_snapper, m_tolerances.Fine(), m_alike, surface);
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
		m_snapper.Reset(corners);
		for (const Cell& cell : cells)
		{
			for (const Vec p : cell.corners.Of(m_points))
			{
				m_snapper.AddCorner(p, cell.source);
			}
			m_snapper.CloseRing();
		}
		return corners;
	}

	void AddRings(const SurfaceRings& surface)
	{
		for (const Range ring : surface.rings)
		{
			for (const SurfaceCorner& corner : ring.Of(surface.corners))
			{
				m_snapper.AddCorner(corner.point, corner.source);
			}
			m_snapper.CloseRing();
		}
	}

	const std::vector<Vec>& m_points;
	const SourcesAlike& m_alike;
	Tolerances m_tolerances;
	Snapper m_snapper;
	RingTracer m_tracer;
};

/// Fixes the corners that their two neighbours alone show to be needed, which is most of them.
void FixPlainCorners(std::vector<SurfaceCorner>& line, double tolerance, const SourcesAlike& alike)
{
	const SurfaceCorner* before = &line.back();
	for (std::size_t i = 0; i < line.size(); ++i)
	{
		SurfaceCorner& corner = line[i];
		const Segment chord{before->point, line[InRing(i + 1, line.size())].point};
		corner.fixed = corner.fixed || chord.DistanceSquared(corner.point) > tolerance * tolerance ||
		               (before->source != corner.source && !alike(before->source, corner.source));
		before = &corner;
	}
}

} // namespace

SurfaceRings UniteCells(const std::vector<Vec>& points, Span<Cell> cells, const SourcesAlike& alike,
                        const Tolerances& tolerances)
{
	// Gaps close last, when no corner of a seam or of a buried cell is left to pull the surface out of line.
	Uniter uniter(points, alike, tolerances);
	SurfaceRings surface = uniter.Unite(cells);
	uniter.CloseGaps(surface);
	return surface;
}

void Straighten(std::vector<SurfaceCorner>& line, bool closed, double tolerance, const SourcesAlike& alike)
{
	if (line.size() < 3)
	{
		return;
	}
	FixPlainCorners(line, tolerance, alike);
	if (closed)
	{
		// Start at a corner that stays: a fixed one, or else the leftmost.
		const auto start = std::min_element(line.begin(), line.end(), [](const auto& a, const auto& b) {
			return std::tie(b.fixed, a.point.x, a.point.y) < std::tie(a.fixed, b.point.x, b.point.y);
		});
		std::rotate(line.begin(), start, line.end());
		line.push_back(line.front());
	}
	line.front().fixed = true;
	line.back().fixed = true;

	const auto at = [&line](std::size_t i) { return line[i].point; };
	const auto canSkip = [&](std::size_t from, std::size_t to) { return IsNearChord(from, to, at, tolerance); };
	for (std::size_t first = 0, last = 1; last < line.size(); ++last)
	{
		if (line[last].fixed)
		{
			DouglasPeucker(std::exchange(first, last), last, {24, 16}, at, canSkip,
			               [&](std::size_t i) { line[i].fixed = true; });
		}
	}
	line.back().fixed = !closed;
	const auto isDropped = [](const SurfaceCorner& corner) { return !corner.fixed; };
	line.erase(std::remove_if(line.begin(), line.end(), isDropped), line.end());
}

} // namespace b2cut
