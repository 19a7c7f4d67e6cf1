#pragma once

#include "support/random.h"

#include <b2cut/status.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace benchmark
{
class State;
}

namespace b2cut::test
{

class Report;

constexpr std::size_t callsPerLap = 5;

/// One way to do a list of calls. Only `call` is timed.
struct Contender
{
	std::string name;
	std::size_t callCount = 0;

	/// Sets the scene afresh, before each round.
	std::function<void()> prepare;

	std::function<void(std::size_t)> call;

	/// Before each lap of calls, with the index of its first.
	std::function<void(std::size_t)> rest = [](std::size_t /*next*/) {};
};

/// The means over a contender's calls.
struct Score
{
	double seconds = 0.0;
	double allocations = 0.0;
};

using Scores = std::map<std::string, Score>;

/// What a row of the benchmark works with.
struct Row
{
	benchmark::State& state;
	Report& report;

	/// For the row's inputs, which are then the same whichever other rows run.
	Random random;

	/// Runs the contenders in turn, round after round, and reports their times. Every round is the same work, so each
	/// lap counts with its quickest round: a busy machine then spoils few ratios. Call it once in a row.
	Scores Race(const std::string& work, const std::vector<Contender>& contenders);

	/// These report one contender's time over another's.
	void AtMost(double target, const Scores& scores, const std::string& over, const std::string& under) const;
	void AtLeast(double target, const Scores& scores, const std::string& over, const std::string& under) const;
	void Note(const Scores& scores, const std::string& over, const std::string& under) const;
};

using RowList = std::vector<std::pair<std::string, std::function<void(Row&)>>>;

/// A contender that did not do its work must not get a time. These fail the row.
void Require(bool condition, const char* what);
void Require(Status status);

} // namespace b2cut::test
