#pragma once

#include <string>
#include <vector>

namespace b2cut::test
{

/// The two Markdown tables that end a run.
class Report
{
public:
	struct Time
	{
		std::string contender;
		double seconds = 0.0;
	};

	/// The first time, and the allocations, are the library's.
	void AddTimes(const std::string& work, const std::vector<Time>& times, double allocations);

	/// These measure the work of the last AddTimes.
	void AtMost(double target, const std::string& measure, double value);
	void AtLeast(double target, const std::string& measure, double value);
	void Note(const std::string& measure, double value);

	void Print() const;

private:
	void AddMeasure(const std::string& measure, double value, const std::string& target, const std::string& verdict);

	std::string m_times;
	std::string m_measures;

	/// Empty once the table of measures has named it.
	std::string m_work;
};

} // namespace b2cut::test
