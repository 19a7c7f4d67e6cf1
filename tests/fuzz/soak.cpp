#include "game.h"
#include "play/games.h"
#include "play/rigs.h"
#include "support/corpus.h"
#include "support/measure.h"
#include "support/require.h"
#include "support/shapes.h"
#include "support/strokes.h"

#include <malloc.h>

#include "play/material_games.h"
#include <cstdlib>
#include <iostream>

namespace b2cut::test
{
namespace
{

#if B2CUT_BOX2D_MAJOR == 2

/// Says goodbye to what the game destroys, and must hear nothing of what a cut removes.
class Mourner : public b2DestructionListener
{
public:
	explicit Mourner(const Game& game) : m_game(game)
	{
		game.GetWorld()->SetDestructionListener(this);
	}

	void SayGoodbye(b2Joint* /*joint*/) override
	{
		Require(!m_game.IsCutting(), "A cut says goodbye to no joint");
	}

	void SayGoodbye(b2Fixture* /*fixture*/) override
	{
		Require(!m_game.IsCutting(), "A cut says goodbye to no fixture");
	}

private:
	const Game& m_game;
};

#endif

double HeapMegabytes()
{
	const struct mallinfo2 heap = mallinfo2();
	return static_cast<double>(heap.uordblks + heap.hblkhd) / (1024.0 * 1024.0);
}

/// In MB. Working memory fits the largest cut so far, and so grows ever more slowly; a leak keeps its pace.
double MostGrowth(std::size_t cuts)
{
	return 16.0 + 16.0 * std::sqrt(static_cast<double>(cuts) / 1.0e6);
}

/// One world and one cutter throughout. Every cut is held to all the rules, the balance of mass among them.
void SoakWorld(std::size_t cuts, std::uint64_t seed)
{
	Game game(20, 200);
#if B2CUT_BOX2D_MAJOR == 2
	Mourner mourner(game);
#endif
	Random random(seed);
	const Game::Tally& tally = game.GetTally();
	const double firstHeap = HeapMegabytes();
	double lastHeap = 0.0;
	double leastGrowth = 0.0;
	for (std::size_t tenth = 1; tenth <= 10; ++tenth)
	{
		while (tally.cuts < cuts * tenth / 10)
		{
			Tape tape(random, 1024);
			game.Play(tape);
		}
		const double heap = HeapMegabytes();
		leastGrowth = tenth <= 6 ? heap - lastHeap : std::min(leastGrowth, heap - lastHeap);
		lastHeap = heap;
		std::cout << tally.cuts << " cuts in " << tally.calls << " calls, " << tally.pieces << " pieces, "
		          << tally.movedJoints << " joints moved, " << tally.steps << " steps, " << tally.touches
		          << " contact callbacks, heap " << heap << " MB" << std::endl;
		const double most = MostGrowth(tally.cuts);
		Require(heap - firstHeap < most, "Memory stays bounded", "MB:", heap - firstHeap, "of", most);
	}

	// Working memory grows in steps. A leak of many small blocks would grow in every tenth.
	Require(leastGrowth < 0.1, "Memory stays flat", "MB in each of the last five tenths:", leastGrowth);
}

Result CutAtRandom(Cutter& cutter, const World& world, const Bounds& bounds, Random& random)
{
	const double size = Distance(bounds.lower, bounds.upper);
	const Point p = random.InBox(bounds.lower, bounds.upper);
	const Point from = p + size * random.Direction();
	switch (random.Int(0, 2))
	{
	case 0:
		return cutter.Slice(from, 2.0 * p - from);
	case 1:
		return cutter.Slice(ToEngine({from, p, random.InBox(bounds.lower, bounds.upper), 2.0 * p - from}));
	default: {
		const BodyId body = random.Pick(world.Bodies());
		return cutter.Shatter(body, Read(body).center, 5, random.Bits());
	}
	}
}

/// Fills an empty world, cuts it in every way, and empties it again. Returns how many calls changed a body.
std::size_t PlayRound(World& world, Cutter& cutter, Blade& blade, Queue& queue, Random random)
{
	const Shape shape = Generate(shapeKinds.at(random.Index(shapeKinds.size())), random);
	const Bounds bounds = BoundsOf(shape);
	const BodyId ground = world.AddBody({BodyType::Static});
	const Outline outline{ToEngine(Star(random, 12, 3.0, bounds.lower)), {}};
	Require(AddTerrain(ground, outline, MakeFixtureDef()) == Status::Ok, "A star makes terrain");
	const BodyId body = world.AddBody(shape);
	world.AddPin(ground, body, AimPoint(shape, random));
	world.AddRope(ground, body, bounds.lower, bounds.upper);

	Options options;
	options.cutStatic = true;
	options.reuseBody = random.Chance(0.5);
	options.kerf = Units(random.Chance(0.5) ? 0.05 : 0.0);
	options.separation = Units(1.0);
	options.canCutJoint = [](JointId /*joint*/) { return true; };
	options.onSplit = [](const Split& /*split*/) {};
	cutter.SetOptions(std::move(options));

	std::size_t cuts = 0;
	const auto count = [&cuts](const Result& result) { cuts += result.splits.empty() ? 0U : 1U; };
	queue.Slice(body, bounds.lower, bounds.upper);
	queue.Carve(AimPoint(shape, random), Units(0.4));
	const std::vector<b2Vec2> path = ToEngine(AimPath(shape, random, 3));
	Require(cutter.PreviewSlice(path).status == Status::Ok, "A path has a preview");
	blade.Press(path[0]);
	for (const b2Vec2 point : path)
	{
		count(blade.MoveTo(point));
	}
	count(blade.Release());
	count(queue.Run());
	count(cutter.Shatter(world.AddBody(shape), AimPoint(shape, random), 5, 1));
	count(cutter.Carve(ToEngine(Star(random, 6, 0.8, bounds.lower))));
	count(cutter.Slice(ToEngine(AimPath(shape, random, 3))));
	for (const BodyId left : world.Bodies())
	{
		Destroy(left);
	}
	world.Step();
	return cuts;
}

/// Cuts that were made before need no more working memory, so here a leak of a byte a cut has nothing to hide behind.
void SoakRepeats(std::uint64_t seed)
{
	constexpr std::uint64_t rounds = 20;
	constexpr int warmPasses = 10;
	constexpr int passes = 100;
	World world;
	Cutter cutter(world.Id());
	BladeDef def;
	def.lingerTime = 0.1f;
	Blade blade(cutter, def);
	Queue queue(cutter);
	const auto play = [&](int count) {
		std::size_t cuts = 0;
		for (int pass = 0; pass < count; ++pass)
		{
			for (std::uint64_t round = 0; round < rounds; ++round)
			{
				cuts += PlayRound(world, cutter, blade, queue, Random(seed * rounds + round));
			}
		}
		return cuts;
	};
	play(warmPasses);
	const double warmHeap = HeapMegabytes();
	const std::size_t cuts = play(passes);
	const double bytes = (HeapMegabytes() - warmHeap) * 1024.0 * 1024.0;
	std::cout << cuts << " repeated cuts, heap grew by " << bytes << " bytes" << std::endl;
	Require(bytes < 0.5 * static_cast<double>(cuts), "Repeated cuts take no more memory", bytes, "bytes in", cuts,
	        "cuts");
}

/// Sixty slices, paths and shatters must leave nine tenths of any real body.
void SoakCorpus(std::size_t bodies, std::uint64_t seed)
{
	Random random(seed);
	double worst = 0.0;
	bodies = std::min(bodies, CorpusBodies().size());
	for (std::size_t i = 0; i < bodies; ++i)
	{
		const CorpusBody& sample = CorpusBodies()[i * CorpusBodies().size() / bodies];
		World world;
		const double mass = Read(world.AddBody(sample.shape)).mass;
		Cutter cutter(world.Id());
		double dust = 0.0;
		for (int cut = 0; cut < 60 && world.BodyCount() > 0; ++cut)
		{
			dust += static_cast<double>(CutAtRandom(cutter, world, BoundsOf(sample.shape), random).dustMass);
		}
		double left = 0.0;
		for (const BodyId piece : world.Bodies())
		{
			left += Area(LocalShape(piece));
		}
		Require(std::abs(left + dust - mass) < 1e-3 * mass, "Pieces and dust add up", sample.name, left, dust, mass);
		Require(dust < 0.1 * mass, "Sixty cuts make under 10% dust", sample.name, dust / mass);
		worst = std::max(worst, dust / mass);
	}
	std::cout << bodies << " corpus bodies cut sixty times, at most " << 100.0 * worst << "% dust\n";
}

void SoakRigs(std::size_t cuts, std::uint64_t seed)
{
	std::size_t made = 0;
	for (std::uint64_t rig = seed << 32U; made < cuts; ++rig)
	{
		Explaining([rig] { return "rig " + std::to_string(rig); },
		           [&] { made += static_cast<std::size_t>(PlayRig(rig)); });
	}
	std::cout << made << " cuts of jointed rigs, none of which ran away" << std::endl;
}

/// The digging games of the tests, played for longer.
void SoakGames(int frames, std::uint64_t seed)
{
	for (const Ground ground : {Ground::Plain, Ground::Smooth, Ground::Dynamic})
	{
		// All of a dynamic body is read for each cut, so its games are shorter.
		const Match match{ground, true, ground == Ground::Dynamic ? frames / 10 : frames, seed};
		const double drill = PlayWanderingDrill(match);
		const double bullets = PlayBullets(match);
		const double squares = PlaySquareDigs(match);
		std::cout << match.frames << " carves, fixtures over a refilled twin's: drill " << drill << ", bullets "
		          << bullets << ", squares " << squares << std::endl;
		Require(drill <= 1.5 && bullets <= 1.5 && squares <= 1.5, "Long play leaves few fixtures");
	}
}

void SoakMaterials(int frames, std::uint64_t seed)
{
	for (const Ground ground : {Ground::Plain, Ground::Smooth})
	{
		const double ratio = PlayMine({ground, true, frames, seed});
		std::cout << frames << " frames of mining, fixtures over a refilled twin's: " << ratio << std::endl;
		Require(ratio <= 1.75, "Long mining leaves few fixtures");
		const double rebuilt = PlayDigAndFill({ground, true, frames, seed});
		std::cout << frames << " frames of digging and filling: " << rebuilt << std::endl;
		Require(rebuilt <= 1.5, "Long building leaves few fixtures");
	}
	PlayDuel(frames, seed);
}

} // namespace
} // namespace b2cut::test

/// Usage: b2cut-soak [CUTS] [SEED]. Only calls that change a body count as cuts.
int main(int argc, char** argv)
{
	const std::size_t cuts = argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 1'000'000;
	const std::uint64_t seed = argc > 2 ? std::strtoul(argv[2], nullptr, 10) : 1;
	if (cuts == 0)
	{
		std::cerr << "Usage: b2cut-soak [CUTS] [SEED]\n";
		return 2;
	}
	b2cut::test::SoakWorld(cuts, seed);
	b2cut::test::SoakRepeats(seed);
	b2cut::test::SoakCorpus(cuts / 250, seed);
	b2cut::test::SoakRigs(cuts / 10, seed);
	b2cut::test::SoakGames(static_cast<int>(std::min<std::size_t>(10 + cuts / 50, 20000)), seed);
	b2cut::test::SoakMaterials(static_cast<int>(std::clamp<std::size_t>(cuts / 25, 2000, 36000)), seed);
}
