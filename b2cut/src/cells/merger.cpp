#include "cells/merger.h"

#include "polygon/polygon_rounder.h"

namespace b2cut
{
namespace
{

struct Turn
{
	bool isReflex;

	/// 0 if it is straight, and otherwise 1.
	std::size_t corners;
};

Turn Classify(Vec before, Vec at, Vec after, double tolerance)
{
	const double cross = Cross(at - before, after - at);
	const bool isStraight = AllOf(cross * cross <= tolerance * tolerance * LengthSquared(after - before),
	                              Dot(at - before, after - at) > 0.0);
	return {AllOf(!isStraight, cross <= 0.0), static_cast<std::size_t>(!isStraight)};
}

/// The corner `steps` on from corner i, for at most one lap.
Vec After(Convex polygon, std::size_t i, std::size_t steps)
{
	return polygon[InRing(i + steps, polygon.size())];
}

/// Edge i of `a` is edge j of `b`, reversed.
bool Unite(Convex a, std::size_t i, Convex b, std::size_t j, double tolerance, Buffer<Vec>& corners)
{
	const Turn start = Classify(After(a, i, a.size() - 1), a[i], After(b, j, 2), tolerance);
	const Turn end = Classify(After(b, j, b.size() - 1), After(a, i, 1), After(a, i, 2), tolerance);
	if (AnyOf(start.isReflex, end.isReflex))
	{
		return false;
	}
	const std::size_t skipped = 2 - end.corners;
	const std::size_t fromA = a.size() + start.corners - skipped;
	const std::size_t count = fromA + b.size() - 2;
	Vec* const ring = corners.Reset(a.size() + b.size());
	for (std::size_t k = 0; k < a.size(); ++k)
	{
		ring[k] = After(a, InRing(i + skipped, a.size()), k);
	}
	for (std::size_t k = 0; k < b.size(); ++k)
	{
		ring[fromA + k] = After(b, InRing(j + 2, b.size()), k);
	}
	corners.Truncate(count);
	if (IsStrictlyConvex(corners.Items(), 0.1 * tolerance))
	{
		return true;
	}

	// An edge too short to have a direction can hide a reflex corner, which shows once it is taken out.
	const double area = Area(corners.Items());
	corners.Truncate(KeepConvexCorners(ring, count, 0.1 * tolerance));
	return corners.size() >= 3 && std::abs(Area(corners.Items()) - area) <= tolerance * std::sqrt(area);
}

} // namespace

void Merger::Merge(Workpiece& work, Span<CornerSeam> seams, const SourcesAlike& alike)
{
	m_hosts.Clear();
	if (seams.empty())
	{
		return;
	}
	m_sets.Reset(work.set.cells.size());
	for (std::size_t i = 0; i < work.set.cells.size(); ++i)
	{
		m_hosts.Add({never, work.measures[i].area.mass, 0.0});
	}

	// A joined cell has longer edges, which may now match those of its other neighbours.
	bool merged = true;
	for (int pass = 0; merged && pass < maxPasses; ++pass)
	{
		merged = false;
		for (const CornerSeam& seam : seams)
		{
			const CellPair pair{m_sets.Find(seam.cells.a), m_sets.Find(seam.cells.b)};
			const std::size_t one = work.set.cells[pair.a].source;
			const std::size_t other = work.set.cells[pair.b].source;
			if (FindUnion(work, seam, pair, pass) && (one == other || alike(one, other)))
			{
				Join(work, pair, pass);
				merged = true;
			}
		}
	}
}

void Merger::Join(Workpiece& work, CellPair hosts, int pass)
{
	Cell& cell = work.set.cells[hosts.a];
	Cell& swallowed = work.set.cells[hosts.b];
	Host& host = m_hosts[hosts.a];
	const Host& guest = m_hosts[hosts.b];
	B2CUT_ASSERT(cell.shard == swallowed.shard);
	const double area = Area(m_union.Items());
	host.lostArea += guest.lostArea + host.area + guest.area - area;
	host.area = area;
	host.grewInPass = pass;
	m_sets.Unite(hosts.a, hosts.b);
	cell = work.set.Make(m_union.Items(), cell);
	cell.changed = true;
	swallowed.corners = {};
}

bool Merger::FindUnion(const Workpiece& work, const CornerSeam& seam, CellPair hosts, int pass)
{
	const Cell& one = work.set.cells[hosts.a];
	const Cell& other = work.set.cells[hosts.b];
	const int grewInPass = std::max(m_hosts[hosts.a].grewInPass, m_hosts[hosts.b].grewInPass);
	if (AnyOf(hosts.a == hosts.b, grewInPass + 1 < pass, AllOf(one.curved, !one.changed),
	          AllOf(other.curved, !other.changed)))
	{
		return false;
	}

	// Two convex cells are convex together only if they share a whole edge. In one that has grown, it may be any.
	const Tolerances& tolerances = work.tolerances;
	const Convex a = work.set.Corners(one);
	const Convex b = work.set.Corners(other);
	const Range edgesA = m_hosts[hosts.a].grewInPass == never ? Range{seam.edgeA, seam.edgeA + 1} : Range{0, a.size()};
	const Range edgesB = m_hosts[hosts.b].grewInPass == never ? Range{seam.edgeB, seam.edgeB + 1} : Range{0, b.size()};
	const double tolerance = tolerances.Rounding(one.box.Magnitude());
	const auto coincide = [tolerance](Vec p, Vec q) { return LengthSquared(p - q) <= 4.0 * tolerance * tolerance; };
	for (std::size_t i = edgesA.first; i < edgesA.last; ++i)
	{
		for (std::size_t j = edgesB.first; j < edgesB.last; ++j)
		{
			// An edge that is only a rounding long would match one that does not face it.
			if (coincide(After(a, i, 1), b[j]) && coincide(a[i], After(b, j, 1)) &&
			    LengthSquared(b[j] - a[i]) > 25.0 * tolerance * tolerance)
			{
				return Unite(a, i, b, j, tolerance, m_union) &&
				       CountFixtures(m_union.size(), tolerances) <
				           CountFixtures(a.size(), tolerances) + CountFixtures(b.size(), tolerances);
			}
		}
	}
	return false;
}

} // namespace b2cut
