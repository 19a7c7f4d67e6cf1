#pragma once

#include "plan/snapshot.h"
#include "stress/structure.h"
#include "tools/carver.h"

#include <vector>

namespace b2cut
{

/// The weight of other bodies at one point, in the body's frame.
struct Burden
{
	Vec point;
	Vec force;
};

/// Cracks the most overloaded section again and again until the rest stands, and cuts free what no longer has a hold.
class Collapser final : public Tool
{
public:
	/// The snapshot is to hold the body by the time of Divide.
	explicit Collapser(const BodySnapshot& body) : m_body(body)
	{
	}

	/// Gravity is in the body's frame.
	void Assign(Vec gravity, double defaultDensity, std::vector<Burden> burdens, double kerf);

	[[nodiscard]] Kind GetKind() const override
	{
		return Kind::Carve;
	}

	[[nodiscard]] Box Bounds() const override
	{
		return everywhere;
	}

	Effect Divide(Workpiece& work, const Pose& pose) override;

private:
	/// Sorts the cells into material and supports. Returns whether anything can fail.
	bool ReadMaterial(Workpiece& work);

	void Weigh();
	void AddBurdens(const Tolerances& tolerances);
	void RateSections(const Tolerances& tolerances);

	/// Returns which blocks are still held.
	std::vector<bool> Crack(std::vector<bool> isHeld, Workpiece& work);

	/// Other bodies press at points, under which any material would crumble. So a stubby chunk that has just come loose
	/// though it is pressed into the rest is put back for good, and passes the load on.
	void MendDents(const std::vector<bool>& wasHeld);

	Effect OpenCracks(Workpiece& work);

	struct Stuff
	{
		double density = 0.0;
		double strength = 0.0;
	};

	const BodySnapshot& m_body;
	Vec m_gravity{0.0, 0.0};
	double m_defaultDensity = 0.0;
	std::vector<Burden> m_burdens;
	double m_kerf = 0.0;

	/// By source, and the range of each over the material.
	std::vector<Stuff> m_stuffs;
	Interval m_densities;
	Interval m_strengths;

	CellSet m_material;
	CellSet m_supports;
	Structure m_structure;
	Carver m_carver;
};

} // namespace b2cut
