#include "plan/joints.h"

namespace b2cut
{
namespace
{

/// In a body's sizes. From about twice this, a weld throws the body about, and from three times it makes NaN.
constexpr double longestArm = 15.0;

/// Below this product of its mass, its mass and its inertia, the determinant of a weld's matrix overflows.
constexpr double leastWeight = 1.0e-30;

/// Zero for a body that does not turn.
double ArmInSizes(Vec anchor, const Mass& mass)
{
	return mass.inertia > 0.0 ? Length(anchor - mass.center) / std::sqrt(6.0 * mass.inertia / mass.mass) : 0.0;
}

/// False if a crumb is all that is left of a body, far from a joint that cannot bear that.
bool CanHold(const JointHold& end, const PlannedPiece& piece, const Mass& parent)
{
	const double weight = piece.mass.mass * piece.mass.mass * piece.mass.inertia;
	if (end.needsShortArm && weight > 0.0 && weight < leastWeight)
	{
		return false;
	}
	return !end.needsShortArm || !end.anchor ||
	       ArmInSizes(*end.anchor - piece.offset, piece.mass) <= std::max(longestArm, ArmInSizes(*end.anchor, parent));
}

} // namespace

void PlanJoints(const Division& division, Plan& plan, PlannedSplit& split)
{
	const BodySnapshot& body = *division.body;
	split.jointPieces = {plan.jointPieces.size(), plan.jointPieces.size() + body.joints.size()};
	for (std::size_t i = 0; i < body.joints.size(); ++i)
	{
		const std::size_t piece = division.jointPieces[i];
		const bool holds = piece != none && CanHold(body.joints[i], split.pieces.Of(plan.pieces)[piece], body.mass);
		plan.jointPieces.push_back(holds ? split.pieces.first + piece : none);
	}
}

} // namespace b2cut
