#include "geometry/polish.h"

#include "geometry/convex.h"
#include "geometry/floats.h"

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

/// Keeps the polygon at the end of `points` if the engine can measure it. Returns the area lost if not.
inline double Accept(std::size_t first, const Box& box, std::vector<Vec>& points, std::vector<Range>& polygons)
{
	const Range range{first, points.size()};
	const double area = Area(range.Of(points));
	if (area > Tolerances::LeastArea(LengthSquared(box.Size())))
	{
		polygons.push_back(range);
		return 0.0;
	}
	points.resize(first);
	return area;
}

double Append(Convex polygon, std::vector<Vec>& points, std::vector<Range>& polygons)
{
	points.insert(points.end(), polygon.begin(), polygon.end());
	return Accept(points.size() - polygon.size(), BoxAround(polygon), points, polygons);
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

double Polisher::Polish(Convex cell, Vec origin, const Tolerances& tolerances, std::vector<Vec>& points,
                        std::vector<Range>& polygons)
{
	const std::size_t first = points.size();
	Box box;
	for (const Vec p : cell)
	{
		const Vec rounded = RoundToFloats(p - origin);
		box.Add(rounded);
		points.push_back(rounded);
	}
	const Convex ring = Range{first, points.size()}.Of(points);
	const double rounding =
	    tolerances.Rounding(std::max(-box.lower.x, box.upper.x) + std::max(-box.lower.y, box.upper.y));
	if (ring.size() <= tolerances.maxCorners && AllBulge(ring, rounding))
	{
		return Accept(first, box, points, polygons);
	}

	m_ring.assign(ring.begin(), ring.end());
	points.resize(first);
	m_ring.resize(KeepBulges(m_ring.data(), m_ring.size(), rounding));
	return m_ring.size() < 3 ? std::max(Area(cell), 0.0) : AddRing(tolerances, points, polygons);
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
