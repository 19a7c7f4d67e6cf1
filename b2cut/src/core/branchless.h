#pragma once

/// Tests that are hard to predict, joined and acted on without a branch. A wrong guess costs as much as dozens of
/// instructions.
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

/// `test ? ifTrue : ifFalse`, for unsigned integers.
template <typename Number>
constexpr Number Choose(bool test, Number ifTrue, Number ifFalse)
{
	return ifFalse + static_cast<Number>(test) * (ifTrue - ifFalse);
}

} // namespace b2cut
