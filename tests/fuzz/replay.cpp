#include "game.h"

#include <iomanip>
#include <iostream>

namespace b2cut::test
{
namespace
{

void AddGames(Digest& digest)
{
	Random random(1);
	for (int round = 0; round < 40; ++round)
	{
		Tape tape(random, 1500);
		Game game(12, 160);
		game.Play(tape);
		digest.Add(game.GetDigest());
	}
}

void AddTracing(Digest& digest)
{
	constexpr int side = 48;
	Random random(2);
	std::vector<std::uint8_t> alpha;
	for (int i = 0; i < side * side; ++i)
	{
		const double distance = Distance(Point(i % side, std::floor(i / double{side})), {24.0, 20.0});
		alpha.push_back(distance < random.Real(17.0, 22.0) && distance > 6.0 ? 255 : 0);
	}
	for (const Outline& outline : Trace({alpha.data(), side, side}).outlines)
	{
		digest.Add(FromEngine(outline.outer));
		for (const std::vector<b2Vec2>& hole : outline.holes)
		{
			digest.Add(FromEngine(hole));
		}
	}
}

} // namespace
} // namespace b2cut::test

/// Plays one fixed run of every kind of cut, and prints a hash of all that came of it. With one build of Box2D, the
/// hash must not depend on the compiler or its flags.
int main()
{
	b2cut::test::Digest digest;
	b2cut::test::AddGames(digest);
	b2cut::test::AddTracing(digest);
	std::cout << std::hex << std::setfill('0') << std::setw(16) << digest.Value() << '\n';
}
