#include "shapes.h"

#include <algorithm>

namespace b2cut::test
{
namespace
{

/// Unit vectors in counter-clockwise order, each less than half a turn from the next.
Points Spokes(Random& random, int count)
{
	Points spokes;
	const double start = random.Real(0.0, 2.0 * pi);
	for (int i = 0; i < count; ++i)
	{
		spokes.push_back(Rotate({1.0, 0.0}, start + (i + random.Real(0.0, 0.45)) * 2.0 * pi / count));
	}
	return spokes;
}

Points ConvexRing(Random& random, double radius, Point center)
{
	Points ring = Spokes(random, random.Int(4, 8));
	const double squash = random.Real(0.5, 1.0);
	for (Point& corner : ring)
	{
		corner = center + radius * Point(corner.x, squash * corner.y);
	}
	return ring;
}

Shape Fan(const Points& star)
{
	Shape shape;
	for (std::size_t i = 0; i < star.size(); ++i)
	{
		shape.polygons.push_back({{0.0, 0.0}, star[i], star[(i + 1) % star.size()]});
	}
	return shape;
}

Shape Annulus(Random& random)
{
	const Points spokes = Spokes(random, random.Int(5, 12));
	const double inner = random.Real(0.5, 1.5);
	const double outer = inner + random.Real(0.4, 1.5);
	Shape shape;
	for (std::size_t i = 0; i < spokes.size(); ++i)
	{
		const Point next = spokes[(i + 1) % spokes.size()];
		shape.polygons.push_back({inner * spokes[i], outer * spokes[i], outer * next, inner * next});
	}
	return shape;
}

/// Missing tiles leave holes, notches and tiles that share only a corner.
Shape Tiles(Random& random)
{
	Shape shape;
	for (const Points& tile : GridShape({-1.5, -1.25}, {1.5, 1.25}, 6, 5).polygons)
	{
		if (shape.polygons.empty() || random.Chance(0.85))
		{
			shape.polygons.push_back(tile);
		}
	}
	return shape;
}

Shape Bricks(Random& random, double gap)
{
	Shape shape;
	for (int row = -2; row < 2; ++row)
	{
		double left = random.Real(-2.0, -1.5);
		while (left < 1.3)
		{
			const double right = left + random.Real(0.5, 1.2);
			shape.polygons.push_back(Rectangle({left, 0.5 * row}, {right - gap, 0.5 * (row + 1) - gap}));
			left = right;
		}
	}
	return shape;
}

Shape Clump(Random& random, int polygons, int circles)
{
	Shape shape;
	for (int i = 0; i < polygons + circles; ++i)
	{
		const Point center = random.InBox({-0.7, -0.5}, {0.7, 0.5});
		const double radius = random.Real(0.8, 1.5);
		if (i < polygons)
		{
			shape.polygons.push_back(ConvexRing(random, radius, center));
		}
		else
		{
			shape.circles.push_back({center, radius});
		}
	}
	return shape;
}

Shape Archipelago(Random& random)
{
	Shape shape{{ConvexRing(random, 1.3, {})}};
	for (const Point spoke : Spokes(random, random.Int(3, 5)))
	{
		shape.polygons.push_back(ConvexRing(random, random.Real(0.3, 0.6), 2.2 * spoke));
	}
	return shape;
}

template <typename Change>
void ChangePoints(Shape& shape, Change change)
{
	for (Points& polygon : shape.polygons)
	{
		std::transform(polygon.begin(), polygon.end(), polygon.begin(), change);
	}
	for (Circle& circle : shape.circles)
	{
		circle.center = change(circle.center);
	}
}

} // namespace

Points Rectangle(Point lower, Point upper)
{
	return {lower, {upper.x, lower.y}, upper, {lower.x, upper.y}};
}

Points Regular(int corners, double radius, Point center)
{
	Points ring(static_cast<std::size_t>(corners));
	for (std::size_t i = 0; i < ring.size(); ++i)
	{
		ring[i] = center + Rotate({radius, 0.0}, 2.0 * pi * static_cast<double>(i) / corners);
	}
	return ring;
}

Points Star(Random& random, int corners, double radius, Point center)
{
	Points ring = Spokes(random, corners);
	for (Point& corner : ring)
	{
		corner = center + radius * random.Real(0.35, 1.0) * corner;
	}
	return ring;
}

Shape BoxShape(Point lower, Point upper)
{
	return {{Rectangle(lower, upper)}};
}

Shape DiscShape(double radius, Point center)
{
	return {{}, {{center, radius}}};
}

Shape GridShape(Point lower, Point upper, int columns, int rows)
{
	const auto corner = [&](int column, int row) {
		return lower + Point((upper.x - lower.x) * column / columns, (upper.y - lower.y) * row / rows);
	};
	Shape shape;
	for (int row = 0; row < rows; ++row)
	{
		for (int column = 0; column < columns; ++column)
		{
			shape.polygons.push_back(Rectangle(corner(column, row), corner(column + 1, row + 1)));
		}
	}
	return shape;
}

Shape FrameShape(Point lower, Point upper, double wall)
{
	return {{Rectangle(lower, {upper.x, lower.y + wall}), Rectangle({lower.x, upper.y - wall}, upper),
	         Rectangle({lower.x, lower.y + wall}, {lower.x + wall, upper.y - wall}),
	         Rectangle({upper.x - wall, lower.y + wall}, {upper.x, upper.y - wall})}};
}

Shape Moved(Shape shape, Point by)
{
	ChangePoints(shape, [&](Point p) { return p + by; });
	return shape;
}

Shape Scaled(Shape shape, double factor)
{
	ChangePoints(shape, [&](Point p) { return factor * p; });
	for (Circle& circle : shape.circles)
	{
		circle.radius *= factor;
	}
	return shape;
}

Shape Joined(Shape shape, const Shape& more)
{
	shape.polygons.insert(shape.polygons.end(), more.polygons.begin(), more.polygons.end());
	shape.circles.insert(shape.circles.end(), more.circles.begin(), more.circles.end());
	return shape;
}

Bounds BoundsOf(const Shape& shape)
{
	Bounds bounds{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
	const auto add = [&](Point p, double radius) {
		bounds.lower = {std::min(bounds.lower.x, p.x - radius), std::min(bounds.lower.y, p.y - radius)};
		bounds.upper = {std::max(bounds.upper.x, p.x + radius), std::max(bounds.upper.y, p.y + radius)};
	};
	for (const Points& polygon : shape.polygons)
	{
		for (const Point corner : polygon)
		{
			add(corner, 0.0);
		}
	}
	for (const Circle& circle : shape.circles)
	{
		add(circle.center, circle.radius);
	}
	return bounds;
}

const char* NameOf(ShapeKind kind)
{
	constexpr std::array<const char*, shapeKinds.size()> names = {
	    "Convex",   "Concave", "Holed",   "Grid",         "TJunctions",
	    "Overlaps", "Circles", "Islands", "HairlineGaps", "FarFromOrigin",
	};
	return names.at(static_cast<std::size_t>(kind));
}

Shape Generate(ShapeKind kind, Random& random)
{
	switch (kind)
	{
	case ShapeKind::Convex:
		return {{ConvexRing(random, random.Real(1.0, 3.0), {})}};
	case ShapeKind::Concave:
		return Fan(Star(random, random.Int(6, 16), 2.5));
	case ShapeKind::Holed:
		return Annulus(random);
	case ShapeKind::Grid:
		return Tiles(random);
	case ShapeKind::TJunctions:
		return Bricks(random, 0.0);
	case ShapeKind::Overlaps:
		return Clump(random, random.Int(2, 5), 0);
	case ShapeKind::Circles: {
		const int polygons = random.Int(0, 1);
		return Clump(random, polygons, random.Int(1, 3));
	}
	case ShapeKind::Islands:
		return Archipelago(random);
	case ShapeKind::HairlineGaps:
		return Bricks(random, random.Real(0.05, 0.6) * Slop());
	case ShapeKind::FarFromOrigin: {
		const Point away = 60.0 * random.Direction();
		return Moved(Fan(Star(random, random.Int(5, 9), 2.5)), away);
	}
	}
	return {};
}

} // namespace b2cut::test
