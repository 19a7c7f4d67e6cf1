#pragma once

#include "arena.h"

#include <b2cut/cutter.h>

namespace b2cut::test
{

/// b2cut, through the calls that a game makes.
class Library : public Arena
{
public:
	explicit Library(const Job& job, const Options& options = {}, Point gravity = {});

	void Apply(std::size_t index) override;

	/// The same, for those who need the result.
	Result Run(std::size_t index);

protected:
	Cutter m_cutter;
};

/// The default options, with reuseBody.
Options Reusing();

} // namespace b2cut::test
