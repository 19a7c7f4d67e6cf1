#pragma once

#include "support/oracle.h"
#include "support/random.h"
#include "support/world.h"

#include <b2cut/cutter.h>

#include <array>
#include <ostream>
#include <vector>

namespace b2cut::test
{

enum class Ground
{
	Plain,
	Smooth,
	Dynamic, ///< It floats and turns.
};

inline void PrintTo(Ground ground, std::ostream* out)
{
	*out << std::array{"Plain", "Smooth", "Dynamic"}.at(static_cast<std::size_t>(ground));
}

/// The polygon that b2cut carves for a circle, by default.
Points CraterRing(Point center, double radius);

/// The outlines of a shape, simplified within a slop.
std::vector<Outline> SimplifiedOutlines(const Shape& shape);

/// A body at rest with the same outline as another, simplified within a slop and filled in one go.
BodyId AddTwin(World& world, BodyId body, const BodySpec& spec, bool isSmooth);

/// One body that is carved frame after frame in a world that steps and keeps the debris. It books what should be left.
class Dig
{
public:
	Dig(const Points& outline, Ground ground, bool reuseBody);

	/// Carves a polygon, given in the frame that the body began with, and steps the world.
	void Carve(const Points& polygon);

	/// Throws BrokenRule unless the body has the shape and mass that it should.
	void Check() const;

	/// The body's fixtures, less four, over its twin's.
	[[nodiscard]] double Clutter() const;

	/// The largest piece of the body, which the digging goes on in.
	[[nodiscard]] BodyId Body() const
	{
		return m_body;
	}

	/// Between the world and the frame that the body began with.
	[[nodiscard]] Point InWorld(Point p) const
	{
		return ToWorld(m_body, p - m_offset);
	}

	[[nodiscard]] Point OnBody(Point p) const
	{
		return ToLocal(m_body, p) + m_offset;
	}

	World world;

private:
	void Book(const Split& split);

	Ground m_ground;
	Region m_outline;
	Cutter m_cutter;
	BodyId m_body{};

	/// From the body's frame to the one that it began with.
	Point m_offset{};

	/// What was carved or has come loose.
	std::vector<Region> m_gone;
	double m_goneArea = 0.0;
	Region m_lastCarve;
};

} // namespace b2cut::test
