#include "report.h"

#include <iomanip>
#include <iostream>
#include <sstream>
#include <utility>

namespace b2cut::test
{
namespace
{

std::string Fixed(double value, int decimals)
{
	std::ostringstream text;
	text << std::fixed << std::setprecision(decimals) << value;
	return text.str();
}

std::string Duration(double seconds)
{
	const bool isLong = seconds >= 1.0e-3;
	const double value = seconds * (isLong ? 1.0e3 : 1.0e6);
	return Fixed(value, value < 10.0 ? 2 : 1) + (isLong ? " ms" : " µs");
}

std::string Line(const std::vector<std::string>& cells)
{
	std::string line = "|";
	for (const std::string& cell : cells)
	{
		line += " " + cell + " |";
	}
	return line + "\n";
}

} // namespace

void Report::AddTimes(const std::string& work, const std::vector<Time>& times, double allocations)
{
	std::string others;
	for (std::size_t i = 1; i < times.size(); ++i)
	{
		others += (i > 1 ? ", " : "") + times[i].contender + " " + Duration(times[i].seconds);
	}
	m_times += Line({work, Duration(times[0].seconds), Fixed(allocations, 1), others});
	m_work = work;
}

void Report::AtMost(double target, const std::string& measure, double value)
{
	AddMeasure(measure, value, "≤ " + Fixed(target, 2), value <= target ? "yes" : "**no**");
}

void Report::AtLeast(double target, const std::string& measure, double value)
{
	AddMeasure(measure, value, "≥ " + Fixed(target, 2), value >= target ? "yes" : "**no**");
}

void Report::Note(const std::string& measure, double value)
{
	AddMeasure(measure, value, "", "");
}

void Report::AddMeasure(const std::string& measure, double value, const std::string& target, const std::string& verdict)
{
	m_measures += Line({std::exchange(m_work, {}), measure, Fixed(value, 2), target, verdict});
}

void Report::Print() const
{
	if (!m_times.empty())
	{
		std::cout << "\n| Work | Time of a call | Allocations | Beside it |\n|---|--:|--:|---|\n" << m_times;
	}
	if (!m_measures.empty())
	{
		std::cout << "\n| Work | Measure | Result | Target | Met |\n|---|---|--:|--:|---|\n" << m_measures;
	}
}

} // namespace b2cut::test
