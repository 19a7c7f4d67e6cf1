#include "measure.h"

#include <iomanip>
#include <limits>
#include <sstream>

namespace b2cut::test
{
namespace
{

std::ostream& operator<<(std::ostream& out, Point p)
{
	return out << std::setprecision(std::numeric_limits<double>::max_digits10) << '{' << p.x << ", " << p.y << '}';
}

double Area(const Circle& circle)
{
	return pi * circle.radius * circle.radius;
}

bool Contains(const Points& polygon, Point point)
{
	for (std::size_t i = 0; i < polygon.size(); ++i)
	{
		if (Cross(polygon[(i + 1) % polygon.size()] - polygon[i], point - polygon[i]) < 0.0)
		{
			return false;
		}
	}
	return true;
}

std::string FindFault(const FixtureState& polygon)
{
	const Points& ring = polygon.points;
	if (ring.size() < 3 || ring.size() > MaxCorners())
	{
		return "wrong number of corners";
	}
	if (!(SignedArea(ring) > SquareMetres(std::numeric_limits<float>::epsilon())))
	{
		return "too little area";
	}
	double reach = 0.0;
	double perimeter = 0.0;
	double outside = 0.0;
	for (std::size_t i = 0; i < ring.size(); ++i)
	{
		const Point edge = ring[(i + 1) % ring.size()] - ring[i];
		for (std::size_t j = 2; j < ring.size(); ++j)
		{
			if (!(Cross(edge, ring[(i + j) % ring.size()] - ring[i]) > 0.0))
			{
				return "not strictly convex";
			}
		}
		// Moving a polygon to a new origin rounds its corners, which turns a short edge more than a long one.
		const double turn = 1e-4 + 0.01 * Slop() / Length(edge);
		if (!(Distance(polygon.normals[i], (1.0 / Length(edge)) * Point(edge.y, -edge.x)) < std::min(turn, 0.1)))
		{
			return "wrong normal";
		}
		outside = std::max(outside, Cross(polygon.centroid - ring[i], edge) / Length(edge));
		reach = std::max(reach, Length(ring[i]));
		perimeter += Length(edge);
	}

	// The same rounding slides the centroid of a sliver along it, but not far, and never out of it.
	const double slide = 2.0 * std::numeric_limits<float>::epsilon() * reach * perimeter * perimeter / SignedArea(ring);
	const double miss = Distance(polygon.centroid, Centroid(ring));
	return miss < 0.1 * Slop() + std::min(slide, 0.01 * perimeter) && outside < 0.1 * Slop() ? "" : "wrong centroid";
}

} // namespace

Shape LocalShape(BodyId body)
{
	Shape shape;
	for (FixtureState& fixture : Fixtures(body))
	{
		if (!fixture.sensor && fixture.kind == FixtureKind::Polygon)
		{
			shape.polygons.push_back(std::move(fixture.points));
		}
		else if (!fixture.sensor && fixture.kind == FixtureKind::Circle)
		{
			shape.circles.push_back({fixture.points[0], fixture.radius});
		}
	}
	return shape;
}

Shape WorldShape(BodyId body)
{
	Shape shape = LocalShape(body);
	for (Points& polygon : shape.polygons)
	{
		for (Point& corner : polygon)
		{
			corner = ToWorld(body, corner);
		}
	}
	for (Circle& circle : shape.circles)
	{
		circle.center = ToWorld(body, circle.center);
	}
	return shape;
}

double Area(const Shape& shape)
{
	double area = 0.0;
	for (const Points& polygon : shape.polygons)
	{
		area += SignedArea(polygon);
	}
	for (const Circle& circle : shape.circles)
	{
		area += Area(circle);
	}
	return area;
}

Point Centroid(const Shape& shape)
{
	Point moment;
	for (const Points& polygon : shape.polygons)
	{
		moment = moment + SignedArea(polygon) * Centroid(polygon);
	}
	for (const Circle& circle : shape.circles)
	{
		moment = moment + Area(circle) * circle.center;
	}
	return (1.0 / Area(shape)) * moment;
}

double Inertia(const Shape& shape)
{
	const Point center = Centroid(shape);
	double inertia = 0.0;
	for (const Points& polygon : shape.polygons)
	{
		for (std::size_t i = 0; i < polygon.size(); ++i)
		{
			const Point a = polygon[i] - center;
			const Point b = polygon[(i + 1) % polygon.size()] - center;
			inertia += Cross(a, b) * (Dot(a, a) + Dot(a, b) + Dot(b, b)) / 12.0;
		}
	}
	for (const Circle& circle : shape.circles)
	{
		const Point arm = circle.center - center;
		inertia += Area(circle) * (0.5 * circle.radius * circle.radius + Dot(arm, arm));
	}
	return inertia;
}

bool Contains(const Shape& shape, Point point)
{
	return std::any_of(shape.polygons.begin(), shape.polygons.end(),
	                   [&](const Points& polygon) { return Contains(polygon, point); }) ||
	       std::any_of(shape.circles.begin(), shape.circles.end(),
	                   [&](const Circle& circle) { return Distance(circle.center, point) <= circle.radius; });
}

std::string FindBadPolygon(BodyId body)
{
	for (const FixtureState& fixture : Fixtures(body))
	{
		const std::string fault = fixture.kind == FixtureKind::Polygon ? FindFault(fixture) : "";
		if (!fault.empty())
		{
			return fault + ": " + Describe(fixture.points);
		}
	}
	return "";
}

std::string Describe(const Points& points)
{
	std::ostringstream out;
	const char* separator = "";
	for (const Point point : points)
	{
		out << separator << point;
		separator = ", ";
	}
	return '{' + out.str() + '}';
}

std::string Describe(const Shape& shape)
{
	std::ostringstream out;
	out << "Shape{{";
	for (const Points& polygon : shape.polygons)
	{
		out << Describe(polygon) << ", ";
	}
	out << "}, {";
	for (const Circle& circle : shape.circles)
	{
		out << '{' << circle.center << ", " << circle.radius << "}, ";
	}
	return out.str() + "}}";
}

std::string Describe(BodyId body)
{
	const BodyState state = Read(body);
	std::ostringstream out;
	out << "body " << state.tag << " type " << static_cast<int>(state.type) << " at " << state.position << " angle "
	    << state.angle << " velocity " << state.velocity << " spin " << state.spin << " mass " << state.mass
	    << " inertia " << state.inertia << " awake " << state.awake << " enabled " << state.enabled << '\n';
	for (const FixtureState& fixture : Fixtures(body))
	{
		out << "  fixture " << fixture.tag << ' ' << Describe(fixture.points) << " radius " << fixture.radius
		    << " density " << fixture.density << '\n';
	}
	for (const JointId id : Joints(body))
	{
		const JointState joint = Read(id);
		out << "  joint " << joint.tag << ' ' << joint.anchorA << ' ' << joint.anchorB << '\n';
	}
	return out.str();
}

std::string Describe(const World& world)
{
	std::string text;
	for (const BodyId body : world.Bodies())
	{
		text += Describe(body);
	}
	return text;
}

} // namespace b2cut::test
