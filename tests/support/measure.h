#pragma once

#include "world.h"

#include <string>

/// What tests work out from a body's fixtures, in doubles and without the library.
namespace b2cut::test
{

/// The polygons and circles that are not sensors, in the body's frame or in the world's.
Shape LocalShape(BodyId body);
Shape WorldShape(BodyId body);

/// Where polygons and circles overlap, each one counts.
double Area(const Shape& shape);
Point Centroid(const Shape& shape);

/// About the centroid, at a density of 1.
double Inertia(const Shape& shape);

/// True if the point is in the shape or on its boundary.
bool Contains(const Shape& shape, Point point);

/// Of all the bodies in a world. Angular momentum is about the origin.
struct Totals
{
	Point momentum;
	double angularMomentum = 0;
	double energy = 0;

	explicit Totals(const World& world)
	{
		for (const BodyId body : world.Bodies())
		{
			const BodyState s = Read(body);
			momentum = momentum + s.mass * s.velocity;
			angularMomentum += s.mass * Cross(s.center, s.velocity) + s.inertia * s.spin;
			energy += 0.5 * (s.mass * Dot(s.velocity, s.velocity) + s.inertia * s.spin * s.spin);
		}
	}
};

/// Empty if every polygon of the body is one that Box2D can rely on, or else what is wrong with the first that is not.
std::string FindBadPolygon(BodyId body);

/// Every body, fixture and joint at full precision, without addresses: equal if two worlds are the same.
std::string Describe(BodyId body);
std::string Describe(const World& world);

/// As C++ initialisers at full precision, so that a failing case can be pasted into a test.
std::string Describe(const Points& points);
std::string Describe(const Shape& shape);

} // namespace b2cut::test
