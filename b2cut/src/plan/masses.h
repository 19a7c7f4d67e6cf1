#pragma once

#include "plan/division.h"
#include "plan/plan.h"

#include <vector>

namespace b2cut
{

/// What a piece's cells lost when they became fixtures: in m², and in kg at the fixtures' densities.
struct Offcut
{
	double area = 0.0;
	double mass = 0.0;
};

/// Works out each piece's frame, mass and motion.
class MassPlanner
{
public:
	/// Weighs the cells, and appends the pieces in the grouping's order with their types and frames.
	void PlanFrames(const Division& division, const PlanOptions& options, Plan& plan, PlannedSplit& split);

	/// Gives those pieces their areas, masses and motion, and adds up the dust.
	void PlanMasses(const Division& division, Span<Offcut> offcuts, const PlanOptions& options, Plan& plan,
	                const PlannedSplit& split) const;

private:
	void Weigh(const Division& division, double defaultDensity);
	void WeighAttachments(const Division& division);
	void FindScales(const Division& division);

	/// For a centre that was set by hand: moves the pieces' centres, and fits their inertia and motion to the parent's.
	void Balance(const Division& division);

	/// Adds any blast to the pieces, and lists the debris.
	void Throw(const Division& division, Plan& plan, PlannedPiece* pieces) const;

	void MeasureMainPiece(const Division& division);

	/// The moments that place a piece's centre: of its mass, or of its area if it has none.
	[[nodiscard]] const Moments& ShapeOf(std::size_t piece) const;

	void PlanDynamic(const Division& division, std::size_t piece, PlannedPiece& planned) const;

	/// For each piece, about the workpiece's origin.
	std::vector<Moments> m_areas;
	std::vector<Moments> m_masses;

	/// For each piece, in the body's frame.
	std::vector<Vec> m_centers;

	/// All that the body had turns about this point of its frame, at this many rad/s.
	Vec m_pivot{0.0, 0.0};
	double m_spin = 0.0;

	/// Of the fixtures as they were, and of the dust.
	Moments m_wholeMass;
	double m_dustMass = 0.0;

	/// What a kg of the body's fixtures weighs: not 1 if its mass was set by hand, and 0 if it is not dynamic.
	double m_massScale = 0.0;
	double m_inertiaScale = 0.0;
	bool m_isSpreadEvenly = false;
};

} // namespace b2cut
