#pragma once

/// Tests that are hard to predict, joined without a branch. A wrong guess costs as much as dozens of instructions.
namespace b2cut
{

template <typename... Tests>
constexpr bool AllOf(Tests... tests)
{
	return (static_cast<unsigned>(tests) & ...) != 0;
}

template <typename... Tests>
constexpr bool AnyOf(Tests... tests)
{
	return (static_cast<unsigned>(tests) | ...) != 0;
}

} // namespace b2cut
