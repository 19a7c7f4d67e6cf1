#include "plan/joints.h"

namespace b2cut
{
namespace
{

/// A joint holds while there is material within this share of the smaller body's size of where it had some.
constexpr double grip = 0.25;

// Box2D's solvers gain energy on a small piece that is held far from its centre, until it flies off or turns to NaN.
// The limits here let none do so in the rigs of tests/play. Arms are in sizes of the piece.

/// Any convex piece may be held by its farthest corner. From twice a crumb's size that grows with the cube of the size,
/// up to a limit.
constexpr double cornerArm = 1.2;
constexpr double longestArm = 15.0;

/// A body that was held on a longer arm already, such as a pendulum's bob, may lose this much of its size.
constexpr double armGrowth = 2.0;

/// A crumb may be held on this arm, as a rod is by its end.
constexpr double longestCrumbArm = 0.75;

/// A small piece is a crumb, unless it has this share of its parent's mass and so was only nicked.
constexpr double nickedShare = 0.7;

/// Below this product of its mass, its mass and its inertia, the determinant of a weld's matrix overflows.
constexpr double leastWeight = 1.0e-30;

/// For a square, its side. Infinite for a body that does not turn.
double SizeOf(const Mass& mass)
{
	return mass.inertia > 0.0 && mass.mass > 0.0 ? std::sqrt(6.0 * mass.inertia / mass.mass) : infinity;
}

bool CanBear(const PlannedPiece& piece, const JointHold& end, const Mass& parent, const Tolerances& tolerances)
{
	const double weight = piece.mass.mass * piece.mass.mass * piece.mass.inertia;
	if ((end.needsFrame && piece.type == BodyType::Dynamic && !piece.keepsFrame) ||
	    (weight > 0.0 && weight < leastWeight))
	{
		return false;
	}
	if (!end.anchor)
	{
		return true;
	}
	const double size = SizeOf(piece.mass);
	const double arm = Length(*end.anchor - piece.offset - piece.mass.center) / size;
	if (size < tolerances.Crumb() && !(parent.mass > 0.0 && piece.mass.mass >= nickedShare * parent.mass))
	{
		return !end.shakesCrumbs && arm <= longestCrumbArm;
	}
	const double bulk = size / (2.0 * tolerances.Crumb());
	const double longest = std::clamp(cornerArm * bulk * bulk * bulk, cornerArm, longestArm);
	return arm <= std::max(longest, armGrowth * Length(*end.anchor - parent.center) / SizeOf(parent));
}

double DistanceTo(const CellSet& material, Vec p)
{
	double least = infinity;
	for (const Cell& cell : material.cells)
	{
		least = cell.box.DistanceSquared(p) < least ? std::min(least, DistanceSquared(material.Corners(cell), p, least))
		                                            : least;
	}
	return std::sqrt(least);
}

} // namespace

void AssignJoints(Division& division, std::size_t fallback)
{
	const BodySnapshot& body = *division.body;
	division.jointPieces.assign(body.joints.size(), fallback);
	double area = body.IsWhole() ? 0.0 : infinity;
	for (std::size_t i = 0; !body.joints.empty() && i < body.material.cells.size(); ++i)
	{
		area += Area(body.material.Corners(body.material.cells[i]));
	}

	const double slop = division.work.tolerances.slop;
	for (std::size_t i = 0; i < body.joints.size(); ++i)
	{
		const JointHold& hold = body.joints[i];
		const double distance = hold.anchor ? DistanceTo(body.material, *hold.anchor) : 0.0;
		if (!body.IsDynamic() && (hold.isReference || (distance > slop && division.mainPiece != none)))
		{
			division.jointPieces[i] = division.mainPiece;
		}
		else if (hold.anchor)
		{
			const double reach = std::max(grip * std::sqrt(std::min(area, hold.otherArea)), 2.0 * slop);
			division.jointPieces[i] = division.grouping.FindNearest(*hold.anchor, distance + reach).piece;
		}
	}
}

void PlanJoints(const Division& division, Plan& plan, PlannedSplit& split)
{
	const BodySnapshot& body = *division.body;
	split.jointPieces = {plan.jointPieces.size(), plan.jointPieces.size() + body.joints.size()};
	for (std::size_t i = 0; i < body.joints.size(); ++i)
	{
		const std::size_t piece = division.jointPieces[i];
		const bool holds =
		    piece != none && !body.joints[i].isInner &&
		    CanBear(split.pieces.Of(plan.pieces)[piece], body.joints[i], body.mass, division.work.tolerances);
		plan.jointPieces.push_back(holds ? split.pieces.first + piece : none);
	}
}

} // namespace b2cut
