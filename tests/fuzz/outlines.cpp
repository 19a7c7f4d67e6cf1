#include "edits.h"
#include "figures.h"
#include "rules.h"
#include "support/measure.h"
#include "support/oracle.h"
#include "support/require.h"
#include "support/rim.h"

#include <b2cut/b2cut.h>

namespace b2cut::test
{
namespace
{

/// Corners anywhere on the grid, so that rings touch, retrace and cross.
std::vector<b2Vec2> DrawScribble(Tape& tape, const Grid& grid)
{
	std::vector<b2Vec2> ring;
	for (int count = tape.Int(0, 24); count > 0 && !tape.IsEmpty(); --count)
	{
		const b2Vec2 p = !ring.empty() && tape.OneIn(8) ? tape.Pick(ring) : b2Vec2(grid.Draw(tape));
		ring.push_back(tape.OneIn(256) ? b2Vec2{tape.Wild(), tape.MaybeWild(p.y)} : p);
	}
	return ring;
}

Outline DrawAnyOutline(Tape& tape, const Grid& grid)
{
	Outline outline = tape.OneIn(2) ? Outline{DrawScribble(tape, grid), {}} : DrawOutline(tape, grid);
	for (int count = tape.Pick({0, 0, 1, 1, 2, 4}); count > 0; --count)
	{
		const Point center = Grid{grid.origin, 0.5 * grid.cell}.Draw(tape);
		const Grid fine{center, grid.cell * tape.Pick({0.25, 0.5, 1.0})};
		outline.holes.push_back(tape.OneIn(2) ? DrawScribble(tape, fine) : ToEngine(DrawRing(tape, fine)));
	}
	return outline;
}

/// What an outline encloses, by its rings' own areas.
struct Extent
{
	explicit Extent(const Outline& outline) : rings{{FromEngine(outline.outer)}}
	{
		area = std::abs(SignedArea(rings.polygons[0]));
		grossArea = area;
		for (const std::vector<b2Vec2>& hole : outline.holes)
		{
			rings.polygons.push_back(FromEngine(hole));
			area -= std::abs(SignedArea(rings.polygons.back()));
			grossArea += std::abs(SignedArea(rings.polygons.back()));
		}
		const auto isFlat = [](const Points& ring) { return ring.size() < 3; };
		rings.polygons.erase(std::remove_if(rings.polygons.begin(), rings.polygons.end(), isFlat),
		                     rings.polygons.end());
	}

	Shape rings;
	double area = 0.0;
	double grossArea = 0.0;
};

bool IsPlainlyValid(const Outline& outline, const Extent& extent)
{
	const auto isRing = [](const std::vector<b2Vec2>& ring) { return ring.size() >= 4; };
	return isRing(outline.outer) && std::all_of(outline.holes.begin(), outline.holes.end(), isRing) &&
	       Reach(extent.rings) < 1.0e4 && extent.area > Slop() * Perimeter(extent.rings) && Region(outline).IsValid();
}

void CheckFill(const BodyRecord& body, const Outline& outline, const Extent& extent)
{
	const Shape material = body.Material();
	const double reach = Reach(extent.rings);
	const double perimeter = Perimeter(extent.rings);

	// A sliver is too thin for Box2D to measure once its width is lost in the rounding of its length.
	RequireNear(Area(material), extent.area, 0.002 * extent.grossArea + 4.0 * perimeter * Rounding(reach) + 1e-5,
	            "Fixtures have the outline's area");
	const double blur = 0.2 * Slop() + 4.0 * Rounding(reach);
	for (const Points& polygon : material.polygons)
	{
		const Point p = Centroid(polygon);
		Require(Depth(p, FromEngine(outline.outer)) > -blur, "Fixtures lie inside the outline", p.x, p.y);
		for (const std::vector<b2Vec2>& hole : outline.holes)
		{
			Require(Depth(p, FromEngine(hole)) < blur, "Fixtures lie outside the holes", p.x, p.y);
		}
	}
	if (body.hasTerrain)
	{
		RequireNear(SquareMetres(static_cast<float>(AreaInside(RimOf(body.id)))), Area(material),
		            perimeter * (2.0 * Slop() + Rounding(reach)), "Terrain's surface goes round its fill");
	}
}

std::string Describe(const Outline& outline)
{
	std::string text = "outer " + Describe(FromEngine(outline.outer));
	for (const std::vector<b2Vec2>& hole : outline.holes)
	{
		text += "\nhole " + Describe(FromEngine(hole));
	}
	return text;
}

void Fill(const Outline& outline, Tape& tape)
{
	World world;
	const BodyId body = world.AddBody({tape.Pick({BodyType::Static, BodyType::Dynamic})});
	const bool isTerrain = tape.OneIn(3);
	FixtureDef def = MakeFixtureDef();
	def.density = tape.MaybeWild(def.density);
	const Status status = isTerrain ? AddTerrain(body, outline, def) : AddFixtures(body, outline, def);
	const BodyRecord record(body);
	const Extent extent(outline);
	if (status != Status::Ok)
	{
		Require(record.fixtures.empty(), "A refused outline adds nothing");
		Require((status != Status::SelfCrossing && status != Status::NoArea) || !IsPlainlyValid(outline, extent),
		        "A valid outline is accepted", ToString(status));
		return;
	}
	Require(!record.fixtures.empty() && std::isfinite(record.state.mass),
	        "An accepted outline adds fixtures of a finite mass", "density", def.density);
	CheckFixtures(record);
	CheckFill(record, outline, extent);
	Digest unused;
	CheckDrawing(record, tape, unused);
	world.Step();
}

void Fuzz(Tape tape)
{
	const Grid grid{tape.Pick<Point>({{0.0, 0.0}, {0.0, 0.0}, {-72.0, 35.0}, {2000.0, 0.0}}),
	                tape.Pick({0.5, 0.1, 0.01, 0.003125, 31.25})};
	const Outline outline = DrawAnyOutline(tape, grid);
	Explaining([&outline] { return Describe(outline); }, [&] { Fill(outline, tape); });
}

} // namespace
} // namespace b2cut::test

/// Outlines with holes, good and bad, as fixtures and as terrain.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
	b2cut::test::Fuzz({bytes, size});
	return 0;
}
