#include "strokes.h"

#include "shapes.h"

namespace b2cut::test
{
namespace
{

Point AimCorner(const Shape& shape, Random& random)
{
	return shape.polygons.empty() ? AimPoint(shape, random) : random.Pick(random.Pick(shape.polygons));
}

Points AimTwoPoints(const Shape& shape, Random& random)
{
	const int aim = shape.polygons.empty() ? 0 : random.Int(0, 3);
	if (aim == 3)
	{
		const Points& polygon = random.Pick(shape.polygons);
		const std::size_t i = random.Index(polygon.size());
		return {polygon[i], polygon[(i + 1) % polygon.size()]};
	}
	return {aim > 0 ? AimCorner(shape, random) : AimPoint(shape, random),
	        aim > 1 ? AimCorner(shape, random) : AimPoint(shape, random)};
}

} // namespace

Points AimStroke(const Shape& shape, Random& random)
{
	Points through = AimTwoPoints(shape, random);
	if (random.Chance(0.5))
	{
		for (Point& point : through)
		{
			const double miss = random.Real(0.0, 2.0 * Slop());
			point = point + miss * random.Direction();
		}
	}
	const double length = Distance(through[0], through[1]);
	const Point along = length > 0.0 ? (1.0 / length) * (through[1] - through[0]) : random.Direction();
	const double reach = SizeOf(shape) + 0.1;
	return {through[0] - reach * along, through[0] + reach * along};
}

Points AimPath(const Shape& shape, Random& random, int bends, double onCorners)
{
	const Bounds bounds = BoundsOf(shape);
	const auto outside = [&] {
		return 0.5 * (bounds.lower + bounds.upper) + (0.5 * SizeOf(shape) + 0.1) * random.Direction();
	};
	Points path = {outside()};
	for (int i = random.Int(1, bends); i > 0; --i)
	{
		path.push_back(random.Chance(onCorners) ? AimCorner(shape, random) : AimPoint(shape, random));
	}
	path.push_back(outside());
	return path;
}

Point AimPoint(const Shape& shape, Random& random)
{
	const Bounds bounds = BoundsOf(shape);
	return random.InBox(bounds.lower, bounds.upper);
}

double SizeOf(const Shape& shape)
{
	const Bounds bounds = BoundsOf(shape);
	return Distance(bounds.lower, bounds.upper);
}

} // namespace b2cut::test
