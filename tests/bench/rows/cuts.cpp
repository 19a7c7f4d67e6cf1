#include "../alternative.h"
#include "../floor.h"
#include "../inputs.h"
#include "../library.h"
#include "../report.h"
#include "rows.h"
#include "support/shapes.h"

namespace b2cut::test
{
namespace
{

class Recipe : public Arena
{
public:
	using Arena::Arena;

	void Apply(std::size_t index) override
	{
		SliceByRecipe(m_world.Id(), m_job.cuts[index].points[0], m_job.cuts[index].points[1]);
	}
};

Scores RaceAlternative(Row& row, const std::string& work, const Job& job)
{
	Library library(job);
	Library reusing(job, Reusing());
	Floor floor(job);
	Alternative alternative(job);
	Scores scores = row.Race(
	    work, {library.Enter("b2cut"), reusing.Enter("reuseBody"), floor.Enter("floor"), alternative.Enter("Clipper")});
	Require(floor.CountFixtures() == library.CountFixtures(), "The floor did not make b2cut's pieces");
	alternative.RequireNothingLost();
	return scores;
}

void SliceSmall(Row& row)
{
	const Job job = MakeJob(row.random, CutKind::Slice, SmallShapes(row.random), 8);
	const Scores scores = RaceAlternative(row, "Straight cut, small bodies", job);
	row.AtMost(1.4, scores, "b2cut", "floor");
	row.AtMost(1.25, scores, "reuseBody", "floor");
	row.AtLeast(2.0, scores, "Clipper", "b2cut");
}

void SliceLarge(Row& row)
{
	const Job job = MakeJob(row.random, CutKind::Slice, LargeShapes(row.random), 4);
	const Scores scores = RaceAlternative(row, "Straight cut, large outlines", job);
	row.AtMost(2.0, scores, "b2cut", "floor");
	row.AtLeast(2.0, scores, "Clipper", "b2cut");
}

void SliceConvex(Row& row, const std::string& work, std::size_t bodies, std::size_t stride)
{
	const Job job = MakeJob(row.random, CutKind::Slice, ConvexShapes(row.random, bodies), 1, stride);
	Library library(job);
	Library reusing(job, Reusing());
	Floor floor(job);
	Recipe recipe(job);
	const Scores scores = row.Race(
	    work, {library.Enter("b2cut"), reusing.Enter("reuseBody"), floor.Enter("floor"), recipe.Enter("recipe")});
	Require(recipe.GetWorld().BodyCount() == library.GetWorld().BodyCount(), "The recipe made other pieces");
	row.AtMost(1.1, scores, "b2cut", "recipe");
	row.AtLeast(1.1, scores, "recipe", "reuseBody");
}

void SliceMany(Row& row)
{
	Job job;
	for (int i = -2500; i < 2500; ++i)
	{
		Target& target = job.targets.emplace_back();
		target.shape = BoxShape({-0.125, -0.25}, {0.125, 0.25});
		target.spec.position = {0.625 * i, row.random.Real(-0.15, 0.15)};
		target.spec.angle = row.random.Real(-0.2, 0.2);
	}
	job.cuts = {{CutKind::Slice, ToEngine({{-1600.0, 0.0}, {1600.0, 0.0}})}};

	Library library(job);
	Floor floor(job);
	const Scores scores = row.Race("One stroke through 5,000 bodies", {library.Enter("b2cut"), floor.Enter("floor")});
	Require(library.GetWorld().BodyCount() == 2 * job.targets.size(), "The stroke missed some bodies");
	row.AtMost(1.5, scores, "b2cut", "floor");
}

void SliceReused(Row& row)
{
	const Job job = MakeJob(row.random, CutKind::Slice, {OctagonTiles(50, 30)}, 10);
	Library library(job);
	Library reusing(job, Reusing());
	Floor floor(job);
	const Scores scores = row.Race("Straight cut, dynamic body of 1,500 fixtures",
	                               {library.Enter("b2cut"), reusing.Enter("reuseBody"), floor.Enter("floor")});
	row.Note(scores, "b2cut", "floor");
	row.Note(scores, "reuseBody", "b2cut");
}

void AddShapedCuts(RowList& rows, const std::string& name, const std::string& work, CutKind kind)
{
	const auto race = [kind](Row& row, const std::string& title, const std::vector<Shape>& shapes, std::size_t copies) {
		const Scores scores = RaceAlternative(row, title, MakeJob(row.random, kind, shapes, copies));
		row.AtMost(3.0, scores, "b2cut", "floor");
		row.AtLeast(2.0, scores, "Clipper", "b2cut");
	};
	rows.emplace_back(name + "/small",
	                  [=](Row& row) { race(row, work + ", small bodies", SmallShapes(row.random), 2); });
	rows.emplace_back(name + "/large",
	                  [=](Row& row) { race(row, work + ", large outlines", LargeShapes(row.random), 2); });
}

} // namespace

RowList CutRows()
{
	RowList rows = {
	    {"slice/small", SliceSmall},
	    {"slice/large", SliceLarge},
	    {"slice/convex/100", [](Row& row) { SliceConvex(row, "One convex fixture among 100 bodies", 100, 1); }},
	    {"slice/convex/10000", [](Row& row) { SliceConvex(row, "One convex fixture among 10,000", 10000, 97); }},
	    {"slice/many", SliceMany},
	    {"slice/reused", SliceReused},
	};
	AddShapedCuts(rows, "path", "Path of 30 points", CutKind::Path);
	AddShapedCuts(rows, "crater", "Crater", CutKind::Crater);
	AddShapedCuts(rows, "drill", "Drill", CutKind::Drill);
	AddShapedCuts(rows, "notch", "Carved star of 12 corners", CutKind::Notch);
	AddShapedCuts(rows, "shatter", "20 shards", CutKind::Shatter);
	return rows;
}

} // namespace b2cut::test
