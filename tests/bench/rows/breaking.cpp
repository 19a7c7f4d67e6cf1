#include "../inputs.h"
#include "../library.h"
#include "../report.h"
#include "play/siege.h"
#include "rows.h"
#include "support/shapes.h"

#include <chrono>

namespace b2cut::test
{
namespace
{

class Patterned : public Library
{
public:
	Patterned(const Job& job, Pattern::Kind kind, bool isLocal) : Library(job), m_kind(kind), m_isLocal(isLocal)
	{
	}

	void Apply(std::size_t index) override
	{
		const AimedCut& cut = m_job.cuts[index];
		Pattern pattern{m_kind, shardCount};
		pattern.radius = m_isLocal ? Units(0.3 * m_job.targets[cut.target].bounds.radius) : pattern.radius;
		Require(m_cutter.Shatter(m_bodies[cut.target], cut.points[0], pattern, cut.target).status);
	}

private:
	Pattern::Kind m_kind;
	bool m_isLocal;
};

void RacePatterns(Row& row, const std::string& work, const std::vector<Shape>& shapes)
{
	const Job job = MakeJob(row.random, CutKind::Shatter, shapes, 2);
	Patterned stones(job, Pattern::Kind::Voronoi, false);
	Patterned panes(job, Pattern::Kind::Radial, false);
	Patterned planks(job, Pattern::Kind::Splinters, false);
	Patterned bricks(job, Pattern::Kind::Bricks, false);
	Patterned local(job, Pattern::Kind::Voronoi, true);
	row.Race(work, {stones.Enter("Voronoi"), panes.Enter("radial"), planks.Enter("splinters"), bricks.Enter("bricks"),
	                local.Enter("local")});
}

/// 2,000 blocks of glass in low stacks side by side, which may not sleep.
void RestUnderBreaker(Row& row)
{
	std::array<std::unique_ptr<Siege>, 2> sieges;
	for (std::unique_ptr<Siege>& siege : sieges)
	{
		siege = std::make_unique<Siege>(Point(0.0, -10.0));
		siege->world.AddBody(BoxShape({-1.0, -1.0}, {300.0, 0.0}), {BodyType::Static});
		for (int i = 0; i < 2000; ++i)
		{
			const int layer = i / 250;
			BodySpec spec{BodyType::Dynamic, (1.0 + RestingGap()) * Point(i % 250, layer)};
			spec.allowSleep = false;
			FixtureSpec fixture;
			fixture.tag = glass;
			siege->world.AddBody(BoxShape({0.0, 0.0}, {1.0, 1.0}), spec, fixture);
		}
		Require(siege->Play(120) == 0, "A stack broke at rest");
	}
#if B2CUT_BOX2D_MAJOR == 2
	sieges[1]->world.Id()->SetContactListener(nullptr);
#endif
	const Scores scores = row.Race("A step of 2,000 touching bodies",
	                               {{"breaker", 10, [] {}, [&](std::size_t) { sieges[0]->Play(1); }},
	                                {"none", 10, [] {}, [&](std::size_t) { sieges[1]->world.Step(); }}});
	row.AtMost(1.05, scores, "breaker", "none");
}

/// In seconds: the slowest step or call of Run in a tower's first five seconds, each taken at its quickest of three
/// tries.
double SlowestInTower(bool breaks)
{
	std::vector<double> times(300, 1.0e9);
	for (int round = 0; round < 3; ++round)
	{
		Siege siege({0.0, -10.0});
		siege.AddTower();
		siege.cutter.SetOptions(breaks ? siege.cutter.GetOptions() : Options{});
		for (double& time : times)
		{
			const auto start = std::chrono::steady_clock::now();
			siege.world.Step();
			const auto middle = std::chrono::steady_clock::now();
			Require(siege.breaker->Run().status);
			time = std::min(
			    time, std::chrono::duration<double>(breaks ? std::chrono::steady_clock::now() - middle : middle - start)
			              .count());
		}
	}
	return *std::max_element(times.begin(), times.end());
}

void BreakTower(Row& row)
{
	Siege siege({0.0, -10.0});
	siege.AddTower();
	row.Race("The first frames of a tower of 300 blocks",
	         {{"breaker", 5, [] {}, [&siege](std::size_t) { siege.Play(1); }}});
	row.report.AtMost(1.0, "slowest Run / slowest unbreakable step", SlowestInTower(true) / SlowestInTower(false));
}

} // namespace

RowList BreakingRows()
{
	return {
	    {"break/patterns/small",
	     [](Row& row) { RacePatterns(row, "20 shards by pattern, small bodies", SmallShapes(row.random)); }},
	    {"break/patterns/large",
	     [](Row& row) { RacePatterns(row, "20 shards by pattern, large outlines", LargeShapes(row.random)); }},
	    {"break/rest", RestUnderBreaker},
	    {"break/tower", BreakTower},
	};
}

} // namespace b2cut::test
