#include "cells/probe.h"

#include "polygon/clip.h"
#include "polygon/convex.h"

namespace b2cut
{

void Probe::Attach(const CellSet& set, const Box& range, const Tolerances& tolerances)
{
	m_set = &set;
	m_range = range.Grown(tolerances.ReadMargin());
	m_tolerances = tolerances;
	m_isIndexed = false;
}

bool Probe::IsNearMaterial(Vec p) const
{
	const double slopSquared = m_tolerances.slop * m_tolerances.slop;
	const Box first = Around(p, m_tolerances.slop);
	return std::any_of(m_set->cells.begin(), m_set->cells.end(), [&](const Cell& cell) {
		return cell.box.Overlaps(first) && DistanceSquared(m_set->Corners(cell), p) <= slopSquared;
	});
}

bool Probe::HasCells() const
{
	return std::any_of(m_set->cells.begin(), m_set->cells.end(),
	                   [this](const Cell& cell) { return cell.box.Overlaps(m_range); });
}

std::optional<double> Probe::FindOpen(const Segment& segment)
{
	Index();
	if (IsOpen(segment.from))
	{
		return 0.0;
	}

	// It can first come near the surface only where it leaves a cell, passes a corner, or ends.
	const double slop = m_tolerances.slop;
	m_fractions.assign(1, 1.0);
	m_tree.Cast(segment, slop, [&](std::size_t i) {
		const Convex corners = CornersOf(i);
		if (const Interval inside = Clip(corners, segment); inside.Length() >= 0.0)
		{
			m_fractions.push_back(inside.upper);
		}
		for (const Vec corner : corners)
		{
			if (segment.DistanceSquared(corner) <= slop * slop)
			{
				m_fractions.push_back(segment.Nearest(corner));
			}
		}
	});
	std::sort(m_fractions.begin(), m_fractions.end());
	const auto last = std::unique(m_fractions.begin(), m_fractions.end());
	const auto open = std::find_if(m_fractions.begin(), last, [&](double at) { return IsOpen(segment.At(at)); });
	return open != last ? std::optional<double>(*open) : std::nullopt;
}

std::optional<double> Probe::FindMaterial(const Segment& segment)
{
	Index();
	double first = infinity;
	m_tree.Cast(segment, m_tolerances.slop, [&](std::size_t i) {
		const Interval inside = Clip(CornersOf(i), segment, 0.5 * m_tolerances.slop);
		first = inside.Length() >= 0.0 ? std::min(first, inside.lower) : first;
	});
	return first < infinity ? std::optional<double>(first) : std::nullopt;
}

std::optional<Vec> Probe::FindSurface(Vec p)
{
	Index();
	std::optional<Vec> nearest;
	double distanceSquared = m_tolerances.slop * m_tolerances.slop;
	m_tree.Query(Around(p, m_tolerances.slop), [&](std::size_t i) {
		Vec from = CornersOf(i).back();
		for (const Vec to : CornersOf(i))
		{
			const Segment edge{from, to};
			const double fraction = edge.Nearest(p);
			if (from != to && LengthSquared(edge.At(fraction) - p) <= distanceSquared && IsSurface(edge, fraction))
			{
				nearest = edge.At(fraction);
				distanceSquared = LengthSquared(*nearest - p);
			}
			from = to;
		}
	});
	return nearest;
}

void Probe::Index()
{
	B2CUT_ASSERT(m_set != nullptr);
	if (m_isIndexed)
	{
		return;
	}
	m_cells.clear();
	for (const Cell& cell : m_set->cells)
	{
		if (cell.box.Overlaps(m_range))
		{
			m_cells.push_back(&cell);
		}
	}
	m_tree.Build(m_cells.size(), [this](std::size_t i) { return m_cells[i]->box; });
	m_isIndexed = true;
}

Convex Probe::CornersOf(std::size_t item) const
{
	return m_set->Corners(*m_cells[item]);
}

bool Probe::IsOpen(Vec p)
{
	return !IsCovered(p, m_tolerances.slop) || FindSurface(p);
}

bool Probe::IsSurface(const Segment& edge, double fraction)
{
	const double slop = m_tolerances.slop;
	const double step = slop / Length(edge.to - edge.from);
	const Vec outward = step * Left(edge.from - edge.to);
	const double inset = std::min(0.5 * step, 0.5);
	const auto along = [&](double slops) { return edge.At(std::clamp(fraction + slops * step, inset, 1.0 - inset)); };

	const auto clearanceAt = [&](double slops) { return Clearance({along(slops), along(slops) + 4.0 * outward}); };
	const auto isBare = [&](double side) {
		const double first = clearanceAt(0.5 * side);
		const double rounding = 4.0 * m_tolerances.Rounding(edge.Bounds().Magnitude());
		if (first <= rounding)
		{
			return false;
		}

		// A seam may be a slop wide and a slit is two, so look for material between 0.6 and 1.6 slops out.
		if (!IsCovered(along(side) + 1.1 * outward, 0.5 * slop))
		{
			return true;
		}

		// The tip of a narrow notch is under a slop wide too, but unlike a seam it widens steadily.
		const double middle = clearanceAt(side);
		const double last = clearanceAt(1.5 * side);
		return std::min(middle - first, last - middle) > 0.5 * slop * Tolerances::seamSlope;
	};
	return isBare(-1.0) || isBare(1.0);
}

double Probe::Clearance(const Segment& ray) const
{
	double first = 1.0;
	m_tree.Query(ray.Bounds(), [&](std::size_t i) {
		// The cell that the ray starts on is behind it.
		const Interval inside = Clip(CornersOf(i), ray);
		first = inside.Length() > 0.0 && inside.upper > 0.001 ? std::min(first, inside.lower) : first;
	});
	return first * Length(ray.to - ray.from);
}

bool Probe::IsCovered(Vec p, double margin)
{
	Index();
	bool covered = false;
	m_tree.Query(Around(p, margin),
	             [&](std::size_t i) { covered = covered || DistanceSquared(CornersOf(i), p) <= margin * margin; });
	return covered;
}

} // namespace b2cut
