#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>

namespace b2cut
{

/// Every length that the rules of a cut depend on, in the engine's units, as a multiple of its slop.
struct Tolerances
{
	/// The engine's linear slop. A vertex this near a stroke lies on it, a point this near the surface is on it,
	/// edges this near each other are one seam, and a piece thinner than this is dust.
	double slop;

	/// The most corners that one fixture can have.
	std::size_t maxCorners;

	/// The gap that the engine keeps between polygons at rest. Pieces that cannot move so far apart never sleep.
	double restingGap = 0.0;

	/// The width of the gap that a run leaves when it parts nothing.
	[[nodiscard]] double Slit() const
	{
		return 2.0 * slop;
	}

	/// A narrower beam would spend its depth on the walls of its own channel.
	[[nodiscard]] double NarrowestBeam() const
	{
		return 3.0 * slop;
	}

	/// How far a stroke that ends on the surface is carried on, to clear what little material is left.
	[[nodiscard]] double FollowThrough() const
	{
		return 1.5 * slop;
	}

	/// The smallest feature that a gap or a crack keeps, and the least depth that counts as an overlap.
	[[nodiscard]] double Fine() const
	{
		return 0.1 * slop;
	}

	/// How far a corner may be from its neighbours' chord and be dropped to save a fixture.
	[[nodiscard]] double Flat() const
	{
		return 0.25 * slop;
	}

	/// How far outside its polygon a carve may take material to simplify the surface: 2 slops, less room for rounding.
	[[nodiscard]] double Overcut() const
	{
		return 1.95 * slop;
	}

	/// How far from its polygon a carve may drop a corner from a wall. Half of it must be well within the ReadMargin.
	[[nodiscard]] double WallReach() const
	{
		return 7.0 * slop;
	}

	/// How far a growing wall may swing in all: into the material, on top of the overcut, and out over what earlier
	/// carves took. Either way it stays within 3 slops of where it should be.
	[[nodiscard]] double SwingIn() const
	{
		return slop;
	}

	[[nodiscard]] double SwingOut() const
	{
		return 2.5 * slop;
	}

	/// The thinnest layer that a carve takes, among coordinates up to `magnitude`. Refilling joins what is half as
	/// near.
	[[nodiscard]] double Bite(double magnitude) const
	{
		return std::max(std::min(0.016 * slop + 4.0 * Rounding(magnitude), slop), Rounding(magnitude));
	}

	/// The longest cell that may be carved. From a crater to a farther corner, a fixture would be too thin for floats.
	[[nodiscard]] double LongestCarved() const
	{
		return 2.0e6 * slop;
	}

	/// Shatter makes no more shards than squares of this side fit in the body.
	[[nodiscard]] double ShardSide() const
	{
		return 8.0 * slop;
	}

	/// How far round a cut a large body is read at first.
	[[nodiscard]] double ReadMargin() const
	{
		return 16.0 * slop;
	}

	/// The longest ray that is cast in one go. Box2D 2.4 squares the distance to a circle in floats, so from farther
	/// away it would miss small ones.
	[[nodiscard]] double LongestRay() const
	{
		return 2000.0 * slop;
	}

	/// The size below which a piece is hard on a joint's solver.
	[[nodiscard]] double Crumb() const
	{
		return 25.0 * slop;
	}

	/// The widest gaps that are closed: round new material, where a carve may have taken more than it was asked to, and
	/// between merged bodies, which Box2D 2.4 rests up to 4 slops apart.
	[[nodiscard]] double FilledGap() const
	{
		return 3.2 * slop;
	}

	[[nodiscard]] double WeldedGap() const
	{
		return 4.4 * slop;
	}

	/// How deep a static pane may be sunk into its frame, and still be cut free of it.
	[[nodiscard]] double DeepestRebate() const
	{
		return 12.0 * slop;
	}

	/// How far from its anchor a hinge can be cut, if its bodies are large and that far from it.
	[[nodiscard]] double LongestHinge() const
	{
		return 100.0 * slop;
	}

	/// How far a body moves in one step at the most, by Box2D 2.4's default.
	[[nodiscard]] double MaxTranslation() const
	{
		return 400.0 * slop;
	}

	/// How far a body may jump without a velocity to explain it, and still be taken for the same body.
	[[nodiscard]] double Jump() const
	{
		return 50.0 * slop;
	}

	/// How far apart two points may be from float rounding alone, among coordinates up to `magnitude`.
	[[nodiscard]] double Rounding(double magnitude) const
	{
		return 0.001 * slop + floatEpsilon * magnitude;
	}

	/// How near to the edges of a region this wide a corner must be to lie on it: a slop, unless that would distort it.
	[[nodiscard]] double SnapFor(double width, double magnitude) const
	{
		return std::max(std::min(0.05 * width, slop), Rounding(magnitude));
	}

	/// The least area that the engine's float sums are sure to find positive in a polygon of this diameter.
	[[nodiscard]] static double LeastArea(double diameterSquared)
	{
		return 2.0 * floatEpsilon * (1.0 + diameterSquared);
	}

	/// Edges that part at a steeper slope than this, about 3°, are a notch and not a seam.
	static constexpr double seamSlope = 0.05;

	/// So are edges that part by more than this many slops, however slowly.
	static constexpr double widestSeam = 3.0;

	static constexpr double floatEpsilon = std::numeric_limits<float>::epsilon();
};

} // namespace b2cut
