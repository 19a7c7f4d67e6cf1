#include "polygon/simplify.h"

#include "core/hash.h"
#include "core/predicates.h"
#include "polygon/convex.h"

namespace b2cut
{
namespace
{

/// True if b to c is the blunt end of a long strip, such as an antenna, which would become a spike without b or c.
bool IsCap(Vec a, Vec b, Vec c, Vec d, double tolerance)
{
	const double squared = tolerance * tolerance;
	const auto turnsSharply = [](Vec from, Vec to) { return std::abs(Cross(from, to)) > std::abs(Dot(from, to)); };
	return Dot(b - a, d - c) < 0.0 && turnsSharply(b - a, c - b) && turnsSharply(c - b, d - c) &&
	       std::min(LengthSquared(b - a), LengthSquared(d - c)) > 9.0 * squared &&
	       LengthSquared(c - b) > squared / 16.0;
}

} // namespace

void Simplifier::Simplify(RingSet& rings, double tolerance, double share)
{
	m_points = rings.points;
	m_isKept.assign(m_points.size(), 0);
	m_twins.clear();
	m_drift = infinity;
	m_pointIndex.Reset(m_points);
	for (const Range range : rings.rings)
	{
		if (const Span<Vec> ring = range.Of(rings.points); ring.size() >= 3)
		{
			m_ring = range;
			m_tolerance = std::min(tolerance, share * std::abs(Area(ring)) / Perimeter(ring));
			SimplifyRing();
		}
	}

	DropUnkept(rings);
}

void Simplifier::SimplifyBorders(RingSet& rings, std::vector<std::uint8_t> isPinned, double tolerance,
                                 Span<double> drifts)
{
	m_points = rings.points;
	m_isKept = std::move(isPinned);
	m_tolerance = tolerance;
	m_pointIndex.Reset(m_points);
	FindTwins();
	for (std::size_t ring = 0; ring < rings.rings.size(); ++ring)
	{
		m_ring = rings.rings[ring];
		m_drift = drifts[ring];
		const Span<std::uint8_t> pins = m_ring.Of(m_isKept);
		if (std::find(pins.begin(), pins.end(), 1) == pins.end())
		{
			KeepExtremes();
		}
		ListKept();
		for (std::size_t i = 1; i < m_kept.size(); ++i)
		{
			constexpr int greedyLevels = 24;
			DivideEvenly(m_kept[i - 1], m_kept[i], greedyLevels);
		}
	}
	for (std::size_t i = 0; i < m_twins.size(); ++i)
	{
		m_isKept[i] |= m_isKept[m_twins[i]];
	}
	DropUnkept(rings);
}

void Simplifier::FindTwins()
{
	HashTable table;
	table.Reset(m_points.size());
	m_twins.resize(m_points.size());
	for (std::size_t i = 0; i < m_points.size(); ++i)
	{
		// Adding zero gives -0 and 0 the same bits.
		const Vec p = m_points[i];
		m_twins[i] = table.Emplace(HashOf(p.x + 0.0, p.y + 0.0), i, [&](std::size_t j) { return m_points[j] == p; });
		m_twins[m_twins[i]] = i;
	}
}

/// Keeps the points at which the ring meets its box.
void Simplifier::KeepExtremes()
{
	const Box box = BoxAround(m_ring.Of(m_points));
	for (std::size_t place = 0; place < m_ring.Count(); ++place)
	{
		if (const Vec p = At(place);
		    p.x == box.lower.x || p.x == box.upper.x || p.y == box.lower.y || p.y == box.upper.y)
		{
			Keep(place);
		}
	}
}

/// Douglas-Peucker that splits at both the first and the last of the farthest points. On a grid, ties are exact.
void Simplifier::DivideEvenly(std::size_t from, std::size_t to, int greedyLevels)
{
	if (to - from < 2 || CanSkip(from, to))
	{
		return;
	}
	const Vec chord = At(to) - At(from);
	const std::size_t margin = greedyLevels > 0 ? 0 : (to - from) / 4;
	Range farthest;
	double most = -1.0;
	for (std::size_t place = from + 1 + margin; place < to - margin; ++place)
	{
		const Vec p = At(place) - At(from);
		const double past = std::max({-Dot(chord, p), Dot(chord, p - chord), 0.0});
		const double distance = LengthSquared(At(to) == At(from) ? p : Vec{Cross(chord, p), past});
		farthest = {distance > most ? place : farthest.first, distance >= most ? place : farthest.last};
		most = std::max(most, distance);
	}
	Keep(farthest.first);
	Keep(farthest.last);
	DivideEvenly(from, farthest.first, greedyLevels - 1);
	DivideEvenly(farthest.first, farthest.last, greedyLevels - 1);
	DivideEvenly(farthest.last, to, greedyLevels - 1);
}

void Simplifier::DropUnkept(RingSet& rings) const
{
	std::size_t count = 0;
	for (Range& ring : rings.rings)
	{
		const std::size_t first = count;
		for (std::size_t i = ring.first; i < ring.last; ++i)
		{
			rings.points[count] = rings.points[i];
			count += m_isKept[i];
		}
		ring = {first, count};
	}
	rings.points.resize(count);
}

std::size_t Simplifier::Wrap(std::size_t place) const
{
	while (place >= m_ring.Count())
	{
		place -= m_ring.Count();
	}
	return m_ring.first + place;
}

Vec Simplifier::At(std::size_t place) const
{
	return m_points[Wrap(place)];
}

bool Simplifier::MustStay(std::size_t place) const
{
	place += m_ring.Count();
	const Vec before = At(place - 1);
	const Vec p = At(place);
	const Vec after = At(place + 1);
	// If all three were within the tolerance of one line, p would be within twice that of the others' chord.
	const double bulge = Cross(p - before, after - p);
	return bulge * bulge > 4.0 * m_tolerance * m_tolerance * LengthSquared(after - before) ||
	       IsCap(At(place - 2), before, p, after, m_tolerance) || IsCap(before, p, after, At(place + 2), m_tolerance);
}

void Simplifier::Keep(std::size_t place)
{
	m_isKept[Wrap(place)] = 1;
}

/// Lists the places that are kept, and then the first of them again, a lap on.
void Simplifier::ListKept()
{
	m_kept.clear();
	for (std::size_t place = 0; place < m_ring.Count(); ++place)
	{
		if (m_isKept[m_ring.first + place] != 0)
		{
			m_kept.push_back(place);
		}
	}
	m_kept.push_back(m_kept.front() + m_ring.Count());
}

void Simplifier::SimplifyRing()
{
	std::size_t staying = 0;
	for (std::size_t place = 0; place < m_ring.Count(); ++place)
	{
		if (m_ring.Count() <= 3 || MustStay(place))
		{
			Keep(place);
			++staying;
		}
	}
	if (staying == m_ring.Count())
	{
		return;
	}
	if (staying < 3)
	{
		KeepTriangle();
	}
	ListKept();
	for (std::size_t i = 1; i < m_kept.size(); ++i)
	{
		DouglasPeucker(
		    m_kept[i - 1], m_kept[i], {0, 16}, [this](std::size_t place) { return At(place); },
		    [this](std::size_t from, std::size_t to) { return CanSkip(from, to); },
		    [this](std::size_t place) { Keep(place); });
	}
	constexpr int rounds = 8;
	for (int round = 0; round < rounds && DropNeedless(); ++round)
	{
	}
}

void Simplifier::KeepTriangle()
{
	const Range all{0, m_ring.Count()};
	const auto at = [this](std::size_t place) { return At(place); };
	const std::size_t first = FindFarthest({At(0), At(0)}, all, at);
	const std::size_t second = FindFarthest({At(first), At(first)}, all, at);
	Keep(first);
	Keep(second);
	Keep(FindFarthest({At(first), At(second)}, all, at));
}

/// Drops kept points that later divisions made needless, but no two in a row. True if there were any.
bool Simplifier::DropNeedless()
{
	ListKept();
	const std::size_t count = m_kept.size() - 1;
	m_kept.push_back(m_kept[1] + m_ring.Count());
	std::size_t left = count;
	for (std::size_t i = 1; i <= count && left > 3; ++i)
	{
		const bool hasNeighbours = m_isKept[Wrap(m_kept[i - 1])] != 0 && m_isKept[Wrap(m_kept[i + 1])] != 0;
		if (hasNeighbours && !MustStay(m_kept[i]) && CanSkip(m_kept[i - 1], m_kept[i + 1]))
		{
			m_isKept[Wrap(m_kept[i])] = 0;
			--left;
		}
	}
	return left < count;
}

/// True if one edge can stand for all the points between two places.
bool Simplifier::CanSkip(std::size_t from, std::size_t to)
{
	const Vec start = At(from);
	const Vec chord = At(to) - start;
	const double length = Length(chord);
	Interval heights{0.0, 0.0};
	double swept = 0.0;
	for (std::size_t place = from + 1; place < to; ++place)
	{
		const Vec p = At(place) - start;
		const double along = Dot(chord, p);
		const double across = Cross(chord, p);
		if (along <= 0.0 || along >= LengthSquared(chord) || std::abs(across) > m_tolerance * length)
		{
			return false;
		}
		heights.Add(across);
		swept += Cross(p, At(place + 1) - start);
	}
	return std::abs(swept) <= 2.0 * m_drift * length && IsClear(from, to, heights);
}

/// True if no other point is in the convex hull of a stretch, or so near its chord that a neck would be pinched.
/// The hulls of such stretches do not overlap, and each chord is inside its own, so no two chords can cross.
/// Heights are times the chord's length, which keeps them exact on a grid.
bool Simplifier::IsClear(std::size_t from, std::size_t to, Interval heights)
{
	const Segment chord{At(from), At(to)};
	const Vec along = chord.to - chord.from;
	const double length = Length(along);
	const double stray = std::max(-heights.lower, heights.upper);
	const double doubt = 1.0e-12 * length * (chord.Bounds().Magnitude() + m_tolerance);
	const std::size_t first = Wrap(from);

	const auto isInStretch = [&](std::size_t i) {
		return m_ring.first <= i && i < m_ring.last &&
		       (i >= first ? i - first : i + m_ring.Count() - first) <= to - from;
	};

	int hullTestsLeft = 32;
	bool sharesStart = false;
	bool sharesEnd = false;
	const bool isClear = m_pointIndex.All(chord, (stray + doubt) / length, [&](std::size_t i) {
		if (isInStretch(i) || (!m_twins.empty() && isInStretch(m_twins[i])))
		{
			return true;
		}
		const Vec p = m_points[i];
		sharesStart = sharesStart || p == chord.from;
		sharesEnd = sharesEnd || p == chord.to;
		if (Dot(p - chord.from, along) <= 0.0 || Dot(p - chord.to, along) >= 0.0)
		{
			return true;
		}
		const double height = Cross(along, p - chord.from);
		const bool isInStrip = heights.lower - doubt <= height && height <= heights.upper + doubt;
		return std::abs(height) > 0.5 * stray && (!isInStrip || (hullTestsLeft-- > 0 && !IsInHull(p, from, to)));
	});
	// Another stretch between the same two points could take the same chord, and leave nothing between them.
	return isClear && !(sharesStart && sharesEnd);
}

/// A point is outside the hull if it sees the whole stretch within less than half a turn.
bool Simplifier::IsInHull(Vec p, std::size_t from, std::size_t to) const
{
	Vec leftmost = At(from);
	Vec rightmost = leftmost;
	for (std::size_t place = from + 1; place <= to; ++place)
	{
		const Vec q = At(place);
		const int pastLeft = Orient(p, leftmost, q);
		const int pastRight = -Orient(p, rightmost, q);
		const bool isOpposite = pastLeft == 0 && pastRight == 0 && Dot(leftmost - p, q - p) <= 0.0;
		if (isOpposite || (pastLeft >= 0 && pastRight >= 0 && pastLeft + pastRight > 0))
		{
			return true;
		}
		leftmost = pastLeft > 0 ? q : leftmost;
		rightmost = pastRight > 0 ? q : rightmost;
	}
	return false;
}

} // namespace b2cut
