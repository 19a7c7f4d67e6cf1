#include "game.h"
#include "support/require.h"

namespace b2cut::test
{
namespace
{

std::uint64_t Play(Tape tape)
{
	Game game(12, 160);
	game.Play(tape);
	return game.GetDigest().Value();
}

void Fuzz(Tape tape)
{
	const bool playsTwice = tape.OneIn(8);
	const std::uint64_t hash = Play(tape);
	Require(!playsTwice || Play(tape) == hash, "The same input gives the same result");
}

} // namespace
} // namespace b2cut::test

/// Sequences of every operation and option, with steps in between.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
	b2cut::test::Fuzz({bytes, size});
	return 0;
}
