#include "polygon/polygon_rounder.h"

#include "core/vec.h"
#include "polygon/convex.h"

namespace b2cut
{
namespace
{

/// The most of its area that a polygon gives up to save a fixture.
constexpr double flatShare = 0.001;

/// True if the path from a through b to c turns left, with b more than `height` from the chord.
bool Bulges(Vec a, Vec b, Vec c, double height)
{
	const double cross = Cross(b - a, c - b);
	return cross * std::abs(cross) > height * height * LengthSquared(c - a);
}

/// Adds the polygon if the engine can measure it. Returns the area lost if not.
double Append(Convex polygon, std::vector<Vec>& points, std::vector<Range>& polygons)
{
	const auto [box, area] = BoxAndArea(polygon);
	if (area > Tolerances::LeastArea(LengthSquared(box.Size())))
	{
		polygons.push_back({points.size(), points.size() + polygon.size()});
		points.insert(points.end(), polygon.begin(), polygon.end());
		return 0.0;
	}
	return area;
}

} // namespace

bool AllBulge(Span<Vec> ring, double height)
{
	if (ring.size() < 3)
	{
		return false;
	}
	bool allBulge = true;
	Vec a = ring[ring.size() - 2];
	Vec b = ring.back();
	for (const Vec c : ring)
	{
		allBulge = AllOf(allBulge, Bulges(a, b, c, height));
		a = b;
		b = c;
	}
	return allBulge;
}

std::size_t KeepBulges(Vec* ring, std::size_t size, double height)
{
	std::size_t count = 0;
	for (const Vec p : Span<Vec>(ring, size))
	{
		while (count >= 2 && !Bulges(ring[count - 2], ring[count - 1], p, height))
		{
			--count;
		}
		ring[count++] = p;
	}
	std::size_t first = 0;
	while (count - first >= 3)
	{
		if (!Bulges(ring[count - 2], ring[count - 1], ring[first], height))
		{
			--count;
		}
		else if (!Bulges(ring[count - 1], ring[first], ring[first + 1], height))
		{
			++first;
		}
		else
		{
			break;
		}
	}
	std::rotate(ring, ring + first, ring + count);
	return count - first;
}

double Polisher::Polish(const CellSet& set, const Cell& cell, Vec origin, const Tolerances& tolerances,
                        std::vector<Vec>& points, std::vector<Range>& polygons)
{
	const Convex corners = set.Corners(cell);
	if (corners.size() < 3)
	{
		return 0.0;
	}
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

	// Nearly every cell is sound as it is. No chord of it is longer than the span.
	const Box box{cell.box.lower - origin, cell.box.upper - origin};
	const double rounding =
	    tolerances.Rounding(std::max(-box.lower.x, box.upper.x) + std::max(-box.lower.y, box.upper.y));
	const double span = box.HalfPerimeter() + 2.0 * rounding;
	if (AllOf(corners.size() <= tolerances.maxCorners, leastTurn > rounding * span,
	          twiceArea > 2.0 * Tolerances::LeastArea(span * span)))
	{
		polygons.push_back({first, points.size()});
		return 0.0;
	}

	m_ring.assign(points.begin() + static_cast<std::ptrdiff_t>(first), points.end());
	points.resize(first);
	m_ring.resize(KeepBulges(m_ring.data(), m_ring.size(), rounding));
	return m_ring.size() < 3 ? std::max(Area(corners), 0.0) : AddRing(tolerances, points, polygons);
}

double Polisher::AddRing(const Tolerances& tolerances, std::vector<Vec>& points, std::vector<Range>& polygons)
{
	double lost = m_ring.size() > tolerances.maxCorners ? DropFlatCorners(tolerances) : 0.0;

	// Peel even shares off the rim, round and round, so that no part is a needle.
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
			lost += Append({m_ring.data() + at, share}, points, polygons);
			m_spare.push_back(m_ring[at]);
			at += share - 1;
		}
		m_spare.insert(m_spare.end(), m_ring.data() + at, m_ring.data() + m_ring.size());
		m_ring.swap(m_spare);
	}
	return lost + Append(m_ring, points, polygons);
}

double Polisher::DropFlatCorners(const Tolerances& tolerances)
{
	// Never two in a row, so that the errors cannot add up along a curve.
	const std::size_t count = m_ring.size();
	m_spare.clear();
	bool droppedLast = false;
	for (std::size_t i = 0; i < count; ++i)
	{
		const bool firstWasDropped = i + 1 == count && m_spare.front() != m_ring.front();
		droppedLast = !droppedLast && !firstWasDropped &&
		              !Bulges(m_ring[(i + count - 1) % count], m_ring[i], m_ring[(i + 1) % count], tolerances.Flat());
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
