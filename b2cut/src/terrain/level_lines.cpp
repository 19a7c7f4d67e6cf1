#include "terrain/level_lines.h"

#include "core/box_tree.h"
#include "engine/bodies.h"
#include "engine/fixtures.h"
#include "engine/world.h"
#include <tuple>

namespace b2cut
{
namespace
{

bool IsLoop(const Run::Line& line)
{
	return line.points.size() > 3 && line.points.front() == line.points.back();
}

std::vector<Run::Line> ListLines(BodyId body, const GroundDef& def)
{
	std::vector<FixtureId> fixtures;
	engine::ListFixtures(body, fixtures);
	std::vector<Run::Line> lines;
	for (const FixtureId fixture : fixtures)
	{
		if (engine::GetRole(fixture) == Role::Attachment && !engine::IsSensor(fixture) &&
		    (!def.isGround || def.isGround(fixture)))
		{
			engine::ReadFixture(fixture, lines.emplace_back(Run::Line{fixture, {}}).points);
		}
	}
	return lines;
}

/// For each end of each line, the end that it goes on into, or `none`. Of several that meet, the two straightest do.
std::vector<std::size_t> PairEnds(Span<Run::Line> lines, double slop)
{
	const auto tipOf = [lines](std::size_t end) {
		const std::vector<Vec>& points = lines[end / 2].points;
		return end % 2 == 0 ? Segment{points[1], points[0]} : Segment{points[points.size() - 2], points.back()};
	};
	BoxTree tree;
	tree.Build(2 * lines.size(), [&](std::size_t end) { return Around(tipOf(end).to, 0.5 * slop); });
	std::vector<std::tuple<double, std::size_t, std::size_t>> meetings;
	tree.ForEachPair([&](std::size_t a, std::size_t b) {
		const double sharpness = Dot(Normalized(tipOf(a).to - tipOf(a).from), Normalized(tipOf(b).to - tipOf(b).from));
		if (a / 2 != b / 2 && !IsLoop(lines[a / 2]) && !IsLoop(lines[b / 2]) && sharpness < 0.9999)
		{
			meetings.emplace_back(sharpness, std::min(a, b), std::max(a, b));
		}
	});
	std::sort(meetings.begin(), meetings.end());
	std::vector<std::size_t> partners(2 * lines.size(), none);
	for (const auto& [sharpness, a, b] : meetings)
	{
		if (partners[a] == none && partners[b] == none)
		{
			partners[a] = b;
			partners[b] = a;
		}
	}
	return partners;
}

std::vector<Run> JoinLines(std::vector<Run::Line> lines, double slop)
{
	const std::vector<std::size_t> partners = PairEnds(lines, slop);
	std::vector<bool> isTaken(lines.size());
	std::vector<Run> runs;

	// Runs that have an end are followed from it. What is left is closed.
	for (const bool isClosed : {false, true})
	{
		for (std::size_t start = 0; start < partners.size(); ++start)
		{
			if (isTaken[start / 2] || (!isClosed && partners[start] != none))
			{
				continue;
			}
			Run& run = runs.emplace_back();
			run.isSided = IsLoop(lines[start / 2]);
			for (std::size_t end = start; end != none && !isTaken[end / 2]; end = partners[end ^ 1U])
			{
				isTaken[end / 2] = true;
				std::vector<Vec>& points = run.lines.emplace_back(std::move(lines[end / 2])).points;
				std::reverse(points.begin(), end % 2 == 1 ? points.end() : points.begin());
				run.points.insert(run.points.end(), points.begin() + (run.points.empty() ? 0 : 1), points.end());
			}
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
		// Ground goes out round a wall under the end, and first up over a ceiling beside it.
		const auto isWall = [&](Vec p) { return Dot(p - end, down) > slop && Dot(p - end, outward) > -slop; };
		const auto isCeiling = [&](Vec p) { return Dot(p - end, down) < slop && Dot(p - end, outward) > slop; };
		const bool hasWall = std::any_of(line.begin(), line.end(), isWall);
		const bool hasCeiling = hasWall && std::any_of(line.begin(), line.end(), isCeiling);
		const Vec top = end + (hasCeiling ? along.lower - depth - Dot(end, down) : 0.0) * down;
		const Vec side = top + (hasWall ? farthest + depth - Dot(end, outward) : 0.0) * outward;
		return std::array{top, side, side + (along.upper + depth - Dot(side, down)) * down};
	};
	const std::array<Vec, 3> first = skirtOf(line.back(), -right, -across.lower);
	const std::array<Vec, 3> last = skirtOf(line.front(), right, across.upper);
	line.insert(line.end(), first.begin(), first.end());
	line.insert(line.end(), last.rbegin(), last.rend());
	line.resize(across.Length() > slop ? line.size() : 0);
}

} // namespace

std::vector<Run> FindRings(BodyId body, const GroundDef& def)
{
	const double slop = engine::GetTolerances().slop;
	const Vec gravity = engine::GetGravity(engine::GetWorld(body));
	const Vec down =
	    engine::GetPose(body).TurnToLocal(LengthSquared(gravity) > 0.0 ? Normalized(gravity) : Vec{0.0, -1.0});
	std::vector<Run> rings;
	for (Run& run : JoinLines(ListLines(body, def), slop))
	{
		if (Length(run.points.back() - run.points.front()) > 2.0 * slop && def.depth > 0.0f)
		{
			CloseBelow(run.points, down, static_cast<double>(def.depth), slop);
			run.isSided = true;
		}
		const bool isClosed =
		    run.isSided || (def.allLoops && Length(run.points.back() - run.points.front()) <= 2.0 * slop);
		if (isClosed && Area(run.points) != 0.0)
		{
			rings.push_back(std::move(run));
		}
	}
	return rings;
}

} // namespace b2cut
