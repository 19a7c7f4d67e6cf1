#pragma once

#include <cmath>
#include <sstream>
#include <stdexcept>
#include <string>

namespace b2cut::test
{

/// Left uncaught, it prints its text and aborts, which libFuzzer takes for a finding. The first line names the rule.
class BrokenRule : public std::runtime_error
{
public:
	using std::runtime_error::runtime_error;
};

template <typename... Details>
void Require(bool holds, const char* rule, const Details&... details)
{
	if (!holds)
	{
		std::ostringstream text;
		text.precision(9);
		text << rule << '\n';
		((text << details << ' '), ...);
		throw BrokenRule(text.str());
	}
}

inline void RequireNear(double found, double expected, double tolerance, const char* rule)
{
	Require(std::abs(found - expected) <= tolerance, rule, "found", found, "expected", expected, "within", tolerance);
}

/// For the searches in support/, which return what is wrong or nothing.
inline void RequireNoFault(const std::string& fault, const char* rule)
{
	Require(fault.empty(), rule, fault);
}

/// Runs the checks, and adds `describe()` to the text of a rule that they find broken.
template <typename Check, typename Describer>
void Explaining(Describer describe, Check check)
{
	try
	{
		check();
	}
	catch (const BrokenRule& broken)
	{
		throw BrokenRule(broken.what() + ('\n' + describe()));
	}
}

} // namespace b2cut::test
