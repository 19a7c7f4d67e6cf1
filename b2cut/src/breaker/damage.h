#pragma once

#include "engine/impacts.h"
#include "world/reader.h"

#include <b2cut/material.h>

namespace b2cut
{

/// What an impact does to one of its sides.
///
/// Breaking a mass takes an impulse of that mass times the breaking speed, and a blow can spare all that slows it to
/// that speed. So the mass that breaks is the pair's reduced mass times (speed / breakingSpeed - 1).
class DamageModel
{
public:
	struct Damage
	{
		/// The area that the blow could break, over the least that counts. From 1 up it does.
		double severity = 0.0;

		/// In N·s: what the break takes.
		double impulse = 0.0;
	};

	/// Fits `material.pattern` to the blow. The density is that of the fixture that was hit, and positive.
	Damage Assess(const engine::Impact& impact, std::size_t side, Material& material, double density, double chipArea);

private:
	/// The radius round a point of a body that holds about this area, if that is under `widest`. It sets the area to
	/// what that does hold.
	double FindRadius(BodyId body, Vec point, double& area, double widest);

	/// Sets a pattern to one straight crack that takes this area, with the point, off a body.
	void AimChip(BodyId body, Vec point, double area, Pattern& pattern);

	Reader m_reader;
	CellSet m_near;
};

/// In kg. The two must not both be immovable.
inline double ReducedMass(const engine::Impact& impact)
{
	return 1.0 / (1.0 / impact.sides[0].mass + 1.0 / impact.sides[1].mass);
}

/// The engine solved the impact while both bodies were whole. This undoes all of that but `impulse`, in N·s, for the
/// sides that still exist.
void GiveBack(const engine::Impact& impact, std::array<bool, 2> exist, double impulse);

} // namespace b2cut
