#include "edits.h"
#include "figures.h"
#include "rules.h"
#include "support/measure.h"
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

/// The outer ring and then the holes.
Shape RingsOf(const Outline& outline)
{
	Shape rings{{FromEngine(outline.outer)}};
	std::transform(outline.holes.begin(), outline.holes.end(), std::back_inserter(rings.polygons), FromEngine);
	return rings;
}

/// Each point on the grid or in a fixture, unless it is at a ring, must be in one fixture if the outline holds it, and
/// else in none.
void CheckPlaces(const Shape& material, const Outline& outline, const Grid& grid)
{
	const std::vector<Points> rings = RingsOf(outline).polygons;
	const double reach = rings[0].empty() ? 0.0 : Reach({{rings[0]}});
	const double blur = 0.4 * Slop() + 4.0 * Rounding(reach);
	Points probes;
	std::transform(material.polygons.begin(), material.polygons.end(), std::back_inserter(probes),
	               [](const Points& polygon) { return Centroid(polygon); });
	for (int i = 0; i < 144; ++i)
	{
		const int row = i / 12;
		probes.push_back(grid.origin + grid.cell * Point(1.2137 * (i % 12) - 6.7, 1.1931 * row - 6.6));
	}
	for (const Point p : probes)
	{
		const auto isNear = [&](Points ring) {
			ring.resize(ring.size() + (ring.empty() ? 0 : 1), ring.empty() ? Point() : Point(ring[0]));
			return !ring.empty() && DistanceToPath(p, ring) < blur;
		};
		const auto winds = [p](const Points& ring) { return Winding(ring, p) != 0; };
		const bool isInside = winds(rings[0]) && std::none_of(rings.begin() + 1, rings.end(), winds);
		const std::ptrdiff_t count = std::count_if(material.polygons.begin(), material.polygons.end(), winds);
		const auto isAtSeam = [p, reach](const Points& polygon) {
			return std::abs(Depth(p, polygon)) < 4.0 * Rounding(reach);
		};
		Require(count == (isInside ? 1 : 0) || std::any_of(rings.begin(), rings.end(), isNear) ||
		            std::any_of(material.polygons.begin(), material.polygons.end(), isAtSeam),
		        "Fixtures fill the outline and nothing else", p.x, p.y, count);
	}
}

void CheckSurface(const BodyRecord& body, const Outline& outline)
{
	Shape rings = RingsOf(outline);
	rings.polygons.erase(std::remove_if(rings.polygons.begin(), rings.polygons.end(),
	                                    [](const Points& ring) { return ring.size() < 3; }),
	                     rings.polygons.end());
	RequireNear(SquareMetres(static_cast<float>(AreaInside(RimOf(body.id)))), Area(body.Material()),
	            Perimeter(rings) * (2.0 * Slop() + Rounding(Reach(rings))), "Terrain's surface goes round its fill");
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

void Fill(const Outline& outline, const Grid& grid, Tape& tape)
{
	World world;
	const BodyId body = world.AddBody({tape.Pick({BodyType::Static, BodyType::Dynamic})});
	const bool isTerrain = tape.OneIn(3);
	FixtureDef def = MakeFixtureDef();
	def.density = tape.MaybeWild(def.density);
	const Status status = isTerrain ? AddTerrain(body, outline, def) : AddFixtures(body, outline, def);
	const BodyRecord record(body);
	if (status == Status::Ok || status == Status::NoArea)
	{
		CheckPlaces(record.Material(), outline, grid);
	}
	if (status != Status::Ok)
	{
		Require(record.fixtures.empty(), "A refused outline adds nothing");
		const auto isTame = [](const Points& ring) {
			return std::all_of(ring.begin(), ring.end(), [](Point p) { return Length(p) < 1.0e4; });
		};
		const std::vector<Points> rings = RingsOf(outline).polygons;
		Require(status != Status::OverLimit || def.density != MakeFixtureDef().density ||
		            !std::all_of(rings.begin(), rings.end(), isTame),
		        "No tangle of a few corners is too much");
		return;
	}
	Require(!record.fixtures.empty() && std::isfinite(record.state.mass),
	        "An accepted outline adds fixtures of a finite mass", "density", def.density);
	CheckFixtures(record);
	if (record.hasTerrain)
	{
		CheckSurface(record, outline);
	}
	Digest unused;
	CheckDrawing(record, tape, unused);
	world.Step();
}

void Fuzz(Tape tape)
{
	const Grid grid{tape.Pick<Point>({{0.0, 0.0}, {0.0, 0.0}, {-72.0, 35.0}, {2000.0, 0.0}}),
	                tape.Pick({0.5, 0.1, 0.01, 0.003125, 31.25})};
	const Outline outline = DrawAnyOutline(tape, grid);
	Explaining([&outline] { return Describe(outline); }, [&] { Fill(outline, grid, tape); });
}

} // namespace
} // namespace b2cut::test

/// Outlines with holes, good and bad, as fixtures and as terrain.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
	b2cut::test::Fuzz({bytes, size});
	return 0;
}
