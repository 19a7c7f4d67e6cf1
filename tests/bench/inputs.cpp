#include "inputs.h"

#include "race.h"
#include "support/corpus.h"
#include "support/measure.h"
#include "support/shapes.h"

namespace b2cut::test
{
namespace
{

Shape Fill(const Outline& outline)
{
	World world;
	const BodyId body = world.AddBody();
	Require(AddFixtures(body, outline, MakeFixtureDef()));
	return LocalShape(body);
}

} // namespace

std::vector<Shape> SmallShapes(Random& random)
{
	std::vector<Shape> shapes;
	for (const CorpusBody& body : CorpusBodies())
	{
		if (body.shape.polygons.size() >= 3)
		{
			shapes.push_back(body.shape);
		}
	}
	while (CorpusBodies().empty() && shapes.size() < 50)
	{
		shapes.push_back(Fill({ToEngine(Star(random, 10 + static_cast<int>(shapes.size()), 2.0)), {}}));
	}
	return shapes;
}

std::vector<Shape> LargeShapes(Random& random)
{
	std::vector<Shape> shapes;
	for (const CorpusOutline& named : CorpusOutlines())
	{
		if (CountCorners(named.outline) >= 150)
		{
			shapes.push_back(Fill(named.outline));
		}
	}
	for (int corners = 150; CorpusOutlines().empty() && corners <= 1200; corners += 150)
	{
		shapes.push_back(Fill(Island(random, corners)));
	}
	return shapes;
}

std::vector<Shape> ConvexShapes(Random& random, std::size_t count)
{
	std::vector<Shape> shapes(count);
	for (Shape& shape : shapes)
	{
		const int corners = random.Int(4, 6);
		shape.polygons = {Regular(corners, random.Real(0.5, 1.0))};
	}
	return shapes;
}

Shape OctagonTiles(int columns, int rows)
{
	const Points octagon = {{0.125, 0.0}, {0.375, 0.0}, {0.5, 0.125}, {0.5, 0.375},
	                        {0.375, 0.5}, {0.125, 0.5}, {0.0, 0.375}, {0.0, 0.125}};
	Shape shape;
	for (int row = 0; row < rows; ++row)
	{
		for (int column = 0; column < columns; ++column)
		{
			const Point corner = 0.25 * Point(2 * column - columns, 2 * row - rows);
			shape.polygons.push_back(Moved({{octagon}}, corner).polygons[0]);
		}
	}
	return shape;
}

Outline Island(Random& random, int corners)
{
	const double radius = 0.025 * corners;
	Outline island;
	for (int i = 0; i < corners; ++i)
	{
		const double angle = 2.0 * pi * i / corners;
		const double reach = radius * (1.0 + 0.15 * std::sin(5.0 * angle)) + random.Real(-0.1, 0.1);
		island.outer.push_back(Rotate({reach, 0.0}, angle));
	}

	// A sunflower's spiral keeps the caves apart.
	const int caves = corners / 50;
	for (int i = 0; i < caves; ++i)
	{
		const Point center = Rotate({0.7 * radius * std::sqrt((i + 0.5) / caves), 0.0}, 2.4 * i);
		island.holes.push_back(ToEngine(Star(random, 8, 0.5, center)));
	}
	return island;
}

} // namespace b2cut::test
