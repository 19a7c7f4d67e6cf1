#pragma once

#include "support/measure.h"
#include "support/shapes.h"

#include <b2cut/b2cut.h>
#include <gtest/gtest.h>

#include <ostream>
#include <vector>

namespace b2cut
{

inline void PrintTo(Status status, std::ostream* out)
{
	*out << ToString(status);
}

inline void PrintTo(SkipReason reason, std::ostream* out)
{
	*out << ToString(reason);
}

} // namespace b2cut

namespace b2cut::test
{

/// What float rounding does to a length, an area or a speed of a few units.
constexpr double rounding = 1e-4;

/// A world without gravity, and one cutter that takes on `options` before each cut.
struct Cutting : ::testing::Test
{
	World world;
	Options options;
	Cutter cutter{world.Id()};
	const double slop = Slop();

	/// The gaps between a loose piece and one that stays, and round a closed loop.
	const double looseGap = RestingGap();
	const double loopGap = std::max(looseGap, 2 * slop);

	Cutter& Configured();

	/// These also check IsSound. A path of two points takes the straight Slice.
	Result Slice(const Points& path);
	Result Carve(const Points& polygon);
	Result Carve(Point center, double radius);
	Result Shatter(BodyId body, Point impact, int count, std::uint32_t seed = 1);

	/// Slices upward along the line at `x`.
	Result SliceAt(double x);

	Result Drill(Point from, Point to, double radius);
	Result Burn(Point from, Point to, double width, double depth);

	/// A square from (-1, -1) to (1, 1) in its body's frame.
	BodyId AddSquare(const BodySpec& spec = {}, const FixtureSpec& fixture = {});
};

BodySpec At(Point position, BodyType type = BodyType::Dynamic);
FixtureSpec Tagged(Tag tag);

Outline BoxOutline(Point lower, Point upper);

/// A path that comes back to its start.
Points Closed(Points ring);

/// The status is Ok, and the pieces are largest first, made of valid polygons, and where and as large as they claim.
::testing::AssertionResult IsSound(const Result& result);

/// One body was split, into pieces of these areas in m².
::testing::AssertionResult HasPieces(const Result& result, const std::vector<double>& areas,
                                     double tolerance = rounding);

/// The status is Ok, and nothing was split, ended or lost.
::testing::AssertionResult CutsNothing(const Result& result);

/// Nothing was cut, and this body alone was skipped.
::testing::AssertionResult Skips(const Result& result, BodyId body, SkipReason reason);

::testing::AssertionResult Near(Point actual, Point expected, double tolerance = rounding);

/// The pieces of every split.
std::vector<Piece> PiecesOf(const Result& result);

/// The piece whose material holds a world point. Throws if there is none.
Piece PieceAt(const Result& result, Point point);

/// The material of a piece in its parent's frame.
Shape InParentFrame(const Piece& piece);

/// What a game may do to a body between asking for a cut and getting it.
std::vector<std::function<void(BodyId)>> HarmlessEdits();

double TotalMass(const World& world);
double CutLength(const Split& split);
std::size_t CountTagged(BodyId body, Tag fixtureTag);

} // namespace b2cut::test
