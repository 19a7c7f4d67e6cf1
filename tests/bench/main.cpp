#include "report.h"
#include "rows/rows.h"
#include "support/corpus.h"

#include <benchmark/benchmark.h>
#include <cxxopts.hpp>

#include <iostream>

namespace b2cut::test
{
namespace
{

/// Returns false if a row failed or none ran. A missed target is no failure, since timings depend on the machine.
bool RunRows(int rounds, unsigned seed)
{
	Report report;
	bool failed = false;
	for (const RowList& rows : {CutRows(), InterfaceRows(), LeftoverRows(), MaterialRows(), BuildingRows(),
	                            BreakingRows(), TerrainRows(), ScalingRows()})
	{
		for (const auto& [name, body] : rows)
		{
			const auto run = [&, measure = body](benchmark::State& state) {
				try
				{
					Row row{state, report, Random(seed)};
					measure(row);
				}
				catch (const std::exception& error)
				{
					state.SkipWithError(error.what());
					failed = true;
				}
			};
			benchmark::RegisterBenchmark(name.c_str(), run)
			    ->Iterations(rounds)
			    ->UseManualTime()
			    ->Unit(benchmark::kMicrosecond);
		}
	}

	benchmark::AddCustomContext("Box2D", std::to_string(B2CUT_BOX2D_MAJOR));
	benchmark::AddCustomContext("Shapes", CorpusBodies().empty() ? "generated" : "corpus");
	const std::size_t rowsRun = benchmark::RunSpecifiedBenchmarks();
	report.Print();
	return rowsRun > 0 && !failed;
}

} // namespace
} // namespace b2cut::test

int main(int argc, char** argv)
{
	static cxxopts::Options options("b2cut-bench", "Times b2cut beside Box2D's own calls and the alternatives.");
	options.add_options()("rounds", "Times that each contender does its work",
	                      cxxopts::value<int>()->default_value("15"));
	options.add_options()("seed", "Chooses the strokes and generated shapes",
	                      cxxopts::value<unsigned>()->default_value("1"));
	benchmark::Initialize(&argc, argv, [] {
		std::cout << options.help() << '\n';
		benchmark::PrintDefaultHelp();
	});

	try
	{
		const cxxopts::ParseResult flags = options.parse(argc, argv);
		const int rounds = flags["rounds"].as<int>();
		b2cut::test::Require(rounds > 0, "--rounds must be at least 1");
		return b2cut::test::RunRows(rounds, flags["seed"].as<unsigned>()) ? 0 : 1;
	}
	catch (const std::exception& error)
	{
		std::cerr << error.what() << '\n';
		return 1;
	}
}
