#include "terrain/level_lines.h"

#include "engine/bodies.h"
#include "engine/convert.h"
#include "engine/fixtures.h"
#include "engine/world.h"
#include "polygon/rings.h"

#include <numeric>

namespace b2cut
{
namespace
{

/// A chain or an edge, or several that meet end to end.
struct Run
{
	std::vector<Vec> points;
	std::vector<FixtureId> fixtures;

	/// It is a ring whose winding tells its outside: a chain loop, or a line that has been closed below.
	bool isSided = false;
};

std::vector<Run> ListLines(BodyId body, const GroundDef& def)
{
	std::vector<FixtureId> fixtures;
	engine::ListFixtures(body, fixtures);
	std::vector<Run> lines;
	for (const FixtureId fixture : fixtures)
	{
		Run line{{}, {fixture}};
		if (engine::GetRole(fixture) == Role::Attachment && !engine::IsSensor(fixture) &&
		    (!def.isGround || def.isGround(fixture)))
		{
			engine::ReadFixture(fixture, line.points);
			line.isSided = line.points.size() > 3 && line.points.front() == line.points.back();
			lines.push_back(std::move(line));
		}
	}
	return lines;
}

std::vector<Run> JoinLines(std::vector<Run> lines, double slop)
{
	const auto endOf = [&lines](std::size_t end) {
		return end % 2 == 0 ? lines[end / 2].points.front() : lines[end / 2].points.back();
	};
	BoxTree ends;
	ends.Build(2 * lines.size(), [&](std::size_t end) { return Around(endOf(end), slop); });
	std::vector<bool> isTaken(lines.size());
	std::vector<Run> runs;
	const auto extend = [&](Run& run) {
		std::size_t next = none;
		ends.Query(Around(run.points.back(), 0.0), [&](std::size_t end) {
			const Run& line = lines[end / 2];
			next = !isTaken[end / 2] && !line.isSided && engine::Alike(line.fixtures[0], run.fixtures[0])
			           ? std::min(next, end)
			           : next;
		});
		if (next != none)
		{
			Run& line = lines[next / 2];
			std::reverse(line.points.begin(), next % 2 == 1 ? line.points.end() : line.points.begin());
			run.points.insert(run.points.end(), line.points.begin() + 1, line.points.end());
			run.fixtures.push_back(line.fixtures[0]);
			isTaken[next / 2] = true;
		}
		return next != none;
	};
	for (std::size_t i = 0; i < lines.size(); ++i)
	{
		if (isTaken[i])
		{
			continue;
		}
		isTaken[i] = true;
		Run& run = runs.emplace_back(std::move(lines[i]));
		for (int side = 0; side < 2 && !run.isSided; ++side)
		{
			while (extend(run))
			{
			}
			std::reverse(run.points.begin(), run.points.end());
		}
	}
	return runs;
}

/// Makes a counter-clockwise ring of an open line, or nothing of one that is only a wall.
void CloseBelow(std::vector<Vec>& line, Vec down, double depth, double slop)
{
	const Vec right = Left(down);
	if (Dot(line.back() - line.front(), right) > 0.0)
	{
		std::reverse(line.begin(), line.end());
	}
	Interval across;
	Interval along;
	for (const Vec p : line)
	{
		across.Add(Dot(p, right));
		along.Add(Dot(p, down));
	}
	const auto skirtOf = [&](Vec end, Vec outward, double farthest) {
		const auto isWall = [&](Vec p) { return Dot(p - end, down) > slop && Dot(p - end, outward) > -slop; };
		const Vec top =
		    end +
		    (std::any_of(line.begin(), line.end(), isWall) ? farthest + depth - Dot(end, outward) : 0.0) * outward;
		return Segment{top, top + (along.upper + depth - Dot(top, down)) * down};
	};
	const Segment first = skirtOf(line.back(), -right, -across.lower);
	const Segment last = skirtOf(line.front(), right, across.upper);
	line.insert(line.end(), {first.from, first.to, last.to, last.from});
	line.resize(across.Length() > slop ? line.size() : 0);
}

} // namespace

LevelGround FindLevelGround(BodyId body, const GroundDef& def)
{
	const Tolerances tolerances = engine::GetTolerances();
	const Vec gravity = engine::GetGravity(engine::GetWorld(body));
	const Vec down =
	    engine::GetPose(body).TurnToLocal(LengthSquared(gravity) > 0.0 ? Normalized(gravity) : Vec{0.0, -1.0});

	// Each ring is turned clockwise, as a hole, to find the one round it.
	std::vector<Run> runs;
	std::vector<double> areas;
	RingSet rings;
	for (Run& run : JoinLines(ListLines(body, def), tolerances.slop))
	{
		const bool isOpen = Length(run.points.back() - run.points.front()) > 2.0 * tolerances.slop;
		if (isOpen && def.depth > 0.0f)
		{
			CloseBelow(run.points, down, static_cast<double>(def.depth), tolerances.slop);
		}
		if (const double area = Area(run.points);
		    area != 0.0 && (isOpen ? def.depth > 0.0f : run.isSided || def.allLoops))
		{
			rings.Add(run.points, area > 0.0);
			areas.push_back(area);
			run.isSided = run.isSided || isOpen;
			runs.push_back(std::move(run));
		}
	}
	const std::vector<std::size_t> parents = FindRingsRoundHoles(rings, tolerances.Fine());
	std::vector<std::size_t> order(runs.size());
	std::iota(order.begin(), order.end(), std::size_t{0});
	std::stable_sort(order.begin(), order.end(),
	                 [&](std::size_t a, std::size_t b) { return std::abs(areas[a]) > std::abs(areas[b]); });

	LevelGround ground;
	std::vector<std::pair<std::size_t, std::size_t>> places(runs.size(), {none, none});
	for (const std::size_t i : order)
	{
		const Run& run = runs[i];
		const std::size_t parent = parents[i];
		if (parent != none && places[parent].first != none &&
		    (!run.isSided || (areas[i] > 0.0) != (areas[parent] > 0.0)))
		{
			ground.kinds[places[parent].first].outlines[places[parent].second].holes.push_back(ToCorners(run.points));
		}
		else if (areas[i] > 0.0 || def.allLoops)
		{
			const auto isAlike = [&run](const LevelGround::Kind& kind) {
				return engine::Alike(kind.model, run.fixtures[0]);
			};
			const auto kind = static_cast<std::size_t>(std::find_if(ground.kinds.begin(), ground.kinds.end(), isAlike) -
			                                           ground.kinds.begin());
			ground.kinds.resize(std::max(ground.kinds.size(), kind + 1), {run.fixtures[0], {}});
			places[i] = {kind, ground.kinds[kind].outlines.size()};
			ground.kinds[kind].outlines.push_back({ToCorners(run.points), {}});
		}
		else
		{
			continue;
		}
		ground.used.insert(ground.used.end(), run.fixtures.begin(), run.fixtures.end());
	}
	return ground;
}

} // namespace b2cut
