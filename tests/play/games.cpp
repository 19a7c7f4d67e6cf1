#include "games.h"

#include "support/measure.h"
#include "support/require.h"
#include "support/shapes.h"

namespace b2cut::test
{
namespace
{

/// Its top is at y = 0.
Points Field()
{
	return Rectangle({-15.0, -16.0}, {15.0, 0.0});
}

BodySpec Static()
{
	BodySpec spec;
	spec.type = BodyType::Static;
	return spec;
}

/// The most contacts that touch a body while the world runs for two seconds.
std::size_t MostContacts(World& world, BodyId body)
{
	std::size_t most = 0;
	for (int frame = 0; frame < 120; ++frame)
	{
		world.Step();
		most = std::max(most, Contacts(body).size());
	}
	return most;
}

} // namespace

double PlayStraightDrill(const Match& match)
{
	Random random(match.seed);
	Dig dig(Field(), match.ground, match.reuseBody);
	const Point step = Rotate({10.0 / match.frames, 0.0}, random.Real(-1.2, -0.3));
	for (int frame = 0; frame < match.frames; ++frame)
	{
		dig.Carve(CraterRing(Point(-4.0, 0.2) + frame * step, 0.45));
	}
	dig.Check();
	return dig.Clutter();
}

double PlayWanderingDrill(const Match& match)
{
	Random random(match.seed);
	Dig dig(Field(), match.ground, match.reuseBody);
	Point tip{-4.0, 0.2};
	double heading = -1.0;
	for (int frame = 0; frame < match.frames; ++frame)
	{
		// Near a side of the field it turns back.
		const Point ahead = tip + Rotate({1.0, 0.0}, heading);
		const bool turnsBack = std::abs(ahead.x) > 12.0 || ahead.y < -13.0 || (ahead.y > -2.0 && ahead.y > tip.y);
		heading += turnsBack ? 0.04 : random.Real(-0.1, 0.1);
		tip = tip + Rotate({0.03, 0.0}, heading);
		dig.Carve(CraterRing(tip, 0.45));
	}
	dig.Check();
	return dig.Clutter();
}

double PlayBullets(const Match& match)
{
	Random random(match.seed);
	Dig dig(Rectangle({-30.0, -60.0}, {30.0, 0.0}), match.ground, match.reuseBody);
	for (int frame = 0; frame < match.frames; ++frame)
	{
		const double x = random.Real(-10.0, 10.0);
		const std::vector<RayHit> hits =
		    dig.world.RayCast(dig.InWorld({x, 1.0}), dig.InWorld({x + random.Real(-5.0, 5.0), -55.0}));
		const auto isGround = [&dig](const RayHit& hit) { return Same(Read(hit.fixture).body, dig.Body()); };
		const auto hit = std::find_if(hits.begin(), hits.end(), isGround);
		Require(hit != hits.end(), "A bullet hits the ground");
		dig.Carve(CraterRing(dig.OnBody(hit->point), 0.15));
	}
	dig.Check();
	return dig.Clutter();
}

double PlaySquareDigs(const Match& match)
{
	Random random(match.seed);

	// The field grows with the game, so that a long one does not dig all of it away.
	const int reach = 4 + static_cast<int>(1.5 * std::sqrt(match.frames));
	const double side = 0.25 * reach + 5.0;
	Dig dig(Rectangle({-side, -side}, {side, 0.0}), match.ground, match.reuseBody);
	for (int frame = 0; frame < match.frames; ++frame)
	{
		const Point corner{0.25 * random.Int(-reach, reach), 0.25 * random.Int(-reach, 0)};
		dig.Carve(Rectangle(corner, corner + Point(0.5, 0.5)));
	}
	dig.Check();
	return dig.Clutter();
}

void PlayLandslide(const Match& match)
{
	Random random(match.seed);
	Dig dig(Field(), match.ground, match.reuseBody);
	const Point center{random.Real(-1.0, 1.0), 0.0};
	for (int frame = 0; dig.world.BodyCount() == 1; ++frame)
	{
		Require(frame <= match.frames, "The drill frees the half disc");
		dig.Carve(CraterRing(center + Rotate({-4.45, 0.0}, pi * frame / match.frames), 0.45));
	}
	const BodyId chunk = dig.world.Bodies()[Same(dig.world.Bodies()[0], dig.Body()) ? 1 : 0];
	RequireNear(Area(LocalShape(chunk)), 8.0 * pi, 0.5, "The chunk is a half disc");

	World twins({0.0, -10.0});
	AddTwin(twins, dig.Body(), Static(), match.ground == Ground::Smooth);
	const BodyId twin = AddTwin(twins, chunk, Read(chunk), false);
	const std::size_t contacts = MostContacts(dig.world, chunk);
	const std::size_t twinContacts = MostContacts(twins, twin);
	Require(contacts > 0 && contacts <= 2 * twinContacts, "It lands on at most twice its twin's contacts", contacts,
	        twinContacts);
	RequireNear(Read(chunk).center.y, Read(twin).center.y, 0.05, "It comes to rest where its twin does");
}

void PlayLaser(std::uint64_t seed)
{
	Random random(seed);
	World world;
	BodySpec spec;
	spec.angle = random.Real(0.0, 6.0);
	spec.spin = random.Real(-1.0, 1.0);
	const BodyId ship = world.AddBody(BoxShape({-1.0, -1.0}, {1.0, 1.0}), spec);
	Options options;
	options.reuseBody = true;
	Cutter cutter(world.Id(), options);

	const double y = random.Real(-0.5, 0.5);
	int frames = 0;
	for (; world.BodyCount() == 1 && frames < 700; ++frames)
	{
		cutter.Burn(ToWorld(ship, {-3.0, y}), ToWorld(ship, {3.0, y}), Units(0.08), Units(0.003));
		Require(Fixtures(ship).size() <= 4, "A channel needs few fixtures", Fixtures(ship).size(), frames);
		world.Step();
	}
	RequireNear(frames, 667.0, 3.0, "The ship parts when the beam is through");
}

void PlayNickedStack(int boxes, std::uint64_t seed)
{
	Random random(seed);
	const Point nick{random.Chance(0.5) ? 0.5 : -0.5, random.Real(0.2, 0.8)};
	const auto topAfter = [nick, boxes](bool isNicked) {
		World world({0.0, -10.0});
		world.AddBody(BoxShape({-9.0, -1.0}, {9.0, 0.0}), Static());
		BodyId top{};
		for (int i = 0; i < boxes; ++i)
		{
			BodySpec spec;
			spec.position = {0.0, 0.52 + 1.02 * i};
			top = world.AddBody(BoxShape({-0.5, -0.5}, {0.5, 0.5}), spec, {1.0, 0.6});
		}
		world.Step(120);
		Require(!isNicked || Cutter(world.Id()).Carve(nick, Units(0.05)).splits.size() == 1,
		        "The lowest box is nicked");
		world.Step(600);
		return Read(top).center;
	};
	Require(Distance(topAfter(true), topAfter(false)) < 0.25, "The stack stands as its twin does");
}

void PlayWalker(std::uint64_t seed)
{
	Random random(seed);
	const Point crater{random.Real(-6.0, 6.0), -2.0};
	const auto placeAfter = [crater](bool isCarved) {
		World world({0.0, -10.0});
		world.AddBody(BoxShape({-10.0, -2.0}, {10.0, 0.0}), Static());
		Options options;
		options.cutStatic = true;
		Require(!isCarved || Cutter(world.Id(), options).Carve(crater, Units(0.3)).splits.size() == 1,
		        "The platform is carved");
		BodySpec spec;
		spec.position = {-9.0, 0.4};
		spec.velocity = {3.0, 0.0};
		spec.fixedRotation = true;
		const BodyId walker = world.AddBody(BoxShape({-0.4, -0.4}, {0.4, 0.4}), spec, {1.0, 0.0});
		world.Step(350);
		return Read(walker).center;
	};
	Require(Distance(placeAfter(true), placeAfter(false)) < Slop(), "The walker gets as far as on a whole platform");
}

} // namespace b2cut::test
