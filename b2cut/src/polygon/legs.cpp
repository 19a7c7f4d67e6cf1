#include "polygon/legs.h"

namespace b2cut
{
void JoinIntervals(std::vector<Interval>& intervals, double gap)
{
	if (intervals.size() < 2)
	{
		return;
	}
	std::sort(intervals.begin(), intervals.end(), [](Interval a, Interval b) { return a.lower < b.lower; });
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
