#pragma once

#include "harness/cutting.h"
#include "support/oracle.h"

// The rules let a cut stray from the exact answer by a margin: a slop for simplifying the path, a slop for moving it
// onto a vertex, a slop or so for half a gap, and 1% of the radius of a circle. So each cut is held between two answers
// from GEOS, one for the material shrunk by that margin and one for it grown. That leaves no case out. Only the number
// of pieces is left open, where the two answers disagree on it.
namespace b2cut::test
{

/// An area that only rounding explains, in m².
constexpr double speck = 1e-6;

/// One body in a random pose. All regions are in its frame.
struct Trial
{
	World world;
	Cutter cutter{world.Id()};
	BodyId body;
	BodyState parent;
	Shape shape;
	Region material;

	/// How far the polygon for a circle may stray from it.
	double roundness = 0;

	Result result;

	/// Grown by half a slop, which closes their seams.
	std::vector<Region> pieces;

	Trial(const Shape& subject, Random& random);

	[[nodiscard]] double Margin() const;
	[[nodiscard]] std::vector<b2Vec2> InWorld(Points points) const;

	/// Records the outcome of a cut, or makes one with a blade along world points.
	void Take(Result outcome);
	void Swipe(const Points& path, int framesPerLeg);

	/// What the library says that it carved away, in m².
	[[nodiscard]] double Carved() const;

	/// The index of the piece that covers a region, or the number of pieces.
	[[nodiscard]] std::size_t HolderOf(const Region& core) const;
};

/// What a cut does to a region: the faces that it leaves, when widened by a distance.
struct Division
{
	Region cut;
	std::function<std::vector<Region>(const Region&, double)> divide;

	/// The stroke, or the crater's rim.
	Region edge;

	/// The widest gap that may open along the edge, in m.
	double gap = 0;

	bool carves = false;

	/// Islands that the cut misses are no pieces of their own.
	[[nodiscard]] std::size_t CountPieces(const Region& material, double widening) const;
};

Division Along(const Points& path, double kerf = 0);
Division Without(const Region& removed);

/// Mass, momentum and angular momentum add up, and at most `mostDust` kg is dust. Work that out without the library:
/// the sums allow for the dust that it reports.
void ExpectConserved(const Trial& trial, double mostDust);

void ExpectNoneAddedAndNoneInTwoParts(const Trial& trial, const Region& allowed);

/// Both of those, and the pieces are the division's faces to within the margin.
void ExpectFaces(const Trial& trial, const Division& division, const Region& surelyGone = {});

std::string DescribeCase(const Trial& trial, const Points& path);

} // namespace b2cut::test
