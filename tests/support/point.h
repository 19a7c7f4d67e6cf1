#pragma once

#include <b2cut/engine.h>

#include <cmath>
#include <cstddef>
#include <vector>

/// Tests are written in metres whatever Box2D's length unit: a Point or a double is in metres, and a b2Vec2 or a
/// float is in the engine's units.
namespace b2cut::test
{

constexpr double pi = 3.14159265358979323846;

double UnitsPerMetre();

/// Box2D's linear slop, in m.
double Slop();

/// The most corners that a polygon can have.
std::size_t MaxCorners();

/// A length or a speed, for the library.
inline float Units(double metres)
{
	return static_cast<float>(metres * UnitsPerMetre());
}

/// A length or a speed, from the library.
inline double Metres(float length)
{
	return static_cast<double>(length) / UnitsPerMetre();
}

/// An area, from the library.
inline double SquareMetres(float area)
{
	return Metres(area) / UnitsPerMetre();
}

/// A density in kg/m², for the library.
inline float DensityUnits(double density)
{
	return static_cast<float>(density / (UnitsPerMetre() * UnitsPerMetre()));
}

/// A point or a vector in metres. It converts to and from b2Vec2 by itself, changing units on the way.
struct Point
{
	double x = 0.0;
	double y = 0.0;

	Point() = default;

	Point(double xMetres, double yMetres) : x(xMetres), y(yMetres)
	{
	}

	Point(b2Vec2 v) : x(Metres(v.x)), y(Metres(v.y))
	{
	}

	operator b2Vec2() const
	{
		return {Units(x), Units(y)};
	}
};

inline Point operator+(Point a, Point b)
{
	return {a.x + b.x, a.y + b.y};
}

inline Point operator-(Point a, Point b)
{
	return {a.x - b.x, a.y - b.y};
}

inline Point operator*(double s, Point p)
{
	return {s * p.x, s * p.y};
}

inline double Dot(Point a, Point b)
{
	return a.x * b.x + a.y * b.y;
}

inline double Cross(Point a, Point b)
{
	return a.x * b.y - a.y * b.x;
}

inline double Length(Point p)
{
	return std::sqrt(Dot(p, p));
}

inline double Distance(Point a, Point b)
{
	return Length(a - b);
}

inline Point Rotate(Point p, double angle)
{
	return {std::cos(angle) * p.x - std::sin(angle) * p.y, std::sin(angle) * p.x + std::cos(angle) * p.y};
}

/// A path, or a closed ring that does not repeat its first point.
using Points = std::vector<Point>;

inline std::vector<b2Vec2> ToEngine(const Points& points)
{
	return {points.begin(), points.end()};
}

inline Points FromEngine(const std::vector<b2Vec2>& points)
{
	return {points.begin(), points.end()};
}

/// Positive for a counter-clockwise ring.
inline double SignedArea(const Points& ring)
{
	double twice = 0.0;
	for (std::size_t i = 2; i < ring.size(); ++i)
	{
		twice += Cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
	}
	return 0.5 * twice;
}

/// The centre of a ring's area, which must not be zero.
inline Point Centroid(const Points& ring)
{
	Point moment;
	for (std::size_t i = 2; i < ring.size(); ++i)
	{
		const Point a = ring[i - 1] - ring[0];
		const Point b = ring[i] - ring[0];
		moment = moment + Cross(a, b) * (a + b);
	}
	return ring[0] + (1.0 / (6.0 * SignedArea(ring))) * moment;
}

struct Circle
{
	Point center;
	double radius = 0.0;
};

/// The material of a body: convex counter-clockwise polygons, and circles.
struct Shape
{
	std::vector<Points> polygons{};
	std::vector<Circle> circles{};
};

} // namespace b2cut::test
