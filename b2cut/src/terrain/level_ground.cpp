#include "terrain/level_ground.h"

#include "engine/fixtures.h"
#include "engine/world.h"
#include "polygon/overlay.h"

#include <numeric>

namespace b2cut
{
namespace
{

/// In slops: how deep the settings of a line reach, if most of its run has others.
constexpr double coatDepth = 20.0;

/// The outlines of one kind, and the strips along its lines in the runs of others.
struct Stratum
{
	FixtureId model;
	OutlineSet outlines;
	RingSet coats;
	double area = 0.0;
};

std::size_t FindKind(FixtureId fixture, std::vector<Stratum>& strata)
{
	const auto isAlike = [fixture](const Stratum& stratum) { return engine::Alike(stratum.model, fixture); };
	const auto kind = static_cast<std::size_t>(std::find_if(strata.begin(), strata.end(), isAlike) - strata.begin());
	strata.resize(std::max(strata.size(), kind + 1), {fixture, {}, {}});
	return kind;
}

/// Returns the kind that most of a run has, and gives each other line a coat.
std::size_t SortLines(const Run& run, std::vector<Stratum>& strata)
{
	std::vector<std::size_t> kinds;
	std::vector<double> lengths;
	for (const Run::Line& line : run.lines)
	{
		kinds.push_back(FindKind(line.fixture, strata));
		lengths.resize(strata.size());
		lengths[kinds.back()] += PathLength(line.points);
	}
	const auto most = static_cast<std::size_t>(std::max_element(lengths.begin(), lengths.end()) - lengths.begin());
	const double depth = coatDepth * engine::GetTolerances().slop;
	for (std::size_t line = 0; line < kinds.size(); ++line)
	{
		const std::vector<Vec>& points = run.lines[line].points;
		for (std::size_t i = 1; kinds[line] != most && i < points.size(); ++i)
		{
			const Vec side = depth * Left(Normalized(points[i] - points[i - 1]));
			strata[kinds[line]].coats.Add(
			    std::vector{points[i - 1] - side, points[i] - side, points[i] + side, points[i - 1] + side});
		}
	}
	return most;
}

/// For each ring: itself if it is ground, the ground that it is a cave in, or `none`.
std::vector<std::size_t> FindGrounds(Span<Run> runs, bool allLoops)
{
	// Each ring is turned clockwise, as a hole, to find the one round it.
	std::vector<double> areas;
	RingSet rings;
	for (const Run& run : runs)
	{
		rings.Add(run.points, areas.emplace_back(Area(run.points)) > 0.0);
	}
	const std::vector<std::size_t> parents = FindRingsRoundHoles(rings, engine::GetTolerances().Fine());
	std::vector<std::size_t> order(runs.size());
	std::iota(order.begin(), order.end(), std::size_t{0});
	std::stable_sort(order.begin(), order.end(),
	                 [&](std::size_t a, std::size_t b) { return std::abs(areas[a]) > std::abs(areas[b]); });
	std::vector<std::size_t> grounds(runs.size(), none);
	for (const std::size_t i : order)
	{
		const std::size_t parent = parents[i];
		const bool isCave = parent != none && grounds[parent] == parent &&
		                    (!runs[i].isSided || (areas[i] > 0.0) != (areas[parent] > 0.0));
		grounds[i] = isCave ? parent : areas[i] > 0.0 || allLoops ? i : none;
	}
	return grounds;
}

/// Coats come first, and then kinds from the smallest up, each taking what is left.
bool ShareOut(std::vector<Stratum>& strata, std::vector<LevelGround::Kind>& kinds)
{
	std::stable_sort(strata.begin(), strata.end(), [](const Stratum& a, const Stratum& b) { return a.area < b.area; });
	Overlay overlay;
	RingSet left;
	bool fits = true;
	for (const Stratum& stratum : strata)
	{
		fits = fits && overlay.Unite(stratum.outlines, kinds.emplace_back(LevelGround::Kind{stratum.model, {}}).region);
		left.Add(kinds.back().region);
	}
	if (!fits || strata.size() == 1)
	{
		return fits;
	}
	const auto take = [&](RingSet& wanted) {
		fits =
		    fits && overlay.Resolve(left, Overlay::Rule::Positive) && overlay.Resolve(wanted, Overlay::Rule::Positive);
		const RingSet whole = wanted;
		wanted.Add(left);
		left.Add(whole, true);
		fits = fits && overlay.Resolve(wanted, Overlay::Rule::Several);
	};
	for (Stratum& stratum : strata)
	{
		take(stratum.coats);
	}
	for (std::size_t i = 0; i < kinds.size(); ++i)
	{
		take(kinds[i].region);
		kinds[i].region.Add(strata[i].coats);
		fits = fits && overlay.Resolve(kinds[i].region, Overlay::Rule::Positive);
	}
	return fits;
}

} // namespace

bool FindLevelGround(BodyId body, const GroundDef& def, LevelGround& ground)
{
	const std::vector<Run> runs = FindRings(body, def);
	const std::vector<std::size_t> grounds = FindGrounds(runs, def.allLoops);

	// Each ground comes just before its caves.
	std::vector<std::size_t> order(runs.size());
	std::iota(order.begin(), order.end(), std::size_t{0});
	const auto rankOf = [&grounds](std::size_t i) { return std::pair(grounds[i], grounds[i] != i); };
	std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return rankOf(a) < rankOf(b); });
	std::vector<Stratum> strata;
	std::size_t kind = 0;
	for (auto i = order.begin(); i != order.end() && grounds[*i] != none; ++i)
	{
		const Run& run = runs[*i];
		if (grounds[*i] == *i)
		{
			kind = SortLines(run, strata);
			strata[kind].outlines.Close();
			strata[kind].area += std::abs(Area(run.points));
		}
		strata[kind].outlines.rings.Add(run.points);
		++strata[kind].outlines.outlines.back().last;
		for (const Run::Line& line : run.lines)
		{
			ground.used.push_back(line.fixture);
		}
	}
	return ShareOut(strata, ground.kinds);
}

} // namespace b2cut
