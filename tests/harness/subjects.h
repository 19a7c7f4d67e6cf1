#pragma once

#include "support/corpus.h"
#include "support/shapes.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

namespace b2cut::test
{

enum class Source
{
	Generated,
	Corpus,
};

inline void PrintTo(Source source, std::ostream* out)
{
	*out << (source == Source::Corpus ? "Corpus" : "Generated");
}

/// Calls `check(shape, random)` for five shapes of each generated kind, or for each body of the corpus, `rounds` times
/// over. The environment variable B2CUT_TEST_ROUNDS multiplies the rounds, for a longer search.
template <typename Check>
void ForEachSubject(Source source, std::size_t rounds, Check check)
{
	const std::vector<CorpusBody>& corpus = CorpusBodies();
	if (source == Source::Corpus && corpus.empty())
	{
		GTEST_SKIP() << "No corpus";
	}
	const char* factor = std::getenv("B2CUT_TEST_ROUNDS");
	rounds *= factor != nullptr ? std::stoul(factor) : 1;
	const std::size_t count = source == Source::Corpus ? corpus.size() : 5 * shapeKinds.size();
	for (std::size_t seed = 0; seed < rounds * count; ++seed)
	{
		Random random(seed);
		const ShapeKind kind = shapeKinds.at(seed % shapeKinds.size());
		const CorpusBody subject =
		    source == Source::Corpus ? corpus[seed % count] : CorpusBody{NameOf(kind), Generate(kind, random)};
		SCOPED_TRACE(subject.name + ", seed " + std::to_string(seed));
		EXPECT_NO_THROW(check(subject.shape, random));
	}
}

} // namespace b2cut::test
