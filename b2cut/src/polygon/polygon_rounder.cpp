#include "polygon/polygon_rounder.h"

namespace b2cut
{
namespace
{

/// The most of its area that a polygon gives up to save a fixture.
constexpr double flatShare = 0.001;

/// Adds the polygon if the engine can measure it. Returns the area lost if not.
double Append(Convex polygon, RingSet& polygons)
{
	const auto [box, area] = BoxAndArea(polygon);
	if (area > Tolerances::LeastArea(LengthSquared(box.Size())))
	{
		polygons.points.insert(polygons.points.end(), polygon.begin(), polygon.end());
		polygons.Close();
		return 0.0;
	}
	return area;
}

} // namespace

bool IsSoundPolygon(Convex polygon, const Tolerances& tolerances)
{
	return polygon.size() <= tolerances.maxCorners && IsStrictlyConvex(polygon, 0.0) &&
	       Area(polygon) > Tolerances::floatEpsilon;
}

double PolygonRounder::Round(Convex corners, const Box& bounds, Vec origin, bool keepsFlatCorners,
                             const Tolerances& tolerances, RingSet& polygons)
{

	if (corners.size() < 3)
	{
		return 0.0;
	}
	std::vector<Vec>& points = polygons.points;
	const std::size_t first = points.size();
	const Vec base = RoundToFloats(corners.back() - origin);
	Vec last{0.0, 0.0};
	Vec lastEdge = base - RoundToFloats(corners[corners.size() - 2] - origin);
	double leastTurn = infinity;
	double twiceArea = 0.0;
	for (const Vec p : corners)
	{
		const Vec rounded = RoundToFloats(p - origin);
		const Vec next = rounded - base;
		leastTurn = std::min(leastTurn, Cross(lastEdge, next - last));
		twiceArea += Cross(last, next);
		lastEdge = next - last;
		last = next;
		points.push_back(rounded);
	}

	// Nearly every polygon is sound as it is. No chord of it is longer than the span.
	const Box box{bounds.lower - origin, bounds.upper - origin};
	const double rounding =
	    tolerances.Rounding(std::max(-box.lower.x, box.upper.x) + std::max(-box.lower.y, box.upper.y));
	const double span = box.HalfPerimeter() + 2.0 * rounding;
	if (AllOf(corners.size() <= tolerances.maxCorners, leastTurn > rounding * span,
	          twiceArea > 2.0 * Tolerances::LeastArea(span * span)))
	{
		polygons.Close();
		return 0.0;
	}

	m_ring.assign(points.begin() + static_cast<std::ptrdiff_t>(first), points.end());
	points.resize(first);
	m_ring.resize(KeepConvexCorners(m_ring.data(), m_ring.size(), rounding));
	if (m_ring.size() < 3)
	{
		return std::max(Area(corners), 0.0);
	}
	const double dropped =
	    m_ring.size() > tolerances.maxCorners && !keepsFlatCorners ? DropFlatCorners(tolerances) : 0.0;
	return dropped + AddRing(tolerances, polygons);
}

double PolygonRounder::AddRing(const Tolerances& tolerances, RingSet& polygons)
{
	double lost = 0.0;

	// Cut even shares of the corners off, round and round, so that no part is a needle.
	for (std::size_t parts = CountFixtures(m_ring.size(), tolerances); parts > 1;)
	{
		m_spare.clear();
		std::size_t at = 0;
		for (; parts > 1; --parts)
		{
			const std::size_t remaining = m_spare.size() + m_ring.size() - at;
			const std::size_t share = (remaining - 2 + parts - 1) / parts + 2;
			if (at + share > m_ring.size())
			{
				break;
			}
			lost += Append({m_ring.data() + at, share}, polygons);
			m_spare.push_back(m_ring[at]);
			at += share - 1;
		}
		m_spare.insert(m_spare.end(), m_ring.data() + at, m_ring.data() + m_ring.size());
		m_ring.swap(m_spare);
	}
	return lost + Append(m_ring, polygons);
}

double PolygonRounder::DropFlatCorners(const Tolerances& tolerances)
{
	// Never two in a row, so that the errors cannot add up along a curve.
	const std::size_t count = m_ring.size();
	m_spare.clear();
	bool droppedLast = false;
	for (std::size_t i = 0; i < count; ++i)
	{
		const bool firstWasDropped = i + 1 == count && m_spare.front() != m_ring.front();
		droppedLast =
		    !droppedLast && !firstWasDropped &&
		    !IsConvexCorner(m_ring[(i + count - 1) % count], m_ring[i], m_ring[(i + 1) % count], tolerances.Flat());
		if (!droppedLast)
		{
			m_spare.push_back(m_ring[i]);
		}
	}
	if (m_spare.size() < 3 || CountFixtures(m_spare.size(), tolerances) == CountFixtures(count, tolerances))
	{
		return 0.0;
	}
	const double lost = Area(m_ring) - Area(m_spare);
	if (lost > flatShare * Area(m_ring))
	{
		return 0.0;
	}
	m_ring.swap(m_spare);
	return lost;
}

} // namespace b2cut
