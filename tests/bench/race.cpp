#include "race.h"

#include "heap.h"
#include "report.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>
#include <numeric>
#include <stdexcept>

namespace b2cut::test
{
namespace
{

class Runner
{
public:
	explicit Runner(const Contender& contender)
	    : m_contender(contender),
	      m_bestLaps((contender.callCount + callsPerLap - 1) / callsPerLap, std::numeric_limits<double>::infinity())
	{
		Require(contender.callCount > 0, "A contender has nothing to do");
	}

	void RunRound()
	{
		m_contender.prepare();
		m_allocations = 0;
		m_lastRound = 0.0;
		for (std::size_t lap = 0; lap < m_bestLaps.size(); ++lap)
		{
			m_contender.rest(lap * callsPerLap);
			const double seconds = RunLap(lap * callsPerLap);
			m_bestLaps[lap] = std::min(m_bestLaps[lap], seconds);
			m_lastRound += seconds;
		}
	}

	[[nodiscard]] Score GetScore() const
	{
		const auto calls = static_cast<double>(m_contender.callCount);
		return {std::accumulate(m_bestLaps.begin(), m_bestLaps.end(), 0.0) / calls,
		        static_cast<double>(m_allocations) / calls};
	}

	[[nodiscard]] double GetLastMean() const
	{
		return m_lastRound / static_cast<double>(m_contender.callCount);
	}

private:
	double RunLap(std::size_t first)
	{
		const std::size_t end = std::min(first + callsPerLap, m_contender.callCount);
		const std::size_t allocationsBefore = CountAllocations();
		const std::clock_t ticksBefore = std::clock();
		const auto start = std::chrono::steady_clock::now();
		for (std::size_t i = first; i < end; ++i)
		{
			m_contender.call(i);
		}
		const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
		m_allocations += CountAllocations() - allocationsBefore;

		// Processor time is coarse, so it counts only where another program had the core for part of the lap.
		const double busy = static_cast<double>(std::clock() - ticksBefore + 1) / CLOCKS_PER_SEC;
		return std::min(elapsed.count(), busy);
	}

	const Contender& m_contender;
	std::vector<double> m_bestLaps;
	double m_lastRound = 0.0;

	/// In the last round, when all working memory is warm.
	std::size_t m_allocations = 0;
};

} // namespace

Scores Row::Race(const std::string& work, const std::vector<Contender>& contenders)
{
	std::vector<Runner> runners(contenders.begin(), contenders.end());
	std::size_t first = 0;
	while (state.KeepRunning())
	{
		for (std::size_t i = 0; i < runners.size(); ++i)
		{
			runners[(first + i) % runners.size()].RunRound();
		}
		++first;
		state.SetIterationTime(runners[0].GetLastMean());
	}

	Scores scores;
	std::vector<Report::Time> times;
	for (std::size_t i = 0; i < runners.size(); ++i)
	{
		const Score score = runners[i].GetScore();
		scores[contenders[i].name] = score;
		state.counters[contenders[i].name] = score.seconds;
		times.push_back({contenders[i].name, score.seconds});
	}
	report.AddTimes(work, times, runners[0].GetScore().allocations);
	return scores;
}

void Row::AtMost(double target, const Scores& scores, const std::string& over, const std::string& under) const
{
	report.AtMost(target, over + " / " + under, scores.at(over).seconds / scores.at(under).seconds);
}

void Row::AtLeast(double target, const Scores& scores, const std::string& over, const std::string& under) const
{
	report.AtLeast(target, over + " / " + under, scores.at(over).seconds / scores.at(under).seconds);
}

void Row::Note(const Scores& scores, const std::string& over, const std::string& under) const
{
	report.Note(over + " / " + under, scores.at(over).seconds / scores.at(under).seconds);
}

void Require(bool condition, const char* what)
{
	if (!condition)
	{
		throw std::runtime_error(what);
	}
}

void Require(Status status)
{
	if (status != Status::Ok)
	{
		throw std::runtime_error(ToString(status));
	}
}

} // namespace b2cut::test
