#include "material_games.h"

#include "support/materials.h"
#include "support/measure.h"
#include "support/require.h"
#include "support/rim.h"
#include "support/shapes.h"

#include <b2cut/terrain.h>

#include <b2cut/saved_body.h>
#include <map>

namespace b2cut::test
{
namespace
{

void AddMaterial(BodyId body, const std::vector<Outline>& outlines, Tag tag, Ground ground)
{
	FixtureSpec spec;
	spec.tag = tag;
	const Status status = ground == Ground::Smooth ? AddTerrain(body, outlines, MakeFixtureDef(spec))
	                                               : AddFixtures(body, outlines, MakeFixtureDef(spec));
	Require(status == Status::Ok, "A material can be filled", ToString(status));
}

/// Checks that what was reported as removed, what is left and a little dust add up for each material.
class Books
{
public:
	explicit Books(const World& world) : m_world(world)
	{
		for (const Tag tag : {dirt, rock, bedrock, steel})
		{
			m_areas[tag] = AreaOf(tag);
		}
	}

	void Add(const Result& result)
	{
		Require(result.status == Status::Ok, "No cut is refused", ToString(result.status));
		for (const Split& split : result.splits)
		{
			for (const Removal& removal : split.removed)
			{
				m_removed[TagIn(removal.userData)] += SquareMetres(removal.area);
			}
		}
	}

	void Check()
	{
		for (const auto [tag, area] : m_areas)
		{
			const bool isFixed = MaterialOfTag(tag).hardness == indestructible;
			Require(isFixed ? m_removed[tag] == 0.0 : m_removed[tag] > 0.0, "Only what can be cut is, and some of each",
			        tag);
			RequireNear(AreaOf(tag) + m_removed[tag], area, 1e-5 * area + 0.01 * m_removed[tag],
			            "Each material adds up");
		}
		for (const BodyId body : m_world.Bodies())
		{
			RequireNoFault(FindBadPolygon(body), "Polygons are valid");
			Require(Length(Read(body).velocity) < 40.0, "No body runs away");
		}
	}

private:
	[[nodiscard]] double AreaOf(Tag tag) const
	{
		double area = 0.0;
		for (const BodyId body : m_world.Bodies())
		{
			area += Area(ShapeTagged(body, tag));
		}
		return area;
	}

	const World& m_world;
	std::map<Tag, double> m_areas;
	std::map<Tag, double> m_removed;
};

} // namespace

double PlayMine(const Match& match)
{
	Random random(match.seed);
	World world({0.0, -10.0});
	const BodyId ground = world.AddBody({BodyType::Static});
	AddMaterial(ground, {{ToEngine({{-40, -4}, {0, -2}, {40, -5}, {40, 0}, {-40, 0}}), {}}}, dirt, match.ground);
	AddMaterial(ground, {{ToEngine({{-40, -12}, {40, -9}, {40, -5}, {0, -2}, {-40, -4}}), {}}}, rock, match.ground);
	AddMaterial(ground, {{ToEngine({{-40, -14}, {40, -14}, {40, -9}, {-40, -12}}), {}}}, bedrock, match.ground);
	Options options;
	options.cutStatic = true;
	options.reuseBody = true;
	options.materialOf = MaterialByTag;
	Cutter cutter(world.Id(), options);
	Books books(world);

	Point tip{0.0, 0.2};
	double heading = -1.4;
	for (int frame = 0; frame < match.frames; ++frame)
	{
		const Point ahead = tip + Rotate({1.0, 0.0}, heading);
		const bool turnsBack = std::abs(ahead.x) > 36.0 || ahead.y < -12.0 || (ahead.y > 0.0 && ahead.y > tip.y);
		heading += turnsBack ? 0.06 : random.Real(-0.05, 0.05);
		const Point last = std::exchange(tip, tip + Rotate({0.04, 0.0}, heading));
		books.Add(cutter.Drill(last, tip, Units(0.45)));
		world.Step();
	}
	books.Check();
	Require(Read(ground).type == BodyType::Static && Area(ShapeTagged(ground, bedrock)) > 0.0, "The bedrock stays");
	if (match.ground == Ground::Smooth)
	{
		RequireNoFault(FindBadEdge(RimOf(ground), Slop() * UnitsPerMetre()), "Terrain's surface is closed");
	}

	World other;
	const BodyId twin = other.AddBody({BodyType::Static});
	for (const Tag tag : {dirt, rock, bedrock})
	{
		AddMaterial(twin, SimplifiedOutlines(ShapeTagged(ground, tag)), tag, match.ground);
	}
	return (static_cast<double>(Fixtures(ground).size()) - 4.0) / static_cast<double>(Fixtures(twin).size());
}

void PlayDuel(int frames, std::uint64_t seed)
{
	Random random(seed);
	World world;
	std::array<BodyId, 2> ships{};
	for (std::size_t i = 0; i < ships.size(); ++i)
	{
		BodySpec spec;
		spec.position = {i == 0 ? -9.0 : 9.0, 0.0};
		spec.spin = random.Real(0.05, 0.3);
		ships.at(i) = world.AddBody(spec);
		const auto box = [](double x, double y) { return ToEngine(Rectangle({-x, -y}, {x, y})); };
		AddMaterial(ships.at(i), {{box(3.0, 2.0), {box(2.7, 1.7)}}}, rock, Ground::Plain);
		AddMaterial(ships.at(i), {{box(2.7, 1.7), {box(0.5, 0.5)}}}, dirt, Ground::Plain);
		AddMaterial(ships.at(i), {{box(0.5, 0.5), {}}}, steel, Ground::Plain);
	}
	std::size_t shooter = 0;
	Options options;
	options.reuseBody = true;
	options.materialOf = MaterialByTag;
	options.canCut = [&](BodyId body) { return !Same(body, ships.at(shooter)); };
	options.onSplit = [&ships](const Split& split) {
		for (const Piece& piece : split.pieces)
		{
			if (Area(ShapeTagged(piece.body, steel)) > 0.0)
			{
				ships.at(Same(split.parent, ships[0]) ? 0 : 1) = piece.body;
			}
		}
	};
	Cutter cutter(world.Id(), options);
	Books books(world);

	for (int frame = 0; frame < frames; ++frame)
	{
		for (shooter = 0; shooter < ships.size(); ++shooter)
		{
			const Point from = Read(ships.at(shooter)).position;
			const Point aim = Read(ships.at(1 - shooter)).position + Point(0.0, 1.5 * std::sin(0.004 * frame));
			books.Add(cutter.Burn(from, from + 2.0 * (aim - from), Units(0.08), Units(0.05)));
		}
		world.Step();
	}
	books.Check();
	for (const BodyId ship : ships)
	{
		World other;
		const BodyId twin = other.AddBody({BodyType::Static});
		for (const Tag tag : {dirt, rock, steel})
		{
			AddMaterial(twin, SimplifiedOutlines(ShapeTagged(ship, tag)), tag, Ground::Plain);
		}
		Require(2 * Fixtures(ship).size() <= 3 * Fixtures(twin).size() + 16, "A burnt ship has few fixtures",
		        Fixtures(ship).size(), Fixtures(twin).size());
	}
}

double PlayDigAndFill(const Match& match)
{
	Random random(match.seed);
	std::array<World, 2> worlds{World({0.0, -10.0}), World({0.0, -10.0})};
	std::array<BodyId, 2> grounds{worlds[0].AddBody({BodyType::Static}), {}};
	AddMaterial(grounds[0], {{ToEngine(Rectangle({-20.0, -14.0}, {20.0, 0.0})), {}}}, dirt, match.ground);
	Options options;
	options.cutStatic = true;
	options.reuseBody = true;
	options.looseGround = LooseGround::Vanishes;
	std::array<Cutter, 2> cutters{Cutter(worlds[0].Id(), options), Cutter(worlds[1].Id(), options)};
	double area = Area(LocalShape(grounds[0]));
	double moved = 0.0;

	std::array<Point, 2> tips{Point(-1.0, -1.0), Point(1.0, -1.0)};
	std::array<double, 2> headings{0.0, 2.0};
	for (int frame = 0; frame < match.frames; ++frame)
	{
		if (SavedBody saved; frame == match.frames / 2 && SaveBody(grounds[0], saved) == Status::Ok)
		{
			grounds[1] = RestoreBody(worlds[1].Id(), saved).body;
		}
		const auto tool = static_cast<std::size_t>(frame / 100 % 2);
		Point& tip = tips.at(tool);
		const Point ahead = tip + Rotate({1.0, 0.0}, headings.at(tool));
		headings.at(tool) +=
		    Distance(ahead, {0.0, -3.0}) > std::max(5.0, Distance(tip, {0.0, -3.0})) ? 0.08 : random.Real(-0.05, 0.05);
		tip = tip + Rotate({0.04, 0.0}, headings.at(tool));
		const std::vector<b2Vec2> ring = ToEngine(CraterRing(tip, 0.45));
		std::array<double, 2> gains{};
		for (std::size_t i = 0; i < (frame < match.frames / 2 ? 1U : 2U); ++i)
		{
			const Result result = tool == 0 ? cutters.at(i).Carve(grounds.at(i), tip, Units(0.45))
			                                : cutters.at(i).Fill(grounds.at(i), {ring, {}}, MakeFixtureDef());
			Require(result.status == Status::Ok, "No cut is refused", ToString(result.status), frame);
			gains.at(i) =
			    result.splits.empty() ? 0.0 : SquareMetres(result.splits[0].addedArea - result.splits[0].removedArea);
			worlds.at(i).Step();
		}
		area += gains[0];
		moved += std::abs(gains[0]);
		Require(frame < match.frames / 2 || gains[0] == gains[1], "A restored level is cut alike", frame, gains[0],
		        gains[1]);
	}
	RequireNear(Area(LocalShape(grounds[0])), area, 0.002 * moved, "What was dug and filled adds up");
	RequireNear(Area(LocalShape(grounds[0])), Region::Around(LocalShape(grounds[0]), 0.001 * Slop()).Area(), 0.01,
	            "No fill overlaps");
	Require(Fixtures(grounds[0]).size() == Fixtures(grounds[1]).size(), "A restored level has as many fixtures");
	RequireNoFault(FindBadPolygon(grounds[0]), "Polygons are valid");
	RequireNoFault(FindBadEdge(RimOf(grounds[0]), Slop() * UnitsPerMetre()), "Terrain's surface is closed");
	World other;
	const BodyId twin = AddTwin(other, grounds[0], {BodyType::Static}, match.ground == Ground::Smooth);
	return (static_cast<double>(Fixtures(grounds[0]).size()) - 4.0) / static_cast<double>(Fixtures(twin).size());
}

} // namespace b2cut::test
