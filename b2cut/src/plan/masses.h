#pragma once

#include "plan/division.h"
#include "plan/plan.h"

#include <b2cut/options.h>

#include <vector>

namespace b2cut
{

/// Works out each piece's frame, mass and motion.
class PiecePlanner
{
public:
	/// Appends the pieces in the grouping's order, and adds up the dust and the carved area.
	void AddPieces(const Division& division, const Options& options, Plan& plan, PlannedSplit& split);

	/// What a kg of the last body's fixtures weighs: not 1 if its mass was set by hand, and 0 if it is not dynamic.
	[[nodiscard]] double MassScale() const
	{
		return m_massScale;
	}

private:
	void Weigh(const Division& division, double defaultDensity);
	void FindScales(const Division& division);
	void MeasureHeir(const Division& division, const Options& options);
	void PlanPiece(const Division& division, std::size_t piece, const Options& options, PlannedPiece& planned) const;

	/// For each piece, about the workpiece's origin.
	std::vector<Moments> m_areas;
	std::vector<Moments> m_masses;

	/// Of the fixtures as they were, and of the dust.
	Moments m_wholeMass;
	double m_dustMass = 0.0;

	double m_massScale = 0.0;
	double m_inertiaScale = 0.0;
	bool m_isSpreadEvenly = false;
};

} // namespace b2cut
