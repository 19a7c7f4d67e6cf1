#include "tools/bisector.h"

#include "polygon/clip.h"

namespace b2cut
{

/// Where a fragment's boundary passes from one side of the line to the other.
struct Bisector::Passage
{
	Vec point;

	/// The corners just before and just after the point.
	std::size_t before;
	std::size_t after;
};

/// A fragment's corners with their heights above a knife's line.
struct Bisector::Profile
{
	Convex corners;
	const double* heights;
	const Knife& knife;
	double snap;

	[[nodiscard]] std::size_t Next(std::size_t i) const
	{
		return InRing(i + 1, corners.size());
	}

	[[nodiscard]] std::size_t Previous(std::size_t i) const
	{
		return InRing(i + corners.size() - 1, corners.size());
	}

	/// Beyond the knife's ends only a very near corner counts, since snapping to it tilts the whole cut.
	[[nodiscard]] bool Snaps(std::size_t i) const
	{
		const double height = std::abs(heights[i]);
		if (height > snap)
		{
			return false;
		}
		const double arc = knife.ArcAt(corners[i]);
		return height <= 0.1 * snap || (arc >= knife.arc.lower - snap && arc <= knife.arc.upper + snap);
	}

	/// The passage on the edge after a corner.
	[[nodiscard]] Passage FindPassage(std::size_t before, bool rises) const
	{
		const std::size_t after = Next(before);
		const std::size_t low = rises ? before : after;
		const std::size_t high = rises ? after : before;
		if (std::min(-heights[low], heights[high]) <= snap)
		{
			const bool beforeIsNearer = std::abs(heights[before]) < std::abs(heights[after]);
			for (const std::size_t i : {beforeIsNearer ? before : after, beforeIsNearer ? after : before})
			{
				if (Snaps(i))
				{
					return {corners[i], Previous(i), Next(i)};
				}
			}
		}
		return {CrossingPoint(corners[low], heights[low], corners[high], heights[high]), before, after};
	}

	[[nodiscard]] Interval ArcOnLine() const
	{
		Interval arc;
		for (std::size_t i = 0; i < corners.size(); ++i)
		{
			if (std::abs(heights[i]) <= snap)
			{
				arc.Add(knife.ArcAt(corners[i]));
			}
		}
		return arc.Within(knife.arc);
	}
};

inline void Bisector::MakeHalves(Range whole, const Passage& entry, const Passage& exit)
{
	const std::size_t count = whole.Count();
	const std::size_t onRight = InRing(exit.before + count - entry.after, count) + 1;
	const std::size_t onLeft = InRing(entry.before + count - exit.after, count) + 1;
	const std::size_t first = m_used;
	m_used += onRight + onLeft + 4;
	if (m_used > m_pool->size())
	{
		m_pool->resize(m_used + m_used / 2);
	}

	const Vec* const corners = m_pool->data() + whole.first;
	const Box round = Segment{entry.point, exit.point}.Bounds();
	const auto makeHalf = [&](std::size_t at, const Passage& from, std::size_t between, const Passage& to) {
		Vec* const half = m_pool->data() + at;
		Box box = round;
		half[0] = from.point;
		for (std::size_t i = 0; i < between; ++i)
		{
			const Vec corner = corners[InRing(from.after + i, count)];
			box.Add(corner);
			half[i + 1] = corner;
		}
		half[between + 1] = to.point;
		return Fragment{{at, at + between + 2}, box};
	};
	m_result.halves[Bisection::right] = makeHalf(first, entry, onRight, exit);
	m_result.halves[Bisection::left] = makeHalf(first + onRight + 2, exit, onLeft, entry);
}

const Bisection& Bisector::Bisect(Range whole, const Knife& knife, double snap)
{
	const Convex corners = whole.Of(*m_pool);
	double* const heights = m_heights.Reset(corners.size());
	const auto heightOf = [&](std::size_t i) { return knife.Height(corners[i]); };
	const Sides sides = FindSides(corners.size(), heightOf, heights);

	m_result.kind = Bisection::Kind::Missed;
	const Profile profile{corners, heights, knife, snap};
	if (AnyOf(sides.heights.lower >= -snap, sides.heights.upper < -snap))
	{
		return m_result;
	}
	if (sides.heights.upper <= snap)
	{
		m_result.arc = profile.ArcOnLine();
		m_result.kind = m_result.arc.Length() > snap ? Bisection::Kind::Bordered : Bisection::Kind::Missed;
		return m_result;
	}

	// Counter-clockwise, the boundary dips under the line where the knife enters and rises where it leaves.
	const Passage entry = profile.FindPassage(sides.lastAbove, false);
	const Passage exit = profile.FindPassage(sides.lastBelow, true);
	const Interval chord = Between(knife.ArcAt(entry.point), knife.ArcAt(exit.point));
	const Interval arc = chord.Within(knife.arc);
	if (arc.Length() > 0.5 * std::min(std::min(snap, 0.5 * knife.arc.Length()), chord.Length()))
	{
		m_result.kind = Bisection::Kind::Split;
		m_result.arc = arc;
		m_result.chord = {entry.point, exit.point};
		MakeHalves(whole, entry, exit);
	}
	return m_result;
}

} // namespace b2cut
