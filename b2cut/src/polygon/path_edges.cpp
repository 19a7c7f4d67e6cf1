#include "polygon/path_edges.h"

namespace b2cut
{
namespace
{

/// Up to here, a quadratic sort without branches is the quicker.
constexpr std::size_t fewIntervals = 32;

/// Sorts the lower ends and the upper ends each on their own, which leaves the union of the intervals as it was.
void SortEnds(std::vector<Interval>& intervals)
{
	for (std::size_t i = 1; i < intervals.size(); ++i)
	{
		Interval least = intervals[i];
		for (std::size_t j = i; j > 0; --j)
		{
			const Interval other = intervals[j - 1];
			intervals[j] = {std::max(other.lower, least.lower), std::max(other.upper, least.upper)};
			least = {std::min(other.lower, least.lower), std::min(other.upper, least.upper)};
		}
		intervals[0] = least;
	}
}

} // namespace

void JoinIntervals(std::vector<Interval>& intervals, double gap)
{
	if (intervals.size() < 2)
	{
		return;
	}
	if (intervals.size() <= fewIntervals)
	{
		SortEnds(intervals);
	}
	else
	{
		std::sort(intervals.begin(), intervals.end(), [](Interval a, Interval b) { return a.lower < b.lower; });
	}
	std::size_t last = 0;
	for (const Interval next : intervals)
	{
		if (next.lower <= intervals[last].upper + gap)
		{
			intervals[last].upper = std::max(intervals[last].upper, next.upper);
		}
		else
		{
			intervals[++last] = next;
		}
	}
	intervals.resize(last + 1);
}

} // namespace b2cut
