#include "../library.h"
#include "rows.h"
#include "support/shapes.h"

#include <b2cut/b2cut.h>

#include <memory>

namespace b2cut::test
{
namespace
{

/// A world that is made afresh for each round.
struct Site
{
	Site() : world({0.0, -10.0}), cutter(world.Id())
	{
		Options options = Reusing();
		options.cutStatic = true;
		cutter.SetOptions(options);
	}

	World world;
	Cutter cutter;
	std::vector<BodyId> bodies;
	SavedBody saved;
};

using Action = std::function<void(Site&, std::size_t)>;

/// Races an action on a site of one size against the same on one that is ten times as large.
void RaceSizes(Row& row, const std::string& work, std::size_t calls, double target, const Action& build,
               const Action& act)
{
	std::vector<Contender> contenders;
	for (const std::size_t size : {std::size_t{10'000}, std::size_t{1'000}})
	{
		const auto site = std::make_shared<std::unique_ptr<Site>>();
		const auto prepare = [=] {
			*site = std::make_unique<Site>();
			build(**site, size);
			(*site)->world.Step();
		};
		contenders.push_back(
		    {size == 1'000 ? "1,000" : "10,000", calls, prepare, [=](std::size_t i) { act(**site, i); }});
	}
	row.AtMost(target, row.Race(work, contenders), "10,000", "1,000");
}

void AddTiles(Site& site, std::size_t count)
{
	for (std::size_t i = 0; i < count; ++i)
	{
		const std::size_t row = i / 100;
		const Point place(static_cast<double>(i % 100), static_cast<double>(row));
		site.bodies.push_back(site.world.AddBody(BoxShape({0.0, 0.0}, {1.0, 1.0}), {BodyType::Static, place}));
	}
}

/// Its top is at zero, and it has a loose block above that.
void AddLevel(Site& site, std::size_t fixtures)
{
	const int rows = static_cast<int>(fixtures / 100);
	const Shape shape = Joined(GridShape(Point(0, -rows), {100.0, 0.0}, 100, rows), BoxShape({0.0, 5.0}, {1.0, 6.0}));
	site.bodies.push_back(site.world.AddBody(shape, {BodyType::Static}));
	Require(SaveBody(site.bodies[0], site.saved));
}

void RequireSplit(const Result& result)
{
	Require(!result.splits.empty(), "Nothing changed");
}

/// Hills with caves, on another static body. It has about as many fixtures as asked for.
Outline HillsOutline(std::size_t fixtures)
{
	Random random(static_cast<std::uint32_t>(fixtures));
	const std::size_t corners = fixtures * 3 / 2;
	const double width = 0.25 * static_cast<double>(corners);
	Points surface{{0.0, 0.0}, {width, 0.0}};
	for (std::size_t i = corners + 1; i-- > 0;)
	{
		const double x = 0.25 * static_cast<double>(i);
		surface.emplace_back(x, 16.0 + 3.0 * std::sin(0.1 * x) + random.Real(-0.1, 0.1));
	}
	Outline outline{ToEngine(surface), {}};
	for (std::size_t i = 1; 80 * i < corners; ++i)
	{
		outline.holes.push_back(ToEngine(Regular(14, 2.0, {20.0 * static_cast<double>(i), random.Real(4.0, 9.0)})));
	}
	return outline;
}

void AddHills(Site& site, std::size_t fixtures)
{
	Options options = site.cutter.GetOptions();
	options.materialOf = [](FixtureId /*fixture*/) {
		Material material;
		material.strength = 1000.0f;
		return material;
	};
	site.cutter.SetOptions(options);
	site.world.AddBody(BoxShape({-1.0, -1.0}, {static_cast<double>(fixtures), 0.0}), {BodyType::Static});
	site.bodies.push_back(site.world.AddBody({BodyType::Static}));
	Require(AddFixtures(site.bodies.back(), HillsOutline(fixtures), MakeFixtureDef()));
}

void CollapseNothing(Site& site, std::size_t /*i*/)
{
	const Result result = site.cutter.Collapse(site.bodies[0]);
	Require(result.status == Status::Ok && result.splits.empty(), "The hills fell");
}

void RaceCollapse(Row& row)
{
	const auto site = std::make_shared<std::unique_ptr<Site>>();
	const auto prepare = [site] {
		*site = std::make_unique<Site>();
		AddHills(**site, 1'000);
		(*site)->bodies.push_back((*site)->world.AddBody({BodyType::Static, {0.0, 100.0}}));
	};
	const auto add = [site, outline = HillsOutline(1'000)](std::size_t /*i*/) {
		Require(AddFixtures((*site)->bodies[1], outline, MakeFixtureDef()));
	};
	const std::vector<Contender> contenders{
	    {"Collapse", 1, prepare, [site](std::size_t i) { CollapseNothing(**site, i); }},
	    {"AddFixtures", 1, prepare, add}};
	row.AtMost(10.0, row.Race("A collapse that breaks nothing in 1,000 fixtures", contenders), "Collapse",
	           "AddFixtures");
}

} // namespace

RowList BuildingRows()
{
	const auto sized = [](const char* work, std::size_t calls, double target, const Action& build, const Action& act) {
		return [=](Row& row) { RaceSizes(row, work, calls, target, build, act); };
	};
	const Action fill = [](Site& site, std::size_t i) {
		const Points blob = Regular(20, 0.5, {10.0 + 0.3 * static_cast<double>(i), 0.1});
		RequireSplit(site.cutter.Fill(site.bodies[0], {ToEngine(blob), {}}, MakeFixtureDef()));
	};
	const Action redraw = [](Site& site, std::size_t i) {
		const Point lower(4.0 * static_cast<double>(i), -2.0);
		Mesh mesh;
		std::vector<std::vector<b2Vec2>> lines;
		Require(BuildMesh(site.bodies[0], {lower, lower + Point(4.0, 4.0)}, {}, mesh));
		Require(BuildOutline(site.bodies[0], {lower, lower + Point(4.0, 4.0)}, lines));
	};
	const Action merge = [](Site& site, std::size_t /*i*/) { RequireSplit(site.cutter.Merge(site.bodies)); };
	const Action separate = [](Site& site, std::size_t /*i*/) { RequireSplit(site.cutter.Separate(site.bodies[0])); };
	const Action save = [](Site& site, std::size_t /*i*/) { Require(SaveBody(site.bodies[0], site.saved)); };
	const Action restore = [](Site& site, std::size_t /*i*/) {
		Require(RestoreBody(site.world.Id(), site.saved).status);
	};
	return {
	    {"build/fill", sized("A blob of fill on a level of 10,000 fixtures", 20, 15.0, AddLevel, fill)},
	    {"build/merge", sized("Merging 10,000 tiles", 1, 15.0, AddTiles, merge)},
	    {"build/separate", sized("Separating a block from 10,000 fixtures", 1, 15.0, AddLevel, separate)},
	    {"build/save", sized("Saving 10,000 fixtures", 1, 15.0, AddLevel, save)},
	    {"build/restore", sized("Restoring 10,000 fixtures", 1, 15.0, AddLevel, restore)},
	    {"build/redraw", sized("Mesh and outline of 4 by 4 m in 10,000 fixtures", 20, 1.5, AddLevel, redraw)},
	    {"collapse/level", RaceCollapse},
	    {"collapse/growth", sized("The same in 10,000 fixtures", 1, 15.0, AddHills, CollapseNothing)},
	};
}

} // namespace b2cut::test
