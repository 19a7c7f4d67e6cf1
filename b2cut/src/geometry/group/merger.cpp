#include "geometry/group/merger.h"

#include "geometry/polish.h"

namespace b2cut
{
namespace
{

enum class Turn
{
	Reflex,
	Straight,
	Corner,
};

Turn Classify(Vec before, Vec at, Vec after, double tolerance)
{
	const double cross = Cross(at - before, after - at);
	if (cross * cross <= tolerance * tolerance * LengthSquared(after - before) && Dot(at - before, after - at) > 0.0)
	{
		return Turn::Straight;
	}
	return cross > 0.0 ? Turn::Corner : Turn::Reflex;
}

/// The corner `steps` on from corner i, for at most one lap.
Vec After(Convex polygon, std::size_t i, std::size_t steps)
{
	return polygon[InRing(i + steps, polygon.size())];
}

/// Edge i of `a` is edge j of `b`, reversed.
bool Unite(Convex a, std::size_t i, Convex b, std::size_t j, double tolerance, std::vector<Vec>& corners)
{
	const Turn start = Classify(After(a, i, a.size() - 1), a[i], After(b, j, 2), tolerance);
	const Turn end = Classify(After(b, j, b.size() - 1), After(a, i, 1), After(a, i, 2), tolerance);
	if (start == Turn::Reflex || end == Turn::Reflex)
	{
		return false;
	}
	corners.clear();
	for (std::size_t k = end == Turn::Corner ? 1 : 2; k < a.size() + (start == Turn::Corner ? 1 : 0); ++k)
	{
		corners.push_back(After(a, i, k));
	}
	for (std::size_t k = 2; k < b.size(); ++k)
	{
		corners.push_back(After(b, j, k));
	}

	// An edge too short to have a direction can hide a reflex corner, which shows once it is taken out.
	const double area = Area(corners);
	const std::size_t count = corners.size();
	KeepBulges(corners, 0.1 * tolerance);
	return corners.size() >= 3 &&
	       (corners.size() == count || std::abs(Area(corners) - area) <= tolerance * std::sqrt(area));
}

} // namespace

std::size_t Merger::HostOf(std::size_t cell)
{
	while (m_hosts[cell].cell != cell)
	{
		m_hosts[cell].cell = m_hosts[m_hosts[cell].cell].cell;
		cell = m_hosts[cell].cell;
	}
	return cell;
}

bool Merger::FindUnion(const Workpiece& work, const CornerSeam& seam, CellPair hosts, int pass)
{
	const Cell& one = work.set.cells[hosts.a];
	const Cell& other = work.set.cells[hosts.b];
	const int grewInPass = std::max(m_hosts[hosts.a].grewInPass, m_hosts[hosts.b].grewInPass);
	if (hosts.a == hosts.b || grewInPass + 1 < pass || (one.curved && !one.changed) || (other.curved && !other.changed))
	{
		return false;
	}

	// Two convex cells are convex together only if they share a whole edge. In one that has grown, it may be any.
	const Tolerances& tolerances = work.tolerances;
	const Convex a = work.set.Corners(one);
	const Convex b = work.set.Corners(other);
	const Range edgesA = m_hosts[hosts.a].grewInPass == never ? Range{seam.edgeA, seam.edgeA + 1} : Range{0, a.size()};
	const Range edgesB = m_hosts[hosts.b].grewInPass == never ? Range{seam.edgeB, seam.edgeB + 1} : Range{0, b.size()};
	const double tolerance = tolerances.Rounding(one.box.Reach());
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
