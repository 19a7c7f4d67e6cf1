#include "geometry/divide/bisect.h"

namespace b2cut
{
namespace
{

/// Where a cell's boundary passes from one side of the line to the other.
struct Passage
{
	Vec point;

	/// The corners just before and just after the point.
	std::size_t before;
	std::size_t after;
};

/// A cell's corners with their heights above a knife's line.
struct Profile
{
	Convex corners;
	const double* heights;
	const Knife& knife;
	double snap;

	[[nodiscard]] std::size_t Next(std::size_t i) const
	{
		return i + 1 < corners.size() ? i + 1 : 0;
	}

	[[nodiscard]] std::size_t Previous(std::size_t i) const
	{
		return (i > 0 ? i : corners.size()) - 1;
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

	/// The first passage after a corner.
	[[nodiscard]] Passage FindPassage(std::size_t start) const
	{
		const bool above = heights[start] > 0.0;
		std::size_t before = start;
		std::size_t after = Next(start);
		while ((heights[after] > 0.0) == above)
		{
			before = after;
			after = Next(after);
		}
		const bool beforeIsNearer = std::abs(heights[before]) < std::abs(heights[after]);
		for (const std::size_t i : {beforeIsNearer ? before : after, beforeIsNearer ? after : before})
		{
			if (Snaps(i))
			{
				return {corners[i], Previous(i), Next(i)};
			}
		}

		// Always from the lower end, so that the two cells of a seam find the same point.
		const std::size_t low = above ? after : before;
		const std::size_t high = above ? before : after;
		return {Lerp(corners[low], corners[high], heights[low] / (heights[low] - heights[high])), before, after};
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

/// Turns a copy of the whole cell into the half from one passage to the other. The pool has room from `first` on.
void MakeHalf(CellSet& set, std::size_t first, const Passage& from, const Passage& to, Cell& half)
{
	const Convex whole = set.Corners(half);
	Vec* corners = set.points.data() + first;
	std::size_t count = 0;
	Box box = Segment{from.point, to.point}.Bounds();
	corners[count++] = from.point;
	for (std::size_t i = from.after;; i = i + 1 < whole.size() ? i + 1 : 0)
	{
		box.Add(whole[i]);
		corners[count++] = whole[i];
		if (i == to.before)
		{
			break;
		}
	}
	corners[count++] = to.point;
	half.corners = {first, first + count};
	half.box = box;
	half.changed = true;
}

} // namespace

void Bisect(CellSet& set, const Cell& cell, const Knife& knife, double snap, Bisection& result)
{
	const Convex corners = set.Corners(cell);
	if (result.heights.size() < corners.size())
	{
		result.heights.resize(corners.size());
	}
	double* const heights = result.heights.data();
	Interval range;
	for (std::size_t i = 0; i < corners.size(); ++i)
	{
		heights[i] = knife.Height(corners[i]);
		range.Add(heights[i]);
	}

	result.kind = Bisection::Kind::Missed;
	const Profile profile{corners, heights, knife, snap};
	if (range.lower >= -snap || range.upper < -snap)
	{
		return;
	}
	if (range.upper <= snap)
	{
		result.arc = profile.ArcOnLine();
		result.kind = result.arc.Length() > snap ? Bisection::Kind::Bordered : Bisection::Kind::Missed;
		return;
	}

	// Counter-clockwise, the boundary dips under the line where the knife enters and rises where it leaves.
	std::size_t dip = 0;
	std::size_t rise = 0;
	std::size_t passages = 0;
	for (std::size_t i = 0, last = corners.size() - 1; i < corners.size(); last = i++)
	{
		const auto wasAbove = static_cast<std::size_t>(heights[last] > 0.0);
		const auto isAbove = static_cast<std::size_t>(heights[i] > 0.0);
		dip += (wasAbove & ~isAbove) * last;
		rise += (isAbove & ~wasAbove) * last;
		passages += wasAbove ^ isAbove;
	}
	if (passages != 2)
	{
		// Rounding has put a ripple in a stretch of the boundary that lies along the line.
		dip = static_cast<std::size_t>(std::max_element(heights, heights + corners.size()) - heights);
		rise = static_cast<std::size_t>(std::min_element(heights, heights + corners.size()) - heights);
	}
	const Passage entry = profile.FindPassage(dip);
	const Passage exit = profile.FindPassage(rise);
	Interval chord;
	chord.Add(knife.ArcAt(entry.point));
	chord.Add(knife.ArcAt(exit.point));
	result.arc = chord.Within(knife.arc);
	if (result.arc.Length() > 0.5 * std::min({snap, chord.Length(), 0.5 * knife.arc.Length()}))
	{
		result.kind = Bisection::Kind::Split;
		result.chord = {entry.point, exit.point};
		result.left = cell;
		result.right = cell;
		const std::size_t first = set.points.size();
		set.points.resize(first + corners.size() + 4);
		MakeHalf(set, first, exit, entry, result.left);
		MakeHalf(set, result.left.corners.last, entry, exit, result.right);
	}
}

} // namespace b2cut
