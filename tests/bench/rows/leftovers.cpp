#include "../alternative.h"
#include "../inputs.h"
#include "../library.h"
#include "../report.h"
#include "rows.h"
#include "support/shapes.h"

namespace b2cut::test
{
namespace
{

/// The polygons that have corners on both sides of a straight cut.
double CountCrossed(const Target& target, const AimedCut& cut)
{
	const Point from = cut.points[0];
	const Point along = Point(cut.points[1]) - from;
	const auto isLeft = [&](Point local) {
		return Cross(along, target.spec.position + Rotate(local, target.spec.angle) - from) > 0.0;
	};
	double crossed = 0.0;
	for (const Points& polygon : target.shape.polygons)
	{
		const bool someLeft = std::any_of(polygon.begin(), polygon.end(), isLeft);
		crossed += someLeft && !std::all_of(polygon.begin(), polygon.end(), isLeft) ? 1.0 : 0.0;
	}
	return crossed;
}

double AddedPerCrossed(const Job& job)
{
	Library library(job);
	library.Reset();
	const auto before = static_cast<double>(library.CountFixtures());
	library.Play();
	double crossed = 0.0;
	for (const AimedCut& cut : job.cuts)
	{
		crossed += CountCrossed(job.targets[cut.target], cut);
	}
	return (static_cast<double>(library.CountFixtures()) - before) / crossed;
}

/// Makes the cuts with no step between them, so that all contenders get the same pieces, and times those pieces as
/// they fall on a shelf.
Contender Fall(const std::string& name, Arena& arena, const Job& job)
{
	const auto prepare = [&] {
		arena.Play();
		for (const Target& target : job.targets)
		{
			const double radius = target.bounds.radius;
			BodySpec shelf;
			shelf.type = BodyType::Static;
			shelf.position = target.bounds.center - Point(0.0, radius);
			arena.GetWorld().AddBody(BoxShape({-1.3 * radius, -0.4}, {1.3 * radius, -0.1}), shelf);
		}
	};
	return {name, 60, prepare, [&](std::size_t /*step*/) { arena.GetWorld().Step(); }};
}

void AfterTwentyCuts(Row& row, const std::string& work, const std::vector<Shape>& shapes, std::size_t stride)
{
	std::vector<Shape> some;
	for (std::size_t i = 0; i < shapes.size(); i += stride)
	{
		some.push_back(shapes[i]);
	}
	Job job{LayOut(row.random, some, 1), {}};
	for (std::size_t i = 0; i < 20 * some.size(); ++i)
	{
		job.cuts.push_back(Aim(row.random, CutKind::Slice, job.targets, i / 20));
	}

	const Point gravity(0.0, -10.0);
	Library library(job, {}, gravity);
	Alternative alternative(job, gravity);
	const Scores scores = row.Race(work, {Fall("b2cut", library, job), Fall("Clipper", alternative, job)});
	alternative.RequireNothingLost();
	row.AtMost(1.0, scores, "b2cut", "Clipper");
	row.report.AtMost(1.0, "fixtures, b2cut / Clipper",
	                  static_cast<double>(library.CountFixtures()) / static_cast<double>(alternative.CountFixtures()));
	row.report.AtMost(1.1, "fixtures that one cut adds for each it crosses",
	                  AddedPerCrossed(MakeJob(row.random, CutKind::Slice, shapes, 2)));
}

} // namespace

RowList LeftoverRows()
{
	return {
	    {"leftovers/small",
	     [](Row& row) { AfterTwentyCuts(row, "A step after 20 cuts, small bodies", SmallShapes(row.random), 5); }},
	    {"leftovers/large",
	     [](Row& row) { AfterTwentyCuts(row, "A step after 20 cuts, large outlines", LargeShapes(row.random), 4); }},
	};
}

} // namespace b2cut::test
