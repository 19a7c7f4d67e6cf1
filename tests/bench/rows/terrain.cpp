#include "../floor.h"
#include "../library.h"
#include "../report.h"
#include "rows.h"
#include "support/shapes.h"

#include <b2cut/terrain.h>

namespace b2cut::test
{
namespace
{

constexpr int craterCount = 5;
constexpr double craterRadius = 1.2;

Options Digging(bool measureReused)
{
	Options options = Reusing();
	options.cutStatic = true;
	options.measureReused = measureReused;
	return options;
}

Target Ground(const Shape& shape)
{
	Target ground{shape, {}, {}};
	ground.spec.type = BodyType::Static;
	return ground;
}

AimedCut Crater(Point center)
{
	return {CutKind::Crater, {center}, Units(craterRadius)};
}

/// Craters across a field of 1 m tiles, at a depth from 0 to 1. A copy of the generator puts them in the same place
/// within a tile, whatever the size of the field.
Job TiledGround(Random random, int columns, int rows, double depth)
{
	Job job{{Ground(GridShape({0.0, 0.0}, Point(columns, rows), columns, rows))}, {}};
	for (int i = 0; i < craterCount; ++i)
	{
		const Point tile(std::floor((i + 0.5) * columns / craterCount), std::floor(rows - 1 - depth * (rows - 4)));
		job.cuts.push_back(Crater(tile + random.InBox({0.0, 0.0}, {1.0, 1.0})));
	}
	return job;
}

void DigTiles(Row& row, const std::string& work, double depth)
{
	const Job large = TiledGround(row.random, 100, 100, depth);
	const Job small = TiledGround(row.random, 40, 25, depth);
	Library measured(large, Digging(true));
	Library unmeasured(large, Digging(false));
	Library smallMeasured(small, Digging(true));
	Library smallUnmeasured(small, Digging(false));
	ReplacementFloor floor(large, Digging(false));
	const Scores scores =
	    row.Race(work, {measured.Enter("b2cut"), smallMeasured.Enter("in 1,000"), unmeasured.Enter("unmeasured"),
	                    smallUnmeasured.Enter("unmeasured in 1,000"), floor.Enter("Box2D")});
	Require(floor.CountFixtures() == unmeasured.CountFixtures(), "The floor did not make b2cut's fixtures");

	const auto growth = [&](const char* inLarge, const char* inSmall) {
		return (scores.at(inLarge).seconds - scores.at("Box2D").seconds) / scores.at(inSmall).seconds;
	};
	row.report.AtMost(1.5, "(b2cut - Box2D) / in 1,000", growth("b2cut", "in 1,000"));
	row.report.AtMost(1.5, "the same, `measureReused` off", growth("unmeasured", "unmeasured in 1,000"));
}

/// Rolling ground with a corner every 0.25 m, and craters along its surface.
class Hills : public Library
{
public:
	Hills(const Job& job, int corners, bool measureReused) : Library(job, Digging(measureReused))
	{
		m_outline.outer = ToEngine({{0.0, -10.0}, {Width(corners), -10.0}});
		for (int i = corners; i >= 0; --i)
		{
			m_outline.outer.push_back(Surface(Width(i)));
		}
	}

	static Job MakeCraters(Random& random, int corners)
	{
		Job job{{Ground({})}, {}};
		for (int i = 0; i < 6 * craterCount; ++i)
		{
			job.cuts.push_back(Crater(Surface(random.Real(0.0, Width(corners)))));
		}
		return job;
	}

	void Reset() override
	{
		Library::Reset();
		Require(AddTerrain(m_bodies[0], m_outline, MakeFixtureDef()));
	}

private:
	static double Width(int corners)
	{
		return 0.25 * corners;
	}

	static Point Surface(double x)
	{
		return {x, 2.0 * std::sin(0.2 * x) + 0.4 * std::sin(1.3 * x)};
	}

	Outline m_outline;
};

void DigHills(Row& row, const std::string& work, int corners)
{
	const Job job = Hills::MakeCraters(row.random, corners);
	Hills measured(job, corners, true);
	Hills unmeasured(job, corners, false);
	measured.Reset();
	Require(!measured.Run(0).splits.empty(), "A crater missed the ground");
	row.Race(work, {measured.Enter("b2cut"), unmeasured.Enter("unmeasured")});
}

} // namespace

RowList TerrainRows()
{
	return {
	    {"terrain/tiles/top", [](Row& row) { DigTiles(row, "Crater in 10,000 static fixtures, top", 0.0); }},
	    {"terrain/tiles/middle", [](Row& row) { DigTiles(row, "Crater in 10,000 static fixtures, middle", 0.5); }},
	    {"terrain/tiles/bottom", [](Row& row) { DigTiles(row, "Crater in 10,000 static fixtures, bottom", 1.0); }},
	    {"terrain/smooth/small", [](Row& row) { DigHills(row, "Crater in smooth ground of 500 corners", 500); }},
	    {"terrain/smooth/large", [](Row& row) { DigHills(row, "Crater in smooth ground of 5,000 corners", 5000); }},
	};
}

} // namespace b2cut::test
